"""How long /character import takes, and what a very large file does to everyone else."""

import asyncio
from itertools import count
from statistics import median

from rules.base import limits
from rules.files import MAX_BYTES
from tests.rules.files.workbook import ods, xlsx
from tests.support.loopback import File

from . import hero_files, report
from .stage import idle_bot, real_bot
from .tables import TALENTS, furnished

HELDEN_BYTES, OPTOLITH_BYTES = 70_000, 7_000
MOST_BELONGINGS_BYTES = 2**20
"""Near the number of values that a JSON file may hold."""
_servers = count()


async def run(options):
    async with idle_bot() as floor, real_bot() as stage:
        await _usual_files(options, floor, stage)
        await _workbooks(options, stage)
        await _largest_files(options, stage)


async def _usual_files(options, floor, stage):
    more_talents = [*hero_files.TALENTS, *(f"Wissen {number}" for number in range(430))]
    pairs = {
        "Helden-Software XML": (
            hero_files.helden("Alrik", size=HELDEN_BYTES),
            hero_files.helden("Alrik", more_talents, size=10 * HELDEN_BYTES),
        ),
        "Optolith JSON": [hero_files.optolith("Alrik", times * OPTOLITH_BYTES) for times in (1, 10)],
        **{path.name: [path.read_bytes()] for path in options.files},
    }
    lines = []
    for name in filter(options.wants, pairs):
        rounds = [[await _timed(floor, stage, content) for content in pairs[name]] for _ in range(3 * options.rounds)]
        usual = None
        for content, samples in zip(pairs[name], zip(*rounds, strict=True), strict=True):
            seconds, ratio = map(median, zip(*samples, strict=True))
            if usual is None:
                row, usual = name, seconds
                verdict = report.at_most(f"Import of {row}", seconds * 1e3, 50, " ms")
            else:
                row = f"{name}, ten times the size"
                verdict = report.at_most(f"Import of {row}", seconds / usual, 10)
            lines.append([row, f"{len(content) / 1024:,.0f}", f"{ratio:.0f}×", report.milli(seconds), *verdict])
    report.table(["File", "KiB", "CPU, to the floor", "Answered (ms)", "Measured", "Target", "Met"], lines)


async def _workbooks(options, stage):
    """A process of its own reads them, whose CPU the bot's would leave out. So this is the wait alone."""
    lines = []
    for kind, workbook in (("xlsx", xlsx), ("ods", ods)):
        for heroes in (1, limits.CHARACTERS_PER_MEMBER):
            row, content = f"Workbook, .{kind}, {heroes} × {len(TALENTS)} talents", workbook(_party(heroes))
            if options.wants(row):
                waits = [(await _import(stage, content)).total_seconds for _ in range(3 * options.rounds)]
                lines.append([row, f"{len(content) / 1024:,.0f}", report.milli(median(waits))])
    report.table(["File", "KiB", "Answered (ms)"], lines)


def _party(heroes):
    """A column for each."""
    virtues = [[key, *(9 + hero % 5 for hero in range(heroes))] for key in ("CO", "WI", "IN", "CH", "DE", "AG", "ST")]
    talents = [[name, *((row + hero) % 7 - 3 for hero in range(heroes))] for row, name in enumerate(TALENTS)]
    return [["Name", *(f"Hero {hero + 1}" for hero in range(heroes))], *virtues, *talents]


async def _largest_files(options, stage):
    files = {
        "10 MiB of Helden-Software events": hero_files.helden("Alrik", size=MAX_BYTES),
        "1 MiB of Optolith belongings": hero_files.optolith("Alrik", MOST_BELONGINGS_BYTES),
        "10 MiB of Optolith avatar": hero_files.optolith("Alrik", MAX_BYTES, avatar=MAX_BYTES - OPTOLITH_BYTES),
    }
    (table,), lines = await furnished(stage, [0]), []
    for name in filter(options.wants, files):
        usual, meanwhile, longest, imports = [], [], [], []
        for _ in range(options.rounds):
            usual += [await _check(table) for _ in range(50)]
            importing, waits = asyncio.create_task(_import(stage, files[name])), []
            while not importing.done():
                waits.append(await _check(table))
            imports.append(importing.result().total_seconds)
            meanwhile += waits
            longest.append(max(waits))
        times = [report.milli(median(each)) for each in (imports, usual, meanwhile)]
        lines.append(
            [name, *times, *report.at_most(f"Longest /check during {name}", median(longest) * 1e3, 100, " ms")]
        )
    header = ["File", "Answered (ms)", "/check before (ms)", "/check meanwhile (ms)", "Longest", "Target", "Met"]
    report.table(header, lines)


def _import(stage, content):
    """On a new server each time, so that nothing is there to be replaced."""
    member = stage.member("Importer", guild=f"Imports {next(_servers)}")
    return member.slash("character import", file=File("hero", content))


async def _timed(floor, stage, content):
    cpu, (answer,) = await stage.cpu_of([_import(stage, content)], 1)
    nothing, _ = await floor.cpu_of(list(floor.nothing(32)), 1)
    return answer.total_seconds, cpu / nothing


async def _check(table):
    return (await table.pick(table.heroes).slash("check", skill=table.pick(TALENTS))).total_seconds
