"""What a game must answer. Commands ask a character's system, and never which game it is."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.words import Term, Text, any_of, joined, msg, quoted
from rules.games.interface.outcomes import Odds
from rules.games.interface.tests import Clash, Request, Stance, Test
from rules.games.interface.traits import Glossary, Purpose, Trait
from rules.reading.names import Names
from rules.reading.spelling import fold, fold_all
from rules.sheets.library import Context, Library
from rules.sheets.life import Life
from rules.sheets.sheet import (
    USUAL_WEAPON,
    Character,
    Range,
    Rating,
    Sheet,
    Skill,
    Template,
    Weapon,
    counter_term,
    weapon_term,
)


class Initiative(Struct, frozen=True, omit_defaults=True):
    total: int
    attribute: Term | None = None
    """The one that it starts from, if not from a base value."""
    die: int = 0
    by_hand: bool = False


class Chart(NamedTuple):
    """Harder and easier versions of a test, each under the number that differs."""

    by: Literal["modifier", "difficulty"]
    tests: dict[int, Test]


class System(Glossary, ABC):
    name: str
    tests: Sequence[type[Test]]
    """The kinds that it rolls."""
    templates: Sequence[Template] = ()
    baseline = ""
    """The template that a new character starts from, and that fills in the skills that a sheet lacks."""
    skill_range: tuple[int, int]
    attributes_per_skill: int
    ordinary_attribute: int
    down_at = 0
    """A player character with this much life, or less, is unconscious."""
    calls_skills_talents = False
    zero_is_untrained = False
    """A skill at 0 is one that the sheet does not list."""
    plus_is_easier = True
    rolls_initiative = True
    counts_actions = False
    spells_are_defended = True
    spellcasting = ""
    """The skill whose every roll is a spell."""
    healing_skills: Sequence[str] = ()
    """Offered beside the spells."""
    counters: Sequence[str] = ()
    """Those that the game names."""
    counters_without_rest: Sequence[str] = ()
    energies: Sequence[str] = ("Mana", "Energy", "Energie")
    """What tables call a counter that pays for spells, the most usual first."""
    usual_difficulty = 0
    """0 in a game that has no difficulties."""
    best_quality = 0
    fate = ""
    """The counter that buys a second throw, or a better success."""

    @abstractmethod
    def test(self, sheet: Sheet, trait: Trait, request: Request, context: Context, clash: Clash | None) -> Test:
        """For a trait that the sheet can roll. Only `rules.checks.preparing` calls this."""

    @abstractmethod
    def fighting_values(self, sheet: Sheet, stance: Stance) -> dict[str, int]:
        """What a sheet can attack or defend with, and how well. Of equals, the first is preferred."""

    @abstractmethod
    def initiative(self, sheet: Sheet, dice: Dice) -> Initiative: ...

    @abstractmethod
    def usual_life(self, sheet: Sheet) -> int:
        """The maximum life of a sheet that names none."""

    @abstractmethod
    def armed(self, sheet: Sheet, attack: int | None, defence: int | None) -> Sheet:
        """The sheet with the fighting values that a GM typed."""

    def unlisted_value(self, skill: Skill, library: Library) -> int | None:
        """The value of a skill that a sheet lacks, or None if it cannot be rolled."""
        return 0

    def with_weapon(self, test: Test, bonus: int) -> Test:
        """The test with what a weapon adds to it."""
        return test

    def prowess(self, value: int, bonus: int) -> int:
        """For picking the best of several ways to fight."""
        return value + bonus

    def may_use(self, skill: str, clash: Clash) -> bool:
        """Whether a fighting skill is of use here. Every sheet must have one that is."""
        return True

    def needs_weapon(self, skill: str) -> bool:
        """Such a skill is not the usual defence of someone who carries weapons, and none for it."""
        return False

    def range_of(self, sheet: Sheet, skill: str) -> Range:
        return "melee"

    def skill_for_weapon(self, *, shot: bool) -> str:
        """For a new weapon whose name holds no skill of the sheet's. Empty is the best."""
        return ""

    def penalties(self, character: Character, clash: Clash | None) -> dict[str, int]:
        """What makes a character's test harder, by name."""
        return {name: each.penalty for name, each in character.status.conditions.items() if each.penalty}

    def life(self, character: Character) -> Life:
        most = self.max_life(character.sheet)
        now = max(self.lowest_life(character.sheet), most - character.damage)
        return Life(now, most, now <= (0 if character.npc else self.down_at))

    def max_life(self, sheet: Sheet) -> int:
        return self.usual_life(sheet) if sheet.life is None else sheet.life

    def lowest_life(self, sheet: Sheet) -> int:
        return 0

    def showing(self, sheet: Sheet, attack: int | None, parry: int | None) -> Sheet:
        """The sheet whose usual attack and parry are these, in a game that has such values."""
        return sheet

    def recovery(self, sheet: Sheet, counter: str | None, modifier: int, dice: Dice) -> int | None:
        """What a rest gives back of a counter, or with None of life. None is all of it."""
        return None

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

    def is_open_to_fate(self, test: Test) -> bool:
        return False

    def with_extra_quality(self, test: Test, levels: int) -> Test:
        """For a test that is open to fate."""
        return test

    def is_spell(self, sheet: Sheet, skill: str) -> bool:
        """Whether the panel offers it, and /cast suggests it before the other skills."""
        return skill == self.spellcasting or skill in self.healing_skills or skill in sheet.routines

    def can_cast(self, trait: Trait) -> bool:
        return trait.kind == "skill" and trait.name not in self.techniques

    def tiebreak(self, sheet: Sheet) -> int:
        """Of two with the same initiative, the higher goes first."""
        return 0

    def initiative_odds(self, sheet: Sheet) -> Odds | None:
        """The totals of an initiative roll, where an ability can ride on it."""
        return None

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
            *(weapon_term(name) for sheet in sheets for name in (USUAL_WEAPON, *sheet.weapons)),
            *(counter_term(name) for name in self.counters),
        ]

    @property
    def title(self) -> Term:
        return Term(self.key, self.name)

    @property
    def combat_purpose(self) -> Purpose:
        return "fight" if self.has_combat_values else "roll"

    @property
    def example_attributes(self) -> Text:
        return joined("/", [self.term(attribute.key) for attribute in self.attributes[: self.attributes_per_skill]])

    def energy(self, sheet: Sheet, spell: str) -> str | None:
        """The counter that a spell's cost comes off, unless another is named."""
        other_uses = {*self.counters, *(weapon.ammunition for weapon in sheet.weapons.values())}
        free = [name for name, counter in sheet.counters.items() if counter.refills and name not in other_uses]
        named = [name for name in sheet.counters if self.is_energy(name)]
        if named:
            return named[0]
        return free[0] if len(free) == 1 else None

    def refills(self, counter: str) -> bool:
        """Whether a rest does, unless the counter's owner says otherwise."""
        return counter not in self.counters_without_rest

    def is_energy(self, counter: str) -> bool:
        return fold(counter) in fold_all(self.energies)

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

    @cached_property
    def spell_book(self) -> Names[Skill]:
        """Spells that are on no sheet until they are named."""
        return Names(())

    @cached_property
    def attribute_names(self) -> Names[str]:
        names = {attribute.key: attribute.name for attribute in self.attributes}
        return Names(((a.key, self.spellings(a)) for a in self.attributes), lambda key: self.term(names[key]))

    def attribute(self, typed: str) -> str:
        """Two letters are an abbreviation, not a prefix: KO must not become Körperkraft where there is no KO."""
        keys = [attribute.key for attribute in self.attributes]
        if len(typed) == len(keys[0]) == 2 and not self.attribute_names.get(typed):
            refusal = msg("{system} has no attribute {typed}. Use {attributes}, or another system.")
            raise Refusal(
                refusal.given(system=self.title, typed=quoted(typed), attributes=any_of(map(self.term, keys)))
            )
        return self.attribute_names.find(
            typed, msg("There is no {system} attribute called {typed}.", system=self.title)
        )

    def read_attributes(self, typed: str) -> tuple[str, ...]:
        """The attributes of one skill: `Body`, `CO/AG/ST`."""
        names = re.findall(r"[^\W_]+", typed)
        if len(names) != self.attributes_per_skill:
            refusal = msg("{typed} is not what a test rolls in {system}. Type it like {example}.")
            raise Refusal(refusal.given(typed=quoted(typed), system=self.title, example=self.example_attributes))
        return tuple(map(self.attribute, names))


def without_bonuses(weapons: dict[str, Weapon], attack: int | None, defence: int | None) -> dict[str, Weapon]:
    """Values that a GM types for an NPC are final, so its weapons add nothing to them."""
    return {
        name: replace(w, attack=w.attack if attack is None else 0, parry=w.parry if defence is None else 0)
        for name, w in weapons.items()
    }
