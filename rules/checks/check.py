"""One check in any game: a test, and the faces that were thrown for it."""

import operator
import re
from functools import reduce
from typing import TYPE_CHECKING

from msgspec import Struct

from rules.base import limits
from rules.base.derived import derived
from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.words import Percent, Term, all_of, msg, msg_in, plural
from rules.games.interface.outcomes import Odds, Outcome
from rules.games.interface.system import System
from rules.games.interface.tests import Test
from rules.games.registry import SYSTEMS
from rules.reading import lists
from rules.reading.spelling import fold, typed_words

if TYPE_CHECKING:
    AnyTest = Test
else:  # Decoding needs every kind by name.
    AnyTest = reduce(operator.or_, (kind for system in SYSTEMS.values() for kind in system.tests))

_WORD = re.compile(r"([^\W\d]+|[🔴🔵🟡])\s*[:=]?")
_AND = typed_words(msg_in("typed", "and"))
_COLOURS = (
    typed_words(msg_in("typed", "red")) | {"🔴"},
    typed_words(msg_in("typed", "blue")) | {"🔵"},
    typed_words(msg_in("typed", "yellow")) | {"🟡"},
)
_BY_COLOUR = "🔴 🔵 🟡"


class Fate(Struct, frozen=True):
    """What a fate point was spent on."""

    first_faces: tuple[int, ...]
    rerolled: tuple[int, ...]
    """The dice, counted from 0. With none, it bought a quality level."""


class Check(Struct, frozen=True, omit_defaults=True, dict=True):
    """A test with the faces that were thrown for it, from which its outcome follows."""

    game: str
    skill: str
    """Empty for a test with no sheet."""
    test: AnyTest
    faces: tuple[int, ...]
    by_hand: bool = False
    weapon: str = ""
    penalties: dict[str, int] = {}
    """The conditions that are part of the test's modifier."""
    overcome: bool = False
    """The roller is overcome by pain. The roll is made all the same, as the table may allow it."""
    fate: Fate | None = None
    spell: str = ""
    """Its name, if the roll was a cast."""
    resisted_with: str = ""
    """The name of an NPC's value that is part of the test's modifier. No result may show that, or the chance."""

    @property
    def system(self) -> System:
        return SYSTEMS[self.game]

    @property
    @derived
    def outcome(self) -> Outcome:
        return self.test.judge(self.faces)

    @property
    def outcome_for_roller(self) -> Outcome:
        """The outcome as the roller sees it, for whom resisting a flaw is the success."""
        return self.test.judge_for_roller(self.faces) if self.test.is_temptation else self.outcome

    @property
    def odds_for_roller(self) -> Odds:
        return self.test.odds_for_roller()

    @property
    def chance(self) -> Percent:
        return self.test.chance()


class PreparedTest(Struct, frozen=True):
    """A test that is ready to be thrown."""

    system: System
    skill: str
    test: Test
    weapon: str = ""
    penalties: dict[str, int] = {}
    overcome: bool = False

    @property
    def label(self) -> Term:
        return self.system.term(self.skill)

    def throw(self, dice: Dice, thrown: str | None = None) -> Check:
        faces = dice(*self.test.dice) if thrown is None else _read_throw(thrown, self)
        if len(faces) == self.test.dice[0] and self.test.is_thrown_again(faces):
            faces = [*faces, *dice(*self.test.dice)]
        by_hand = thrown is not None
        return Check(
            self.system.key, self.skill, self.test, tuple(faces), by_hand, self.weapon, self.penalties, self.overcome
        )


def _read_throw(thrown: str, prepared: PreparedTest) -> list[int]:
    test = prepared.test
    count, sides = test.dice
    if count == 0:
        raise Refusal(msg("An untrained skill throws no dice. Leave thrown out."))
    example = "/".join(str((index * 3 + 3) % sides + 1) for index in range(count))
    faces = lists.numbers(_without_names(thrown, prepared), example)
    if len(faces) != count and not (len(faces) == 2 * count and test.is_thrown_again(faces[:count])):
        raise Refusal(
            plural(
                "This roll takes {count} die, and you typed {typed}. Type it like {example}.",
                "This roll takes {count} dice, and you typed {typed}. Type them like {example}.",
                count,
                typed=len(faces),
                example=example,
            )
        )
    return [limits.within(msg("A d{sides}", sides=sides), face, 1, sides) for face in faces]


def _without_names(thrown: str, prepared: PreparedTest) -> str:
    """Takes out the colours or attributes that name the dice, in any language. Other words are left to be refused."""
    system = prepared.system
    attributes = prepared.test.die_names or [system.attribute_names.get(prepared.skill) or ""]

    def places(word: str) -> set[int]:
        attribute = system.attribute_names.get(word)
        by_colour = {place for place, colour in enumerate(_COLOURS) if fold(word) in colour}
        return by_colour | {place for place, each in enumerate(attributes) if each == attribute}

    named = [places(word) for word in _WORD.findall(thrown) if fold(word) not in _AND]
    if not all(named) or len(named) not in (0, prepared.test.dice[0]):
        return thrown
    if not all(place in possible for place, possible in enumerate(named)):
        order = all_of(map(system.term, prepared.test.die_names))
        raise Refusal(msg("Type the dice in the order in which they are judged: {order}.", order=order or _BY_COLOUR))
    return _WORD.sub(" ", thrown)
