"""What the upgrade from format 1 makes of remembered damage, and of shipped abilities that a GM had changed."""

import json
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from db.engine.transaction import Statements
from db.tables import servers
from rules.reading.spelling import fold
from rules.sheets.abilities import SHIPPED
from tests.support.released import FIRST_RELEASE, load_dump
from tests.support.table import open_table

ALRIK, GOBLIN = 0, 2
"""Their places in the fight's order."""
FIRST_WORDING = {
    "Fire Arrow": "The arrow catches fire in flight. Add the margin to its damage.",
    "Rain of Fire": "One burning arrow becomes many. Everyone beside the target takes the margin as damage.",
    "Iron Guard": "You set your feet. While it lasts, nothing pushes you back or knocks you down.",
    "First Strike": "You saw it coming. Your first attack of the fight deals double damage.",
    "Feint": "A false opening. You swap places with your foe, whether or not the blow lands.",
    "Battle Cry": "Your shout steadies your friends. While it lasts, they fear nothing.",
}


@pytest.fixture
def old(tmp_path):
    """The first release's fight, in which Alrik has attacked with Bow and has typed 2d4 for its damage."""
    with closing(
        sqlite3.connect(load_dump(FIRST_RELEASE / "fight.sql", tmp_path / "old.db"), isolation_level=None)
    ) as db:
        yield db


def remember(old, place, **values):
    for key, value in values.items():
        old.execute("UPDATE encounters SET state = json_set(state, ?, ?)", (f"$.combatants[{place}].{key}", value))


def log(old, line):
    old.execute("INSERT INTO encounter_log VALUES (1, 0, 'c2', ?1, ?1)", (f"{line}\n",))


async def weapons(tmp_path, place):
    async with open_table(tmp_path / "old.db") as table:
        name = {ALRIK: "Alrik", GOBLIN: "Goblin 1"}[place]
        shown = await table.gm("character show", character=name)
        return [line.partition("Weapon · ")[2] for line in shown.text.splitlines() if "Weapon · " in line]


@pytest.mark.parametrize(("typed", "kept"), [("17", []), ("12 + 5", []), ("2W6+1", ["2d6+1, Bow"])])
async def test_a_typed_damage_becomes_a_weapon_only_if_it_is_dice(old, tmp_path, typed, kept):
    remember(old, ALRIK, damage_dice=typed)
    assert await weapons(tmp_path, ALRIK) == kept


@pytest.mark.parametrize(
    "line",
    [
        "Alrik casts at Goblin 2 · Elementary Magic · Success · total 10 against 6",
        "Alrik attacks Goblin 2 · Melee · Success · total 10 against 6",
    ],
)
async def test_dice_that_may_be_for_a_spell_or_another_skill_become_no_weapon(old, tmp_path, line):
    log(old, line)
    assert await weapons(tmp_path, ALRIK) == []


async def test_an_attack_with_spellcasting_leaves_no_weapon(old, tmp_path):
    old.execute("UPDATE encounter_log SET for_gm = replace(for_gm, ' · Bow · ', ' · Elementary Magic · ')")
    remember(old, ALRIK, attack_skill="Elementary Magic")
    assert await weapons(tmp_path, ALRIK) == []


async def test_the_damage_that_an_npc_was_added_with_stays_even_as_a_number(old, tmp_path):
    remember(old, GOBLIN, damage_dice="3")
    (weapon,) = await weapons(tmp_path, GOBLIN)
    assert weapon.split(",")[0] == "3"


def override(old, shipped, **changed):
    """Stores what the first release did when a GM changed some options of a shipped ability."""
    options = ("name", "roll", "min_total", "min_margin", "scales", "recharge", "requires", "cost")
    body = {option: getattr(shipped, option) for option in options} | {"description": FIRST_WORDING[shipped.name]}
    old.execute("INSERT INTO abilities SELECT id, ?, ? FROM guilds", (fold(shipped.name), json.dumps(body | changed)))
    old.execute("UPDATE guilds SET library_stamp = abs(random())")


async def abilities(tmp_path):
    async with open_table(tmp_path / "old.db") as table:
        server = await table.env.bot.db.read(lambda db: servers.load(Statements(db), table.guild.id))
        return {ability.name: ability for ability in server.library.own_abilities}


@pytest.mark.parametrize("changed", [{"cost": 9}, {"description": "In our own words."}])
async def test_a_changed_ability_gets_the_shipped_effect_and_keeps_the_change(old, tmp_path, changed):
    first = [shipped for shipped in SHIPPED if shipped.name in FIRST_WORDING]
    for shipped in first:
        override(old, shipped, **changed)
    found = await abilities(tmp_path)
    assert [found[shipped.name] for shipped in first] == [replace(shipped, **changed) for shipped in first]
    assert (found["Dazzle"].damage, found["Dazzle"].penalty) == ("", 0)


@pytest.mark.parametrize(("name", "roll"), [("Fire Arrow", "defence"), ("Feint", "initiative")])
async def test_an_ability_gets_no_effect_that_its_changed_roll_cannot_have(old, tmp_path, name, roll):
    override(old, next(shipped for shipped in SHIPPED if shipped.name == name), roll=roll)
    ability = (await abilities(tmp_path))[name]
    assert (ability.damage, ability.effect, ability.description) == ("", "", FIRST_WORDING[name])
