"""How many fights a forecast plays in its time, and what that does to the rest of the bot."""

import asyncio
import re
import time
from statistics import median
from unittest.mock import patch

from rules.encounters import automatic
from tests.support.forecasts import STARTING_PARTIES, planned, played, shipped, starting_party
from tests.support.heroes import VIRTUES

from . import report
from .memory import MOST_MIB
from .stage import real_bot

FOES = {"bms": ("Wolf", 7), "arkania": ("Goblin", 7)}
FIGHTS = 100


async def run(options):
    report.table(
        ["Four heroes against", "Turns a fight", "Turns for each CPU second", "Target", "Met"],
        [_speed(system, options) for system in FOES],
    )
    lines = []
    async with real_bot() as stage:
        for system, (foe, count) in FOES.items():
            gm, player = await _party(stage, system)
            lines += await _answers(options, gm, player, f"{count} {foe}", system, least_fights=400)
        lines += await _answers(options, gm, player, "46 Rat", system, least_fights=None)
        lines.append(["Resident afterwards", *report.at_most("Memory", stage.bot.rss() / 2**20, MOST_MIB, " MiB")])
    report.table(["/encounter plan", "Measured", "Target", "Met"], lines)


def _speed(system, options):
    foe, count = FOES[system]
    setup = planned(starting_party(system), shipped(system, foe), count)
    with patch.object(automatic, "play_turn", wraps=automatic.play_turn) as counted:
        played(setup, FIGHTS)
    seconds = []
    for _ in range(options.rounds):
        started = time.process_time()
        played(setup, FIGHTS)
        seconds.append(time.process_time() - started)
    name, turns = f"{count} {foe}, {system}", counted.call_count
    return [name, f"{turns / FIGHTS:.0f}", *report.at_least(f"Turns, {name}", turns / median(seconds), 25_000, "")]


async def _party(stage, system):
    attributes = {"attributes": VIRTUES} if system == "arkania" else {}
    for template in STARTING_PARTIES[system]:
        player = stage.member(f"{template}'s player", guild=system)
        await player.slash("character create", name=template, system=system, template=template, **attributes)
    return stage.member(f"GM of {system}", guild=system, manage=True), player


async def _answers(options, gm, player, foes, system, least_fights):
    seconds, fights, waits = [], [], []
    for _ in range(options.rounds):
        planning = asyncio.ensure_future(gm.slash("encounter plan", foes=foes))
        while not planning.done():
            waits.append((await player.slash("check", skill="Tracking")).total_seconds)
            await asyncio.sleep(0.02)
        seconds.append(planning.result().total_seconds)
        fights.append(int(re.search(r"from ([\d,]+) fight", planning.result().text)[1].replace(",", "")))
    name, number = f"{foes}, {system}", median(fights)
    counted = report.at_least(f"Fights, {name}", number, least_fights, "") if least_fights else None
    return [
        [f"{name}: answered in", *report.at_most(f"Forecast, {name}", median(seconds), 2, " s")],
        [f"{name}: fights", *(counted or report.untargeted(number, ""))],
        [
            f"{name}: p99 of /check beside it",
            *report.at_most(f"/check beside {name}", report.percentile(waits, 99) * 1e3, 100, " ms"),
        ],
    ]
