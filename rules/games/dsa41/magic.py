"""Spells in DSA 4.1."""

from rules.games.dsa.magic import DsaMagic
from rules.games.dsa.names import ASTRAL


class Dsa41Magic(DsaMagic):
    usual_formulas = {ASTRAL: "(MU+IN+CH)/2"}  # noqa: RUF012
