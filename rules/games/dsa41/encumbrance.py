"""Effective encumbrance: how much of a hero's BE counts against each talent."""

import re

from rules.base.tables import table
from rules.games.dsa.names import ENCUMBRANCE
from rules.sheets.sheet import BASE_VALUES, Share, Sheet

EFFECTIVE = "Effective encumbrance"
_FORMULA = re.compile(r"BE(?:x(\d))?(?:-(\d))?")


def read_share(formula: str) -> Share:
    """Reads `BE`, `BE-2` or `BEx2`. Anything else, such as the `0->BE` that leaves it to the GM, does not count."""
    found = _FORMULA.fullmatch(formula.replace(" ", ""))
    return Share(int(found[1] or 1), int(found[2] or 0)) if found else Share()


SHARES = {row["name"]: read_share(row["encumbrance"]) for row in table("rules.games.dsa41", "talents.tsv")}
SHARES[BASE_VALUES] = SHARES["Raufen"]


def effective_encumbrance(sheet: Sheet, talent: str) -> int:
    share = sheet.shares.get(talent) or SHARES.get(talent, Share())
    return max(0, sheet.extras.get(ENCUMBRANCE, 0) * share.times - share.less)


def as_hindrance(points: int) -> dict[str, int]:
    return {EFFECTIVE: points} if points else {}
