"""A table with a column for each character, beside a column of labels."""

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.files.base import cells, entries
from rules.files.base.places import at, cited, in_row
from rules.files.tables.csv_fields import FIELDS
from rules.files.tables.csv_layout import SHAPE, Line, NoTable, Table, label_of, line_of
from rules.files.tables.csv_rows import MOST_CHARACTERS, TOO_WIDE, Row

_CORNERS = ("talent", "talents", "skill", "skills", *cells.NAME_HEADINGS, *cells.ATTRIBUTE_HEADINGS)


def table(rows: list[Row], left: int, first: Row | None, name: str | None) -> Table:
    """Reads rows as a table of characters.

    `left` is the column of labels, and `first` the first row with a known one.
    """
    exported = _is_an_export(rows)
    if first and not exported:
        for row in rows:
            if (values := _heading(row, left, cells.VALUE_HEADINGS)) is not None and _is_a_header(row, left):
                return _of_one(rows, row, left, values, first, name)
    header = _header(rows, left, first)
    # Whatever else stands above the header is a title.
    body = [
        row
        for row in rows
        if row.cells != header.cells and (row.number > header.number or FIELDS.get(_label(row, left)))
    ]
    lines = _lines(header, body, left)
    others = _other_columns(header, left, max(len(row.cells) for row in (header, *body)))
    columns = [column for column in others if _holds_a_character(header, body, column, left)]
    if exported and not columns:
        columns = others[:1]
    notes = [header.cell(column) for column in others if column not in columns and header.cell(column)]
    names = _names(header, [line.row for line in lines if line.label], columns)
    return Table(names, lines, notes, exported=exported)


def _is_an_export(rows: list[Row]) -> bool:
    """Whether the rows start as Threefold's own export does, whose character may be called anything, even Level."""
    return [row.cells[0] for row in rows[:2]] == ["Name", "System"] and len(rows[0].cells) > 2


def _is_a_header(row: Row, left: int) -> bool:
    return _corner_likeness(_label(row, left).lower()) > 1 or _heading(row, left, cells.ATTRIBUTE_HEADINGS) is not None


def _of_one(rows: list[Row], header: Row, left: int, values: int, first: Row, name: str | None) -> Table:
    """Reads the table of a single character, under a header like `Talent, Probe, FW`.

    A name and the attributes may stand above the header, each beside its label.
    """
    body = []
    for row in rows:
        label, beside = _label(row, left), next(filter(None, row.cells[left + 1 :]), "")
        if row.cell(values).lower() in cells.VALUE_HEADINGS:
            continue
        if label.lower().rstrip(":") in cells.NAME_HEADINGS:
            name = cells.unguard(beside) or name
        elif row.number > header.number:
            body.append(row)
        elif row.number >= first.number or FIELDS.get(label):
            moved = {left: row.cell(left), values: row.cell(values) or beside}
            body.append(Row(row.number, [moved.get(column, "") for column in range(max(moved) + 1)]))
    if not name:
        refusal = msg("The column {heading} names no character. Give the name option, or add a row like Name, Alrik.")
        raise Refusal(refusal.given(heading=cited(header.cell(values))))
    others = (header.cell(column) for column in _other_columns(header, left, len(header.cells)) if column != values)
    return Table({values: entries.name_of(name)}, _lines(header, body, left), list(filter(None, others)))


def _lines(header: Row, body: list[Row], left: int) -> list[Line]:
    attributes, group = _heading(header, left, cells.ATTRIBUTE_HEADINGS), _heading(header, left, cells.GROUP_HEADINGS)
    return [line_of(row.cell(left), row.cell(attributes), row.cell(group), row) for row in body]


def _other_columns(header: Row, left: int, width: int) -> list[int]:
    taken = left, _heading(header, left, cells.ATTRIBUTE_HEADINGS), _heading(header, left, cells.GROUP_HEADINGS)
    return [column for column in range(width) if column not in taken]


def _holds_a_character(header: Row, body: list[Row], column: int, left: int) -> bool:
    """Whether a column holds a character, and not notes, sums, row numbers or the names of sections."""
    heading = header.cell(column).lower()
    if heading in (*cells.NOTE_HEADINGS, *cells.SUM_HEADINGS):
        return False
    if column > left:
        return True
    has_numbers = any(cells.whole_number(row.cell(column)) is not None for row in body)
    return has_numbers and heading not in ("", *cells.NUMBERING_HEADINGS)


def _label(row: Row, left: int) -> str:
    return label_of(row.cell(left))


def _heading(row: Row, left: int, headings: tuple[str, ...]) -> int | None:
    return next((column for column, cell in enumerate(row.cells) if column != left and cell.lower() in headings), None)


def _header(rows: list[Row], left: int, first: Row | None) -> Row:
    """Finds the header: of the rows above the first known value, the one that names the most columns."""
    above = [row for row in rows if first is None or row.number < first.number]
    if marked := [row for row in above if _heading(row, left, cells.ATTRIBUTE_HEADINGS) is not None]:
        return marked[0]
    if first is None:
        raise NoTable
    filled = {column for row in rows[len(above) :] for column, cell in enumerate(row.cells) if cell and column != left}

    def likeness(row: Row) -> tuple[int, int]:
        corner = _label(row, left).lower()
        # "Hero type" is a field, and also what a table of hero types has in its corner.
        if FIELDS.get(corner) not in (None, "hero_type"):
            return 0, 0
        given = [cell for column, cell in enumerate(row.cells) if column in filled and not cells.is_blank(cell)]
        named = [cell for cell in given if corner in _CORNERS or cells.whole_number(cell) is None]
        return len(named), _corner_likeness(corner)

    best = max(reversed(above), key=likeness, default=None)
    if best is None or not likeness(best)[0]:
        raise Refusal(msg("Row {row} holds values, but no row above it holds names.", row=first.number), SHAPE)
    return best


def _corner_likeness(corner: str) -> int:
    """How much a row's first cell looks like a header's. It decides between rows that name as many columns."""
    if corner in _CORNERS:
        return 3
    if not corner:
        return 2
    return 0 if FIELDS.get(corner) else 1


def _names(header: Row, body: list[Row], columns: list[int]) -> dict[int, str]:
    names = {}
    for column in columns:
        with at(msg("Row {row}, column {column}", row=header.number, column=cells.column_letters(column))):
            if header.cell(column):
                names[column] = entries.name_of(cells.unguard(header.cell(column)))
            elif used := next((row for row in body if not cells.is_blank(row.cell(column))), None):
                raise Refusal(msg("The column has a value in row {row}, but no name. Put one on top.", row=used.number))
    if len(names) > MOST_CHARACTERS:
        raise Refusal(TOO_WIDE)
    with at(in_row(header.number)):
        entries.require_distinct(names.values())
    return names
