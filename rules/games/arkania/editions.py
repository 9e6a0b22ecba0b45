"""Where the editions of the 3d20 test differ."""

from typing import NamedTuple


class Edition(NamedTuple):
    """The switches by which one edition's 3d20 test differs from the first edition's."""

    modifier_on_attributes: bool = False
    """A plus is easier and goes onto each attribute, instead of being harder and coming off the TaP."""
    deficit_on_every_die: bool = False
    """A negative effective value lowers each attribute, instead of being paid once from the margins."""
    least_kept: int = 0
    double_one_keeps_all: bool = True
    has_quality: bool = False


EDITIONS = {
    "arkania": Edition(),
    "dsa41": Edition(deficit_on_every_die=True, least_kept=1),
    "dsa5": Edition(modifier_on_attributes=True, double_one_keeps_all=False, has_quality=True),
}


def quality(kept: int) -> int:
    return min(6, max(1, (kept + 2) // 3))


def half_up(numerator: int, denominator: int) -> int:
    """Division with halves rounded up, which `round` does not do."""
    return (2 * numerator + denominator) // (2 * denominator)
