"""A small Body/Mind/Soul fight for the pure steps, with no database."""

from msgspec.structs import replace

from rules.base.settings import Settings
from rules.encounters import turns
from rules.encounters.fight import Fight
from rules.encounters.state import Combatant, Encounter
from rules.sheets.access import Actor
from rules.sheets.library import Context, Library
from rules.sheets.sheet import Character, Counter, Rating, Sheet, Weapon
from tests.support.dice import ScriptedDice

MIRA, BORIN, ORC, GOBLIN = 1, 2, 3, 4
GM, PLAYER = Actor(9, gm=True), Actor(7, gm=False)
_SHEET = Sheet(
    "bms",
    {"Body": 3, "Mind": 3, "Soul": 3},
    {name: Rating(1, ("Body",)) for name in ("Melee", "Bow", "Dodge")} | {"Elementary Magic": Rating(1, ("Mind",))},
    life=40,
    weapons={"Club": Weapon("Melee", "5"), "Sling": Weapon("Bow", "2")},
    readied="Club",
    counters={"Mana": Counter(20)},
)


def context(*faces, actor=GM, conditions=None, abilities=()):
    library = Library(own_abilities=tuple(abilities), conditions=conditions or {})
    return Context(actor, Settings(), library, ScriptedDice(*faces))


def fight_with(**sheet):
    """It is Mira's turn, and Borin, the Orc and the Goblin follow. One player has both heroes.

    All four have the same sheet: 40 life, 20 Mana, 3 + 1d6 in every roll, a readied club of 5 and a sling of 2.
    """
    names = {MIRA: "Mira", BORIN: "Borin", ORC: "Orc", GOBLIN: "Goblin"}
    characters = {
        id: Character(id, GM.id if id >= ORC else PLAYER.id, name, replace(_SHEET, **sheet), npc=id >= ORC)
        for id, name in names.items()
    }
    encounter = Encounter("Test", combatants=tuple(Combatant(id, 10 - id) for id in names))
    return turns.next_turn(Fight(1, encounter, characters, revision=1), context())


def after_turns(fight, count, *faces):
    around = context(*faces)
    for _ in range(count):
        fight = turns.next_turn(fight, around)
    return fight


def wounded(fight, who, points):
    return fight.with_character(replace(fight.characters[who], damage=points))


def lives(fight):
    return [fight.life(who).now for who in (MIRA, BORIN, ORC, GOBLIN)]


def borne(fight, who):
    return fight.characters[who].status.conditions


def turns_left(fight, who):
    return {name: condition.rounds for name, condition in borne(fight, who).items()}
