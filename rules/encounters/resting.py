"""A night's rest."""

from collections.abc import Sequence

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.counters import tally, with_left
from rules.characters.life import hurt, life_of
from rules.encounters import events
from rules.encounters.conditions import sleep_off
from rules.encounters.fight import Fight
from rules.games.registry import system_of
from rules.sheets.access import require_control
from rules.sheets.library import Context


def rest(fight: Fight, context: Context, targets: Sequence[int], modifier: int) -> Fight:
    limits.within(msg("A modifier"), modifier, -limits.VALUE, limits.VALUE)
    for who in targets:
        require_control(context.actor, fight.who(who))
        if fight.characters[who].fight is not None:
            raise Refusal(msg("{name} is in an encounter, and can rest once it has ended.", name=fight.name(who)))
    for who in targets:
        fight = sleep_off(_rest(fight, who, modifier, context), who, context)
    return fight.with_encounter(follow_ups=())


def _rest(fight: Fight, who: int, modifier: int, context: Context) -> Fight:
    old = rested = fight.characters[who]
    system = system_of(old)
    points = system.vitality.recovery(old.sheet, None, modifier, context.dice)
    rested = hurt(rested, -(old.damage if points is None else points))
    counters = {}
    for name, counter in old.sheet.counters.items():
        if counter.refills:
            before, points = tally(old, name).left, system.vitality.recovery(old.sheet, name, modifier, context.dice)
            rested = with_left(rested, name, counter.most if points is None else before + points)
            counters[name] = tally(rested, name).left - before, tally(rested, name)
    life = life_of(rested)
    return fight.with_character(rested).tell(events.Rested(life.now - life_of(old).now, life, counters), who)
