"""The bad traits among a Helden-Software hero's advantages and disadvantages."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from rules.base import limits
from rules.base.words import clip
from rules.files.base.cells import whole_number
from rules.files.base.entries import Vocabulary
from rules.reading.spelling import fold

# The file does not mark them, and debts or an advantage's level have a number too.
_BAD_TRAITS = frozenset(
    fold(name)
    for name in (
        *("Arroganz", "Autoritätsgläubig", "Blutdurst", "Brünstigkeit", "Eitelkeit", "Geiz"),
        *("Gerechtigkeitswahn", "Größenwahn", "Krankhafte Reinlichkeit", "Neid", "Rachsucht"),
        *("Sonnensucht", "Spielsucht", "Streitsucht", "Verschwendungssucht", "Verwöhnt"),
    )
)
_STARTS = ("angstvor", "vorurteile", "weltfremd")
_ENDS = ("angst", "phobie")


def bad_traits(hero: Element, words: Vocabulary) -> Iterator[tuple[str, int | None]]:
    """Names with their values. `Vorurteile gegen` keeps its value and its subject in child elements."""
    for entry in hero.iterfind("vt/vorteil"):
        name = entry.get("name", "")[: limits.NAME_LENGTH]
        known, key = words.known(name), fold(name)
        in_table = known is not None and known.kind == "flaw"
        if not (in_table or key in _BAD_TRAITS or key.startswith(_STARTS) or key.endswith(_ENDS)):
            continue
        given = [part.get("value", "")[: limits.NAME_LENGTH] for part in (entry, *entry.iter("auswahl"))]
        numbers = [number for number in map(whole_number, given) if number is not None]
        subjects = [] if in_table else [text for text in given if text and whole_number(text) is None]
        yield clip(" ".join([name, *subjects]), limits.NAME_LENGTH), numbers[0] if numbers else None
