"""/item."""

from collections.abc import Sequence
from functools import partial

from discord import Interaction
from discord.app_commands import Range
from discord.ext.commands import GroupCog

from cogs.core.bounds import LIST_LENGTH
from cogs.core.calls import read, send, write
from cogs.core.commands import command
from cogs.core.options import Option, stored
from cogs.core.presses import pressed
from cogs.encounters.telling import tell
from cogs.ui.cards import Reply
from cogs.ui.markup import bold, dots
from cogs.ui.pages import listing
from cogs.ui.status import item_lines
from db.actions import items, targets
from rules.base.words import Text, msg
from rules.characters.items import belongings
from rules.reading.targets import side_named
from rules.sheets.sheet import Character

_ITEM = Option("An item that the character has", stored(items.suggest))
_HOW_MANY = "A number, dice or all; 1 unless given"
_PARTY = 0


class Items(GroupCog, name="item", description="Gold, potions, rope and all else that is carried"):
    @command(
        "name:Gold amount:120",
        name=Option("A new item, or one to add to", stored(items.suggest_or_new)),
        amount="A number or dice; 1 unless given",
        character=Option(
            "Who gets it; yours unless named. GM: a list, or party",
            stored(partial(targets.suggest, scope="controlled")),
        ),
        share="GM: divide the amount among the party, where otherwise each gets that much",
    )
    async def add(
        self,
        interaction: Interaction,
        name: str,
        amount: str | None = None,
        character: Range[str, None, LIST_LENGTH] | None = None,
        share: bool = False,
    ) -> None:
        """Add gold or any other item"""
        await tell(interaction, await write(interaction, items.add, character, name, amount, share))

    @command("name:Gold amount:5", name=_ITEM, amount=_HOW_MANY)
    async def remove(
        self, interaction: Interaction, name: str, amount: str | None = None, character: str | None = None
    ) -> None:
        """Spend, use up or drop an item"""
        await tell(interaction, await write(interaction, items.remove, character, name, amount))

    @command(
        "name:Gold to:Kira amount:10",
        name=_ITEM,
        to=Option("Another character of the party", stored(items.suggest_receivers)),
        amount=_HOW_MANY,
    )
    async def give(
        self, interaction: Interaction, name: str, to: str, amount: str | None = None, character: str | None = None
    ) -> None:
        """Hand an item to someone of the party"""
        await tell(interaction, await write(interaction, items.give, character, name, to, amount))

    @command("", character=Option("A character, or party; yours unless named", stored(items.suggest_holders)))
    async def list(self, interaction: Interaction, character: str | None = None) -> None:
        """What a character carries, or who of the party has what"""
        holders = await read(interaction, items.holders, character)
        is_party = side_named(character or "") == "party"
        await send(interaction, _listing(holders, _PARTY if is_party else holders[0].id, None))

    @pressed("items")
    async def turn_page(self, interaction: Interaction, whose: int, page: int) -> None:
        await send(interaction, _listing(await read(interaction, items.holders, whose), whose, page))


def _listing(holders: Sequence[Character], whose: int, page: int | None) -> Reply:
    """`whose` is the id of the one character, or `_PARTY`."""
    if whose != _PARTY:
        title, lines = msg("Items of {name}", name=holders[0].name), item_lines(belongings(holders[0]), 1, 80)
    else:
        title, lines = msg("The party's items"), [line for each in holders for line in _lines_of(each)]
    return listing(title, lines, msg("Nothing yet. Add something with /item add."), "items", page, whose)


def _lines_of(character: Character) -> Sequence[Text]:
    """Each line names its character, as a page may begin at any."""
    return [dots(bold(character.name, 24), line) for line in item_lines(belongings(character)) or [msg("nothing")]]
