"""What a game must answer. Commands ask a character's system, and never which game it is."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.text import listed, quote
from rules.checks.check import Request, Test, Trial
from rules.games.interface import traits
from rules.games.interface.outcomes import Odds
from rules.games.interface.traits import Purpose, Trait
from rules.reading.names import Names
from rules.sheets.library import Context, Library
from rules.sheets.sheet import Attribute, Character, Rating, Sheet, Skill, Template

Stance = Literal["attack", "defence"]


class Initiative(NamedTuple):
    total: int
    working: str


class System(ABC):
    key: str
    title: str
    skill_noun: str
    chart_title: str
    attributes: Sequence[Attribute]
    skills: Mapping[str, Skill]
    flaws: Mapping[str, tuple[str, ...]] = {}
    """Names with their aliases, as are the weapons."""
    weapons: Mapping[str, tuple[str, ...]] = {}
    templates: Sequence[Template] = ()
    skill_range: tuple[int, int]
    attributes_per_skill: int
    ordinary_attribute: int
    down_at: int
    """A player character with this much life, or less, is unconscious."""
    has_abilities: bool = False
    counts_actions: bool = False
    has_weapons: bool = False
    """Fighting takes values of its own on the sheet (attack, parry, initiative) instead of skills."""
    zero_is_untrained: bool = False
    """A skill at 0 is one that the sheet does not list."""
    plus_is_easier: bool = False
    rolls_initiative: bool = True

    @abstractmethod
    def test(self, character: Character, trait: Trait, request: Request, context: Context) -> Test: ...

    @abstractmethod
    def combat_trial(self, character: Character, stance: Stance, request: Request, context: Context) -> Trial:
        """An attack or a defence with the skill that the request names."""

    @abstractmethod
    def best_skill(self, sheet: Sheet, stance: Stance) -> str:
        """What someone fights with until they name something else."""

    @abstractmethod
    def defence(self, attack_rank: int, test: Test) -> Test:
        """The defender's test against an attack that reached this rank."""

    @abstractmethod
    def initiative(self, sheet: Sheet, dice: Dice) -> Initiative: ...

    @abstractmethod
    def usual_life(self, sheet: Sheet) -> int:
        """The maximum life of a sheet that names none."""

    @abstractmethod
    def unlisted_value(self, skill: Skill, library: Library) -> int | None:
        """The value of a skill that a sheet lacks, or None if it cannot be rolled."""

    @abstractmethod
    def armed(self, sheet: Sheet, attack: int | None, defence: int | None) -> Sheet:
        """The sheet with the fighting values that a GM typed."""

    @abstractmethod
    def variations(self, test: Test) -> list[tuple[str, Test]]:
        """Harder and easier versions of a test, for a chart."""

    @abstractmethod
    def difficulty(self, request: Request) -> int | None:
        """The difficulty that a request names. A game that has none refuses one."""

    @abstractmethod
    def can_cast(self, trait: Trait) -> bool: ...

    @property
    def combat_purpose(self) -> Purpose:
        return "fight" if self.has_weapons else "roll"

    @property
    def example_attributes(self) -> str:
        return "/".join(attribute.key for attribute in self.attributes[: self.attributes_per_skill])

    def combat_skills(self, sheet: Sheet, context: Context) -> Names[Trait]:
        return self.index(sheet, context.library, self.combat_purpose)

    def tiebreak(self, sheet: Sheet) -> int:
        """Of two with the same initiative, the higher goes first."""
        return 0

    def initiative_odds(self, sheet: Sheet) -> Odds | None:
        """The totals of an initiative roll, where an ability can ride on it."""
        return None

    def extra_facts(self, sheet: Sheet) -> list[str]:
        return []

    def label(self, name: str) -> str:
        return name

    def index(self, sheet: Sheet, library: Library, purpose: Purpose) -> Names[Trait]:
        return traits.index(self, sheet, library, purpose)

    def rollable(self, sheet: Sheet, typed: str, library: Library) -> Trait:
        return self.index(sheet, library, "roll").find(typed, self.skill_noun, "/character show lists the sheet.")

    def trial(self, character: Character, request: Request, context: Context) -> Trial:
        """The check that a request names on a character's sheet."""
        trait = self.rollable(character.sheet, request.skill, context.library)
        return Trial(trait.label, self.test(character, trait, request, context))

    def rating(self, sheet: Sheet, trait: Trait, library: Library) -> Rating | None:
        """A skill as the sheet rolls it, listed there or not."""
        if trait.name in sheet.skills or trait.skill is None:
            return sheet.skills.get(trait.name)
        value = self.unlisted_value(trait.skill, library)
        return None if value is None else Rating(value, trait.skill.attributes, trait.skill.group)

    def can_roll(self, sheet: Sheet, trait: Trait | None, library: Library) -> bool:
        if trait is None or trait.kind == "flaw":
            return trait is not None and trait.name in sheet.flaws
        return trait.kind != "skill" or trait.name in sheet.skills or self.rating(sheet, trait, library) is not None

    def ordinary(self, sheet: Sheet) -> Sheet:
        """The sheet with ordinary values for the attributes that it lacks."""
        values = {a.key: sheet.attributes.get(a.key, self.ordinary_attribute) for a in self.attributes}
        return replace(sheet, attributes=values)

    @cached_property
    def attribute_names(self) -> Names[str]:
        return Names((a.key, (a.name, a.key, *a.aliases)) for a in self.attributes)

    def attribute(self, typed: str) -> str:
        """Two letters are an abbreviation, not a prefix: KO must not become Körperkraft where there is no KO."""
        keys = [attribute.key for attribute in self.attributes]
        if len(typed) == len(keys[0]) == 2 and not self.attribute_names.get(typed):
            raise Refusal(f"{self.title} has no attribute {quote(typed)}. Use {listed(keys, 'or')}, or another system.")
        return self.attribute_names.find(typed, f"{self.title} attribute")

    def read_attributes(self, typed: str) -> tuple[str, ...]:
        """The attributes of one skill: `Body`, `CO/AG/ST`."""
        names = re.findall(r"[^\W_]+", typed)
        if len(names) != self.attributes_per_skill:
            raise Refusal(
                f"{quote(typed)} does not fit a {self.title} {self.skill_noun}. Type it like {self.example_attributes}."
            )
        return tuple(map(self.attribute, names))
