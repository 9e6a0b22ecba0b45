"""An Optolith hero's weapons and armour."""

import re

from msgspec.structs import replace

from rules.base.tables import table
from rules.files.base.omissions import Omission, about_weapons, omitted
from rules.files.foreign.armoury import Carried, armed, damage_dice, weapon_name
from rules.files.foreign.optolith_file import ATTRIBUTES, TECHNIQUES, Hero, Item
from rules.games.dsa.names import ENCUMBRANCE
from rules.games.dsa5.combat import Dsa5Combat
from rules.sheets.sheet import Sheet, Weapon

_MELEE, _RANGED, _ARMOUR = 1, 2, 4
_INURED_TO_ENCUMBRANCE = "SA_41"
_THRESHOLDS = {row["german"]: row for row in table("rules.games.dsa5", "melee-thresholds.tsv")}
_LOWEST_THRESHOLD = min(int(row["threshold"]) for row in _THRESHOLDS.values())


def equipped(sheet: Sheet, hero: Hero) -> tuple[Sheet, list[Omission]]:
    items = list(hero.belongings.items.values())
    carried = [(item.name, _weapon(item, sheet.attributes)) for item in items if item.gr in (_MELEE, _RANGED)]
    sheet, gaps = armed(sheet, _best_first(carried, sheet))
    unsure = (weapon_name(item.name) for item in items if _may_lack_its_bonus(item, sheet.attributes))
    gaps += about_weapons("no threshold", (name for name in unsure if name in sheet.weapons))
    if armours := [item for item in items if item.gr == _ARMOUR and item.pro]:
        best = max(armours, key=lambda item: (item.pro, -(item.enc or 0)))
        encumbrance = max(0, (best.enc or 0) - hero.level(_INURED_TO_ENCUMBRANCE))
        sheet = replace(sheet, armour=best.pro or 0, extras={**sheet.extras, ENCUMBRANCE: encumbrance})
        gaps += omitted("best armour", [best.name])
    return sheet, gaps


def _best_first(carried: list[Carried], sheet: Sheet) -> list[Carried]:
    def attack(entry: Carried) -> int:
        _, weapon = entry
        technique = sheet.techniques.get(weapon.skill)
        return weapon.attack + (technique.attack if technique else 0)

    return sorted(carried, key=attack, reverse=True)


def _weapon(item: Item, attributes: dict[str, int]) -> Weapon:
    skill = _technique(item).get("name", "")
    bonus = max([0, *(attributes[key] - threshold for key, threshold in _thresholds(item).items())])
    damage = damage_dice(item.damage_dice_number or 0, item.damage_dice_sides or 0, (item.damage_flat or 0) + bonus)
    parry = (item.pa or 0) * (2 if skill == Dsa5Combat.shield else 1)
    return Weapon(skill, damage, item.at or 0, parry, "shot" if item.gr == _RANGED and not skill else None)


def _technique(item: Item) -> dict[str, str]:
    return TECHNIQUES.get(item.combat_technique or "", {})


def _thresholds(item: Item) -> dict[str, int]:
    """For each of a melee weapon's primary attributes, the value above which it adds to the damage."""
    if item.gr != _MELEE:
        return {}
    given = item.primary_threshold.threshold if item.primary_threshold else None
    if isinstance(given, list):
        return dict(zip(_primary(item), given, strict=False))
    if given:
        return dict.fromkeys(_primary(item), given)
    row = _THRESHOLDS.get(item.name)
    return dict.fromkeys(row["attributes"].split("/"), int(row["threshold"])) if row else {}


def _primary(item: Item) -> list[str]:
    own = item.primary_threshold.primary if item.primary_threshold else None
    if own:
        return [ATTRIBUTES[f"ATTR_{digit}"] for digit in re.findall("[1-8]", "".join(own))]
    technique = _technique(item)
    return technique["primary"].split("/") if technique else []


def _may_lack_its_bonus(item: Item, attributes: dict[str, int]) -> bool:
    high_enough = any(attributes[key] > _LOWEST_THRESHOLD for key in _primary(item))
    return item.gr == _MELEE and high_enough and not _thresholds(item)
