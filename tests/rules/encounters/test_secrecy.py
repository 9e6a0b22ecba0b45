"""Every kind of event, and what the table learns of it."""

import msgspec
import pytest

from rules.encounters import events
from rules.encounters.events import Event
from rules.sheets.sheet import Who
from rules.visibility.events import see_events
from tests.support.examples import example_of

HERO, NPC, HIDDEN = Who(1, 7, "Ada"), Who(2, 0, "Orc", npc=True), Who(3, 0, "Lurker", npc=True, hidden=True)
KINDS = sorted(Event.__subclasses__(), key=lambda kind: kind.__name__)
GM_ALONE = {"Renamed"}
OF_AN_NPC = {
    "AbilityTried": "ability triggered",
    "ConditionActed": "name harms health",
    "ConditionBegan": "name rounds",
    "ConditionEnded": "name",
    "Damaged": "points health harmless against_armour",
    "Dealt": "points",
    "Ended": "name",
    "FendedOff": "",
    "Healed": "health",
    "Hit": "attack_id defenceless",
    "Joined": "initiative",
    "Lapsed": "undefended",
    "Left": "",
    "MayDefend": "attack_id",
    "MayFollowUp": "kind",
    "Missed": "",
    "Moved": "",
    "Note": "text",
    "PassedOver": "stunned",
    "Readied": "",
    "RechargeBegan": "",
    "RoundBegan": "number",
    "Sighted": "hidden was_hidden",
    "StayedOut": "obstacle",
    "Threw": "act game skill outcome by_hand hostile range out_of_turn repeat",
    "TookSides": "ally",
    "TurnBegan": "",
    "Unanswered": "",
    "Wounded": "health harmless",
}
"""All that players learn of an NPC's events. Adding to this is a decision, so it is written twice."""
WITHHOLDING = ("gm_only", "unseen", "secretly")


def event_of(kind, *about):
    """With every field filled in."""
    unset = {name: False for name in (*WITHHOLDING, "undone") if name in kind.__struct_fields__}
    return msgspec.structs.replace(example_of(kind), about=about, others=(), **unset)


@pytest.mark.parametrize("kind", KINDS)
def test_players_get_only_the_declared_fields_of_an_npcs_event(kind):
    seen = see_events([event_of(kind, NPC, HERO)], gm=False)
    if kind.__name__ not in OF_AN_NPC:
        assert seen == []
    else:
        assert set(msgspec.to_builtins(seen[0])) == {"type", "about", *OF_AN_NPC[kind.__name__].split()}


@pytest.mark.parametrize("kind", KINDS)
def test_players_get_all_of_their_own_and_nothing_that_names_someone_hidden(kind):
    own = event_of(kind, HERO, NPC)
    assert see_events([own], gm=False) == ([] if kind.__name__ in GM_ALONE else [own])
    secrets = [event_of(kind, HIDDEN, HERO), event_of(kind, HERO, HIDDEN)]
    assert see_events(secrets, gm=False) == [] and see_events(secrets, gm=True) == secrets


def test_a_kind_that_declares_nothing_is_the_gms_alone():
    assert events.Renamed.public is Event.public
    assert see_events([event_of(events.Renamed, HERO)], gm=False) == []
