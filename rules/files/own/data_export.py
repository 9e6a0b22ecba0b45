"""Reading the characters in a file from /data export."""

from msgspec import Raw, Struct

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.files.base import entries, json_text
from rules.files.base.coverage import Contents
from rules.files.base.omissions import Omission, omitted
from rules.files.base.places import at, require_few_enough
from rules.files.own import threefold
from rules.reading.spelling import fold
from rules.sheets.library import Library


class _Export(Struct):
    characters: list[Raw]
    deleted_characters: list[Raw] = []
    macros: dict[str, Raw] = {}


def read(data: bytes, wanted: str | None, library: Library, most: int) -> Contents:
    export = json_text.skim(data, _Export)
    if not export.characters:
        raise Refusal(
            msg("This data export holds no character in play. If it came in several files, import another one.")
        )
    require_few_enough(len(export.characters), most)
    readings = []
    for number, document in enumerate(export.characters, 1):
        with at(msg("Character {number}", number=number)):
            readings.append(threefold.read(bytes(document), wanted, library))
    characters = tuple(character for reading in readings for character in reading.characters)
    entries.require_distinct(character.name for character in characters)
    # A reading has the definitions of one game. Abilities need theirs, while a skill rolls without.
    system = max(readings, key=lambda reading: (len(reading.abilities), len(reading.skills))).system
    skills = {fold(skill.name): skill for reading in readings if reading.system == system for skill in reading.skills}
    abilities = {fold(ability.name): ability for reading in readings for ability in reading.abilities}
    conditions = {fold(name): (name, values) for reading in readings for name, values in reading.conditions.items()}
    left_out = [omission for reading in readings for omission in reading.left_out]
    others = [skill.name for reading in readings if reading.system != system for skill in reading.skills]
    left_out += omitted("other game", (name for name in others if not library.own_skills.get(name)))
    if export.deleted_characters:
        left_out.append(Omission("deleted characters"))
    left_out += omitted("macros", export.macros)
    definitions = tuple(skills.values()), tuple(abilities.values())
    silent_on = max((reading.silent_on for reading in readings), key=len)
    return Contents(
        system, characters, *definitions, tuple(left_out), conditions=dict(conditions.values()), silent_on=silent_on
    )
