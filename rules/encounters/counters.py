"""Spending a counter and adding to it, in a fight or outside one."""

from rules.base import limits
from rules.characters.counters import counter_named, require_enough, tally, with_left
from rules.characters.life import read_amount
from rules.dice.result import Result
from rules.encounters import events
from rules.encounters.fight import Fight
from rules.sheets.access import require_control
from rules.sheets.library import Context


def count(fight: Fight, context: Context, who: int, typed: str, amount: str, *, spending: bool) -> Fight:
    require_control(context.actor, fight.who(who))
    name = counter_named(fight.characters[who], typed, or_item=True)
    points, dice = read_amount(amount, context.dice, limits.COUNTER)
    return change_counter(fight, who, name, -points if spending else points, dice)


def change_counter(
    fight: Fight, who: int, name: str, change: int, dice: Result | None = None, *, secretly: bool = False
) -> Fight:
    old = fight.characters[who]
    require_enough(old, name, -change)
    before = tally(old, name).left
    new = with_left(old, name, before + change)
    after = tally(new, name)
    return fight.with_character(new).tell(events.Counted(name, after.left - before, after, dice, secretly), who)
