"""What the name at the start of a row means."""

import re
from contextlib import suppress
from typing import NamedTuple

from rules.base.errors import Refusal
from rules.characters import values
from rules.files.base.declared import FILED
from rules.files.base.entries import Vocabulary
from rules.files.tables.csv_fields import FIELDS, FieldRow, plain_counter_row, prefixed_row
from rules.games.interface.traits import Trait
from rules.reading.lists import Pair
from rules.reading.spelling import fold
from rules.sheets.sheet import TYPED_NUMBERS

_PREFIXED = re.compile(r"(attack|parry|flaw|ability) ?: ?(.+)", re.IGNORECASE)


class Meaning(NamedTuple):
    """What a row gives: a declared field, or else a trait, or the parry of a technique."""

    field: FieldRow | None = None
    trait: Trait | None = None
    parry: bool = False

    @property
    def key(self) -> object:
        """Identifies the value that the row gives, so that two rows for one value can be noticed."""
        if self.field:
            return self.field.field, self.field.detail, fold(self.field.name)
        return self.trait and (self.trait.kind, self.trait.name, self.parry)


def is_prefixed(label: str) -> bool:
    return _PREFIXED.fullmatch(label) is not None or prefixed_row(label) is not None


def meaning_of(label: str, attributes: str, group: str, words: Vocabulary) -> Meaning | None:
    """Returns what a row's label stands for, or None if it is unknown.

    A row with attributes is a skill unless it names an attribute, so no skill can be mistaken for a field.
    """
    known = words.known(label)
    if attributes and not (known and known.kind == "attribute"):
        return Meaning(trait=words.skill(label, attributes, group))
    if key := FIELDS.get(label):
        return Meaning(FieldRow(FILED[key]))
    if known and known.kind == "number":
        return Meaning(FieldRow(TYPED_NUMBERS[known.name]))
    if row := prefixed_row(label):
        return Meaning(row)
    if prefixed := _PREFIXED.fullmatch(label):
        kind = prefixed[1].lower()
        trait_of = {"flaw": words.flaw, "ability": words.ability}.get(kind, words.technique)
        return Meaning(trait=trait_of(prefixed[2]), parry=kind == "parry")
    if trait := known or _with_attributes(label, group, words):
        return Meaning(trait=trait)
    counter = words.counter(label)
    return Meaning(plain_counter_row(counter)) if counter else None


def _with_attributes(label: str, group: str, words: Vocabulary) -> Trait | None:
    """Reads a label like `Balsam (KL/IN/FF)` as a skill with its attributes, as /character set does."""
    if label.endswith(")"):
        with suppress(Refusal):
            trait = values.resolve(Pair(label, 0), words.blank, words.library).trait
            if trait.redefines and trait.skill:
                return words.skill(trait.name, "/".join(trait.skill.attributes), group)
    return None
