"""Reading a table as sheets."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.values import Value
from rules.creation.orders import as_template
from rules.files.base import cells, entries
from rules.files.base.coverage import LATER_PARTS, Contents, SheetPart
from rules.files.base.entries import Vocabulary
from rules.files.base.gear import CounterEntry, SpellEntry, WeaponEntry, damage_taken, equipped
from rules.files.base.omissions import omitted
from rules.files.base.places import at, cited, placed, require_few_enough, some, unknown_line, unknown_names
from rules.files.base.reading import Imported
from rules.files.tables.csv_gear import GearRow, read_gear
from rules.files.tables.csv_labels import Field, Meaning, meaning_of
from rules.files.tables.csv_layout import Line, Table
from rules.files.tables.csv_system import game_of
from rules.files.tables.csv_table import read_table
from rules.games.interface.traits import Kind, Trait
from rules.reading.spelling import fold
from rules.sheets.library import Library
from rules.sheets.sheet import Skill

_GEAR_PARTS: dict[type, SheetPart] = {WeaponEntry: "weapons", CounterEntry: "counters", SpellEntry: "routines"}
_TRAIT_PARTS: dict[Kind, SheetPart] = {"extra": "extras", "attacks": "attacks"}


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
    name = table.names[column]
    fields: dict[str, Any] = {}
    found: list[Value] = []
    parries: dict[str, int] = {}
    gear: list[tuple[GearRow, object]] = []
    seen: dict[object, Line] = {}
    for line, meaning in given:
        field, trait, parry, gear_row = meaning
        cell = line.row.cell(column)
        try:
            if (earlier := seen.setdefault(meaning.key, line)) is not line:
                raise Refusal(table.given_before(earlier).given(name=cited(line.label)))
            if gear_row:
                gear.append((gear_row, gear_row.detail.read(cell)))
            elif trait and parry:
                parries[trait.name] = cells.number(cell)
            elif trait:
                found.append(_value(trait, cell, words))
            elif field and field != "system":
                fields[field] = _READERS.get(field, cells.number)(cell)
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
        damage, npc, readied = fields.pop("damage", 0), fields.pop("npc", False), fields.pop("readied", "")
        sheet = words.sheet(found, replace(words.blank, **fields))
        sheet, status = equipped(sheet, read_gear(gear, readied), words.library)
        if template:
            return Imported(name, as_template(sheet), npc=npc)
        sheet = words.playable(sheet)
        return Imported(name, sheet, damage_taken(sheet, damage), npc, status=status)


def _value(trait: Trait, cell: str, words: Vocabulary) -> Value:
    if words.system.has_combat_values and (both := cells.attack_and_parry(cell)):
        attack, parry = both
        return Value(words.technique(trait.name), attack, parry or None)
    return Value(trait, cells.number(cell))


def _silent_on(meant: list[tuple[Line, Meaning]]) -> tuple[SheetPart, ...]:
    told = {
        _GEAR_PARTS.get(meaning.gear.detail.kind) for _, meaning in meant if meaning.gear and not meaning.gear.plain
    }
    told |= {_TRAIT_PARTS.get(meaning.trait.kind) for _, meaning in meant if meaning.trait}
    return tuple(part for part in LATER_PARTS if part not in told)


def _definitions(meant: list[tuple[Line, Meaning]], words: Vocabulary) -> tuple[Skill, ...]:
    skills: dict[str, Skill] = {}
    for line, meaning in meant:
        trait = meaning.trait
        if line.attributes and trait and trait.skill and trait.name not in words.system.skills:
            skills.setdefault(fold(trait.name), Skill(trait.name, trait.skill.attributes))
    return tuple(skills.values())


_READERS: dict[Field, Callable[[str], object]] = {
    "race": lambda cell: entries.race_text(cells.unguard(cell)),
    "hero_type": lambda cell: entries.name_of(cells.unguard(cell)),
    "readied": cells.unguard,
    "freeform": cells.answer,
    "corrected": cells.answer,
    "npc": cells.answer,
}
