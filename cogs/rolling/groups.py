"""/group and /contest."""

from functools import partial

from discord import Interaction
from discord.ext.commands import Cog, GroupCog
from msgspec.structs import replace

from cogs.core.calls import Action, exchange, read, send, write
from cogs.core.commands import command
from cogs.core.network import twice
from cogs.core.options import KNOWN, Option, stored
from cogs.core.payloads import edit_options
from cogs.core.presses import pressed
from cogs.rolling import roll_cards
from cogs.rolling.group_cards import board, first_board
from cogs.ui.cards import Reply, notice
from db.actions import groups, rolls, suggestions
from db.actions.groups import Gathered
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.checks.groups import Mode
from rules.games.interface.tests import Request


class Groups(GroupCog, name="group", description="One roll for the whole party"):
    @command(
        "skill:Sneaking against:Guard their_skill:Sensitivity",
        skill=Option("What everyone tests", stored(suggestions.party_skills)),
        mode="open: all press. GM: blind (only you see), now (at once), secret (at once, only you know)",
        against=Option("GM: an NPC who rolls once, to compare each hero with", KNOWN),
    )
    async def check(
        self,
        interaction: Interaction,
        skill: str,
        modifier: int = 0,
        difficulty: str | None = None,
        mode: Mode = "open",
        against: str | None = None,
        their_skill: str = "",
        their_modifier: int = 0,
    ) -> None:
        """Everyone tests one skill, and one message ranks them"""
        request, theirs = Request(skill, modifier, difficulty), Request(their_skill, their_modifier)
        id, group, _ = await write(interaction, groups.open_check, request, mode, against, theirs)
        if mode == "secret":
            await send(interaction, board(id, group, for_gm=True))
        elif mode == "blind" and against:
            # A public first answer shows the options typed, and a blind roll's opponent is the GM's secret.
            await send(interaction, board(id, group, for_gm=True), first_board(id, group))
        else:
            npcs_roll = roll_cards.gm_copy(group.against) if group.against else None
            await send(interaction, first_board(id, group), npcs_roll)

    @command("dice:1d20", dice="The dice that everyone rolls")
    async def roll(self, interaction: Interaction, dice: str) -> None:
        """Everyone rolls the same dice, and one message ranks them"""
        id, group, _ = await write(interaction, groups.open_roll, dice)
        await send(interaction, first_board(id, group))


class Contests(Cog):
    @command("skill:Singing against:Layariel", against=Option("The other character", KNOWN))
    async def contest(
        self,
        interaction: Interaction,
        skill: str,
        against: str,
        their_skill: str = "",
        modifier: int = 0,
        their_modifier: int = 0,
        character: str | None = None,
        secret: bool = False,
    ) -> None:
        """An opposed test between two characters"""
        request, theirs = Request(skill, modifier), Request(their_skill, their_modifier)
        result = await write(interaction, rolls.contest, character, request, against, theirs, secret)
        if isinstance(result, rolls.Challenged):
            await send(interaction, roll_cards.challenge(*result))
        else:
            await send(interaction, *roll_cards.result(*result))

    @pressed("group-roll")
    async def press_roll(self, interaction: Interaction, id: int) -> None:
        await _change(interaction, id, groups.roll)

    @pressed("group-rest")
    async def roll_the_rest(self, interaction: Interaction, id: int) -> None:
        await _change(interaction, id, groups.roll_the_rest, tell_gm=True)

    @pressed("group-close")
    async def close(self, interaction: Interaction, id: int) -> None:
        await _change(interaction, id, groups.close, tell_gm=True)

    @pressed("group-results")
    async def results(self, interaction: Interaction, id: int) -> None:
        await send(interaction, board(id, (await read(interaction, groups.results, id)).group, for_gm=True))

    @pressed("contest")
    async def answer_challenge(self, interaction: Interaction, id: int) -> None:
        shown, *rest = roll_cards.result(*await write(interaction, rolls.answer_challenge, id))
        await send(interaction, replace(shown, content="", in_place=True), *rest)

    @pressed("no-contest")
    async def decline_challenge(self, interaction: Interaction, id: int) -> None:
        challenge = await write(interaction, rolls.decline_challenge, id)
        title = msg("No contest between {first} and {second}", first=challenge.first.name, second=challenge.second.name)
        await send(interaction, notice(title, in_place=True))


async def _change(interaction: Interaction, id: int, action: Action[[int], Gathered], *, tell_gm: bool = False) -> None:
    with exchange(interaction).memory.showing(("group", id)) as shown:
        try:
            await _repaint(interaction, await write(interaction, action, id), tell_gm=tell_gm)
        except Refusal:
            if shown is False:  # The press is repeated because Discord never showed what the first one did.
                await _repaint(interaction, await read(interaction, groups.current, id))
            raise


async def _repaint(interaction: Interaction, gathered: Gathered, *, tell_gm: bool = False) -> None:
    id, group, gm = gathered
    voice = exchange(interaction).voice(private=False)
    draw = partial(board, id, group, in_place=True)

    async def edit(reply: Reply) -> None:
        await twice(lambda: interaction.edit_original_response(**edit_options(reply, voice)))

    async with exchange(interaction).memory.live_messages.changing(("group", id), draw, None, painted=True) as painting:
        await send(interaction, draw())
        painting.edit = edit
    if tell_gm and gm and group.mode == "blind":
        await send(interaction, board(id, group, for_gm=True))
