"""The weapons, shields and armour of DSA 4.1, which a hero's file only names."""

from typing import NamedTuple

from rules.base.tables import table
from rules.reading.spelling import fold


class StockWeapon(NamedTuple):
    """A weapon or a shield as the tables have it."""

    talents: tuple[str, ...] = ()
    damage: str = ""
    threshold: int = 0
    step: int = 0
    """Each full step of KK beyond the threshold changes the damage by 1. With 0, KK plays no part."""
    attack: int = 0
    parry: int = 0


class StockArmour(NamedTuple):
    """A piece of armour. It takes `pieces` of its kind to give the whole armour and encumbrance."""

    armour: int
    encumbrance: int
    pieces: int


def _rows(file: str) -> dict[str, dict[str, str]]:
    return {fold(row["name"]): row for row in table("rules.games.dsa41", file)}


_MELEE = {
    key: StockWeapon(
        tuple(row["talents"].split("|")),
        row["damage"],
        *(int(row[column].rstrip("-") or 0) for column in ("kk_threshold", "kk_step", "attack", "parry")),
    )
    for key, row in _rows("melee-weapons.tsv").items()
}
_RANGED = {key: StockWeapon((row["talent"],), row["damage"]) for key, row in _rows("ranged-weapons.tsv").items()}
_SHIELDS = {
    key: StockWeapon(attack=int(row["attack"]), parry=int(row["parry"])) for key, row in _rows("shields.tsv").items()
}
_ARMOUR = {
    key: StockArmour(*(int(row[column]) for column in StockArmour._fields)) for key, row in _rows("armour.tsv").items()
}


def melee_weapon(name: str, talent: str) -> StockWeapon | None:
    """Looks up a melee weapon. Where it has other numbers in one hand, the talent says which are meant."""
    found = [_MELEE[key] for key in (fold(name), fold(f"{name}[einhändig]")) if key in _MELEE]
    return min(found, key=lambda weapon: talent not in weapon.talents, default=None)


def ranged_weapon(name: str) -> StockWeapon | None:
    return _RANGED.get(fold(name)) or _RANGED.get(fold(f"{name} (Wurf)"))


def shield(name: str) -> StockWeapon | None:
    return _SHIELDS.get(fold(name))


def armour(name: str) -> StockArmour | None:
    """Looks up a piece of armour, allowing for greaves that Helden-Software names in the singular."""
    return _ARMOUR.get(fold(name)) or _ARMOUR.get(fold(name.replace("Beinschiene", "Beinschienen")))
