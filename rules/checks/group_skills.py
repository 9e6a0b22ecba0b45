"""Which skill, in which game, a name typed for a whole party means."""

from collections.abc import Sequence
from functools import lru_cache

from rules.base.words import Term, msg
from rules.games.interface.traits import Trait
from rules.games.registry import SYSTEMS
from rules.reading.names import Names
from rules.sheets.library import Library
from rules.sheets.sheet import Character, Sheet

_UNKNOWN = msg("There is no skill or talent called {typed}.")


def skills_at_hand(sheets: Sequence[Sheet], library: Library) -> Names[Term]:
    """Everything that these sheets can roll; with no sheets, everything that any game can."""
    return _merged(tuple({_rollable(sheet, library): None for sheet in sheets or map(Sheet, SYSTEMS)}))


def settle_skill(
    typed: str, party: Sequence[Character], npc: Character | None, library: Library
) -> tuple[str | None, str]:
    """Returns the game and the full name of a typed skill.

    The game is that of the opposing NPC, or else of most who know the skill.
    """
    sheets = [member.sheet for member in party]
    if npc:
        sheets = [sheet for sheet in sheets if sheet.system == npc.sheet.system] or [Sheet(npc.sheet.system)]
    elif not (sheets and skills_at_hand(sheets, library).has_like(typed)):
        return _in_any_game(typed, library)
    skill = skills_at_hand(sheets, library).find(typed, _UNKNOWN).name
    knowing = [sheet.system for sheet in sheets if _rollable(sheet, library).get(skill)]
    return max(knowing, key=knowing.count, default=None), skill


def can_roll(sheet: Sheet, skill: str, library: Library, *, by_prefix: bool = False) -> bool:
    """Whether a sheet can roll the skill of this name. `by_prefix` also accepts the start of a name."""
    names = _rollable(sheet, library)
    trait = names.get(skill) or (names.only_start(skill) if by_prefix else None)
    return trait is not None and SYSTEMS[sheet.system].can_roll(sheet, trait, library)


def is_talent(sheet: Sheet, name: str, library: Library) -> bool:
    """Whether this is a skill to the sheet, as against an attribute, a flaw or a way to fight."""
    trait = _rollable(sheet, library).get(name)
    return trait is not None and trait.kind == "skill"


def _in_any_game(typed: str, library: Library) -> tuple[str | None, str]:
    """Looks a skill up in every game, and returns its game, if only one has it, and its name.

    Where games call it differently, it stays as typed, and the first to roll settles it.
    """
    indexes = {game: _rollable(Sheet(game), library) for game in SYSTEMS}
    exact = [game for game, index in indexes.items() if index.get(typed)]
    games = exact or [game for game, index in indexes.items() if index.any_starts_with(typed)]
    meanings = {game: indexes[game].find(typed, _UNKNOWN).label.name for game in games}
    if not meanings:
        return None, skills_at_hand([], library).find(typed, _UNKNOWN).name
    if len(meanings) == 1:
        return meanings.popitem()
    names = set(meanings.values())
    return None, names.pop() if len(names) == 1 else " ".join(typed.split())


def _rollable(sheet: Sheet, library: Library) -> Names[Trait]:
    return SYSTEMS[sheet.system].index(sheet, library, "roll")


@lru_cache(maxsize=64)
def _merged(indexes: tuple[Names[Trait], ...]) -> Names[Term]:
    """Merges several indexes of skills into one, in which a name that games share is one skill."""
    entries = [entry for index in indexes for entry in index.entries]
    labels = {trait.label.name: trait.label for trait, _ in entries}
    return Names((labels[trait.label.name], names) for trait, names in entries)
