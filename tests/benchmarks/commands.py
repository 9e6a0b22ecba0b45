"""The CPU of every command and button."""

from . import report
from .lockstep import Costs, measure, rehearse
from .scripts import characters, equipment, fights, groups, items, plans, rolling, server
from .stage import IN_FLIGHT, idle_bot, perform, real_bot
from .tables import furnished

# Scripts, by the number of tables that play them. Each lot has tables of its own, and 24 play one at a time.
LOTS = (
    (64, (rolling.checks, rolling.free_rolls, rolling.suggestions, rolling.macros, rolling.around_rolls)),
    (64, (groups.group_check, groups.group_modes, fights.fight, fights.brawl)),
    (64, (fights.armed_fight, equipment.small)),
    (8, (groups.crowd, rolling.large_sheet, equipment.large, fights.battle, fights.horde, fights.spellfight)),
    (24, (rolling.history, groups.contests, characters.sheets, characters.career, characters.creation)),
    (2, (plans.plans,)),
    (
        16,
        (
            rolling.fate_points,
            characters.files,
            server.definitions,
            server.settings_and_help,
            server.lists,
            server.material,
        ),
    ),
    (24, (items.carrying,)),
)
ONLY_ONE_AT_A_TIME = (items.carrying, rolling.large_sheet, equipment.large, fights.battle, plans.plans)
"""Sheets and fights at their limits, which no evening has dozens of at once."""
NOISE = 1.1
"""What "no more than" allows: two measurements of the same thing differ by up to this much."""


async def run(options):
    async with idle_bot() as floor, real_bot() as stage:
        await _every_command(options, floor, stage)
        await _long_fight(options, floor, stage)


async def _every_command(options, floor, stage):
    alone, crowded, plays = Costs(), Costs(), []
    for lot, (size, scripts) in enumerate(LOTS):
        (spare,), tables = await furnished(stage, [lot]), None
        numbers = range(100 * (lot + 1), 100 * (lot + 1) + min(size, IN_FLIGHT if options.quick else size))
        for script in scripts:
            steps = await rehearse(script, spare)
            if rows := {row: kind for kind, row, _ in steps if options.wants(row)}:
                tables = tables or await furnished(stage, numbers)
                plays.append((script, tables, rows))
    for _ in range(options.rounds):
        for script, tables, rows in plays:
            await measure(alone, script, floor, [tables[: 8 if options.quick else 24]], rows)
        for script, tables, rows in plays:
            hot_rows = [row for row, kind in rows.items() if kind.frequent]
            if hot_rows and script not in ONLY_ONE_AT_A_TIME:
                await measure(crowded, script, floor, [tables], hot_rows, IN_FLIGHT)
    _show("One at a time", alone, "")
    _show(f"{IN_FLIGHT} in flight", crowded, f", {IN_FLIGHT} in flight")
    _show_growth(alone)


async def _long_fight(options, floor, stage):
    last = 10 if options.quick else 100
    young = await furnished(stage, range(1000, 1008))
    await perform([fights.fight_until(table, 1) for table in young])
    names = {row: f"{row}, round {last} against round 1" for _, row, _ in await rehearse(fights.volley, young[0])}
    rows = [row for row, name in names.items() if options.wants(name)]
    if not rows:
        return
    old, costs = await furnished(stage, range(1008, 1016)), Costs()
    await perform([fights.fight_until(table, last) for table in old])
    for _ in range(2 * options.rounds):
        await measure(costs, fights.volley, floor, [young, old], rows)
    lines = []
    for row in rows:
        to_floor = [f"{costs.ratio(row, side):.2f}×" for side in (1, 2)]
        lines.append([row, *to_floor, *report.at_most(names[row], costs.ratio(row, 2, base=1), NOISE)])
    report.table(["In a fight of 10", "Round 1, to the floor", f"Round {last}", "Growth", "Target", "Met"], lines)


def _show_growth(costs):
    few, many = fights.AUTO_ROWS
    compared = (
        (f"Auto, for each of {many} foes against each of {few}", *fights.AUTO_ROWS.values(), few / many, 1),
        ("A cast at 10 targets against one at 1", *fights.CAST_ROWS.values(), 1, 2),
    )
    lines = [
        [name, *report.at_most(name, share * costs.seconds(large, 1) / costs.seconds(small, 1), most)]
        for name, small, large, share, most in compared
        if small in costs.kinds and large in costs.kinds
    ]
    report.table(["Growth", "CPU", "Target", "Met"], lines)


def _show(title, costs, suffix):
    lines = []
    for row, kind in costs.kinds.items():
        times = [report.micro(costs.seconds(row, side)) for side in (1, 0)]
        lines.append([row, *times, *report.at_most(row + suffix, costs.ratio(row, 1), kind.most)])
    report.table([title, "CPU (µs)", "Floor (µs)", "Ratio", "Target", "Met"], lines)
