"""Finding a Helden-Software hero's elements, and reading their numbers."""

from xml.etree.ElementTree import Element

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.files.base.cells import whole_number
from rules.files.base.places import cited

_SECTIONS = {
    "eigenschaft": "eigenschaften",
    "vorteil": "vt",
    "sonderfertigkeit": "sf",
    "talent": "talentliste",
    "zauber": "zauberliste",
    "kampfwerte": "kampf",
    "gegenstand": "gegenstände",
    "muenze": "geldboerse",
    "heldenausruestung": "ausrüstungen",
}
NEEDED = frozenset([*_SECTIONS, *_SECTIONS.values()])


def listed(hero: Element, tag: str) -> list[Element]:
    """Finds the hero's elements with a tag, in their section or directly under the hero.

    Version 5.1.0 and older have no sections. The same tags deeper down are not the hero's, but an animal's.
    """
    return [*hero.iterfind(f"{_SECTIONS[tag]}/{tag}"), *hero.iterfind(tag)]


def number(element: Element, key: str = "value", default: str = "") -> int:
    text = element.get(key) or default
    if (found := whole_number(text)) is None:
        refusal = msg("The {field} of {name} is {text}, not a whole number. Export the hero again.")
        raise Refusal(refusal.given(field=key, name=cited(element.get("name", element.tag)), text=cited(text)))
    return found


def levels(hero: Element) -> dict[str, int]:
    """The hero's advantages, disadvantages and special abilities, each with its level, or 1 if it has none."""
    gifts = [*listed(hero, "vorteil"), *listed(hero, "sonderfertigkeit")]
    return {gift.get("name", ""): whole_number(gift.get("value", "")) or 1 for gift in gifts}


def place_of(element: Element, key: str) -> tuple[str, str]:
    """Returns an item's name, from the attribute `key`, and the slot that tells items of one name apart."""
    return element.get(key, ""), element.get("slot", "0")


def part_of(element: Element | None, *tags: str) -> Element:
    """The first child with one of these tags, or an empty element."""
    children = [] if element is None else [child for tag in tags for child in element.iterfind(tag)]
    return children[0] if children else Element(tags[0])
