"""Free rolls as they read in English, once they have been stored and loaded."""

from typing import NamedTuple

import msgspec

from cogs.locales import ENGLISH
from cogs.rolling.dice_working import dice_workings
from rules.dice import Result, roll


class Shown(NamedTuple):
    total: int
    working: str
    label: str = ""
    target: str = ""
    success: bool | None = None
    chance: str = ""


def shown(text, dice):
    results = msgspec.json.decode(msgspec.json.encode(roll(text, dice)), type=list[Result])
    return tuple(
        Shown(each.total, ENGLISH.say(working), each.label, each.target, each.success, str(each.chance or ""))
        for each, working in zip(results, dice_workings(results), strict=True)
    )
