"""Reading the games' tables from their data files."""

import csv
from importlib.resources import files


def data_text(package: str, name: str) -> str:
    return (files(package) / "data" / name).read_text(encoding="utf-8")


def table(package: str, name: str) -> list[dict[str, str]]:
    """Reads the rows of a tab-separated file in the package's data folder."""
    return list(csv.DictReader(data_text(package, name).splitlines(), delimiter="\t", restval=""))


def aliases(row: dict[str, str]) -> tuple[str, ...]:
    return tuple(filter(None, row["also"].split("|")))
