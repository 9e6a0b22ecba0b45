"""A fight for each game in which spells, conditions and allies all play a part."""

import re
from typing import NamedTuple


class Game(NamedTuple):
    """What differs between the games in that fight."""

    system: str
    attributes: str
    skills: str
    magic: str
    energy: str
    success: tuple[int, ...]
    """Faces with which a spell succeeds."""
    undefended: tuple[int, ...]
    """Faces with which a goblin fails to defend against a spell, where it may try."""
    blow: tuple[int, ...]
    """Faces with which a goblin's attack succeeds."""
    shield: int


def _three_d20(system, attributes):
    return Game(system, "14 " * attributes, "Sorcery (MU/KL/CH) 10", "Sorcery", "AsP", (2, 3, 4), (), (2,), 2)


BMS = Game("bms", "3/4/2", "Elementary Magic 3", "Elementary Magic", "Mana", (4, 5, 6), (1,), (6,), 3)
DSA5 = _three_d20("dsa5", 8)
GAMES = [BMS, _three_d20("arkania", 7), _three_d20("dsa41", 8), DSA5]


async def caster(player, game=BMS):
    """Mira has 40 life and 30 energy. Fireball costs 6 and is readied, Ward costs 3, and Mend 2."""
    await adventurer(player, "Mira", game)
    await player("counter set", name=game.energy, max=30)
    on_skill = {} if game is BMS else {"skill": game.magic}
    burns = {"damage": "2d6", "condition": "Burning", "rounds": "2", "targets": 2}
    await player("spell set", name="Fireball", cost="6", **burns, **on_skill)
    await player("spell set", name="Ward", cost="3", condition="Shielded", rounds="2", **on_skill)
    await player("spell set", name="Mend", cost="2", healing="1d6+1", **on_skill)
    await player("weapon ready", name="Fireball")


async def adventurer(player, name, game=BMS):
    values = {"attributes": game.attributes, "skills": game.skills, "life": 40}
    await player("character create", name=name, system=game.system, freeform=True, **values)


async def skirmish(table, game=BMS):
    """Round 1, in the order Mira, Borin, the allied Guard (20 life), Goblin 1 and 2 (30 life), and the Boss (50)."""
    await caster(table.ann, game)
    await adventurer(table.bo, "Borin", game)
    await table.gm("encounter start")
    await table.ann("encounter join", initiative=20)
    await table.bo("encounter join", initiative=15)
    await table.gm("encounter add", name="Guard", life=20, initiative=10, ally=True)
    await table.gm("encounter add", name="Goblin", count=2, life=30, initiative=5)
    await table.gm("encounter add", name="Boss", life=50, initiative=1)
    await table.gm("encounter next")


async def standing(table, name):
    """A combatant's life, its energy if it has any, and the turns left of each timed condition, as a GM reads them."""
    shown = (await table.gm("encounter show", target=name)).text
    numbers = re.findall(r"(Life|Mana|AsP) (-?\d+)/", shown) + re.findall(r"(\w+) \((\d+) turns?\)", shown)
    return {"energy" if what in ("Mana", "AsP") else what: int(number) for what, number in numbers}


def offered(where, prompt):
    message = getattr(where, "message", where)
    return [option["label"] for option in message.menu(prompt)["options"]]
