"""Damage and healing. Hits, spells, abilities, conditions, /damage and /heal all come through `take` and `regain`."""

from collections.abc import Container, Sequence

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import msg, msg_in
from rules.characters.life import Amount, armour_of, hurt, read_amount
from rules.encounters import events
from rules.encounters.actions import require_able
from rules.encounters.fight import Fight
from rules.reading.spelling import fold, typed_words
from rules.sheets.access import controls, require_control
from rules.sheets.library import Context

_FULL = typed_words(msg_in("typed", "full|all"))


def damage(fight: Fight, context: Context, targets: Sequence[int], typed: str, armour: bool) -> Fight:
    """Deals the damage of /damage. The amount is rolled once, and each target takes all of it."""
    for who in targets:
        _require_right(fight, who, context)
    points, dice = read_amount(typed, context.dice)
    for who in targets:
        fight, change = take(fight, who, points, armour=armour)
        harmless = 0 < points == change.stopped
        fight = fight.tell(
            events.Damaged(points, change.life.health, replace(change, dice=dice), harmless, armour), who
        )
        if context.actor.gm and fight.has(who):  # It counts as an attack, and so spoils a recharge.
            fight = fight.with_combatant(who, attacked=True)
    return fight


def heal(fight: Fight, context: Context, targets: Sequence[int], typed: str, party: Container[int]) -> Fight:
    """Heals for /heal. A player may heal the party too, but in a fight only while their own character can act."""
    own = [id for id in fight.known(gm=False) if controls(context.actor, fight.who(id))]
    if own and not context.actor.gm and not any(map(fight.can_act, own)):
        require_able(fight, own[0])
    for who in targets:
        if who not in party:
            _require_right(fight, who, context)
    amount = None if means_full(typed) else read_amount(typed, context.dice)
    for who in targets:
        fight = restore(fight, who, amount or Amount(fight.characters[who].damage, None))
    return fight


def means_full(typed: str) -> bool:
    return fold(typed) in _FULL


def take(fight: Fight, who: int, points: int, *, armour: bool) -> tuple[Fight, events.LifeChange]:
    stopped = min(points, armour_of(fight.characters[who])) if armour else 0
    fight, change = regain(fight, who, Amount(stopped - points, None))
    return fight, replace(change, stopped=stopped)


def regain(fight: Fight, who: int, amount: Amount) -> tuple[Fight, events.LifeChange]:
    before = fight.life(who)
    fight = fight.with_character(hurt(fight.characters[who], -amount.points))
    life = fight.life(who)
    return fight, events.LifeChange(life, gained=life.now - before.now, dice=amount.dice)


def restore(fight: Fight, who: int, amount: Amount) -> Fight:
    fight, change = regain(fight, who, amount)
    return fight.tell(events.Healed(change.life.health, change), who)


def _require_right(fight: Fight, who: int, context: Context) -> None:
    if fight.characters[who].npc and not context.actor.gm:
        refusal = msg("{name} belongs to the GM. Only they change its life, apart from the damage of your hits.")
        raise Refusal(refusal.given(name=fight.name(who)))
    require_control(context.actor, fight.who(who))
