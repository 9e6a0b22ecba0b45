"""What a Helden-Software hero fights with and carries.

The file has only the numbers that were edited, and the tables the rest.
"""

import re
from collections.abc import Iterator
from typing import cast
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from rules.files.base.entries import Vocabulary
from rules.files.base.omissions import Omission, about_weapons
from rules.files.foreign.armoury import Carried, armed, damage_dice, weapon_name
from rules.files.foreign.belongings import AMMUNITION, COINS, OTHER, Belonging, stocked
from rules.files.foreign.helden_elements import levels, listed, number, part_of, place_of
from rules.games.dsa41 import stock
from rules.games.dsa41.combat import Dsa41Combat
from rules.games.dsa41.stock import StockWeapon
from rules.games.dsa41.talents import SHIELDS
from rules.reading.spelling import fold
from rules.sheets.sheet import BASE_VALUES, Sheet, Weapon

Place = tuple[str, str]

_MELEE, _RANGED = "nkwaffe", "fkwaffe"
_MISSILE = re.compile("pfeil|bolzen|kugel", re.IGNORECASE)
"""The file does not mark ammunition, so its name decides what gets a place first."""
_ANY_RANGED = "Fernkampf"
"""The talent of a ranged weapon that has none in the file or the tables."""
_DICE = re.compile(r"(\d+)d(\d+)([+-]\d+)?")


def equipped(sheet: Sheet, hero: Element, words: Vocabulary) -> tuple[Sheet, list[Omission]]:
    items = {place_of(item, "name"): item for item in listed(hero, "gegenstand")}
    entries = sorted(listed(hero, "heldenausruestung"), key=_precedence)
    gifts = {fold(name) for name in levels(hero)}
    carried = [
        _Wielded(entry, items.get(place_of(entry, "waffenname")), words)
        for entry in entries
        if entry.get("name", "").startswith((_MELEE, _RANGED))
    ]
    learned = {BASE_VALUES, *sheet.techniques}
    shields, gaps = _shields(entries, items)
    weapons = [(each.name, each.weapon(sheet.attributes["KK"], gifts)) for each in carried]
    sheet, unarmed = armed(sheet, [*weapons, *shields.values()])
    gaps += unarmed
    if paired := shields.get(_shield_place(entries[0])) if entries else None:
        sheet = replace(sheet, shield=paired[0] if paired[0] in sheet.weapons else "")
    held = [each for each in carried if each.name in sheet.weapons]
    # A ranged talent that the game does not know needs a place on the sheet, where having no parry tells its range.
    unknown = {each.talent for each in held if not each.is_melee} - learned - words.system.techniques.keys()
    untrained = cast(Dsa41Combat, words.system.combat).untrained(sheet, "Bogen")
    sheet = replace(sheet, techniques=sheet.techniques | dict.fromkeys(sorted(unknown), untrained))
    if lacking := {each.name: each.talent for each in held if each.talent not in learned}:
        gaps.append(Omission("untrained", tuple(lacking), values=tuple(dict.fromkeys(lacking.values()))))
    gaps += about_weapons("stock dice", (each.name for each in held if each.has_stock_dice))
    sheet, unstocked = stocked(sheet, _belongings(hero))
    return sheet, unstocked + gaps


def _belongings(hero: Element) -> Iterator[Belonging]:
    for coin in hero.iterfind("geldboerse/*"):
        yield Belonging(coin.get("name", ""), coin.get("anzahl", ""), COINS)
    for item in listed(hero, "gegenstand"):
        name = item.get("name", "")
        yield Belonging(name, item.get("anzahl", "1"), AMMUNITION if _MISSILE.search(name) else OTHER)


def _precedence(entry: Element) -> tuple[str, bool, bool]:
    """Gives the sort key of a weapon: by set, then one paired with a shield first, then the first melee weapon."""
    return entry.get("set", "0"), entry.get("schild", "0") == "0", entry.get("name") != f"{_MELEE}1"


def _shield_place(weapon: Element) -> Place:
    """The set and the name of the entry of the shield that a weapon is paired with."""
    return weapon.get("set", "0"), f"schild{weapon.get('schild', '0')}"


def _shields(entries: list[Element], items: dict[Place, Element]) -> tuple[dict[Place, Carried], list[Omission]]:
    """The shields whose numbers are known, each under its set and the name of its entry."""
    shields, unknown, parrying = {}, [], []
    for entry in entries:
        if not entry.get("schildname"):
            continue
        name = weapon_name(entry.attrib["schildname"])
        usual, edited = stock.shield(name), part_of(part_of(items.get(place_of(entry, "schildname")), "Schild"), "wm")
        if entry.get("verwendungsArt") == "Paradewaffe":
            parrying.append(name)
        elif usual is None and not edited.attrib:
            unknown.append(name)
        else:
            shield = Weapon(SHIELDS, "", *_modifiers(edited, usual or StockWeapon()))
            shields[entry.get("set", "0"), entry.get("name", "")] = name, shield
    return shields, about_weapons("shield", unknown) + about_weapons("parrying weapon", parrying)


def _modifiers(edited: Element, usual: StockWeapon) -> tuple[int, int]:
    return number(edited, "at", str(usual.attack)), number(edited, "pa", str(usual.parry))


class _Wielded:
    """A weapon in one of the hero's sets of equipment."""

    def __init__(self, entry: Element, item: Element | None, words: Vocabulary) -> None:
        self.name = weapon_name(entry.get("waffenname", ""))
        self.is_melee = entry.get("name", "").startswith(_MELEE)
        self._edited = part_of(item, "Nahkampfwaffe" if self.is_melee else "Fernkampfwaffe")
        talent = entry.get("talent") or part_of(self._edited, "talente").get("kampftalent", "")
        found = stock.melee_weapon(self.name, talent) if self.is_melee else stock.ranged_weapon(self.name)
        self._stock = found or StockWeapon()
        talent = talent.strip() or next(iter(self._stock.talents), BASE_VALUES if self.is_melee else _ANY_RANGED)
        self.talent = words.technique(talent).name

    @property
    def has_stock_dice(self) -> bool:
        return bool(self._stock.damage) and self._edited.find("trefferpunkte") is None

    def weapon(self, strength: int, gifts: set[str]) -> Weapon:
        """Builds the sheet's weapon. `gifts` has the folded names of the hero's special abilities."""
        attack, parry = _modifiers(part_of(self._edited, "wm"), self._stock)
        if fold(f"Talentspezialisierung {self.talent} ({self.name})") in gifts:
            attack, parry = (attack + 1, parry + 1) if self.is_melee else (attack + 2, parry)
        return Weapon(self.talent, self._damage(strength), attack, parry)

    def _damage(self, strength: int) -> str:
        """Returns the damage dice, with 1 more or less for each full step of KK above or below the threshold."""
        usual = _DICE.fullmatch(self._stock.damage)
        dice, scale = part_of(self._edited, "trefferpunkte"), part_of(self._edited, "tpkk")
        defaults = zip(("mul", "w", "sum"), usual.groups("0") if usual else "000", strict=True)
        count, sides, plus = (number(dice, key, default) for key, default in defaults)
        step = number(scale, "schrittweite", str(self._stock.step))
        bonus = int((strength - number(scale, "kk", str(self._stock.threshold))) / step) if step > 0 else 0
        return damage_dice(count, sides, plus + bonus)
