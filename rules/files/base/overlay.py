"""Laying another program's file over a sheet, so that what was added here stays."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from rules.base import limits
from rules.characters.bounds import checked
from rules.files.base.omissions import Omission, about_weapons, omitted
from rules.reading.spelling import fold
from rules.sheets.sheet import Counter, Sheet, Weapon

T = TypeVar("T")


def laid_over(old: Sheet, new: Sheet, gaps: Sequence[Omission]) -> Sheet:
    too_low = [name for gap in gaps if gap.reason == "unknown tradition" for name in gap.names]
    skills = _replaced(old.skills, new.skills)
    spellings = _by_fold(skills)
    weapons = _updated(old.weapons, new.weapons, _weapon, limits.WEAPONS_PER_SHEET)
    return checked(
        replace(
            old,
            attributes=new.attributes,
            skills=skills,
            flaws=_replaced(old.flaws, new.flaws),
            techniques=_replaced(old.techniques, new.techniques),
            life=old.life if new.life is None else new.life,
            armour=new.armour or old.armour,
            initiative=old.initiative if new.initiative is None else new.initiative,
            imported=True,
            weapons=weapons,
            readied=old.readied or _by_fold(weapons).get(fold(new.readied), ""),
            counters=_updated(old.counters, new.counters, partial(_counter, too_low), limits.COUNTERS_PER_SHEET),
            routines={spellings.get(fold(name), name): routine for name, routine in old.routines.items()},
            extras=old.extras | new.extras,
        )
    )


def gaps_left(merged: Sheet, new: Sheet, gaps: Sequence[Omission]) -> tuple[Omission, ...]:
    """Without those that were filled here, and with what found no room."""
    weapons = {fold(name): weapon for name, weapon in merged.weapons.items()}
    without_dice = {key for key, weapon in weapons.items() if not weapon.damage}
    left = [
        *about_weapons("too many weapons", _lacking(new.weapons, merged.weapons)),
        *omitted("too many counters", _lacking(new.counters, merged.counters)),
    ]
    for gap in gaps:
        if gap.reason == "no damage":
            left += about_weapons(gap.reason, (name for name in gap.names if fold(name) in without_dice))
        elif gap.reason in ("shield", "too many weapons"):
            left += about_weapons(gap.reason, _lacking(gap.names, merged.weapons))
        elif not (gap.reason == "no armour" and merged.armour):
            left.append(gap)
    return tuple(left)


def with_maxima(old: dict[str, Counter], new: dict[str, Counter]) -> dict[str, Counter]:
    return _updated(old, new, partial(_counter, []), len(old) + len(new))


def _replaced(old: dict[str, T], new: dict[str, T]) -> dict[str, T]:
    return new | {name: old[name] for name in _lacking(old, new)}


def _updated(old: dict[str, T], new: dict[str, T], update: Callable[[str, T, T], T], most: int) -> dict[str, T]:
    """What the sheet has keeps its place and its spelling, as other things refer to it. The rest comes as it fits."""
    merged, spellings = dict(old), _by_fold(old)
    for name, value in new.items():
        if held := spellings.get(fold(name)):
            merged[held] = update(name, old[held], value)
        elif len(merged) < most:
            merged[name] = value
    return merged


def _weapon(name: str, old: Weapon, new: Weapon) -> Weapon:
    if new.damage:
        old = replace(old, damage=new.damage, attack=new.attack, parry=new.parry)
    return replace(old, skill=new.skill or old.skill, attack=new.attack or old.attack, parry=new.parry or old.parry)


def _counter(too_low: list[str], name: str, old: Counter, new: Counter) -> Counter:
    """A maximum that we could work out only in part does not undo its correction."""
    return replace(old, most=max(old.most, new.most) if name in too_low else new.most)


def _lacking(names: Iterable[str], among: Iterable[str]) -> list[str]:
    present = _by_fold(among)
    return [name for name in names if fold(name) not in present]


def _by_fold(names: Iterable[str]) -> dict[str, str]:
    return {fold(name): name for name in names}
