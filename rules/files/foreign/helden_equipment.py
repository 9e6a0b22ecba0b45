"""What a Helden-Software hero fights with. Only an item that was edited has numbers in the file."""

from xml.etree.ElementTree import Element

from msgspec.structs import replace

from rules.files.base.entries import Vocabulary
from rules.files.base.omissions import Omission, about_weapons, omitted
from rules.files.foreign.armoury import armed, damage_dice, weapon_name
from rules.files.foreign.helden_elements import listed, number
from rules.sheets.sheet import BASE_VALUES, Sheet, Weapon

_MELEE, _RANGED = "nkwaffe", "fkwaffe"


def equipped(sheet: Sheet, hero: Element, words: Vocabulary) -> tuple[Sheet, list[Omission]]:
    items = {_place(item, "name"): item for item in listed(hero, "gegenstand")}
    entries = sorted(listed(hero, "heldenausruestung"), key=_precedence)
    carried = [
        (entry.get("waffenname", ""), _weapon(entry, items.get(_place(entry, "waffenname")), sheet, words))
        for entry in entries
        if entry.get("name", "").startswith((_MELEE, _RANGED))
    ]
    sheet, gaps = armed(sheet, carried)
    gaps += about_weapons("shield", map(weapon_name, _names(entries, "schildname")))
    gaps += omitted("no armour", _names(entries, "ruestungsname"))
    return sheet, gaps


def _place(element: Element, key: str) -> tuple[str, str]:
    """The slot tells items of one name apart."""
    return element.get(key, ""), element.get("slot", "0")


def _precedence(entry: Element) -> tuple[str, bool]:
    """The first melee weapon of the first set leads."""
    return entry.get("set", "0"), entry.get("name") != f"{_MELEE}1"


def _names(entries: list[Element], key: str) -> list[str]:
    return [entry.attrib[key] for entry in entries if entry.get(key)]


def _weapon(entry: Element, item: Element | None, sheet: Sheet, words: Vocabulary) -> Weapon:
    melee = entry.get("name", "").startswith(_MELEE)
    numbers = None if item is None else item.find("Nahkampfwaffe" if melee else "Fernkampfwaffe")
    if numbers is None:
        numbers = Element("unedited")
    skill = _technique(entry.get("talent") or _part(numbers, "talente").get("kampftalent", ""), sheet, words)
    dice, modifiers = _part(numbers, "trefferpunkte"), _part(numbers, "wm")
    plus = number(dice, "sum", "0") + _strength_bonus(_part(numbers, "tpkk"), sheet.attributes["KK"])
    damage = damage_dice(number(dice, "mul", "0"), number(dice, "w", "0"), plus)
    weapon = Weapon(skill, damage, number(modifiers, "at", "0"), number(modifiers, "pa", "0"))
    if skill:
        return weapon
    return replace(weapon, skill=BASE_VALUES) if melee else replace(weapon, range="shot")


def _part(numbers: Element, tag: str) -> Element:
    return next(numbers.iterfind(tag), Element(tag))


def _technique(talent: str, sheet: Sheet, words: Vocabulary) -> str:
    known = words.known(talent)
    name = known.name if known else talent
    return name if name in sheet.techniques else ""


def _strength_bonus(scale: Element, strength: int) -> int:
    """A point for each full step above the weapon's threshold, and one less for each below."""
    step = number(scale, "schrittweite", "0")
    return int((strength - number(scale, "kk", "0")) / step) if step > 0 else 0
