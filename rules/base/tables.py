"""Reading the games' tables from their data files."""

import csv
from functools import cache
from importlib.resources import files


def data_text(package: str, name: str) -> str:
    return (files(package) / "data" / name).read_text(encoding="utf-8")


@cache
def table(package: str, name: str) -> list[dict[str, str]]:
    """A game and its importer read the same ones, and neither changes them."""
    return list(csv.DictReader(data_text(package, name).splitlines(), delimiter="\t", restval=""))


def aliases(row: dict[str, str]) -> tuple[str, ...]:
    return tuple(filter(None, row["also"].split("|")))
