"""Threefold's benchmarks. They print Markdown, and say of each target whether it was met."""

import argparse
import asyncio
import time
from pathlib import Path

from . import commands, dice, everyday, forecasts, imports, load, memory, odds, report, scale, server_files

SECTIONS = {
    "everyday": everyday.run,
    "commands": commands.run,
    "load": load.run,
    "scale": scale.run,
    "memory": memory.run,
    "forecasts": forecasts.run,
    "imports": imports.run,
    "server": server_files.run,
    "odds": odds.run,
    "dice": dice.run,
}


def read_options():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="section", help=f"{', '.join(SECTIONS)}; all unless named")
    parser.add_argument("--only", default="", metavar="WORD", help="only the rows with this in their name")
    parser.add_argument("--quick", action="store_true", help="small sizes and few rounds: a trial, not a result")
    parser.add_argument("--rounds", type=int, help="rounds to take the median of; 5 unless given, or 2 with --quick")
    parser.add_argument("--files", nargs="+", type=Path, default=[], help="further hero files for imports")
    parser.add_argument(
        "--against",
        type=Path,
        metavar="FOLDER",
        help="for everyday: a checkout of 2.0.0 or a later commit to compare with",
    )
    options = parser.parse_args()
    if options.against and not (options.against / "bot.py").exists():
        parser.error(f"{options.against} must hold bot.py")
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"there is no section {', '.join(unknown)}")
    options.rounds = options.rounds or (2 if options.quick else 5)
    options.wants = lambda row: options.only.casefold() in row.casefold()
    return options


async def main(options):
    report.machine(options)
    for name in options.sections or SECTIONS:
        started = time.perf_counter()
        report.say(f"## {name.capitalize()}")
        await SECTIONS[name](options)
        report.say(f"This section took {time.perf_counter() - started:.0f} s.")
    report.summary()


if __name__ == "__main__":
    asyncio.run(main(read_options()))
