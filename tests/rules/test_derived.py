"""What is kept on a frozen value is never stale, and never leaves with it."""

import pickle

import msgspec
from msgspec.structs import replace

from rules.base.derived import MOST_KEPT, derived
from rules.characters.life import hurt, life_of
from rules.sheets.sheet import Character, Sheet


def test_a_changed_character_is_worked_out_anew():
    hero = Character(1, 1, "Alrik", Sheet("arkania"))
    assert (life_of(hero).now, hero.who.name) == (30, "Alrik")
    assert life_of(hurt(hero, 7)).now == 23
    assert life_of(replace(hero, sheet=replace(hero.sheet, life=40))).now == 40
    assert replace(hero, name="Bea").who.name == "Bea"


def test_results_are_neither_stored_nor_compared():
    asked, fresh = (Character(1, 1, "Alrik", Sheet("arkania")) for _ in range(2))
    life_of(asked)
    assert asked == fresh
    assert msgspec.json.encode(asked) == msgspec.json.encode(fresh)
    assert vars(pickle.loads(pickle.dumps(asked))) == {}


def test_each_result_is_worked_out_once_up_to_a_limit():
    asked, sheet = [], Sheet("arkania", armour=2)

    @derived
    def armour_and(sheet, more):
        asked.append(more)
        return sheet.armour + more

    numbers = list(range(MOST_KEPT + 1))
    assert [armour_and(sheet, more) for more in numbers * 2] == [more + 2 for more in numbers * 2]
    assert asked == [*numbers, MOST_KEPT]
