"""The skill check: attribute plus one d6 per level, with doubles counting double."""

from collections.abc import Sequence
from functools import cache
from math import comb

from rules.base.counting import shift, slot_width, unpacked
from rules.base.settings import Triples
from rules.base.words import Percent
from rules.games.bms import success_table
from rules.games.interface.outcomes import Odds, Outcome, Tone
from rules.games.interface.tests import Test

_LEAST_EXTRAORDINARY = 18


def doubled(count: int, triples: Triples) -> int:
    """How many of `count` equal dice count double."""
    return count - count % 2 if triples == "pairs" or count == 1 else count


def worth(face: int, count: int, triples: Triples) -> int:
    return face * (count + doubled(count, triples))


class PoolTest(Test, frozen=True, tag="pool"):
    attribute: int
    level: int
    modifier: int = 0
    difficulty: int = success_table.STANDARD
    triples: Triples = "pairs"
    label: str = ""

    @property
    def dice(self) -> tuple[int, int]:
        return self.level, 6

    def total(self, faces: Sequence[int]) -> int:
        return self.attribute + self.modifier + sum([worth(f, faces.count(f), self.triples) for f in set(faces)])

    def judge(self, faces: Sequence[int]) -> Outcome:
        total = self.total(faces)
        return Outcome(self._tone(total, faces), total, "total", total, difficulty=self.difficulty)

    def chance(self) -> Percent:
        needed = self.difficulty - self.attribute - self.modifier
        return Percent(sum(_ways(self.level, self.triples)[max(0, needed) :]), 6**self.level)

    def odds(self) -> Odds:
        counts, chance = enumerate(_ways(self.level, self.triples), self.attribute + self.modifier), self.chance()
        return Odds(chance.total, chance.ways, {total: ways for total, ways in counts if ways})

    def _tone(self, total: int, faces: Sequence[int]) -> Tone:
        if total >= self.difficulty:
            return "triumph" if total >= max(2 * self.difficulty, _LEAST_EXTRAORDINARY) else "success"
        return "disaster" if len(faces) >= 2 and set(faces) == {1} else "failure"


@cache
def _ways(level: int, triples: Triples) -> Sequence[int]:
    """Counts how many throws of `level` dice give each sum, face by face. `ways[n]` packs those of n dice."""
    width = slot_width((6**level).bit_length())
    ways = [1] + [0] * level
    for face in range(1, 7):
        shifts = [shift(worth(face, count, triples), width) for count in range(level + 1)]
        ways = [
            sum(comb(dice, count) * ways[dice - count] << shifts[count] for count in range(dice + 1))
            for dice in range(level + 1)
        ]
    return unpacked(ways[level], width)
