"""What a game must answer. Commands ask a character's system, and never which game it is."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from importlib.resources import files
from typing import Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import Term, Text, joined, msg, quoted
from rules.games.interface.combat import BARE_HANDS, NO_SHIELD, Combat
from rules.games.interface.cumulative import CumulativeRules
from rules.games.interface.fate import FateRules
from rules.games.interface.magic import Magic
from rules.games.interface.tests import Clash, Request, Test
from rules.games.interface.traits import Glossary, Trait
from rules.games.interface.vitality import Vitality
from rules.games.interface.wording import Wording
from rules.sheets.abilities import ability_term
from rules.sheets.library import Context, Library
from rules.sheets.sheet import (
    USUAL_WEAPON,
    Character,
    Condition,
    Rating,
    Sheet,
    Skill,
    Template,
    Weapon,
    counter_term,
    weapon_term,
)


class Chart(NamedTuple):
    """Harder and easier versions of a test, each under the number that differs."""

    by: Literal["modifier", "difficulty"]
    tests: dict[int, Test]


class System(Glossary, ABC):
    """One game: its names, its tests, and a part each for fighting, life, spells and fate points."""

    tests: Sequence[type[Test]]
    """The kinds of test that the game rolls."""
    combat: Combat
    vitality: Vitality
    magic: Magic
    fate: FateRules | None = None
    cumulative: CumulativeRules | None = None
    wording = Wording()
    templates: Sequence[Template] = ()
    baseline = ""
    """The template that a new character starts from, and that fills in the skills that a sheet lacks."""
    skill_range: tuple[int, int]
    attributes_per_skill: int
    ordinary_attribute: int
    zero_is_untrained = False
    """A skill at 0 is one that the sheet does not list."""
    plus_is_easier = True
    has_quality = False
    """A success has a quality level, which dice may name."""
    usual_difficulty = 0
    """The difficulty of a test that names none. It is 0 in a game that has no difficulties."""

    @abstractmethod
    def test(self, sheet: Sheet, trait: Trait, request: Request, context: Context, clash: Clash | None) -> Test:
        """Sets up the test of a trait that the sheet can roll. Only `rules.checks.preparing` calls this."""

    def unlisted_value(self, skill: Skill, library: Library) -> int | None:
        """The value of a skill that a sheet lacks, or None if it cannot be rolled."""
        return 0

    def hindrances(self, sheet: Sheet, trait: Trait, clash: Clash | None, weapon: str = "") -> dict[str, int]:
        """What the sheet's own equipment takes off a test, by name."""
        if trait.kind not in ("technique", "extra"):
            return {}
        return self.combat.hindrances(sheet, trait.name, (clash or self.usual_clash(trait)).stance, weapon)

    def usual_clash(self, trait: Trait) -> Clash:
        """What a fighting value is rolled as when it is checked outside a fight."""
        return Clash("defence" if trait.name in self.evasions else "attack")

    def penalties(
        self, character: Character, clash: Clash | None, hindrances: Mapping[str, int] = {}
    ) -> dict[str, int]:
        """All that makes a character's test harder, by name: the hindrances, and its conditions."""
        found = dict(hindrances)
        for name, condition in character.status.conditions.items():
            if penalty := condition.penalty_on(clash.stance if clash else None):
                found[name] = found.get(name, 0) + penalty
        return found

    def with_attributes(self, sheet: Sheet, changed: Mapping[str, int]) -> Sheet:
        """The sheet with these attributes, and with whatever it stores that the game moves along with them."""
        return replace(sheet, attributes={**sheet.attributes, **changed})

    @cached_property
    def conditions(self) -> Mapping[str, Condition]:
        """Loads the conditions that the game ships, from `data/conditions.toml` in its folder if it has that file."""
        file = files(type(self).__module__.rpartition(".")[0]) / "data" / "conditions.toml"
        return msgspec.toml.decode(file.read_bytes(), type=dict[str, Condition]) if file.is_file() else {}

    def harder_by(self, points: int) -> int:
        """The modifier that makes a test this much harder."""
        return -points if self.plus_is_easier else points

    def quality_in_dice(self, quality: int) -> int | None:
        """Returns the number that a roll's quality level stands for in dice, or None in a game that has none."""
        return max(1, quality) if self.has_quality else None

    def lists(self, rating: Rating) -> bool:
        """Whether a sheet lists a skill at this value."""
        return bool(rating.value) or not self.zero_is_untrained

    def chart(self, test: Test) -> Chart | None:
        return None

    def difficulty(self, request: Request) -> int | None:
        """The difficulty that a request names. A game that has none refuses one."""
        self.require_no_difficulty(request)
        return None

    def require_no_difficulty(self, request: Request) -> None:
        if request.difficulty is not None:
            raise Refusal(
                msg("{system} has no difficulty. Make the test harder or easier with modifier.", system=self.title)
            )

    def describe_difficulty(self, difficulty: int) -> Text:
        return difficulty

    def derived(self, sheet: Sheet) -> dict[str, int]:
        """Values that the game works out, for the sheet to show. Each name is a term."""
        return {}

    def ordinary(self, sheet: Sheet) -> Sheet:
        """An NPC's sheet, with ordinary values for the attributes that it lacks, and something to fight with."""
        values = {a.key: sheet.attributes.get(a.key, self.ordinary_attribute) for a in self.attributes}
        if sheet.weapons:
            return replace(sheet, attributes=values)
        return replace(sheet, attributes=values, weapons={USUAL_WEAPON: Weapon(damage="1d6+2")}, readied=USUAL_WEAPON)

    def shipped_terms(self) -> list[Term]:
        sheets = [self.ordinary(Sheet(self.key)), *(template.sheet for template in self.templates)]
        names = [
            self.name,
            *self.derived(sheets[0]),
            *(template.name for template in self.templates),
            *(name for sheet in sheets for name in sheet.techniques),
        ]
        return [
            *super().shipped_terms(),
            *map(self.term, names),
            *(weapon_term(name) for sheet in sheets for name in (USUAL_WEAPON, BARE_HANDS, NO_SHIELD, *sheet.weapons)),
            *(counter_term(name) for name in self.counters),
            *map(ability_term, self.conditions),
        ]

    @property
    def example_attributes(self) -> Text:
        return joined("/", [self.term(attribute.key) for attribute in self.attributes[: self.attributes_per_skill]])

    def rating(self, sheet: Sheet, trait: Trait, library: Library) -> Rating | None:
        """A skill as the sheet rolls it, listed there or not."""
        if trait.name in sheet.skills or trait.skill is None:
            return sheet.skills.get(trait.name)
        value = self.unlisted_value(trait.skill, library)
        return None if value is None else Rating(value, trait.skill.attributes, trait.skill.group)

    def can_roll(self, sheet: Sheet, trait: Trait, library: Library) -> bool:
        if trait.kind == "flaw":
            return trait.name in sheet.flaws
        return trait.kind != "skill" or trait.name in sheet.skills or self.rating(sheet, trait, library) is not None

    def read_attributes(self, typed: str) -> tuple[str, ...]:
        """Reads the attributes of one skill, like `Body` or `CO/AG/ST`."""
        names = re.findall(r"[^\W_]+", typed)
        if len(names) != self.attributes_per_skill:
            refusal = msg("{typed} is not what a test rolls in {system}. Type it like {example}.")
            raise Refusal(refusal.given(typed=quoted(typed), system=self.title, example=self.example_attributes))
        return tuple(map(self.attribute, names))
