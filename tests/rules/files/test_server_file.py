"""A server's file is checked whole, and says where it is wrong."""

import gzip
import json

import pytest
from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.settings import Settings
from rules.creation.orders import as_template
from rules.files.server import document, packing, reading
from rules.files.server.material import Material
from rules.files.server.proposal import propose
from rules.games.registry import SYSTEMS
from rules.sheets.abilities import SHIPPED, Ability
from rules.sheets.access import Actor
from rules.sheets.library import NO_DEFINITIONS, Library
from rules.sheets.sheet import Character, Condition, Skill, Template

WOLF = {
    **{"format": "threefold-character", "version": 3, "name": "Wolf", "system": "bms"},
    "attributes": {"Body": 3, "Mind": 1, "Soul": 2},
}
HOWLING = {"name": "Howling", "attributes": ["Soul"], "system": "bms"}
HERE = Library({"dsa5": [Skill("Poetry", ("KL", "IN", "CH"))]}, (Ability("Dazzle"),))
GM = Actor(1, gm=True)


def file(**changes):
    return json.dumps({"format": "threefold-server", "version": 1} | changes).encode()


def read(data, library=HERE):
    return reading.read(packing.unpacked(data), library, limits.CHARACTERS_PER_GM)


def material(library=NO_DEFINITIONS, templates=(), npcs=()):
    return Material(Settings(), library, list(templates), list(npcs), [])


def proposed(incoming, held):
    return propose(incoming, held, GM, True, {npc.name: npc for npc in held.npcs}.get)


REFUSED = {
    "not a server's file.*/character import": [b"", b"Name,Ada", b"[1]", b"{}", json.dumps(WOLF).encode()],
    "save it as UTF-8": [b"\x89PNG\r\n", file().decode().encode("utf-16")],
    "cut off at line 1": [file(skills=[HOWLING])[:-9]],
    "packed file is broken": [gzip.compress(file())[:-9], b"\x1f\x8b" + b"x" * 20],
    "may hold 40 MiB": [gzip.compress(b" " * (packing.MOST_UNPACKED + 1), 1)],
    "newer Threefold: it has format version 2, and I read 1": [file(version=2, maps=[])],
    "no format version 0": [file(version=0)],
    "“npc” is not a field": [file(npc=[])],
    "“gm_member” is not a field": [file(settings={"gm_member": 1})],
    "In settings: xp_skill must be from 0": [file(settings={"xp_skill": -1})],
    "“chess” is not a system": [file(settings={"system": "chess"}), file(skills=[HOWLING | {"system": "chess"}])],
    "In skills, entry 2: .*“name” is missing": [file(skills=[HOWLING, {}])],
    "In skills: “howling” is there twice": [file(skills=[HOWLING, HOWLING | {"name": "howling"}])],
    "In skills: The limit is 500 entries": [file(skills=[HOWLING] * 501)],
    "at “Sneak”: Body/Mind/Soul already has Sneak": [file(skills=[HOWLING | {"name": "Sneak"}])],
    "at “Dazzle”: Body/Mind/Soul already has Dazzle": [file(skills=[HOWLING | {"name": "Dazzle"}])],
    "Poetry is already defined for DSA5": [file(skills=[HOWLING | {"name": "Poetry"}])],
    "In abilities, at “Howling”: .* already has": [file(skills=[HOWLING], abilities=[{"name": "Howling"}])],
    "at “Bite”: It needs Howling": [file(abilities=[{"name": "Bite", "requires": {"Howling": 1}}])],
    "at “Bite”: cost must be from 0": [file(abilities=[{"name": "Bite", "cost": -1}])],
    "players would read the name": [file(abilities=[{"name": "A", "requires": {"B": 1}}, {"name": "B", "npc": True}])],
    "“Fire Arrow” is there twice": [file(abilities=[{"name": "fire arrow"}, {"name": "Feuerpfeil"}])],
    "would need itself": [
        file(abilities=[{"name": "Ash", "requires": {"bite": 1}}, {"name": "Bite", "requires": {"ash": 1}}])
    ],
    "In conditions, at “Wet”: penalty must be": [file(conditions=[{"name": "Wet", "penalty": 100}])],
    "In conditions, at “Wet”: .*“rounds” is not a field": [file(conditions=[{"name": "Wet", "rounds": 2}])],
    "In templates, at “Wolf”: Armour must be": [file(templates=[WOLF | {"armour": -1}])],
    "In npcs, at “Wolf”: .*needs a value for Mind and Soul": [file(npcs=[WOLF | {"attributes": {"Body": 3}}])],
    "In npcs, at “Wolf”: This file is from a newer": [file(npcs=[WOLF | {"version": 99}])],
    "Neither the file nor this server defines Bite": [file(npcs=[WOLF | {"abilities": {"Bite": 1}}])],
    "“Bowe” .did you mean Bow": [file(npcs=[WOLF | {"skills": [{"name": "Bowe", "value": 1}]}])],
    "In plans, at “Ford”: The number of Rat": [file(plans=[{"name": "Ford", "squads": [{"name": "Rat", "count": 0}]}])],
    "A plan needs someone to fight": [file(plans=[{"name": "Ford", "squads": [{"name": "Rat", "role": "allies"}]}])],
    "definitions of its own": [file(npcs=[WOLF | {"definitions": {"conditions": [{"name": "Wet"}]}}])],
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(cause):
    for data in REFUSED[cause]:
        with pytest.raises(Refusal, match=cause):
            read(data)


def test_a_file_may_rely_on_the_server_and_on_its_own_later_entries():
    abilities = [{"name": "Ash", "requires": {"bite": 1, "dazzle": 2}}, {"name": "Bite", "requires": {"howling": 1}}]
    wolf = WOLF | {"skills": [{"name": "howling", "value": 2}], "abilities": {"ash": 1, "DAZZLE": 1}}
    incoming = read(b"\xef\xbb\xbf" + file(npcs=[wolf], abilities=abilities, skills=[HOWLING]))
    assert [each.requires for each in incoming.library.own_abilities] == [{"Bite": 1, "Dazzle": 2}, {"Howling": 1}]
    sheet = incoming.npcs[0].characters[0].sheet
    assert (sheet.abilities, sheet.skills["Howling"].attributes) == ({"Ash": 1, "Dazzle": 1}, ("Soul",))
    assert proposed(incoming, material(HERE)).npcs[0].new.npc


@pytest.mark.parametrize("npc", [True, False])
def test_abilities_are_judged_beside_those_that_replace_the_servers(npc):
    held = Library(own_abilities=(Ability("Ash", requires={"Bite": 1}, npc=not npc), Ability("Bite", npc=not npc)))
    given = [{"name": "ash", "requires": {"Bite": 1}, "npc": npc}, {"name": "Bite", "npc": npc}]
    expected = tuple(replace(ability, npc=npc) for ability in held.own_abilities)
    assert read(file(abilities=given), held).library.own_abilities == expected


def test_every_setting_is_a_rule_or_belongs_to_its_server():
    staying = set(Settings.__struct_fields__) - document.rules_of(Settings()).keys()
    assert staying == {"gm_role", "gm_member", "gm_name", "language"}


def test_all_that_threefold_ships_comes_back_as_it_went():
    shipped = [(game, each) for game in SYSTEMS.values() for each in game.templates]
    held = material(
        Library(own_abilities=SHIPPED, conditions=dict(SYSTEMS["dsa5"].conditions)),
        [Template(f"{game.key} {each.name}", as_template(each.sheet)) for game, each in shipped],
        [Character(1, 1, f"{game.key} {each.name}", game.ordinary(each.sheet), npc=True) for game, each in shipped],
    )
    incoming = read(document.write(held, 2**20)[1], held.library)
    assert len(incoming.npcs) > 10 and not proposed(incoming, held).changes_something


def test_a_template_of_another_game_is_not_replaced():
    held = material(templates=[replace(SYSTEMS["arkania"].templates[0], name="Wolf")])
    with pytest.raises(Refusal, match="Wolf is already a"):
        proposed(read(file(templates=[WOLF]), NO_DEFINITIONS), held)


def test_a_file_that_was_checked_against_other_definitions_is_not_stored():
    with pytest.raises(Refusal, match="changed while I read the file"):
        proposed(read(file(), HERE), material())


@pytest.mark.parametrize("where", ["in the file", "on the server"])
def test_an_ability_is_checked_with_the_condition_that_it_names(where):
    jinx = {"name": "Jinx", "roll": "initiative", "condition": "Hexed"}
    carried = [{"name": "Hexed", "penalty": 2}] if where == "in the file" else []
    library = HERE if carried else Library(conditions={"Hexed": Condition(2)})
    with pytest.raises(Refusal, match="An initiative roll has no target"):
        read(file(abilities=[jinx], conditions=carried), library)
