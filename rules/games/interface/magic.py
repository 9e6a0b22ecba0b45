"""What counts as a spell in a game, and what pays for one."""

from collections.abc import Sequence
from functools import cached_property

from rules.base.randomness import Dice
from rules.games.interface.outcomes import Outcome
from rules.games.interface.tests import Test
from rules.games.interface.traits import Glossary, Trait
from rules.reading.names import Names
from rules.reading.spelling import fold, fold_all
from rules.sheets.sheet import Sheet, Skill


class Magic:
    """One game's rules for spells."""

    spells_are_defended = True
    spellcasting = ""
    """The skill whose every roll is a spell."""
    healing_skills: Sequence[str] = ()
    """Skills that are no magic, but are used on a friend as a spell is."""
    energies: Sequence[str] = ("Mana", "Energy", "Energie", "Astral", "Astral energy", "Astralpunkte")
    """What tables call a counter that pays for spells, the most usual first."""

    def __init__(self, game: Glossary) -> None:
        self.game = game

    @cached_property
    def spell_book(self) -> Names[Skill]:
        """Spells that are on no sheet until they are named."""
        return Names(())

    def is_spell(self, sheet: Sheet, skill: str) -> bool:
        """Whether a skill counts as a spell, so that the panel offers it and /cast suggests it first."""
        return skill == self.spellcasting or skill in self.healing_skills

    def can_cast(self, trait: Trait) -> bool:
        return trait.kind == "skill" and trait.name not in self.game.techniques

    def usual_cost(self, sheet: Sheet, skill: str) -> int | None:
        """What the game says that a spell costs, where the sheet does not."""
        return None

    def costs_half(self, outcome: Outcome) -> bool:
        """Whether a cast with this outcome takes only half of its cost, rounded up."""
        return not outcome.success

    def resistance(self, skill: str, targets: Sequence[Sheet]) -> dict[str, int]:
        """How much harder a spell's targets make it, under the name of what they resist with."""
        return {}

    def after_throw(self, test: Test, outcome: Outcome, dice: Dice) -> Test:
        """A spell's test with whatever its throw has added to it."""
        return test

    def energy(self, sheet: Sheet, spell: str) -> str | None:
        """The counter that a spell's cost comes off, unless another is named."""
        return next(filter(self.is_energy, sheet.counters), None)

    def is_energy(self, counter: str) -> bool:
        return fold(counter) in fold_all(self.energies)
