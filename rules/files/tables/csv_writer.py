"""Writing a character as a table."""

import csv
import io
from collections.abc import Iterator

from rules.files.base.cells import guard
from rules.files.base.declared import FILED, file_values
from rules.files.tables.csv_fields import rows_of
from rules.games.registry import system_of
from rules.sheets.sheet import Character

Cell = str | int


def write_csv(character: Character) -> bytes:
    """Writes a character as CSV. Every skill brings its attributes, so the server's definitions are not needed."""
    system, sheet = system_of(character), character.sheet
    rows: list[list[Cell]] = [
        ["Name", system.wording.attribute_column, "Group", character.name],
        ["System", "", "", system.key],
    ]
    rows += ([key, "", "", value] for key, value in sheet.attributes.items())
    rows += ([name, "/".join(r.attributes), r.group, r.value] for name, r in sheet.skills.items())
    rows += ([label, "", "", value] for label, value in _other_rows(character))
    # The game's tables know the groups of their own skills.
    if not any(rating.group for name, rating in sheet.skills.items() if name not in system.skills):
        rows = [[label, attributes, value] for label, attributes, _, value in rows]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([*rows[0][:-1], guard(character.name)])
    writer.writerows(map(_written, row) for row in rows[1:])
    # Excel takes a file for UTF-8 only with the byte-order mark.
    return text.getvalue().encode("utf-8-sig")


def _written(cell: Cell) -> Cell:
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    return guard(cell) if isinstance(cell, str) else cell


def _other_rows(character: Character) -> Iterator[tuple[str, Cell]]:
    # In two rows, since a spreadsheet turns 12/9 into a date.
    for name, technique in character.sheet.techniques.items():
        yield f"Attack: {name}", technique.attack
        if technique.parry is not None:
            yield f"Parry: {name}", technique.parry
    for key, value in file_values(character).items():
        if key not in ("system", "attributes", "skills", "techniques"):
            yield from rows_of(FILED[key], value)
