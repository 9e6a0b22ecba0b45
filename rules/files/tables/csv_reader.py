"""Reading a table's columns as sheets."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Text, msg
from rules.characters.values import Value
from rules.creation.orders import as_template
from rules.files.base import cells, entries
from rules.files.base.entries import Vocabulary
from rules.files.base.omissions import Omission, omitted
from rules.files.base.places import at, cited, in_row, placed, require_few_enough, some, unknown_names, with_hints
from rules.files.base.reading import Imported, Reading
from rules.files.tables.csv_labels import Field, Meaning, meaning_of
from rules.files.tables.csv_system import game_of
from rules.files.tables.csv_table import Line, Table, read_table
from rules.games.registry import SYSTEMS
from rules.reading.spelling import fold
from rules.sheets.library import Library
from rules.sheets.sheet import Skill

_ANSWERS = {
    **dict.fromkeys(("yes", "true", "ja", "wahr", "x", "1"), True),
    **dict.fromkeys(("no", "false", "nein", "falsch", "0"), False),
}


def read(text: str, wanted: str | None, library: Library, default: str, most: int, *, templates: bool) -> Reading:
    table = read_table(text, library)
    require_few_enough(sum(_is_used(table, column) for column in table.names), most)
    words = game_of(table, wanted, library, default)
    meant, unknown, nameless = [], [], []
    for line in table.lines:
        # A row with nothing but a name is the heading of a section.
        if not (table.has_values(line) or (line.label and line.attributes)):
            continue
        if not line.label:
            nameless.append(str(line.row.number))
            continue
        with at(in_row(line.row.number)):
            if meaning := meaning_of(line.label, line.attributes, line.group, words):
                meant.append((line, meaning))
            else:
                unknown.append(line.label)
    characters, empty = [], []
    for column, name in table.names.items():
        if given := [(line, meaning) for line, meaning in meant if not cells.is_blank(line.row.cell(column))]:
            characters.append(_character(name, column, given, words, templates))
        else:
            empty.append(name)
    left_out = unknown_names("unknown row", unknown, words.index, words.system)
    if not characters:
        nothing = msg("This table has no column with {system} values.", system=words.system.title)
        raise Refusal(nothing, *map(unknown_rows, left_out))
    left_out += omitted("nameless row", nameless) + omitted("remarks", table.notes) + omitted("empty column", empty)
    return Reading(words.system.key, tuple(characters), _definitions(meant, words), left_out=tuple(left_out))


def unknown_rows(unknown: Omission) -> Text:
    return msg(
        "{names}: unknown in {system}. Correct the name, or give its attributes in a column headed Attribute.",
        names=with_hints(unknown),
        system=SYSTEMS[unknown.system].title,
    )


def _is_used(table: Table, column: int) -> bool:
    return any(not cells.is_blank(line.row.cell(column)) for line in table.lines)


def _character(
    name: str, column: int, given: list[tuple[Line, Meaning]], words: Vocabulary, template: bool
) -> Imported:
    letters = cells.column_letters(column)
    fields: dict[str, Any] = {}
    found: list[Value] = []
    parries: dict[str, int] = {}
    rows: dict[object, int] = {}
    for line, (field, trait, parry) in given:
        cell, row = line.row.cell(column), line.row.number
        try:
            if (earlier := rows.setdefault((trait.kind, trait.name, parry) if trait else field, row)) != row:
                raise Refusal(
                    msg("{name} already has a value in row {row}. Keep one.", name=cited(line.label), row=earlier)
                )
            if trait and parry:
                parries[trait.name] = _number(cell)
            elif trait:
                found.append(Value(trait, _number(cell)))
            elif field and field != "system":
                fields[field] = _READERS.get(field, _number)(cell)
        except Refusal as refusal:
            place = msg("Row {row}, column {column} ({name})", row=row, column=letters, name=name)
            raise placed(place, refusal.text) from None
    with at(msg("In column {column} ({name})", column=letters, name=name)):
        found = [v._replace(parry=parries.pop(v.trait.name, None)) if v.trait.kind == "technique" else v for v in found]
        if parries:
            raise Refusal(
                msg("{weapons} has a parry, but no attack. Add a row like Attack: Swords.", weapons=some(parries))
            )
        damage = limits.within(msg("Damage"), fields.pop("damage", 0), 0, limits.LIFE)
        npc = fields.pop("npc", False)
        sheet = words.sheet(found, replace(words.blank, **fields))
        if template:
            return Imported(name, as_template(sheet), npc=npc)
        return Imported(name, words.playable(sheet), damage, npc)


def _definitions(meant: list[tuple[Line, Meaning]], words: Vocabulary) -> tuple[Skill, ...]:
    skills: dict[str, Skill] = {}
    for line, (_, trait, _) in meant:
        if line.attributes and trait and trait.skill and trait.name not in words.system.skills:
            skills.setdefault(fold(trait.name), Skill(trait.name, trait.skill.attributes))
    return tuple(skills.values())


def _number(cell: str) -> int:
    if (number := cells.whole_number(cell)) is None:
        raise Refusal(
            msg("{cell} is not a plain whole number. Write it like 12 or -3, or leave it empty.", cell=cited(cell))
        )
    return number


def _answer(cell: str) -> bool:
    if cell.lower() not in _ANSWERS:
        raise Refusal(msg("{cell} is neither yes nor no.", cell=cited(cell)))
    return _ANSWERS[cell.lower()]


_READERS: dict[Field, Callable[[str], object]] = {
    "race": lambda cell: entries.race_of(cells.unguard(cell)),
    "hero_type": lambda cell: entries.name_of(cells.unguard(cell)),
    "freeform": _answer,
    "corrected": _answer,
    "npc": _answer,
}
