"""Spending a fate point on a check or a spell, in a fight or outside one."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.characters.counters import require_enough
from rules.checks import fate
from rules.checks.check import Check
from rules.checks.rolls import CheckRoll, Record
from rules.encounters import events, follow_ups, spells
from rules.encounters.actions import require_able
from rules.encounters.counters import change_counter
from rules.encounters.fight import Fight, made_in
from rules.encounters.state import FollowUp
from rules.sheets.library import Context


def require_open(fight: Fight, who: int, record: Record) -> FollowUp | None:
    """Refuses a point that could not be spent. For a spell, it returns the follow-up that waits for the point."""
    assert isinstance(record.roll, CheckRoll)
    fate.require_fate(fight.characters[who], record.roll.check)
    waiting = next(
        (each for each in fight.encounter.follow_ups if each.kind == "fate" and each.roll == record.id), None
    )
    if waiting is None and record.roll.check.spell:
        raise follow_ups.over()
    if waiting and waiting.casting:
        require_able(fight, who)
        if waiting.casting.unpaid and waiting.casting.counter in fight.characters[who].sheet.counters:
            require_enough(fight.characters[who], waiting.casting.counter, waiting.casting.unpaid)
    return waiting


def spend(fight: Fight, context: Context, who: int, record: Record, dice_to_reroll: Sequence[int]) -> Fight:
    """Throws dice again, or with none buys a quality level. A spell that succeeded can only gain the level."""
    assert isinstance(record.roll, CheckRoll)
    waiting, first = require_open(fight, who, record), record.roll.check
    second = fate.with_fate(first, () if waiting and first.outcome.success else dice_to_reroll, context.dice)
    counter = fate.rules_of(first).counter
    if not (waiting and waiting.casting):
        secretly = record.audience != "table"
        thrown = events.Threw("check", second.game, second.skill, second.outcome, second.by_hand, second)
        fight = fight.tell(replace(thrown, roll=record.id, secretly=secretly), who)
        return change_counter(fight, who, counter, -1, secretly=secretly)
    second = spells.after_throw(second, context)
    casting = replace(waiting.casting, check=second)
    fight = change_counter(
        spells.tell_roll(follow_ups.withdraw(fight, who, "fate"), who, casting, record.id), who, counter, -1
    )
    if first.outcome.success:
        return _with_quality(fight, waiting, second)
    if not second.system.magic.costs_half(second.outcome):
        fight = spells.pay(fight, who, casting.counter, casting.unpaid)
    return spells.take_effect(fight, who, casting, context)


def _with_quality(fight: Fight, fate_point: FollowUp, check: Check) -> Fight:
    """Gives a quality level bought with fate to the spell's attacks and follow-ups that are still waiting."""
    state, quality = fight.encounter, check.outcome.quality

    def improved(each: FollowUp) -> FollowUp:
        casting = each.casting and replace(each.casting, check=check)
        return replace(each, quality=quality, casting=casting) if each.actor == fate_point.actor else each

    attacks = tuple(
        replace(a, quality=quality) if made_in(a.id) == made_in(fate_point.id) else a for a in state.attacks
    )
    return fight.with_encounter(attacks=attacks, follow_ups=tuple(map(improved, state.follow_ups)))
