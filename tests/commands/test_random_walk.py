"""A GM and two players do everything, in any order. See tests/support/walk for adding to it."""

import os
import re

import pytest

from tests.support.moving import move_and_compare
from tests.support.table import open_table
from tests.support.walk import commands, scenes, secrets, values
from tests.support.walk.games import GAMES, system_of_walk
from tests.support.walk.stage import Stage
from tests.support.walk.walker import Walker, commands_of

FIRST_SEED = int(os.environ.get("WALK_SEED", "0"))
FIGHTS_IN_A_WALK = 4
LEAST_WALKS, MOST_WALKS = 8, 20


async def test_the_walk_knows_every_command_and_option(table):
    tree = commands_of(table)
    assert set(tree) == {*commands.ANYONE, *commands.GM}, "list it in tests/support/walk/commands.py"
    unknown = [
        f"/{name} {option.display_name}"
        for name, command in tree.items()
        for option in command.parameters
        if option.display_name not in values.PICKED and not values.plausible(name, option.display_name)
    ]
    assert not unknown, "give it values in tests/support/walk/values.py"


async def test_no_walk_finds_a_fault(tmp_path, caplog):
    """Two walks in each system, and then more for as long as a command or a handler has never been accepted."""
    reached = set()
    for number in range(MOST_WALKS):
        system = system_of_walk(number, in_turn=LEAST_WALKS)
        async with open_table(tmp_path / f"{number}.db") as table:
            stage = Stage(table, caplog)
            walker = Walker(stage, system, FIRST_SEED + number, reached)
            try:
                await walker.set_up(scenes.CAST + (scenes.CROWD if number == 1 else []))
                await walker.walk(FIGHTS_IN_A_WALK)
                await table.gm("settings", gm=table.gm.actor)
                await move_and_compare(table, table.gm)
            except Exception:
                print(stage.replay())
                raise
            reached = stage.accepted
            missed = {*(f"/{name}" for name in walker.commands), *table.env.bot.router.routes} - reached
        if number + 1 >= LEAST_WALKS and not missed:
            break
    assert not missed, "never accepted; lead there with a scene in tests/support/walk/scenes.py"


@pytest.mark.parametrize("system", GAMES)
async def test_the_canaries_match_what_the_gm_is_shown(table, caplog, system):
    """Otherwise a change of wording could leave the walk blind."""
    stage = Stage(table, caplog)
    walker = Walker(stage, system, 0, set())
    await walker.set_up(scenes.CAST)
    sheet = await stage.run("gm", "character show", {"character": secrets.NPC})
    for kind in ("life", "armour", "attributes"):
        assert re.search(secrets.NPC_VALUES[kind], sheet.message.raw), kind
    assert secrets.NPC_SKILL in await table.gm.suggest("check", "skill", "Venom", character=secrets.NPC)


async def test_the_walk_notices_a_secret_in_a_typed_option(table, caplog):
    with pytest.raises(AssertionError, match="reached a player"):
        await Stage(table, caplog).run("gm", "encounter start", {"name": f"{secrets.HIDDEN}aa"})
