"""What the one who acted may still do with a button. The same steps serve in a fight and outside one."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.checks.check import Check
from rules.encounters import events
from rules.encounters.actions import require_able
from rules.encounters.fight import Fight
from rules.encounters.state import FollowUp, FollowUpKind
from rules.sheets.access import require_control
from rules.sheets.library import Context


def leave_open(fight: Fight, kind: FollowUpKind, who: int, name: str, targets: Sequence[int], **more: Any) -> Fight:
    """Opens a follow-up, which replaces the actor's earlier one of that kind."""
    made = FollowUp(fight.new_id(), kind, who, name, tuple(targets), round=fight.encounter.round, **more)
    fight = withdraw(fight, who, kind)
    fight = fight.with_encounter(follow_ups=(*fight.encounter.follow_ups, made))
    # A fate point's button goes under the roll itself, and needs no word.
    return fight if kind == "fate" else fight.tell(events.MayFollowUp(kind), who, *targets)


def withdraw(fight: Fight, who: int, *kinds: FollowUpKind) -> Fight:
    waiting = fight.encounter.follow_ups
    kept = tuple([each for each in waiting if each.actor != who or each.kind not in kinds])
    return fight if len(kept) == len(waiting) else fight.with_encounter(follow_ups=kept)


def with_roll(fight: Fight, check: Check, roll: int) -> Fight:
    """Tells the follow-ups of a spell where the history has its roll."""
    waiting = fight.encounter.follow_ups
    if not (waiting and check.spell):
        return fight
    linked = [replace(each, roll=roll) if each.casting and each.casting.check is check else each for each in waiting]
    return fight.with_encounter(follow_ups=tuple(linked))


def find(fight: Fight, id: int, context: Context) -> FollowUp:
    """Returns the follow-up that a button names, and refuses unless the caller may take it up now."""
    found = next((each for each in fight.encounter.follow_ups if each.id == id), None)
    if found is None:
        raise over()
    require_control(context.actor, fight.who(found.actor))
    require_able(fight, found.actor)
    return found


def take_up(fight: Fight, id: int, context: Context) -> tuple[Fight, FollowUp]:
    found = find(fight, id, context)
    return withdraw(fight, found.actor, found.kind), found


def over() -> Refusal:
    return Refusal(msg("That has been done already, or its time is over."))
