"""What an owner changes during a fight or outside one: counters, the readied weapon, and a night's rest."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.counters import counter_named, require_enough, tally, with_left
from rules.characters.life import hurt, life_of, read_amount
from rules.characters.weapons import weapon_named
from rules.dice import Result
from rules.encounters import events
from rules.encounters.conditions import end_timed
from rules.encounters.fight import Fight
from rules.games.registry import system_of
from rules.sheets.access import require_control
from rules.sheets.library import Context


def count(fight: Fight, context: Context, who: int, typed: str, amount: str, *, spending: bool) -> Fight:
    require_control(context.actor, fight.who(who))
    name = counter_named(fight.characters[who], typed)
    points, dice = read_amount(amount, context.dice, limits.COUNTER)
    return change_counter(fight, who, name, -points if spending else points, dice)


def change_counter(fight: Fight, who: int, name: str, change: int, dice: Result | None = None) -> Fight:
    old = fight.characters[who]
    require_enough(old, name, -change)
    before = tally(old, name).left
    new = with_left(old, name, before + change)
    after = tally(new, name)
    return fight.with_character(new).tell(events.Counted(name, after.left - before, after, dice), who)


def ready_weapon(fight: Fight, context: Context, who: int, typed: str) -> Fight:
    require_control(context.actor, fight.who(who))
    character = fight.characters[who]
    name = weapon_named(character, typed)
    return fight.with_character(replace(character, sheet=replace(character.sheet, readied=name))).tell(
        events.Readied(name), who
    )


def rest(fight: Fight, context: Context, targets: Sequence[int], modifier: int) -> Fight:
    limits.within(msg("A modifier"), modifier, -limits.VALUE, limits.VALUE)
    for who in targets:
        require_control(context.actor, fight.who(who))
        if fight.characters[who].fight is not None:
            raise Refusal(msg("{name} is in an encounter, and can rest once it has ended.", name=fight.name(who)))
    for who in targets:
        fight = _rest(end_timed(fight, who), who, modifier, context)
    return fight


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
