"""How long a server's file takes at the server's limits, and what it does to everyone else."""

import asyncio
import gzip
import json
from itertools import count
from statistics import median

from rules.base import limits
from rules.files.own.document import FORMAT, SERVER_FORMAT, VERSION
from tests.support.loopback import File

from . import report
from .stage import real_bot
from .tables import TALENTS, furnished

MOST = limits.DEFINITIONS_PER_SERVER
SKILLS_ON_A_SHEET = (12, 60, limits.SKILLS_PER_SHEET)
_servers = count()


async def run(options):
    lines = []
    async with real_bot() as stage:
        (bystanders,) = await furnished(stage, [0])
        for skills in SKILLS_ON_A_SHEET:
            name = f"Server's file, {skills} skills on each sheet"
            if not options.wants(name):
                continue
            content = json.dumps(full_server(skills), separators=(",", ":")).encode()
            rounds = [await _round(stage, bystanders, gzip.compress(content)) for _ in range(options.rounds)]
            lines.append(
                [name, f"{len(content) / 2**20:.1f}", *map(report.milli, map(median, zip(*rounds, strict=True)))]
            )
    steps = ["/data import (ms)", "Import (ms)", "/data export (ms)", "Longest /check meanwhile (ms)"]
    report.table(["500 of everything", "MiB", *steps], lines)


def full_server(skills_on_a_sheet):
    """A server's file with as many of everything as a server may have."""
    numbers = range(MOST)
    skills = [{"name": f"Craft {n}", "attributes": [("Body", "Mind", "Soul")[n % 3]]} for n in numbers]

    def sheet(name, n):
        held = [skills[(n + step) % MOST] | {"value": 1 + (n * step) % 5} for step in range(skills_on_a_sheet)]
        return {
            **{"format": FORMAT, "version": VERSION, "name": name, "system": "bms", "npc": True, "max_life": 10 + n},
            **{"attributes": {"Body": 3, "Mind": 2, "Soul": 1 + n % 4}, "skills": held, "abilities": {f"Trick {n}": 1}},
            **{"weapons": [{"name": "Claws", "damage": f"1d6+{n % 9}"}], "readied": "Claws"},
        }

    def ability(n):
        needs = {f"Craft {n}": 1, **({f"Trick {n - 1}": 1} if n % 5 else {})}
        description = (f"The trick numbered {n}. " * 60)[: limits.DESCRIPTION_LENGTH]
        return {"name": f"Trick {n}", "description": description, "requires": needs, "condition": f"Curse {n}"}

    return {
        "format": SERVER_FORMAT,
        "version": 1,
        "skills": [skill | {"system": "bms"} for skill in skills],
        "abilities": [ability(n) for n in numbers],
        "conditions": [{"name": f"Curse {n}", "penalty": 1 + n % 3, "damage": "1d6"} for n in numbers],
        "templates": [sheet(f"Kind {n}", n) for n in numbers],
        "npcs": [sheet(f"Beast {n}", n) for n in range(limits.CHARACTERS_PER_GM)],
        "plans": [
            {"name": f"Fight {n}", "squads": [{"name": f"Beast {(n + step) % MOST}", "count": 2} for step in range(10)]}
            for n in numbers
        ],
    }


async def _round(stage, bystanders, content):
    """The seconds that each step of a move takes on a new server, and then the longest wait on another."""
    moving, waits = asyncio.create_task(_move(stage, content)), []
    while not moving.done():
        waits.append(
            (await bystanders.pick(bystanders.heroes).slash("check", skill=bystanders.pick(TALENTS))).total_seconds
        )
        await asyncio.sleep(0.01)
    return [*moving.result(), max(waits)]


async def _move(stage, content):
    gm = stage.member("Mover", guild=f"Moves {next(_servers)}", manage=True)
    question = await gm.slash("data import", file=File("server.json.gz", content))
    done = await gm.click(question.message, "Import")
    exported = await gm.slash("data export", server=True)
    assert exported.files, "the export was refused"
    return [each.total_seconds for each in (question, done, exported)]
