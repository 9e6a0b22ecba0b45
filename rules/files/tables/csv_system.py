"""Which game a table is for."""

from collections.abc import Callable, Iterable

from rules.base.errors import Refusal
from rules.base.words import Text, all_of, any_of, msg
from rules.files.base import cells, entries
from rules.files.base.entries import Vocabulary
from rules.files.base.places import at, require_system
from rules.files.tables.csv_fields import FIELDS
from rules.files.tables.csv_labels import meaning_of
from rules.files.tables.csv_layout import Line, Table
from rules.games.registry import SYSTEMS
from rules.sheets.library import Library

_TELLING_ATTRIBUTES = 3
"""Fewer prove nothing: a Body/Mind/Soul table may have a row called Charisma."""


def game_of(table: Table, wanted: str | None, library: Library, default: str) -> Vocabulary:
    games = {key: Vocabulary(system, library) for key, system in SYSTEMS.items()}
    lines = [line for line in table.lines if table.has_values(line)]
    if stated := _stated(table, lines):
        require_system(stated, wanted)
        return games[stated]
    found = {key: _attributes(lines, words) for key, words in games.items()}
    possible = _best(list(games), found.__getitem__)
    if found[possible[0]] < _TELLING_ATTRIBUTES:
        possible = list(games)
    if wanted:
        if wanted not in possible:
            raise Refusal(
                msg(
                    "This table has the attributes of {systems}, and you chose {system}. Change the system option, "
                    "or the attribute rows.",
                    systems=any_of(_titles(possible)),
                    system=SYSTEMS[wanted].title,
                )
            )
        return games[wanted]
    # Seven attributes are all of Arkania's, and one short of the later editions'.
    possible = _best(possible, lambda key: found[key] == len(SYSTEMS[key].attributes))
    possible = _best(possible, lambda key: sum(_fits(line, games[key]) for line in lines))
    if len(possible) > 1 and default not in possible:
        raise Refusal(
            msg(
                "This table could be for {systems}. Say which with the system option.",
                systems=any_of(_titles(possible)),
            )
        )
    return games[default if default in possible else possible[0]]


def _stated(table: Table, lines: list[Line]) -> str | None:
    keys: dict[str, None] = {}
    for line in lines:
        if not line.attributes and FIELDS.get(line.label) == "system":
            with at(table.line_place(line)):
                given = (line.row.cell(column) for column in table.names)
                keys |= {entries.system_named(cell).key: None for cell in given if not cells.is_blank(cell)}
                if len(keys) > 1:
                    raise Refusal(msg("One table cannot mix {systems}. Split the file.", systems=all_of(_titles(keys))))
    return next(iter(keys), None)


def _attributes(lines: list[Line], words: Vocabulary) -> int:
    traits = filter(None, (words.known(line.label) for line in lines))
    return len({trait.name for trait in traits if trait.kind == "attribute"})


def _fits(line: Line, words: Vocabulary) -> int:
    """Scores how well a line fits a game: 1 if it is understood, and 2 if it is a known name with attributes."""
    try:
        understood = meaning_of(line.label, line.attributes, "", words) is not None
    except Refusal:
        return 0
    return understood + bool(line.attributes and words.known(line.label))


def _best(keys: list[str], score: Callable[[str], int]) -> list[str]:
    scores = {key: score(key) for key in keys}
    return [key for key in keys if scores[key] == max(scores.values())]


def _titles(keys: Iterable[str]) -> list[Text]:
    return [SYSTEMS[key].title for key in keys]
