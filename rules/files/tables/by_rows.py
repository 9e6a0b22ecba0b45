"""A table with a row for each character, under a row of labels."""

from collections.abc import Callable

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.files.base import cells, entries
from rules.files.base.places import at, in_row
from rules.files.tables.csv_fields import FIELDS
from rules.files.tables.csv_layout import Line, Table, label_of, line_of
from rules.files.tables.csv_rows import Row

_REMARKS = (*cells.NOTE_HEADINGS, *cells.SUM_HEADINGS)
_NO_CHARACTERS = (*cells.ATTRIBUTE_HEADINGS, *cells.GROUP_HEADINGS, *_REMARKS)


def table(rows: list[Row], header: Row, is_label: Callable[[str], bool]) -> Table:
    # A row with one cell is the heading of a section, or a footnote.
    below = [row for row in rows if row.number > header.number and len(row.cells) > row.first + 1]
    body = [row for row in below if row.cells != header.cells]
    naming = _column_of_names(header, body, is_label)
    attributes, group = (_headed(body, naming, words) for words in (cells.ATTRIBUTE_HEADINGS, cells.GROUP_HEADINGS))
    notes = [row.cell(naming) for row in body if row.cell(naming).lower() in _REMARKS]
    body = [row for row in body if row.cell(naming).lower() not in _NO_CHARACTERS]
    lines = _for_everyone([row for row in rows if row.number < header.number], len(body))
    for column in range(max(len(row.cells) for row in (header, *body))):
        if column == naming:
            continue
        heading, values = header.cell(column), [row.cell(column) for row in body]
        if heading.lower() in (*_REMARKS, *cells.NUMBERING_HEADINGS):
            notes.append(heading)
        elif heading:
            lines.append(line_of(heading, attributes.cell(column), group.cell(column), Row(column, values)))
        elif any(values):
            notes.append(cells.column_letters(column))
    return Table(_names(body, naming), lines, notes, {position: row.number for position, row in enumerate(body)})


def _column_of_names(header: Row, body: list[Row], is_label: Callable[[str], bool]) -> int:
    """Finds the column of names: the one that is headed so, or else the first with words that are no value."""
    headings = [cell.lower() for cell in header.cells]
    for word in cells.NAME_HEADINGS:
        if word in headings:
            return headings.index(word)
    width = max(len(row.cells) for row in (header, *body))
    worded = [
        column
        for column in range(width)
        if header.cell(column).lower() not in cells.NOTE_HEADINGS
        and not is_label(header.cell(column))
        and any(row.cell(column) and cells.whole_number(row.cell(column)) is None for row in body)
    ]
    for field in (None, "hero_type"):
        for column in worded:
            if FIELDS.get(label_of(header.cell(column))) == field:
                return column
    raise Refusal(msg("Row {row} holds headings, but none is for names. Add a column headed Name.", row=header.number))


def _headed(body: list[Row], naming: int, headings: tuple[str, ...]) -> Row:
    return next((row for row in body if row.cell(naming).lower() in headings), Row(0, []))


def _for_everyone(above: list[Row], characters: int) -> list[Line]:
    """Turns a row like `System, dsa5` above the table into a line that holds for every character."""
    stating = (row for row in above if FIELDS.get(label_of(row.cells[row.first])) == "system")
    return [line_of("System", "", "", Row(row.first + 1, [row.cell(row.first + 1)] * characters)) for row in stating]


def _names(body: list[Row], naming: int) -> dict[int, str]:
    names = {}
    for position, row in enumerate(body):
        with at(in_row(row.number)):
            if not row.cell(naming):
                column = cells.column_letters(naming)
                raise Refusal(msg("It has values, but no name. Put one in column {column}.", column=column))
            names[position] = entries.name_of(cells.unguard(row.cell(naming)))
    entries.require_distinct(names.values())
    return names
