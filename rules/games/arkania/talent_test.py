"""The talent test: three d20 against three virtues, with talent points (TaP) to mend them."""

from collections import Counter
from collections.abc import Sequence

from rules.base import limits
from rules.base.words import Percent
from rules.games.arkania import counting
from rules.games.arkania.editions import EDITIONS, quality
from rules.games.interface.outcomes import NO_RANK, TOP_RANK, Odds, Outcome
from rules.games.interface.tests import Test

THROWS = 20**3
BEST_QUALITY = quality(limits.VALUE)
IMPOSSIBLE = Outcome("failure", NO_RANK, "impossible")
AUTOMATIC_FAILURE = Outcome("disaster", NO_RANK, "automatic")


def falling_short(short: int) -> Outcome:
    return Outcome("failure", NO_RANK, "short", short)


class TalentTest(Test, frozen=True, tag="talent"):
    edition: str
    virtues: tuple[int, ...]
    tap: int
    modifier: int = 0
    labels: tuple[str, ...] = ()
    extra_quality: int = 0
    """Bought after the throw, so it is no part of the odds."""
    extra_points: int = 0
    """What a double 1 on a spell has added after the throw."""
    has_spell_points: bool = False
    """Its value is a ZfW, and what it keeps are ZfP*."""

    @property
    def dice(self) -> tuple[int, int]:
        return 3, 20

    @property
    def die_names(self) -> Sequence[str]:
        return self.labels

    @property
    def plus_is_easier(self) -> bool:
        return EDITIONS[self.edition].modifier_on_attributes

    @property
    def has_quality(self) -> bool:
        return EDITIONS[self.edition].has_quality

    @property
    def effective(self) -> int:
        return self.tap if EDITIONS[self.edition].modifier_on_attributes else self.tap - self.modifier

    @property
    def targets(self) -> tuple[int, ...]:
        """What each die may show without costing a point."""
        edition = EDITIONS[self.edition]
        shift = self.modifier if edition.modifier_on_attributes else 0
        if edition.deficit_on_every_die:
            shift = min(0, self.effective)
        return tuple([virtue + shift for virtue in self.virtues]) if shift else self.virtues

    @property
    def deficit(self) -> int:
        """What the three margins must add up to."""
        return 0 if EDITIONS[self.edition].deficit_on_every_die else max(0, -self.effective)

    @property
    def impossible(self) -> bool:
        return self.plus_is_easier and min(self.targets) <= 0

    def judge(self, faces: Sequence[int]) -> Outcome:
        if self.impossible:
            return IMPOSSIBLE
        if faces.count(20) >= 2:
            return AUTOMATIC_FAILURE
        overshoot, margin = self._measure(faces)
        if faces.count(1) >= 2:
            kept = self._kept_by_double_one(overshoot) + self.extra_points
            return Outcome("triumph", TOP_RANK, "kept", kept, self._quality(kept), spell_points=self.has_spell_points)
        if short := self._short(overshoot, margin):
            return falling_short(short)
        kept = self._kept(overshoot)
        return Outcome(
            "success", self._rank(kept), "kept", kept, self._quality(kept), spell_points=self.has_spell_points
        )

    def chance(self) -> Percent:
        ordinary, double_ones = self._successes()
        return Percent(sum(ordinary) + sum(double_ones), THROWS)

    def odds(self) -> Odds:
        ranks: Counter[int] = Counter()
        kept: Counter[int] = Counter()
        ordinary, double_ones = self._successes()
        for overshoot, ways in enumerate(double_ones):
            if ways:
                ranks[TOP_RANK] += ways
                kept[self._kept_by_double_one(overshoot)] += ways
        for overshoot, ways in enumerate(ordinary):
            if ways:
                points = self._kept(overshoot)
                ranks[self._rank(points)] += ways
                kept[points] += ways
        successes = ranks.total()
        return Odds(THROWS, successes, {**ranks, NO_RANK: THROWS - successes}, dict(kept))

    def _successes(self) -> tuple[Sequence[int], Sequence[int]]:
        """The ordinary throws that succeed, and those with a double 1, each indexed by its overshoot."""
        if self.impossible:
            return (), ()
        targets = tuple(sorted(self.targets))
        ordinary, double_ones = counting.by_overshoot(targets)
        if deficit := self.deficit:
            return [sum(counting.by_margin(targets)[deficit:])], double_ones
        return ordinary[: max(0, self.effective) + 1], double_ones

    def _measure(self, faces: Sequence[int]) -> tuple[int, int]:
        """How far the dice lie above their targets, and how far below."""
        overshoot = margin = 0
        for face, target in zip(faces, self.targets, strict=True):
            if face > target:
                overshoot += face - target
            else:
                margin += target - face
        return overshoot, margin

    def _short(self, overshoot: int, margin: int) -> int:
        return max(0, overshoot - max(0, self.effective)) + max(0, self.deficit - margin)

    def _kept(self, overshoot: int) -> int:
        return max(EDITIONS[self.edition].least_kept, min(self.tap, self.effective - overshoot))

    def _kept_by_double_one(self, overshoot: int) -> int:
        edition = EDITIONS[self.edition]
        return max(edition.least_kept, self.tap) if edition.double_one_keeps_all else self._kept(overshoot)

    def _rank(self, kept: int) -> int:
        return self._quality(kept) or kept

    def _quality(self, kept: int) -> int:
        return quality(kept) + self.extra_quality if self.has_quality else 0
