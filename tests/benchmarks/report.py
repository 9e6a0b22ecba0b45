"""Printing Markdown, and keeping count of the targets."""

import os
import platform
import re
import sqlite3
import tempfile
from importlib.metadata import distributions
from pathlib import Path
from statistics import quantiles

import psutil

from .stage import SPEED_UPS

PACKAGES = ("discord.py", "aiohttp", "aiosqlite", "msgspec", *SPEED_UPS, "icepool", "d20")
_verdicts = []


def say(text):
    print(text, end="\n\n", flush=True)


def table(header, rows):
    """The first column is a name, and the others are figures."""
    if rows:
        lines = [header, ["---", *["--:"] * (len(header) - 1)], *rows]
        say("\n".join(f"| {' | '.join(line)} |" for line in lines))


def untargeted(value, unit="×"):
    return [f"{value:,.2f}{unit}", "–", "–"]


def at_most(name, value, target, unit="×"):
    """Three cells: the value, its target, and whether it was met."""
    if target is None:
        return untargeted(value, unit)
    return _judge(name, f"{value:,.2f}{unit}", f"≤ {target:g}{unit}", value <= target)


def at_least(name, value, target, unit="×"):
    return _judge(name, f"{value:,.2f}{unit}", f"≥ {target:g}{unit}", value >= target)


def micro(seconds):
    return f"{seconds * 1e6:,.{0 if seconds >= 1e-4 else 1}f}"


def milli(seconds):
    return f"{seconds * 1e3:,.1f}"


def percentile(values, percent):
    return quantiles(values, n=100, method="inclusive")[percent - 1]


def machine(options):
    installed = {package.name: package.version for package in distributions()}
    versions = [f"Python {platform.python_version()}", f"SQLite {sqlite3.sqlite_version}"]
    versions += [f"{name} {installed[name]}" for name in PACKAGES if name in installed]
    memory = psutil.virtual_memory().total / 2**30
    say("# Benchmarks")
    say(
        f"- Machine: {_processor()}, {os.cpu_count()} cores, {memory:.0f} GiB, {platform.system()}, "
        f"databases on {_file_system()}, load average {psutil.getloadavg()[0]:.1f} at the start\n"
        f"- Versions: {', '.join(versions)}\n"
        f"- Medians of {options.rounds} rounds{', at the small sizes of --quick' if options.quick else ''}. "
        f"The floor is a do-nothing command of a stock discord.py bot, without {', '.join(SPEED_UPS)}, "
        "measured in turn with ours."
    )


def summary():
    missed = [cells for cells, met in _verdicts if not met]
    say(f"## Targets\n\n{len(_verdicts) - len(missed)} of {len(_verdicts)} were met.")
    table(["Missed", "Measured", "Target"], missed)


def _judge(name, value, target, met):
    _verdicts.append(([name, value, target], met))
    return [value, target, "yes" if met else "**no**"]


def _processor():
    info = Path("/proc/cpuinfo")
    named = info.exists() and re.search(r"model name\s*: (.+)", info.read_text())
    return named[1] if named else platform.processor() or platform.machine()


def _file_system():
    """Worth knowing, since on tmpfs a commit waits for no disk."""
    folder = Path(tempfile.gettempdir()).resolve()
    mounts = [mount for mount in psutil.disk_partitions(all=True) if folder.is_relative_to(mount.mountpoint)]
    return max(reversed(mounts), key=lambda mount: len(mount.mountpoint)).fstype
