"""Helden-Software's DSA 4.1 heroes."""

from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import clip, msg
from rules.characters.bounds import checked
from rules.characters.values import Value
from rules.files.base import entries
from rules.files.base.entries import Vocabulary
from rules.files.base.omissions import Omission, Reason, omitted
from rules.files.base.places import at, cited, require_few_enough, require_system
from rules.files.base.reading import Imported, Reading
from rules.files.foreign import xml_tree
from rules.files.foreign.helden_armour import NATURAL_ARMOUR, armoured
from rules.files.foreign.helden_elements import NEEDED, levels, listed, number
from rules.files.foreign.helden_equipment import equipped
from rules.files.foreign.helden_flaws import peculiarities
from rules.games.arkania.editions import half_up
from rules.games.dsa.magic import from_attributes
from rules.games.dsa.names import ASTRAL, COMBAT_REFLEXES, DODGE, INURED, KARMA, REGENERATION
from rules.games.dsa41.combat import Dsa41Combat
from rules.games.dsa41.encumbrance import SHARES, read_share
from rules.games.dsa41.magic import Dsa41Magic
from rules.games.dsa41.talents import SHIELDS
from rules.games.interface.traits import Trait
from rules.games.registry import SYSTEMS
from rules.reading.spelling import fold
from rules.sheets.library import Library
from rules.sheets.sheet import BASE_VALUES, Counter, Share, Sheet

SYSTEM = "dsa41"
_LANGUAGES = ("Sprachen kennen", "Lesen/Schreiben")
_SPELLCASTERS = frozenset({"Vollzauberer", "Halbzauberer", "Viertelzauberer"})
_INITIATIVE = {"Kampfgespür": 2}
_WITH_A_SHIELD = {"Linkhand": 1, "Schildkampf I": 2, "Schildkampf II": 2}
_EXTRAS = {
    DODGE: {"Ausweichen I": 3, "Ausweichen II": 3, "Ausweichen III": 3, "Flink": 1, "Zwergenwuchs": 1, "Behäbig": -1},
    COMBAT_REFLEXES: {"Kampfreflexe": 1},
    REGENERATION[None]: {"Schlechte Regeneration": -1},
    REGENERATION[ASTRAL]: {"Regeneration I": 1, "Regeneration II": 1, "Astraler Block": -1},
}
"""What advantages, disadvantages and special abilities add to a sheet's values, whatever their level."""
_BY_LEVEL = {REGENERATION[None]: "Schnelle Heilung", REGENERATION[ASTRAL]: "Astrale Regeneration"}
_COUNTED = frozenset([*(name for bonuses in _EXTRAS.values() for name in bonuses), *_BY_LEVEL.values(), NATURAL_ARMOUR])


def read(text: str, wanted: str | None, library: Library, most: int) -> Reading:
    heroes = xml_tree.parse(text, "helden", NEEDED).findall("held")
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
            sheet, unequipped = equipped(_Hero(hero, words, missed).sheet(), hero, words)
            sheet, unworn = armoured(sheet, hero)
            checked(sheet)
        gaps = [gap for reason, names in missed.items() for gap in omitted(reason, names)]
        characters.append(Imported(name, sheet, gaps=(*gaps, *unequipped, *unworn, Omission("not held"))))
    entries.require_distinct(character.name for character in characters)
    return Reading(SYSTEM, tuple(characters), whole=False)


class _Hero:
    def __init__(self, element: Element, words: Vocabulary, missed: dict[Reason, list[str]]) -> None:
        self._element, self._words, self._missed = element, words, missed
        self._stats = {stat.get("name", ""): stat for stat in listed(element, "eigenschaft")}
        self._gifts = levels(element)
        self._found: dict[str, Value] = {}

    def sheet(self) -> Sheet:
        for name in self._stats:
            if (trait := self._words.known(name)) and trait.kind == "attribute":
                self._add(Value(trait, self._stat(name)))
        attributes = self._words.playable(self._words.sheet(list(self._found.values()))).attributes
        self._add_skills()
        self._add_flaws()
        life = None
        if "Lebensenergie" in self._stats:
            life = attributes["KO"] + half_up(attributes["KK"], 2) + self._stat("Lebensenergie")
        start = Sheet(
            SYSTEM,
            life=life,
            initiative=self._initiative(),
            imported=True,
            counters=self._energies(attributes),
            extras=self._extras(),
            shares=self._shares(),
        )
        techniques = {technique.trait.name: technique for technique in self._techniques()}
        return self._words.sheet([*self._found.values(), *techniques.values()], start)

    def _stat(self, name: str) -> int:
        return number(self._stats[name]) + number(self._stats[name], "mod", "0")

    def _bonus(self, bonuses: dict[str, int]) -> int:
        return sum(bonus for name, bonus in bonuses.items() if name in self._gifts)

    def _initiative(self) -> int | None:
        """Returns the hero's initiative with its bonuses. Unlike other values, `ini` already includes its `mod`."""
        return number(self._stats["ini"]) + self._bonus(_INITIATIVE) if "ini" in self._stats else None

    def _extras(self) -> dict[str, int]:
        """Returns the extras that the hero's advantages and special abilities change, and no others."""
        extras = {name: self._bonus(bonuses) for name, bonuses in _EXTRAS.items()}
        for name, gift in _BY_LEVEL.items():
            extras[name] += self._gifts.get(gift, 0)
        extras[INURED] = 3 if "Rüstungsgewöhnung III" in self._gifts else 0
        extras = {name: value for name, value in extras.items() if value}
        if (trained := extras.pop(DODGE, 0)) and "pa" in self._stats:
            extras[DODGE] = self._stat("pa") + trained
        return extras

    def _energies(self, attributes: dict[str, int]) -> dict[str, Counter]:
        energies = {}
        if not _SPELLCASTERS.isdisjoint(self._gifts):
            own = "(MU+IN+CH+CH)/2" if "Gefäß der Sterne" in self._gifts else ""
            added = self._stat("Astralenergie") if "Astralenergie" in self._stats else 0
            most = from_attributes(own or Dsa41Magic.usual_formulas[ASTRAL], attributes) + added
            energies[ASTRAL] = Counter(most, follows=own)
        if "Karmaenergie" in self._stats:
            energies[KARMA] = Counter(self._stat("Karmaenergie"))
        return {name: counter for name, counter in energies.items() if counter.most > 0}

    def _shares(self) -> dict[str, Share]:
        """Returns each talent's share of encumbrance, where the file's formula differs from the table's."""
        shares = {}
        for element in listed(self._element, "talent"):
            if formula := element.get("be"):
                name = element.get("name", "")[: limits.NAME_LENGTH]
                name = name if name in SHARES else (known.name if (known := self._words.known(name)) else name)
                found, share = self._found.get(fold(name)), read_share(formula[:20])
                if found and share != SHARES.get(name, Share()):
                    shares[found.trait.name] = share
        return shares

    def _add(self, value: Value) -> None:
        if self._found.setdefault(fold(value.trait.name), value) is not value:
            self._missed["name taken"].append(value.trait.name)

    def _add_flaws(self) -> None:
        for name, value, bad_trait in peculiarities(self._element, self._words):
            if bad_trait and value is None:
                self._missed["no value"].append(name)
            elif bad_trait and value:
                self._add(Value(self._words.flaw(name), value))
            elif value and name not in _COUNTED:
                self._missed["not rolled"].append(f"{name} {value}")

    def _valued(self, tag: str) -> list[Element]:
        """Returns the elements of a tag that have a value, and notes the names that have none.

        An old file also mentions talents with no value, mostly beside the real entry.
        """
        elements = listed(self._element, tag)
        valued = [element for element in elements if element.get("value")]
        names = {element.get("name", "") for element in valued}
        for element in elements:
            if element.get("name", "") not in names:
                self._missed["no value"].append(element.get("name", ""))
        return valued

    def _add_skills(self) -> None:
        talents, spells = self._valued("talent"), self._valued("zauber")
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
                    self._add(Value(trait, number(element)))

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
            if any(entry.get("schildname") for entry in listed(self._element, "heldenausruestung")):
                yield Value(
                    self._words.technique(SHIELDS), self._stat("at"), self._stat("pa") + self._bonus(_WITH_A_SHIELD)
                )
        for values in listed(self._element, "kampfwerte"):
            name, attack, parry = values.get("name", ""), values.find("attacke"), values.find("parade")
            if attack is not None:
                with at(msg("In {field} {name}", field="kampfwerte", name=cited(name))):
                    yield Value(self._words.technique(name), number(attack), None if parry is None else number(parry))
        for talent in self._found.values():
            base = _base_of_attack(talent.trait)
            if base and base in self._stats:
                yield Value(self._words.technique(talent.trait.name), self._stat(base) + talent.number)


def _base_of_attack(talent: Trait) -> str | None:
    """Returns the base value that a talent attacks with, if it cannot parry and so has no `kampfwerte`."""
    if talent.name in Dsa41Combat.attack_only:
        return "at"
    return "fk" if talent.skill and talent.skill.group == "ranged" else None


def _group(name: str, element: Element) -> str:
    if element.tag == "zauber":
        return "spells"
    return "languages" if name.startswith(_LANGUAGES) else "other"
