"""The skill check: attribute plus one d6 per level, with doubles counting double."""

from collections.abc import Mapping, Sequence
from functools import cache
from math import comb

from rules.base.counting import by_total, shift, slot_width
from rules.base.settings import Triples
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
        return self.attribute + self.modifier + sum(worth(f, faces.count(f), self.triples) for f in set(faces))

    def judge(self, faces: Sequence[int]) -> Outcome:
        total = self.total(faces)
        return Outcome(self._tone(total, faces), total, "total", total, difficulty=self.difficulty)

    def odds(self) -> Odds:
        base = self.attribute + self.modifier
        totals = {base + points: ways for points, ways in _pool_points(self.level, self.triples).items()}
        return Odds(6**self.level, sum(ways for total, ways in totals.items() if total >= self.difficulty), totals)

    def _tone(self, total: int, faces: Sequence[int]) -> Tone:
        if total >= self.difficulty:
            return "triumph" if total >= max(2 * self.difficulty, _LEAST_EXTRAORDINARY) else "success"
        return "disaster" if len(faces) >= 2 and set(faces) == {1} else "failure"


@cache
def _pool_points(level: int, triples: Triples) -> Mapping[int, int]:
    """How many throws of `level` dice give each sum, counted face by face. `ways[n]` packs those of n dice."""
    width = slot_width((6**level).bit_length())
    ways = [1] + [0] * level
    for face in range(1, 7):
        shifts = [shift(worth(face, count, triples), width) for count in range(level + 1)]
        ways = [
            sum(comb(dice, count) * ways[dice - count] << shifts[count] for count in range(dice + 1))
            for dice in range(level + 1)
        ]
    return by_total(ways[level], width)
