"""Whatever is added, given, shared and undone, in a fight and beside it, the sum is what was added and removed."""

import random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.settings import Settings
from rules.characters.items import belongings
from rules.encounters import counters, loot
from rules.encounters.fight import Fight
from rules.encounters.state import Combatant, Encounter
from rules.encounters.undo import Change, change_between, take_back
from rules.sheets.access import Actor
from rules.sheets.library import NO_DEFINITIONS, Context
from rules.sheets.sheet import Character, Counter, Sheet, Status

EVERYONE = (1, 2, 3, 4)
FIGHTING = {1, 2}
anyone, spelling = st.sampled_from(EVERYONE), st.sampled_from(["Gold", "gold", "GÖLD"])
amounts = st.sampled_from([None, "1", "2", "7", "30", "1d6-2", "all"])
STEPS = st.one_of(
    st.tuples(st.just("add"), st.lists(anyone, min_size=1, unique=True), spelling, st.integers(1, 40), st.booleans()),
    st.tuples(st.just("give"), anyone, anyone, spelling, amounts),
    st.tuples(st.just("give"), anyone, anyone, spelling, amounts),
    st.tuples(st.just("remove"), anyone, spelling, st.integers(1, 9)),
    st.tuples(st.just("undo")),
    st.tuples(st.just("undo")),
)


def table():
    """Two fight and two look on. The fourth keeps gold in a counter."""
    sheet = Sheet("bms", {"Body": 3, "Mind": 3, "Soul": 3}, life=9, items={"Gold": 5})
    characters = {id: Character(id, id, f"Hero {id}", sheet, fight=1 if id in FIGHTING else None) for id in EVERYONE}
    purse = replace(sheet, items={}, counters={"Gold": Counter(60, refills=False)})
    characters[4] = replace(characters[4], sheet=purse, status=Status({"Gold": 55}))
    return Fight(1, Encounter("", combatants=tuple(Combatant(id, 1) for id in FIGHTING)), characters)


def total(fight):
    held = [belongings(character) for character in fight.characters.values()]
    assert all(len(each) <= 1 for each in held), "one item has two spellings"
    return sum(sum(each.values()) for each in held)


def play(fight, context, step):
    """The next state, those concerned, and what it should add to the sum."""
    match step:
        case "add", receivers, name, amount, share:
            added = amount if share else amount * len(receivers)
            return loot.add(fight, context, receivers, name, str(amount), share), receivers, added
        case "remove", who, name, amount:
            return loot.remove(fight, context, who, name, str(amount)), [who], -amount
        case "give", giver, receiver, name, amount:
            return loot.give(fight, context, giver, receiver, name, amount, EVERYONE), [giver, receiver], 0


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.lists(STEPS, min_size=8, max_size=30), st.integers(0, 99))
def test_nothing_is_made_or_lost(steps, seed):
    faces = random.Random(seed)
    context = Context(
        Actor(9, gm=True), Settings(), NO_DEFINITIONS, lambda n, sides: faces.choices(range(1, sides + 1), k=n)
    )
    fight, expected, undoable = table(), 20, []
    for step in steps:
        fight = replace(fight, events=())
        try:
            if step[0] != "undo":
                after, concerned, added = play(fight, context, step)
                if FIGHTING.intersection(concerned):
                    stored = msgspec.json.encode(change_between(fight, after, ()))
                    undoable.append((msgspec.json.decode(stored, type=Change), added))
                fight, expected = after, expected + added
            elif undoable:
                fight = take_back(fight, context, undoable[-1][0])
                expected -= undoable.pop()[1]
        except Refusal:
            pass
        assert total(fight) == expected


def test_counter_add_keeps_an_item_within_its_limit():
    context = Context(Actor(1, gm=False), Settings(), NO_DEFINITIONS, lambda count, sides: [])
    with pytest.raises(Refusal, match="can hold"):
        counters.count(table(), context, 1, "Gold", str(limits.COUNTER), spending=False)
