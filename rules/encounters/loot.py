"""Adding, removing, giving and sharing items, in a fight or outside one. Nothing is made or lost on the way."""

from collections.abc import Container, Sequence

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Text, msg, msg_in
from rules.characters.counters import tally
from rules.characters.items import belonging_names, item_named, name_on_arrival, require_no_amount_in
from rules.characters.life import Amount, read_amount
from rules.encounters import events
from rules.encounters.counters import change_counter
from rules.encounters.fight import Fight
from rules.reading.spelling import fold, typed_words
from rules.sheets.access import controls, require_control, require_gm
from rules.sheets.library import Context
from rules.sheets.sheet import counter_term

_ALL = typed_words(msg_in("typed", "all|everything"))


def means_all(typed: str) -> bool:
    return fold(typed) in _ALL


def add(fight: Fight, context: Context, receivers: Sequence[int], typed: str, amount: str | None, share: bool) -> Fight:
    """Gives each receiver the amount, or with `share` a part of it. Dice are thrown once for all."""
    if len(receivers) > 1:
        require_gm(context.actor, msg("Only a GM can hand items to several at once."), msg("Use /item give."))
    for who in receivers:
        require_control(context.actor, fight.who(who))
    if amount is None and not any(belonging_names(fight.characters[who]).get(typed) for who in receivers):
        require_no_amount_in(typed)
    points, dice = _read(amount, context)
    names = {who: name_on_arrival(fight.characters[who], typed) for who in receivers}
    parts = _shares(fight, names, points) if share else dict.fromkeys(receivers, points)
    if len(receivers) > 1 and not any(fight.characters[who].npc for who in receivers):
        fight, dice = fight.tell(events.HandedOut(names[receivers[0]], points, share, dice), *receivers), None
    for who in receivers:
        if parts[who] or not share or not points:
            fight = change_counter(_with_room(fight, who, names[who], parts[who]), who, names[who], parts[who], dice)
    return fight


def remove(fight: Fight, context: Context, who: int, typed: str, amount: str | None) -> Fight:
    name, (points, dice) = _taken(fight, context, who, typed, amount)
    return change_counter(fight, who, name, -points, dice)


def give(
    fight: Fight, context: Context, giver: int, receiver: int, typed: str, amount: str | None, party: Container[int]
) -> Fight:
    """Moves items to someone of the party, or to any other character that the caller plays."""
    name, (points, dice) = _taken(fight, context, giver, typed, amount)
    if receiver == giver:
        raise Refusal(msg("{name} has that already. Name another character in to.", name=fight.name(giver)))
    if receiver not in party and not controls(context.actor, fight.who(receiver)):
        raise Refusal(msg("Items go to someone of this channel's party. /party show lists them."))
    theirs = name_on_arrival(fight.characters[receiver], name)
    moved = change_counter(_with_room(fight, receiver, theirs, points), giver, name, -points, dice)
    moved = change_counter(moved, receiver, theirs, points)
    if fight.characters[giver].npc or fight.characters[receiver].npc:
        return moved  # Each half is told on its own, as an NPC's count is the GM's.
    left, now = tally(moved.characters[giver], name), tally(moved.characters[receiver], theirs)
    return replace(moved, events=fight.events).tell(events.Gave(name, points, left, now, dice), giver, receiver)


def _taken(fight: Fight, context: Context, who: int, typed: str, amount: str | None) -> tuple[str, Amount]:
    """The item that leaves a character, and how many of it."""
    require_control(context.actor, fight.who(who))
    name = item_named(fight.characters[who], typed)
    if amount and means_all(amount):
        return name, Amount(max(1, tally(fight.characters[who], name).left), None)
    return name, _read(amount, context)


def _read(amount: str | None, context: Context) -> Amount:
    """Reads an amount, which is 1 if none was given. Dice may come to 0, but a plain number must be at least 1."""
    if amount is None:
        return Amount(1, None)
    if amount.strip().lstrip("-−").isdecimal() and not amount.strip().lstrip("0").isdecimal():
        raise Refusal(msg("The amount must be at least 1. /item add adds, and /item remove takes away."))
    return read_amount(amount, context.dice, limits.COUNTER)


def _shares(fight: Fight, names: dict[int, str], total: int) -> dict[int, int]:
    """Splits a total into equal parts. What is left over goes one each to those who have the least of the item."""
    each, left_over = divmod(total, len(names))
    poorest_first = sorted(names, key=lambda who: tally(fight.characters[who], names[who]).left)
    return {who: each + (place < left_over) for place, who in enumerate(poorest_first)}


def _with_room(fight: Fight, who: int, name: str, amount: int) -> Fight:
    """Returns the fight if the character can take it all, as what went over a maximum would be lost."""
    character = fight.characters[who]
    left, most = tally(character, name)
    fields: dict[str, Text] = {"name": character.name, "item": counter_term(name)}
    if most is not None and left + amount > most:
        refusal = msg(
            "On the sheet of {name}, {item} is a counter that holds {most}. "
            "Make room with /counter set character:{name} name:{item} max:{needed}"
        )
        raise Refusal(refusal.given(most=most, needed=left + amount, **fields))
    if most is None and amount and name not in character.sheet.items:
        full = msg("{name} has {limit} different items, which is the limit. Make room with /item remove.", **fields)
        limits.at_most(len(character.sheet.items) + 1, limits.ITEMS_PER_SHEET, full)
    return fight
