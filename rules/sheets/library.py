"""What a server has defined for itself, laid over what Threefold ships."""

import dataclasses
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from msgspec import Struct

from rules.base.randomness import Dice
from rules.base.settings import Settings
from rules.reading.names import Names
from rules.sheets.abilities import SHIPPED, Ability
from rules.sheets.access import Actor
from rules.sheets.sheet import Condition, Sheet, Skill


@dataclass(frozen=True, eq=False)
class Library:
    """A server's definitions. It is compared by identity, so that name indexes can be cached for each one."""

    skills: dict[str, list[Skill]] = field(default_factory=dict)
    """The server's own, by system."""
    own_abilities: tuple[Ability, ...] = ()
    baselines: dict[str, Sheet] = field(default_factory=dict)
    """By system, the server's own version of the template that fills in the skills that a sheet lacks."""
    conditions: dict[str, Condition] = field(default_factory=dict)
    """The server's own, which hold in every game."""
    is_for_players: bool = False

    @cached_property
    def own_skills(self) -> Names[tuple[str, Skill]]:
        """Each with its system."""
        return Names(((system, skill), (skill.name,)) for system, skills in self.skills.items() for skill in skills)

    @cached_property
    def for_players(self) -> "Library":
        """The same, but that the abilities of NPCs cannot be found by name."""
        has_secrets = any(ability.npc for ability in self.own_abilities)
        return dataclasses.replace(self, is_for_players=True) if has_secrets else self

    @cached_property
    def abilities(self) -> Names[Ability]:
        """Those that the reader may know of."""
        if not self.is_for_players:
            return self.every_ability
        return Names((ability, (ability.name,)) for ability in self.every_ability.values if not ability.npc)

    @cached_property
    def every_ability(self) -> Names[Ability]:
        """For the abilities that a sheet already has."""
        return Names((ability, (ability.name,)) for ability in (*self.own_abilities, *SHIPPED))

    def with_abilities(self, abilities: Iterable[Ability]) -> "Library":
        """Returns it with more abilities, which hide any of the same name."""
        return dataclasses.replace(self, own_abilities=(*abilities, *self.own_abilities))

    def abilities_of(self, sheet: Sheet) -> list[Ability]:
        return [ability for name in sheet.abilities if (ability := self.every_ability.get(name))]


NO_DEFINITIONS = Library()


class Context(Struct, frozen=True):
    """Everything around a rule: who acts, on which server, with which dice."""

    actor: Actor
    settings: Settings
    library: Library
    dice: Dice
