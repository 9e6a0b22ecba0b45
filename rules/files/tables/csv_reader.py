"""Reading a table as sheets."""

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.values import Value
from rules.creation.orders import as_template
from rules.files.base import cells
from rules.files.base.coverage import Contents, silent_on
from rules.files.base.declared import read_character, with_old_refills
from rules.files.base.entries import Vocabulary
from rules.files.base.omissions import omitted
from rules.files.base.places import at, cited, placed, require_few_enough, some, unknown_line, unknown_names
from rules.files.base.reading import Imported
from rules.files.tables.csv_fields import FieldRow, gathered
from rules.files.tables.csv_labels import Meaning, meaning_of
from rules.files.tables.csv_layout import Line, Table
from rules.files.tables.csv_system import game_of
from rules.files.tables.csv_table import read_table
from rules.games.interface.traits import Trait
from rules.reading.spelling import fold
from rules.sheets.library import Library
from rules.sheets.sheet import Skill


def read(
    text: str,
    wanted: str | None,
    library: Library,
    default: str,
    most: int,
    name: str | None = None,
    *,
    templates: bool = False,
) -> Contents:
    table = read_table(text, library, name)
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
        with at(table.line_place(line)):
            if meaning := meaning_of(line.label, line.attributes, line.group, words):
                meant.append((line, meaning))
            else:
                unknown.append(line.label)
    characters, empty = [], []
    for column in table.names:
        if given := [(line, meaning) for line, meaning in meant if not cells.is_blank(line.row.cell(column))]:
            characters.append(_character(table, column, given, words, templates))
        else:
            empty.append(table.names[column])
    left_out = unknown_names("unknown row", unknown, words.index, words.system)
    if not characters:
        nothing = msg("This table has no column with {system} values.", system=words.system.title)
        raise Refusal(nothing, *map(unknown_line, left_out))
    left_out += omitted("nameless row", nameless) + omitted("remarks", table.notes) + omitted("empty column", empty)
    # An export's spells and languages are in groups, and are their sheet's own.
    skills = _definitions([(line, meaning) for line, meaning in meant if not (table.exported and line.group)], words)
    return Contents(words.system.key, tuple(characters), skills, left_out=tuple(left_out), silent_on=_silent_on(meant))


def _is_used(table: Table, column: int) -> bool:
    return any(not cells.is_blank(line.row.cell(column)) for line in table.lines)


def _character(
    table: Table, column: int, given: list[tuple[Line, Meaning]], words: Vocabulary, template: bool
) -> Imported:
    found: list[Value] = []
    parries: dict[str, int] = {}
    fields: list[tuple[FieldRow, object]] = []
    seen: dict[object, Line] = {}
    for line, meaning in given:
        field, trait, parry = meaning
        cell = line.row.cell(column)
        try:
            if (earlier := seen.setdefault(meaning.key, line)) is not line:
                raise Refusal(table.given_before(earlier).given(name=cited(line.label)))
            if field:
                fields.append((field, field.read(cell)))
            elif trait and parry:
                parries[trait.name] = cells.number(cell)
            elif trait:
                found.append(_value(trait, cell, words))
        except Refusal as refusal:
            raise placed(table.cell_place(line, column), refusal.text) from None
    with at(table.character_place(column)):
        found = [
            v._replace(parry=parries.pop(v.trait.name, v.parry)) if v.trait.kind == "technique" else v for v in found
        ]
        if parries:
            raise Refusal(
                msg("{weapons} has a parry, but no attack. Add a row like Attack: Swords.", weapons=some(parries))
            )
        values = with_old_refills(gathered(fields), words) if table.exported else gathered(fields)
        sheet = words.sheet(found)
        character = read_character(table.names[column], sheet if template else words.playable(sheet), values, words)
        return Imported(character.name, as_template(character.sheet), npc=character.npc) if template else character


def _value(trait: Trait, cell: str, words: Vocabulary) -> Value:
    if both := words.attack_and_parry(cell):
        attack, parry = both
        return Value(words.technique(trait.name), attack, parry or None)
    return Value(trait, cells.number(cell))


def _silent_on(meant: list[tuple[Line, Meaning]]) -> tuple[str, ...]:
    told = {meaning.field.field.key for _, meaning in meant if meaning.field and not meaning.field.plain}
    has_extras = any(meaning.trait and meaning.trait.kind == "extra" for _, meaning in meant)
    return silent_on({*told, "extras"} if has_extras else told)


def _definitions(meant: list[tuple[Line, Meaning]], words: Vocabulary) -> tuple[Skill, ...]:
    skills: dict[str, Skill] = {}
    for line, meaning in meant:
        trait = meaning.trait
        if line.attributes and trait and trait.skill and trait.name not in words.system.skills:
            skills.setdefault(fold(trait.name), Skill(trait.name, trait.skill.attributes))
    return tuple(skills.values())
