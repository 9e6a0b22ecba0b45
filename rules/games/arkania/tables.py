"""Reading the 3d20 games' attributes and talents from their data files."""

from rules.base.tables import aliases, table
from rules.sheets.sheet import Attribute, Skill


def read_attributes(column: str) -> list[Attribute]:
    return [
        Attribute(row[column], row["name"], (*filter(None, (row["arkania"], row["later"])), *aliases(row)))
        for row in table("rules.games.arkania", "attributes.tsv")
        if row[column]
    ]


def read_talents(package: str, file: str) -> dict[str, Skill]:
    return {
        row["name"]: Skill(row["name"], tuple(row["attributes"].split("/")), row["group"], aliases(row))
        for row in table(package, file)
    }
