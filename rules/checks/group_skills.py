"""Which skill, in which game, a name typed for a whole party means."""

from collections.abc import Sequence
from functools import lru_cache

from rules.base.words import Term, msg
from rules.games.interface.traits import Trait
from rules.games.registry import SYSTEMS
from rules.reading.names import Names
from rules.sheets.library import Library
from rules.sheets.sheet import Character, Sheet


def skills_at_hand(sheets: Sequence[Sheet], library: Library) -> Names[Term]:
    """Everything that these sheets can roll; with no sheets, everything that any game can."""
    return _merged(tuple({_rollable(sheet, library): None for sheet in sheets or map(Sheet, SYSTEMS)}))


def settle_skill(
    typed: str, party: Sequence[Character], npc: Character | None, library: Library
) -> tuple[str | None, str]:
    """The system of the opposing NPC, else of most who know the skill; and the skill's full name."""
    sheets = [member.sheet for member in party]
    if npc:
        sheets = [sheet for sheet in sheets if sheet.system == npc.sheet.system] or [Sheet(npc.sheet.system)]
    elif not skills_at_hand(sheets, library).has_like(typed):
        sheets = []
    skill = skills_at_hand(sheets, library).find(typed, msg("There is no skill or talent called {typed}.")).name
    knowing = [sheet.system for sheet in sheets if _rollable(sheet, library).get(skill)]
    games = [key for key in SYSTEMS if _rollable(Sheet(key), library).get(skill)]
    if len(games) == 1:
        knowing = knowing or games
    return max(knowing, key=knowing.count, default=None), skill


def _rollable(sheet: Sheet, library: Library) -> Names[Trait]:
    return SYSTEMS[sheet.system].index(sheet, library, "roll")


@lru_cache(maxsize=64)
def _merged(indexes: tuple[Names[Trait], ...]) -> Names[Term]:
    """A name that several games share is one skill here."""
    entries = [entry for index in indexes for entry in index.entries]
    labels = {trait.label.name: trait.label for trait, _ in entries}
    return Names((labels[trait.label.name], names) for trait, names in entries)
