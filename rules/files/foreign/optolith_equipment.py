"""An Optolith hero's weapons, purse and other equipment."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from rules.base.tables import table
from rules.files.base.omissions import Omission, about_weapons
from rules.files.foreign.armoury import armed, damage_dice, weapon_name
from rules.files.foreign.belongings import AMMUNITION, COINS, OTHER, Belonging, item_name, stocked
from rules.files.foreign.optolith_file import ATTRIBUTES, TECHNIQUES, Hero, Item
from rules.games.dsa5.combat import Dsa5Combat
from rules.sheets.sheet import Range, Sheet, Weapon

_MELEE, _RANGED, _AMMUNITION = 1, 2, 3
_COINS = {"d": "Dukaten", "s": "Silbertaler", "h": "Heller", "k": "Kreuzer"}
_THRESHOLDS = {row["german"]: row for row in table("rules.games.dsa5", "melee-thresholds.tsv")}
_LOWEST_THRESHOLD = min(int(row["threshold"]) for row in _THRESHOLDS.values())


def equipped(sheet: Sheet, hero: Hero) -> tuple[Sheet, list[Omission]]:
    """The sheet with the hero's weapons. The best attack and shield are readied, and improvised weapons come last."""
    items = [item for item in hero.belongings.items.values() if _group(item)]
    items.sort(key=lambda item: (not item.imp, _attack(item, sheet)), reverse=True)
    missiles = {item.template: item_name(item.name) for item in hero.belongings.items.values() if item.template}
    weapons = [(item.name, _weapon(item, sheet.attributes, missiles.get(item.ammunition or "", ""))) for item in items]
    sheet, gaps = armed(sheet, weapons)
    shields = [name for name, weapon in sheet.weapons.items() if weapon.skill == Dsa5Combat.shield]
    sheet = replace(sheet, shield=max(shields, key=lambda name: sheet.weapons[name].parry, default=""))
    unsure = (weapon_name(item.name) for item in items if _may_lack_its_bonus(item, sheet.attributes))
    gaps += about_weapons("no threshold", (name for name in unsure if name in sheet.weapons))
    sheet, unstocked = stocked(sheet, _belongings(hero))
    return sheet, unstocked + gaps


def _belongings(hero: Hero) -> Iterator[Belonging]:
    for key, name in _COINS.items():
        yield Belonging(name, str(hero.belongings.purse.get(key) or 0), COINS)
    for item in hero.belongings.items.values():
        amount = 1 if item.amount is None else item.amount
        yield Belonging(item.name, str(amount), AMMUNITION if item.gr == _AMMUNITION else OTHER)


def _group(item: Item) -> int | None:
    """Returns whether an item is in the group of melee or of ranged weapons, or None if it is no weapon."""
    return next((group for group in (item.gr, item.imp) if group in (_MELEE, _RANGED)), None)


def _attack(item: Item, sheet: Sheet) -> int:
    technique = sheet.techniques.get(_technique(item).get("name", ""))
    return (item.at or 0) + (technique.attack if technique else 0)


def _weapon(item: Item, attributes: dict[str, int], ammunition: str) -> Weapon:
    skill = _technique(item).get("name", "")
    bonus = max([0, *(attributes[key] - threshold for key, threshold in _thresholds(item).items())])
    damage = damage_dice(item.damage_dice_number or 0, item.damage_dice_sides or 0, (item.damage_flat or 0) + bonus)
    reach: Range | None = "shot" if _group(item) == _RANGED and not skill else None
    return Weapon(
        skill, damage, item.at or 0, item.pa or 0, reach, ammunition, two_handed=bool(item.is_two_handed_weapon)
    )


def _technique(item: Item) -> dict[str, str]:
    return TECHNIQUES.get(item.combat_technique or "", {})


def _thresholds(item: Item) -> dict[str, int]:
    """For each of a melee weapon's primary attributes, the value above which it adds to the damage."""
    if _group(item) != _MELEE:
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
    return _group(item) == _MELEE and high_enough and not _thresholds(item)
