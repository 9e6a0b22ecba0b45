"""Everything on a sheet that can be named: to roll it, set it or raise it."""

from functools import lru_cache, partial
from itertools import chain, filterfalse
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from rules.reading.names import Entry, Names
from rules.sheets.library import Library
from rules.sheets.sheet import BASE_VALUES, Sheet, Skill

if TYPE_CHECKING:
    from rules.games.interface.system import System

Kind = Literal["attribute", "skill", "flaw", "weapon", "ability", "life", "armour", "initiative"]
Purpose = Literal["roll", "fight", "raise", "set"]

_KINDS: dict[Purpose, tuple[Kind, ...]] = {
    "roll": ("skill", "attribute", "flaw", "weapon"),
    "fight": ("weapon",),
    "raise": ("skill", "attribute"),
    "set": ("attribute", "skill", "flaw", "life", "armour", "initiative", "ability", "weapon"),
}


class Trait(Struct, frozen=True, gc=False):
    kind: Kind
    name: str
    """Its key on the sheet."""
    label: str
    skill: Skill | None = None
    """The definition, for a skill that the game or the server defines."""
    redefines: bool = False
    """The definition was just given, and wins over the sheet's."""


def index(system: "System", sheet: Sheet, library: Library, purpose: Purpose) -> Names[Trait]:
    """The names that make sense for a purpose. Sheets with no names of their own share one index."""
    shared = _index(system, library, purpose, tuple(sheet.flaws), tuple(sheet.weapons))
    own_skills = tuple(filterfalse(_defined_skills(system, library).__contains__, sheet.skills))
    return _with_own_skills(shared, own_skills) if own_skills and "skill" in _KINDS[purpose] else shared


@lru_cache(maxsize=64)
def _with_own_skills(shared: Names[Trait], names: tuple[str, ...]) -> Names[Trait]:
    return shared.preceded_by(names, lambda name: Trait("skill", name, name))


@lru_cache(maxsize=128)
def _index(
    system: "System", library: Library, purpose: Purpose, flaws: tuple[str, ...], weapons: tuple[str, ...]
) -> Names[Trait]:
    on_sheet: dict[Kind, list[Entry[Trait]]] = {
        "flaw": [_named(system, "flaw", name) for name in flaws if name not in system.flaws],
        "weapon": [_named(system, "weapon", name, *system.weapons.get(name, ())) for name in weapons],
    }
    defined = _defined(system, library, purpose == "set")
    return Names(chain.from_iterable(on_sheet.get(kind, []) + defined[kind] for kind in _KINDS[purpose]))


@lru_cache(maxsize=128)
def _defined_skills(system: "System", library: Library) -> frozenset[str]:
    return frozenset([*system.skills, *(skill.name for skill in library.skills.get(system.key, ()))])


@lru_cache(maxsize=128)
def _defined(system: "System", library: Library, with_weapons: bool) -> dict[Kind, list[Entry[Trait]]]:
    """What the game and the server name, whatever the sheet."""
    named = partial(_named, system)
    skills = [*system.skills.values(), *library.skills.get(system.key, ())]
    weapons = {**({BASE_VALUES: ()} if system.has_weapons else {}), **(system.weapons if with_weapons else {})}
    return {
        "attribute": [(Trait("attribute", a.key, a.name), (a.name, a.key, *a.aliases)) for a in system.attributes],
        "skill": [named("skill", skill.name, *skill.aliases, skill=skill) for skill in skills],
        "flaw": [named("flaw", name, *aliases) for name, aliases in system.flaws.items()],
        "weapon": [named("weapon", name, *aliases) for name, aliases in weapons.items()],
        "ability": [named("ability", ability.name) for ability in library.abilities.values if system.has_abilities],
        "life": [named("life", "Max life", "Maximum life", "LeP")],
        "armour": [named("armour", "Armour", "Armor", "Rüstung", "RS")],
        "initiative": [named("initiative", "Initiative", "INI")] if system.has_weapons else [],
    }


def _named(system: "System", kind: Kind, name: str, *aliases: str, skill: Skill | None = None) -> Entry[Trait]:
    label = system.label(name)
    return Trait(kind, name, label, skill), (name, *aliases) if label == name else (name, *aliases, label)


def value_of(sheet: Sheet, trait: Trait) -> int | None:
    """The number on the sheet, if there is one."""
    match trait.kind:
        case "skill":
            rating = sheet.skills.get(trait.name)
            return rating.value if rating else None
        case "weapon":
            weapon = sheet.weapons.get(trait.name)
            return weapon.attack if weapon else None
        case "attribute":
            return sheet.attributes.get(trait.name)
        case "flaw":
            return sheet.flaws.get(trait.name)
        case "ability":
            return sheet.abilities.get(trait.name)
        case "life":
            return sheet.life
        case "armour":
            return sheet.armour
        case "initiative":
            return sheet.initiative
