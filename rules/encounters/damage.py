"""Life that is lost and regained: by /damage and /heal, and by what a hit deals."""

from collections.abc import Container, Sequence

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import msg, msg_in
from rules.characters.life import Amount, hurt, read_amount
from rules.encounters import events
from rules.encounters.fight import Fight
from rules.reading.spelling import fold, typed_words
from rules.sheets.access import require_control
from rules.sheets.library import Context

_FULL = typed_words(msg_in("typed", "full|all"))


def damage(fight: Fight, context: Context, targets: Sequence[int], typed: str, armour: bool) -> Fight:
    """One roll for all."""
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
    """A player may heal the party's characters too."""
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
    character = fight.characters[who]
    stopped = min(points, character.sheet.armour) if armour else 0
    fight = fight.with_character(hurt(character, points - stopped))
    return fight, events.LifeChange(fight.life(who), stopped)


def restore(fight: Fight, who: int, amount: Amount) -> Fight:
    before = fight.life(who)
    fight = fight.with_character(hurt(fight.characters[who], -amount.points))
    life = fight.life(who)
    return fight.tell(
        events.Healed(life.health, events.LifeChange(life, gained=life.now - before.now, dice=amount.dice)), who
    )


def _require_right(fight: Fight, who: int, context: Context) -> None:
    if fight.characters[who].npc and not context.actor.gm:
        refusal = msg("{name} belongs to the GM. Only they change its life, apart from the damage of your hits.")
        raise Refusal(refusal.given(name=fight.name(who)))
    require_control(context.actor, fight.who(who))
