"""How a game's characters fight: what they attack and defend with, and who goes first."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.words import Term, Text, msg
from rules.games.interface.outcomes import Odds
from rules.games.interface.tests import Clash, Stance, Test
from rules.games.interface.traits import Glossary, Trait
from rules.reading.names import Names
from rules.sheets.library import Library
from rules.sheets.sheet import Range, Sheet, Technique, Weapon

BARE_HANDS = "Bare hands"
"""The weapon that every sheet has."""
NO_SHIELD = "No shield"
"""What is readied to put a shield away."""


class Initiative(Struct, frozen=True, omit_defaults=True):
    """A combatant's place in the order, and how it came about."""

    total: int
    attribute: Term | None = None
    """The attribute that the total starts from, if not from a base value."""
    die: int = 0
    by_hand: bool = False


class Combat(ABC):
    """One game's rules for a fight."""

    rolls_initiative = True
    counts_actions = False
    """Each combatant has one attack, one defence and one move a round."""
    unarmed_skills: Sequence[str] = ()
    """The skills that bare hands can be used with. Where a game names none, any fighting skill will do."""
    unarmed_damage = "1d6"
    usual_defences: int | None = None
    """How many defences a round has, where a further one is allowed but worth a remark."""

    def __init__(self, game: Glossary) -> None:
        self.game = game

    @abstractmethod
    def fighting_values(self, sheet: Sheet, stance: Stance) -> dict[str, int]:
        """What a sheet can attack or defend with, and how well. Hindrances are not taken off. The first wins a tie."""

    @abstractmethod
    def initiative(self, sheet: Sheet, dice: Dice) -> Initiative: ...

    @abstractmethod
    def armed(self, sheet: Sheet, attack: int | None, defence: int | None) -> Sheet:
        """The sheet with the fighting values that a GM typed."""

    def technique_named(self, typed: str, sheet: Sheet, library: Library, *, by_prefix: bool = False) -> Trait:
        """The technique that an attack and a parry were given for. A game that has none refuses."""
        raise Refusal(
            msg("{typed} takes one number. Two are a weapon's attack and parry, in the 3d20 games.", typed=typed)
        )

    def skill_names(self, sheet: Sheet, library: Library) -> Names[Trait]:
        """Whatever can be named to attack or defend with."""
        return self.game.index(sheet, library, self.game.combat_purpose)

    def skill_named(self, typed: str, sheet: Sheet, library: Library, way_out: Text) -> Trait:
        """The skill that an attack or a defence names."""
        return self.skill_names(sheet, library).find(typed, msg("There is no skill called {typed}."), way_out)

    def weapon_skill_named(self, typed: str, sheet: Sheet, library: Library) -> str:
        """The skill that is typed for a weapon."""
        return self.skill_names(sheet, library).find(typed, msg("There is no skill called {typed}.")).name

    def with_weapon(self, test: Test, bonus: int) -> Test:
        """The test with what a weapon adds to it."""
        return test

    def bonus(self, sheet: Sheet, weapon: str, stance: Stance) -> int:
        """What a weapon adds to its skill. Bare hands add nothing."""
        held = sheet.weapons.get(weapon)
        return 0 if held is None else held.attack if stance == "attack" else held.parry

    def is_in_hand(self, sheet: Sheet, weapon: str, stance: Stance) -> bool:
        """Whether a weapon can be the usual choice as things are. It can always be named."""
        return True

    def is_shield(self, weapon: Weapon) -> bool:
        """Whether a weapon is a shield, which is readied beside another. Not every game has shields."""
        return False

    def shield_beside(self, sheet: Sheet, weapon: str) -> Weapon | None:
        """The readied shield, if it can be used together with this weapon."""
        return None

    def hindrances(self, sheet: Sheet, skill: str, stance: Stance, weapon: str = "") -> dict[str, int]:
        """What the sheet's own equipment takes off an attack or a defence, by name."""
        return {}

    def burden(self, sheet: Sheet, skill: str, stance: Stance, weapon: str = "") -> int:
        """Returns the sum of the hindrances."""
        return sum(self.hindrances(sheet, skill, stance, weapon).values())

    def prowess(self, value: int, bonus: int) -> int:
        """Rates a fighting value with its bonus, so that the best of several ways to fight can be picked."""
        return value + bonus

    def may_use(self, skill: str, clash: Clash) -> bool:
        """Whether a fighting skill is of use here. Every sheet must have one that is."""
        return True

    def needs_weapon(self, skill: str) -> bool:
        """Whether a skill needs a weapon. It is then not the usual choice of someone who carries only others."""
        return False

    def range_of(self, sheet: Sheet, skill: str) -> Range:
        return "melee"

    def can_hit(self, sheet: Sheet, skill: str, ease: int) -> bool:
        """Whether any throw of a plain attack succeeds, when it is this much easier."""
        return True

    def parries_without_skill(self, bonus: int) -> bool:
        """Whether a weapon with this parry bonus defends, though its skill is no defence."""
        return False

    def trained(self, sheet: Sheet) -> dict[str, int]:
        """The attack values of the fighting skills that the sheet has learned."""
        return {name: value for name, value in self.fighting_values(sheet, "attack").items() if value}

    def given_skill(self, sheet: Sheet) -> str:
        """What an NPC's nameless weapon is used with: the best that it has learned, at any range."""
        values = self.trained(sheet) or self.fighting_values(sheet, "attack")
        return max(values, key=values.__getitem__)

    def unarmed_skill(self, sheet: Sheet, stance: Stance) -> str:
        values = self.fighting_values(sheet, stance)
        return max([name for name in self.unarmed_skills if name in values] or values, key=values.__getitem__)

    def skill_of(self, sheet: Sheet, weapon: Weapon, stance: Stance) -> str:
        """The skill that a weapon is used with. One that names none takes the best of its range."""
        return weapon.skill or self._best_at(sheet, weapon.range, self.fighting_values(sheet, "attack"))

    def weapon_skills(self, sheet: Sheet, reach: Range | None) -> list[str]:
        """The skills that a new weapon of this range could be used with."""
        return [name for name in self.fighting_values(sheet, "attack") if reach in (None, self.range_of(sheet, name))]

    def untrained_skills(self, sheet: Sheet, reach: Range | None) -> list[str]:
        """The game's skills of this range that the sheet lacks, where a weapon can be used without its skill."""
        return []

    def skill_for_any(self, reach: Range | None) -> str:
        """The skill that serves every weapon of a range, in a game that has one."""
        return ""

    def technique_from(self, sheet: Sheet, technique: str, number: int) -> Technique:
        """A technique's values after it was typed with a single number."""
        return Technique(number)

    def showing(self, sheet: Sheet, attack: int | None, parry: int | None) -> Sheet:
        """The sheet whose usual attack and parry are these, in a game that has such values."""
        return sheet

    def tiebreak(self, sheet: Sheet) -> int:
        """Returns the value that settles a tie in initiative. The higher goes first."""
        return 0

    def initiative_odds(self, sheet: Sheet) -> Odds | None:
        """Returns the odds of an initiative roll's totals, in a game where an ability can ride on it."""
        return None

    def _best_at(self, sheet: Sheet, reach: Range | None, values: dict[str, int]) -> str:
        fitting = [skill for skill in values if self.range_of(sheet, skill) == (reach or "melee")]
        if not fitting and self.game.unarmed in values:
            return self.game.unarmed
        return max(fitting or values, key=values.__getitem__)


def without_bonuses(weapons: dict[str, Weapon], attack: int | None, defence: int | None) -> dict[str, Weapon]:
    """Clears the weapons' attack or parry bonuses where a GM typed that value for an NPC, as it is final."""
    return {
        name: replace(w, attack=w.attack if attack is None else 0, parry=w.parry if defence is None else 0)
        for name, w in weapons.items()
    }
