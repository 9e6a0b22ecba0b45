"""What the name at the start of a row means."""

import re
from contextlib import suppress
from typing import Literal, NamedTuple

from rules.base.errors import Refusal
from rules.characters import values
from rules.files.base.entries import Vocabulary
from rules.files.tables.csv_gear import GearRow, gear_row, plain_counter_row
from rules.games.interface.traits import Trait
from rules.reading.lists import Pair
from rules.reading.names import Names
from rules.reading.spelling import fold

Field = Literal[
    "system", "race", "hero_type", "life", "points", "experience", "damage", "freeform", "corrected", "npc", "readied"
]
LABELS: dict[Field, tuple[str, ...]] = {
    "system": ("System",),
    "race": ("Race", "Rasse", "Spezies"),
    "hero_type": ("Hero type", "Type", "Typus"),
    "life": ("Max life", "Maximum life", "Life", "Life points", "Lebensenergie", "LeP", "LE"),
    "points": ("Creation points",),
    "experience": ("Experience", "XP"),
    "damage": ("Damage",),
    "freeform": ("Freeform",),
    "corrected": ("Corrected",),
    "npc": ("NPC",),
    "readied": ("Readied",),
}
FIELDS: Names[Field] = Names(LABELS.items())

_PREFIXED = re.compile(r"(attack|parry|flaw|ability) ?: ?(.+)", re.IGNORECASE)


class Meaning(NamedTuple):
    field: Field | None = None
    trait: Trait | None = None
    parry: bool = False
    gear: GearRow | None = None

    @property
    def key(self) -> object:
        """Rows with the same key give the same value."""
        if self.gear:
            return self.gear.detail, fold(self.gear.name)
        return (self.trait.kind, self.trait.name, self.parry) if self.trait else self.field


def is_prefixed(label: str) -> bool:
    return _PREFIXED.fullmatch(label) is not None or gear_row(label) is not None


def meaning_of(label: str, attributes: str, group: str, words: Vocabulary) -> Meaning | None:
    """A row with attributes is a skill whatever its name, so no skill can be mistaken for a field."""
    known = words.known(label)
    if attributes and not (known and known.kind == "attribute"):
        return Meaning(trait=words.skill(label, attributes, group))
    if field := FIELDS.get(label):
        return Meaning(field)
    if gear := gear_row(label):
        return Meaning(gear=gear)
    if prefixed := _PREFIXED.fullmatch(label):
        kind = prefixed[1].lower()
        trait_of = {"flaw": words.flaw, "ability": words.ability}.get(kind, words.technique)
        return Meaning(trait=trait_of(prefixed[2]), parry=kind == "parry")
    if trait := known or _with_attributes(label, group, words):
        return Meaning(trait=trait)
    counter = words.counter(label)
    return Meaning(gear=plain_counter_row(counter)) if counter else None


def _with_attributes(label: str, group: str, words: Vocabulary) -> Trait | None:
    """`Balsam (KL/IN/FF)`, as /character set takes it."""
    if label.endswith(")"):
        with suppress(Refusal):
            trait = values.resolve(Pair(label, 0), words.blank, words.library).trait
            if trait.redefines and trait.skill:
                return words.skill(trait.name, "/".join(trait.skill.attributes), group)
    return None
