"""The words that differ between the four systems."""

_THREE_D20 = {
    "skill": "Klettern",
    "attribute": "Mut",
    "tested": "MU/GE/KK",
    "thrown": "10/9/10",
    "swing": "3",
    "only_ranged": "Bows 14/0",
    "template": "Knight",
    "spell": "Ignifaxius",
    "other_system": "bms",
    "other_template": "Ranger",
}
_LATER_EDITION = {
    **_THREE_D20,
    "attributes": "12 13 11 12 10 13 12 11",
    "npc_attributes": "91 92 93 94 95 96 97 98",
    "skills": "Klettern 4, Schwerter 14/9, Ignifaxius (MU/KL/CH) 12",
    "weapon": "Schwerter",
}

GAMES = {
    "bms": {
        "attributes": "3/4/2",
        "npc_attributes": "91 92 93",
        "skills": "Bow 3, Sneak 3, Melee 2, Dodge 2, Perception 2, Elementary Magic 3, First aid 3",
        "skill": "Sneak",
        "weapon": "Bow",
        "attribute": "Mind",
        "tested": "Mind",
        "thrown": "6 5 4",
        "swing": "6 5 4",
        "only_ranged": "Bow 2",
        "template": "Ranger",
        "spell": "Elementary Magic",
        "other_system": "arkania",
        "other_template": "Thief",
    },
    "arkania": {
        **_THREE_D20,
        "attributes": "12 11 12 10 9 13 11",
        "npc_attributes": "91 92 93 94 95 96 97",
        "skills": "Climbing 3, Greed 6, Swords 14/9, Ignifaxius (CO/WI/CH) 12",
        "weapon": "Swords",
        "tested": "CO/AG/ST",
        "template": "Thief",
    },
    "dsa41": _LATER_EDITION,
    "dsa5": _LATER_EDITION,
}


def system_of_walk(number, in_turn):
    """The first walks take the systems `in_turn`. Further ones go to the two that have buttons of their own."""
    systems = list(GAMES) if number < in_turn else ["bms", "bms", "dsa5"]
    return systems[number % len(systems)]
