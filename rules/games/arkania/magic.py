"""Spells in the 3d20 games, which are talents like any other."""

from rules.games.interface.magic import Magic
from rules.sheets.sheet import Sheet

SPELL_GROUPS = ("spells", "liturgies")


class ThreeD20Magic(Magic):
    spells_are_defended = False
    energies = ("AsP", *Magic.energies, "AE", "Astralenergie", "KaP", "Karma")

    def is_spell(self, sheet: Sheet, skill: str) -> bool:
        """Whether a talent is a spell. One of the sheet's own with no group counts if the sheet has an energy."""
        if super().is_spell(sheet, skill):
            return True
        if skill in self.game.skills or skill not in sheet.skills:
            return False
        group = sheet.skills[skill].group.lower()
        return group in SPELL_GROUPS if group else any(map(self.is_energy, sheet.counters))
