"""Options that several commands share, with their descriptions and suggestions."""

from collections.abc import Callable, Coroutine, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from discord import Interaction, app_commands

from cogs.core.calls import exchange, read
from db.actions import suggestions
from db.actions.suggestions import Suggestions
from db.engine.transaction import Transaction
from rules.base.errors import Refusal
from rules.base.settings import SERVERS_LOCALE
from rules.base.words import clip
from rules.games.bms import success_table
from rules.games.registry import SYSTEMS
from rules.languages import CATALOGS
from rules.visibility.names import SUGGESTIONS

if TYPE_CHECKING:
    SystemKey = str
    Language = str
else:  # discord.py makes an option's choices from its annotation.
    SystemKey = Literal[tuple(SYSTEMS)]
    Language = Literal[(*CATALOGS, SERVERS_LOCALE)]

Autocomplete = Callable[[Interaction, str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]


class Option(NamedTuple):
    """What Discord shows for an option, wherever a command has one of that name."""

    description: str
    autocomplete: Autocomplete | None = None


def choices(interaction: Interaction, suggestions: Suggestions) -> list[app_commands.Choice[str]]:
    """A value too long to offer whole is left out, as a cut one would mean something else."""
    say = exchange(interaction).voice(private=True).plain.say
    return [
        app_commands.Choice(name=clip(say(label), 100), value=value)
        for label, value in suggestions[:SUGGESTIONS]
        if 0 < len(value) <= 100
    ]


def stored(suggest: Callable[[Transaction, str, Mapping[str, str]], Suggestions]) -> Autocomplete:
    """Suggestions from the database. Where the command would be refused, there are none."""

    async def autocomplete(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        filled = {name: value for name, value in interaction.namespace if value and isinstance(value, str)}
        try:
            return choices(interaction, await read(interaction, suggest, typed, filled))
        except Refusal:
            return []

    return autocomplete


async def difficulties(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    rows = [int(typed)] if typed.isdecimal() and len(typed) < 4 else success_table.NAMES.matching(typed)
    return choices(interaction, [(success_table.describe(row), str(row)) for row in rows])


CONTROLLED = stored(partial(suggestions.character_names, scope="controlled"))
KNOWN = stored(partial(suggestions.character_names, scope="known"))
COMBATANTS = stored(suggestions.combatants)
ROLLABLE = stored(partial(suggestions.traits, purpose="roll"))

COMMON: dict[str, Option | str] = {
    "character": Option("Whose sheet; the one you play here unless named", CONTROLLED),
    "skill": Option("A talent, skill, spell or attribute", ROLLABLE),
    "their_skill": Option("What the other side tests; the same unless named", stored(suggestions.their_skills)),
    "difficulty": Option("Body/Mind/Soul: a number or a name such as hard; 6 unless given", difficulties),
    "ability": Option("An ability to ride on this roll", stored(suggestions.learned_abilities)),
    "target": Option("A combatant", COMBATANTS),
    "modifier": "Plus is harder in Arkania and DSA 4.1, and easier in DSA5 and Body/Mind/Soul",
    "their_modifier": "The other side's modifier",
    "thrown": "Real dice from the table, like 10/9/10",
    "secret": "Only you and the GM's history see it, until you reveal it",
    "alpha": "The Alpha die, if you threw it at the table",
    "omega": "The Omega die, if you threw it at the table",
    "system": "arkania, bms (Body/Mind/Soul), dsa41 or dsa5",
    "npc": "GM: make it an NPC, whose sheet players never see",
}
