"""Everything on a sheet that can be named: to roll it, set it or raise it."""

from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from rules.library import Library
from rules.names import Names
from rules.sheet import BASE_VALUES, Sheet, Skill

if TYPE_CHECKING:
    from rules.system import System

Kind = Literal["attribute", "skill", "flaw", "weapon", "ability", "life", "armour", "initiative"]
Purpose = Literal["roll", "fight", "raise", "set"]

_KINDS: dict[Purpose, tuple[Kind, ...]] = {
    "roll": ("skill", "attribute", "flaw", "weapon"),
    "fight": ("weapon",),
    "raise": ("skill", "attribute"),
    "set": ("attribute", "skill", "flaw", "life", "armour", "initiative", "ability", "weapon"),
}


class Trait(NamedTuple):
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
    own_skills = tuple([name for name in sheet.skills if name not in system.skills])
    return _index(system, library, purpose, own_skills, tuple(sheet.flaws), tuple(sheet.weapons))


@lru_cache(maxsize=128)
def _index(
    system: "System",
    library: Library,
    purpose: Purpose,
    own_skills: tuple[str, ...],
    flaws: tuple[str, ...],
    weapons: tuple[str, ...],
) -> Names[Trait]:
    def named(kind: Kind, name: str, *aliases: str, skill: Skill | None = None) -> tuple[Trait, tuple[str, ...]]:
        return Trait(kind, name, system.label(name), skill), (name, *aliases, system.label(name))

    defined = [*system.skills.values(), *library.skills.get(system.key, ())]
    entries = [
        *[(Trait("attribute", a.key, a.name), (a.name, a.key, *a.aliases)) for a in system.attributes],
        *[named("skill", name) for name in own_skills],
        *[named("skill", skill.name, *skill.aliases, skill=skill) for skill in defined],
        *[named("flaw", name, *system.flaws.get(name, ())) for name in (*flaws, *system.flaws)],
        *[named("weapon", name, *system.weapons.get(name, ())) for name in weapons],
        named("life", "Max life", "Maximum life"),
        named("armour", "Armour", "Armor", "Rüstung", "RS"),
    ]
    if system.has_abilities:
        entries += [named("ability", ability.name) for ability in library.abilities.values]
    else:
        entries += [named("weapon", BASE_VALUES), named("initiative", "Initiative", "INI")]
    if purpose == "set":
        entries += [named("weapon", name, *aliases) for name, aliases in system.weapons.items()]
    return Names(entry for kind in _KINDS[purpose] for entry in entries if entry[0].kind == kind)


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
