"""Spells and liturgies in DSA5."""

from functools import cached_property

from rules.base.tables import table
from rules.games.dsa.magic import LaterMagic
from rules.reading.names import Names
from rules.sheets.sheet import Skill


class Dsa5Magic(LaterMagic):
    @cached_property
    def spell_book(self) -> Names[Skill]:
        spells = []
        for row in table("rules.games.dsa5", "spells.tsv"):
            group = "spells" if row["optolith_id"].startswith("SPELL") else "liturgies"
            spells.append(Skill(row["german"], tuple(row["attributes"].split("/")), group))
        return Names((spell, (spell.name,)) for spell in spells)
