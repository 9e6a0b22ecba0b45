"""What a server has defined for itself, laid over what Threefold ships."""

from dataclasses import dataclass, field
from functools import cached_property

from msgspec import Struct

from rules.base.randomness import Dice
from rules.base.settings import Settings
from rules.reading.names import Names
from rules.sheets.abilities import SHIPPED, Ability
from rules.sheets.access import Actor
from rules.sheets.sheet import Sheet, Skill


@dataclass(frozen=True, eq=False)
class Library:
    """Compared by identity, so that name indexes can be cached for each one."""

    skills: dict[str, list[Skill]] = field(default_factory=dict)
    """The server's own, by system."""
    own_abilities: tuple[Ability, ...] = ()
    baselines: dict[str, Sheet] = field(default_factory=dict)
    """By system, the server's own version of the template that fills in the skills that a sheet lacks."""

    @cached_property
    def own_skills(self) -> Names[tuple[str, Skill]]:
        """Each with its system."""
        return Names(((system, skill), (skill.name,)) for system, skills in self.skills.items() for skill in skills)

    @cached_property
    def abilities(self) -> Names[Ability]:
        return Names((ability, (ability.name,)) for ability in (*self.own_abilities, *SHIPPED))

    def abilities_of(self, sheet: Sheet) -> list[Ability]:
        return [ability for name in sheet.abilities if (ability := self.abilities.get(name))]


NO_DEFINITIONS = Library()


class Context(Struct, frozen=True):
    """Everything around a rule: who acts, on which server, with which dice."""

    actor: Actor
    settings: Settings
    library: Library
    dice: Dice
