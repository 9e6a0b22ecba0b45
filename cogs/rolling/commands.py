"""/check, /talent, /pool, /roll and /odds."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Literal

from discord import Interaction, app_commands
from discord.ext.commands import Cog

from cogs.core.calls import exchange, now, read, send, write
from cogs.core.commands import command
from cogs.core.options import KNOWN, Option, stored
from cogs.core.presses import pressed, pressed_message
from cogs.rolling import odds_cards, roll_cards
from db.actions import rolls, suggestions
from db.actions.rolls import Rolled
from rules.base.errors import Refusal
from rules.base.settings import Settings
from rules.base.words import clip, msg
from rules.checks import sheetless
from rules.checks.rolls import Record, Roll, free
from rules.games.interface.tests import Request
from rules.sheets.access import Actor
from rules.sheets.library import NO_DEFINITIONS, Context

if TYPE_CHECKING:
    TalentGame = str
else:  # discord.py makes an option's choices from its annotation.
    TalentGame = Literal[sheetless.TALENT_GAMES]

anywhere = app_commands.allowed_contexts(guilds=True, dms=True)


class Rolling(Cog):
    @command("skill:Climbing modifier:2")
    async def check(
        self,
        interaction: Interaction,
        skill: str,
        modifier: int = 0,
        difficulty: str | None = None,
        character: str | None = None,
        thrown: str | None = None,
        secret: bool = False,
    ) -> None:
        """Test a talent, skill, spell or attribute from your sheet"""
        rolled = await write(interaction, rolls.check, character, Request(skill, modifier, difficulty, thrown), secret)
        current, (first, *rest) = exchange(interaction), roll_cards.result(*rolled)
        if (post := await current.send(first)) and rolled.open_to_fate:
            current.memory.waiting_cards["fate", rolled.record.id] = [(post, first.rows)]
        await send(interaction, *rest)

    @anywhere
    @command(
        "virtues:12/10/10 tap:-5",
        virtues="The three virtues, like 12/10/10",
        tap="Talent points; may be negative",
        system="The edition; the server's unless given",
    )
    async def talent(
        self,
        interaction: Interaction,
        virtues: str,
        tap: int,
        modifier: int = 0,
        system: TalentGame | None = None,
        thrown: str | None = None,
        secret: bool = False,
    ) -> None:
        """A 3d20 talent test with no sheet"""
        request = Request(modifier=modifier, thrown=thrown)
        rolled = await _without_sheet(interaction, partial(sheetless.talent, virtues, tap, system, request), secret)
        await send(interaction, *roll_cards.result(*rolled))

    @anywhere
    @command(
        "attribute:3 level:4 difficulty:hard",
        attribute="The attribute's value",
        level="The skill's level: one d6 each",
        modifier="Added to the total, so plus is easier",
        thrown="Real dice from the table, like 3 4 4 2",
    )
    async def pool(
        self,
        interaction: Interaction,
        attribute: int,
        level: int,
        difficulty: str | None = None,
        modifier: int = 0,
        thrown: str | None = None,
        secret: bool = False,
    ) -> None:
        """A Body/Mind/Soul d6 pool with no sheet"""
        request = Request("", modifier, difficulty, thrown)
        rolled = await _without_sheet(interaction, partial(sheetless.pool, attribute, level, request), secret)
        await send(interaction, *roll_cards.result(*rolled))

    @anywhere
    @command(
        "dice:4d6kh3+2", dice=Option("Dice like 2d6+3 or 1d20+5 >= 15, or a macro's name", stored(suggestions.dice))
    )
    async def roll(self, interaction: Interaction, dice: str, secret: bool = False) -> None:
        """Roll any dice, or one of your macros"""
        if interaction.is_guild_integration():
            rolled = await write(interaction, rolls.free, dice, secret)
        else:
            rolled = await _without_sheet(interaction, lambda context: free(dice, context.dice), secret)
        await send(interaction, *roll_cards.result(*rolled))

    @command(
        "skill:Sneaking against:Layariel their_skill:Sensitivity",
        skill=Option("A talent, skill, spell or attribute", stored(suggestions.spells_and_traits)),
        against=Option("An opponent, for the odds of a contest", KNOWN),
    )
    async def odds(
        self,
        interaction: Interaction,
        skill: str,
        modifier: int = 0,
        difficulty: str | None = None,
        character: str | None = None,
        against: str | None = None,
        their_skill: str = "",
    ) -> None:
        """The exact chance of a check or a contest, shown only to you"""
        request, theirs = Request(skill, modifier, difficulty), Request(their_skill)
        odds_report = await read(interaction, rolls.odds_report, character, request, against, theirs)
        await send(interaction, odds_cards.report(odds_report))

    @pressed("again")
    async def roll_again(self, interaction: Interaction, roller: int, secret: int) -> None:
        dice = _own_dice(interaction, roller)
        rolled = await _without_sheet(interaction, lambda context: free(dice, context.dice), bool(secret))
        await send(interaction, roll_cards.rolled_again(rolled.record))

    @pressed("again-macro")
    async def roll_macro_again(self, interaction: Interaction, roller: int, secret: int, earlier: int) -> None:
        rolled = await write(interaction, rolls.free_again, _own_dice(interaction, roller), earlier, bool(secret))
        await send(interaction, roll_cards.rolled_again(rolled.record))


def _own_dice(interaction: Interaction, roller: int) -> str:
    dice = roll_cards.dice_of(pressed_message(interaction))
    if interaction.user.id != roller:
        raise Refusal(msg("That is someone else's roll. Make your own with /roll {dice}", dice=clip(dice, 100)))
    return dice


async def _without_sheet(interaction: Interaction, rule: Callable[[Context], Roll], secret: bool) -> Rolled:
    """In a direct message, or as a member's own app, there is no server. So the defaults hold and nothing is stored."""
    if interaction.is_guild_integration():
        return await write(interaction, rolls.make, rule, secret)
    member = interaction.user.id
    made = rule(Context(Actor(member, False), Settings(), NO_DEFINITIONS, exchange(interaction).dice))
    return Rolled(Record(0, member, "roller" if secret else "table", now(), made), False)
