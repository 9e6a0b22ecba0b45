"""The bad traits among a Helden-Software hero's advantages and disadvantages, which the file does not mark."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from rules.base import limits
from rules.base.words import clip
from rules.files.base.cells import whole_number
from rules.files.base.entries import Vocabulary
from rules.files.foreign.helden_elements import listed
from rules.reading.spelling import fold

_BAD_TRAITS = frozenset(
    fold(name)
    for name in (
        *("Arroganz", "Autoritätsgläubig", "Blutdurst", "Brünstigkeit", "Eitelkeit", "Geiz"),
        *("Gerechtigkeitswahn", "Größenwahn", "Krankhafte Reinlichkeit", "Neid", "Rachsucht"),
        *("Sensibler Geruchssinn", "Sonnensucht", "Spielsucht", "Streitsucht", "Verschwendungssucht", "Verwöhnt"),
    )
)
_STARTS = ("angstvor", "vorurteile", "weltfremd")
_ENDS = ("angst", "phobie")
_USUAL_VALUES = range(5, 13)
# These have a level or an amount, which may be as high as a bad trait's value.
_NEVER_ROLLED = tuple(
    fold(start)
    for start in (
        *("Astral", "Ausdauernd", "Ausrüstungsvorteil", "Besonderer Besitz", "Feind", "Gebildet", "Guter Ruf"),
        *(
            "Herausragend",
            "Hohe",
            "Kurzatmig",
            "Natürlicher",
            "Niedrige",
            "Prinzipientreue",
            "Schlechter Ruf",
            "Schulden",
            "Sucht",
            "Verbindungen",
        ),
    )
)


class Peculiarity(NamedTuple):
    """One advantage or disadvantage of a hero."""

    name: str
    value: int | None
    bad_trait: bool


def peculiarities(hero: Element, words: Vocabulary) -> Iterator[Peculiarity]:
    """Yields the hero's advantages and disadvantages.

    Some, like `Vorurteile gegen`, keep their value and their subject in child elements.
    """
    for entry in listed(hero, "vorteil"):
        name = entry.get("name", "")[: limits.NAME_LENGTH]
        if not name.strip():
            continue
        given = [part.get("value", "")[: limits.NAME_LENGTH] for part in (entry, *entry.iter("auswahl"))]
        value = next((number for number in map(whole_number, given) if number is not None), None)
        if known := words.known(name):
            yield Peculiarity(name, value, known.kind == "flaw" or fold(name) in _BAD_TRAITS)
        else:
            subjects = [text for text in given if text and whole_number(text) is None]
            yield Peculiarity(clip(" ".join([name, *subjects]), limits.NAME_LENGTH), value, _is_bad(fold(name), value))


def _is_bad(key: str, value: int | None) -> bool:
    if key in _BAD_TRAITS or key.startswith(_STARTS) or key.endswith(_ENDS):
        return True
    return value in _USUAL_VALUES and not key.startswith(_NEVER_ROLLED)
