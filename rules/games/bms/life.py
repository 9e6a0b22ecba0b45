"""Life Points."""

from rules.base.derived import derived
from rules.games.interface.vitality import Vitality
from rules.sheets.sheet import Sheet


@derived
def life_points(sheet: Sheet) -> int:
    return sum(sheet.attributes.values()) * sum([rating.value for rating in sheet.skills.values()]) // 3


class BmsVitality(Vitality):
    down_at = 10

    def usual_life(self, sheet: Sheet) -> int:
        return life_points(sheet)
