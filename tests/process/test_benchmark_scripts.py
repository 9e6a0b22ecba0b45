"""The benchmarks' scripts still play, and leave out no command or button. Nothing is measured here."""

from bot import Config, Threefold
from tests.benchmarks.commands import LOTS
from tests.benchmarks.everyday import SCRIPTS
from tests.benchmarks.lockstep import rehearse
from tests.benchmarks.stage import real_bot
from tests.benchmarks.tables import furnished


async def routes(stage):
    """Every command that the bot synced, and every kind of button, menu and form that it handles."""
    unstarted = Threefold(Config())
    await unstarted.add_commands()
    found = set(unstarted.router.routes)
    for name, command in stage.commands[None].items():
        children = [option["name"] for option in command.get("options", ()) if option["type"] == 1]
        found.update([f"/{name} {child}" for child in children] or [f"/{name}"])
    return found


async def test_every_command_and_button_has_a_step_in_a_script():
    played = set()
    async with real_bot() as stage:
        for table, (_, scripts) in zip(await furnished(stage, range(len(LOTS))), LOTS, strict=True):
            for script in scripts:
                played.update(route for _, _, route in await rehearse(script, table))
        untimed = sorted(await routes(stage) - played)
    assert not untimed, "add a step for each to a script in tests/benchmarks/scripts"


async def test_the_everyday_scripts_play():
    async with real_bot() as stage:
        (table,) = await furnished(stage, [0])
        played = [route for script in SCRIPTS for _, _, route in await rehearse(script, table)]
    assert played == ["/check", "/check", "/roll", "/damage", "hit", *["hit"] * 4, "auto"]
