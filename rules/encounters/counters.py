"""Spending a counter and adding to it, in a fight or outside one."""

from rules.base import limits
from rules.base.words import msg
from rules.characters.counters import counter_named, require_enough, tally, with_left
from rules.characters.life import read_amount
from rules.dice.result import Result
from rules.encounters import events
from rules.encounters.fight import Fight
from rules.sheets.access import require_control
from rules.sheets.library import Context
from rules.sheets.sheet import counter_term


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
    before, most = tally(old, name)
    if most is None:
        too_many = msg("{name} can hold {limit} of {item}. Use a smaller amount.")
        limits.at_most(before + change, limits.COUNTER, too_many.given(name=old.name, item=counter_term(name)))
    new = with_left(old, name, before + change)
    after = tally(new, name)
    return fight.with_character(new).tell(events.Counted(name, after.left - before, after, dice, secretly), who)
