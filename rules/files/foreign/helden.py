"""Helden-Software's DSA 4.1 heroes."""

from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import clip, msg
from rules.characters.values import Value
from rules.files.base import entries
from rules.files.base.cells import whole_number
from rules.files.base.entries import Vocabulary
from rules.files.base.omissions import Omission, Reason, omitted
from rules.files.base.places import at, cited, require_few_enough, require_system
from rules.files.base.reading import Imported, Reading
from rules.files.foreign import xml_tree
from rules.files.foreign.helden_flaws import bad_traits
from rules.games.arkania.editions import half_up
from rules.games.interface.traits import Trait
from rules.games.registry import SYSTEMS
from rules.reading.spelling import fold
from rules.sheets.library import Library
from rules.sheets.sheet import BASE_VALUES, Sheet

SYSTEM = "dsa41"
# A hero's animals have attributes of their own, among the belongings.
_SECTIONS = frozenset({"eigenschaften", "talentliste", "zauberliste", "kampf", "vt"})
_LANGUAGES = ("Sprachen kennen", "Lesen/Schreiben")


def read(text: str, wanted: str | None, library: Library, most: int) -> Reading:
    heroes = xml_tree.parse(text, "helden", _SECTIONS).findall("held")
    require_system(SYSTEM, wanted)
    if not heroes:
        raise Refusal(msg("This Helden-Software file holds no hero. Open one there, and export it as XML."))
    require_few_enough(len(heroes), most)
    words = Vocabulary(SYSTEMS[SYSTEM], library)
    characters = []
    for hero in heroes:
        with at(msg("In the hero's name")):
            name = entries.name_of(hero.get("name", ""))
        missed: dict[Reason, list[str]] = defaultdict(list)
        with at(name):
            sheet = _Hero(hero, words, missed).sheet()
        gaps = [gap for reason, names in missed.items() for gap in omitted(reason, names)]
        characters.append(Imported(name, sheet, gaps=(*gaps, Omission("not held"))))
    entries.require_distinct(character.name for character in characters)
    return Reading(SYSTEM, tuple(characters), whole=False)


class _Hero:
    def __init__(self, element: Element, words: Vocabulary, missed: dict[Reason, list[str]]) -> None:
        self._element, self._words, self._missed = element, words, missed
        self._stats = {stat.get("name", ""): stat for stat in element.iterfind("eigenschaften/eigenschaft")}
        self._found: dict[str, Value] = {}

    def sheet(self) -> Sheet:
        for name in self._stats:
            if (trait := self._words.known(name)) and trait.kind == "attribute":
                self._add(Value(trait, self._stat(name)))
        attributes = self._words.playable(self._words.sheet(list(self._found.values()))).attributes
        self._add_skills()
        for name, value in bad_traits(self._element, self._words):
            if value is None:
                self._missed["no value"].append(name)
            else:
                self._add(Value(self._words.flaw(name), value))
        life = None
        if "Lebensenergie" in self._stats:
            life = attributes["KO"] + half_up(attributes["KK"], 2) + self._stat("Lebensenergie")
        # Alone among the values, ini already includes its mod.
        initiative = _number(self._stats["ini"]) if "ini" in self._stats else None
        start = Sheet(SYSTEM, life=life, initiative=initiative, imported=True)
        techniques = {technique.trait.name: technique for technique in self._techniques()}
        return self._words.sheet([*self._found.values(), *techniques.values()], start)

    def _stat(self, name: str) -> int:
        return _number(self._stats[name]) + _number(self._stats[name], "mod", "0")

    def _add(self, value: Value) -> None:
        if self._found.setdefault(fold(value.trait.name), value) is not value:
            self._missed["name taken"].append(value.trait.name)

    def _add_skills(self) -> None:
        talents = self._element.findall("talentliste/talent")
        spells = self._element.findall("zauberliste/zauber")
        limits.at_most(
            len(talents) + len(spells),
            limits.SKILLS_PER_SHEET,
            msg("The limit is {limit} talents and spells. Remove some."),
        )
        namesakes = defaultdict(list)
        for element in (*talents, *spells):
            namesakes[fold(entries.name_of(element.get("name", "")))].append(element)
        for elements in namesakes.values():
            telling = [key for key in ("repraesentation", "variante") if len({e.get(key, "") for e in elements}) > 1]
            for element in elements:
                suffix = ", ".join(filter(None, (element.get(key, "")[:100].strip() for key in telling)))
                name = clip(element.attrib["name"] + (f" ({suffix})" if suffix else ""), limits.NAME_LENGTH)
                if trait := self._skill(name, element):
                    self._add(Value(trait, _number(element)))

    def _skill(self, name: str, element: Element) -> Trait | None:
        try:
            return self._words.skill(name, element.get("probe", ""), _group(name, element))
        except Refusal:
            known = self._words.known(name)
            self._missed["name taken" if known and known.kind != "skill" else "no attributes"].append(name)
            return None

    def _techniques(self) -> Iterator[Value]:
        if "at" in self._stats and "pa" in self._stats:
            yield Value(self._words.technique(BASE_VALUES), self._stat("at"), self._stat("pa"))
        for values in self._element.iterfind("kampf/kampfwerte"):
            name, attack, parry = values.get("name", ""), values.find("attacke"), values.find("parade")
            if attack is not None:
                with at(msg("In {field} {name}", field="kampfwerte", name=cited(name))):
                    yield Value(self._words.technique(name), _number(attack), None if parry is None else _number(parry))
        for talent in self._element.iterfind("talentliste/talent"):
            known = self._words.known(talent.get("name", ""))
            if known and known.skill and known.skill.group == "ranged" and "fk" in self._stats:
                yield Value(self._words.technique(known.name), self._stat("fk") + _number(talent))


def _group(name: str, element: Element) -> str:
    if element.tag == "zauber":
        return "spells"
    return "languages" if name.startswith(_LANGUAGES) else "other"


def _number(element: Element, key: str = "value", default: str = "") -> int:
    text = element.get(key) or default
    if (number := whole_number(text)) is None:
        refusal = msg("The {field} of {name} is {text}, not a whole number. Export the hero again.")
        raise Refusal(refusal.given(field=key, name=cited(element.get("name", element.tag)), text=cited(text)))
    return number
