"""Fighting in the 3d20 games: attack and parry are tests on one d20."""

from collections.abc import Container
from functools import cached_property

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import Term, Text, msg, quoted
from rules.games.arkania.editions import half_up
from rules.games.arkania.virtue_test import VirtueTest
from rules.games.interface.armament import best_parry, ease, usual_armament
from rules.games.interface.combat import Combat, without_bonuses
from rules.games.interface.tests import Clash, Stance, Test
from rules.games.interface.traits import Trait
from rules.reading.names import Names
from rules.reading.spelling import clean_name, fold
from rules.sheets.library import Library
from rules.sheets.sheet import BASE_VALUES, Range, Sheet, Technique, Weapon

ORDINARY_VIRTUE = 11
LABELS: dict[Stance, str] = {"attack": "Attack", "defence": "Parry"}


class ThreeD20Combat(Combat):
    """What the three editions share."""

    confirmed: Container[Stance] = ()
    """The rolls in which a 1 or a 20 is thrown again."""
    unarmed_skills = ("Raufen", "Brawling", BASE_VALUES)

    def combat_test(self, sheet: Sheet, trait: Trait, modifier: int, clash: Clash) -> VirtueTest:
        value = self.fighting_values(sheet, clash.stance).get(trait.name)
        if value is None and clash.stance == "attack":
            raise Refusal(msg("{skill} is no attack. Leave skill out for the usual one.", skill=trait.label))
        if value is None:
            refusal = msg("{weapon} cannot parry. Name another weapon, or {unarmed}.")
            raise Refusal(refusal.given(weapon=trait.label, unarmed=self.game.term(self.game.unarmed)))
        label = trait.name if trait.name in self.game.evasions else LABELS[clash.stance]
        return VirtueTest(self.game.key, value, modifier, label, confirms=clash.stance in self.confirmed)

    def technique_named(self, typed: str, sheet: Sheet, library: Library, *, by_prefix: bool = False) -> Trait:
        """Returns the technique of this name on the sheet or in the game, or else a new one."""
        game = self.game
        known = game.index(sheet, library, "set").get(typed)
        names = [*sheet.techniques, *game.techniques, BASE_VALUES]
        techniques = Names(((name, (name, *game.techniques.get(name, ()))) for name in names), game.term)
        name = techniques.get(typed)
        if not name and known and known.name not in sheet.skills.keys() - game.skills.keys():
            return super().technique_named(typed, sheet, library)
        if not name and by_prefix and techniques.any_starts_with(typed):
            name = techniques.find(typed, msg("There is no weapon called {typed}."))
        return game.trait("technique", name or (known.name if known else clean_name(typed)))

    def skill_named(self, typed: str, sheet: Sheet, library: Library, way_out: Text) -> Trait:
        unknown = msg("There is no weapon called {typed}. Leave skill out for the usual one.")
        return self.skill_names(sheet, library).find(typed, unknown)

    def weapon_skill_named(self, typed: str, sheet: Sheet, library: Library) -> str:
        """Finds a weapon's technique among the sheet's, or else among the game's, which is then used untrained."""
        if self.skill_names(sheet, library).any_starts_with(typed):
            return super().weapon_skill_named(typed, sheet, library)
        usual = Names(((name, (name, *others)) for name, others in self.game.techniques.items()), self.game.term)
        if not usual.any_starts_with(typed):
            refusal = msg(
                "The sheet has no attack and parry for {typed}. Add them first, like /character set values:Bow 12/0"
            )
            raise Refusal(refusal.given(typed=quoted(typed)))
        return usual.find(typed, msg("There is no skill called {typed}."))

    def fighting_values(self, sheet: Sheet, stance: Stance) -> dict[str, int]:
        techniques = self.all_techniques(sheet)
        if stance == "attack":
            return {name: each.attack for name, each in techniques.items()}
        return {
            name: each.parry or 0
            for name, each in techniques.items()
            if each.parry is not None or name == self.game.unarmed
        }

    def all_techniques(self, sheet: Sheet) -> dict[str, Technique]:
        """Returns the values of the techniques on the sheet, and of those that it uses untrained."""
        names = (*self.game.techniques_of(sheet), self.game.unarmed)
        return {name: self.technique(sheet, name) for name in names}

    def technique(self, sheet: Sheet, name: str) -> Technique:
        """A technique's values, whether the sheet has it or uses it untrained."""
        return sheet.techniques.get(name) or self.untrained(sheet, name)

    def untrained(self, sheet: Sheet, name: str) -> Technique:
        return self.from_attributes(sheet, name)

    def from_attributes(self, sheet: Sheet, name: str) -> Technique:
        """The part of a technique's values that the attributes give."""
        courage, intuition, agility, strength = (sheet.attributes[key] for key in self._fighting_virtues)
        return Technique(half_up(courage + agility + strength, 5), half_up(intuition + agility + strength, 5))

    def armed(self, sheet: Sheet, attack: int | None, defence: int | None) -> Sheet:
        """Puts a GM's typed values on every technique, as a better one would otherwise be used in their place."""
        if attack is None and defence is None:
            return sheet
        sheet = replace(sheet, weapons=without_bonuses(sheet.weapons, attack, defence))
        techniques = self.all_techniques(sheet)
        if attack is not None:
            techniques = {
                name: replace(each, attack=attack + self.burden(sheet, name, "attack"))
                for name, each in techniques.items()
            }
        if defence is not None:
            parrying = techniques.keys() & self.fighting_values(sheet, "defence")
            techniques |= {
                name: replace(techniques[name], parry=defence + self.burden(sheet, name, "defence"))
                for name in parrying
            }
        return replace(sheet, techniques=techniques)

    def technique_from(self, sheet: Sheet, technique: str, number: int) -> Technique:
        """Sets a technique's attack to the number. A new melee technique is refused, as it needs both numbers."""
        held = sheet.techniques.get(technique)
        if held is None and self.range_of(sheet, technique) == "melee":
            raise self._needs_both_numbers(technique)
        return Technique(number, held.parry if held else None)

    def showing(self, sheet: Sheet, attack: int | None, parry: int | None) -> Sheet:
        """Changes the techniques of the usual attack and the best parry, so that the sheet shows these numbers."""
        if attack is None and parry is None:
            return sheet
        whole = replace(
            sheet, attributes={a.key: sheet.attributes.get(a.key, ORDINARY_VIRTUE) for a in self.game.attributes}
        )
        known, shown = self.all_techniques(whole), self.shown(whole)
        changed: dict[str, Technique] = {}
        if attack is not None:
            name, value = shown["attack"]
            changed[name] = replace(known[name], attack=known[name].attack + attack - value)
        if parry is not None:
            name, value = shown["defence"]
            changed[name] = replace(changed.get(name, known[name]), parry=(known[name].parry or 0) + parry - value)
        return replace(sheet, techniques=sheet.techniques | changed)

    def with_weapon(self, test: Test, bonus: int) -> Test:
        assert isinstance(test, VirtueTest)
        return replace(test, value=test.value + bonus)

    def needs_weapon(self, skill: str) -> bool:
        return skill not in (*self.unarmed_skills, *self.game.evasions, "Ringen")

    def trained(self, sheet: Sheet) -> dict[str, int]:
        values = self.fighting_values(sheet, "attack")
        return {name: values[name] for name in sheet.techniques if name != BASE_VALUES}

    def given_skill(self, sheet: Sheet) -> str:
        """Returns the sheet's technique with the best attack, counting base values that were typed."""
        values = self.fighting_values(sheet, "attack")
        return max(sheet.techniques or values, key=values.__getitem__)

    def skill_of(self, sheet: Sheet, weapon: Weapon, stance: Stance) -> str:
        if weapon.skill in self.game.techniques_of(sheet) or weapon.skill == self.game.unarmed:
            return weapon.skill
        values = self.fighting_values(sheet, stance)
        return self._best_at(
            sheet, weapon.range, {name: values[name] for name in values if name not in self.game.evasions}
        )

    def weapon_skills(self, sheet: Sheet, reach: Range | None) -> list[str]:
        """Lists the skills for a new weapon, always with the technique that every sheet has."""
        return list(dict.fromkeys([*super().weapon_skills(sheet, reach), self.game.unarmed]))

    def range_of(self, sheet: Sheet, skill: str) -> Range:
        """Tells a technique's range without a table: thrown by its name, shot if it cannot parry, else melee."""
        if fold(skill).startswith(("wurf", "throw")):
            return "thrown"
        technique = sheet.techniques.get(skill)
        return "shot" if technique and technique.parry is None and skill != BASE_VALUES else "melee"

    def shown(self, sheet: Sheet) -> dict[Stance, tuple[str, int]]:
        """The usual attack and the best parry, each with its technique."""
        usual = {"attack": usual_armament(self, sheet, Clash("attack")), "defence": best_parry(self, sheet)}
        return {
            stance: (
                usual[stance].skill,
                self.fighting_values(sheet, stance)[usual[stance].skill] + ease(self, sheet, stance, usual[stance]),
            )
            for stance in LABELS
        }

    def _needs_both_numbers(self, technique: str) -> Refusal:
        refusal = msg("{weapon} takes an attack and a parry, like {weapon} 12/9, or 12/0 if it cannot parry.")
        return Refusal(refusal.given(weapon=Term(self.game.key, technique)))

    @cached_property
    def _fighting_virtues(self) -> list[str]:
        """Returns the keys of the four virtues behind attack and parry, which editions abbreviate differently."""
        return [self.game.attribute(name) for name in ("Courage", "Intuition", "Agility", "Strength")]
