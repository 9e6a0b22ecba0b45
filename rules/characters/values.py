"""Writing named values onto a sheet. Creating, correcting and importing all come through here."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import Message, msg
from rules.characters.bounds import checked
from rules.characters.counters import counter_up_to
from rules.games.interface.system import System
from rules.games.interface.traits import TRAIT_PARTS, Trait
from rules.games.registry import SYSTEMS
from rules.reading import lists
from rules.reading.lists import Pair
from rules.reading.names import Names
from rules.reading.spelling import clean_name, fold
from rules.sheets.library import Library
from rules.sheets.sheet import BASE_VALUES, TYPED_NUMBERS, Rating, Sheet, Skill, Technique, counter_term

_WITH_ATTRIBUTES = re.compile(r"(.+?) ?\((\w+[/, ]+\w+[/, ]+\w+|(\w+))\)")


class Value(NamedTuple):
    """A number that was typed or read for one trait."""

    trait: Trait
    number: int
    parry: int | None = None
    plus: bool = False
    """It was typed with a plus, which can mean a raise."""
    alone: bool = False
    """It is a technique's only number, and the game says what that means."""


def read_values(text: str, sheet: Sheet, library: Library) -> list[Value]:
    """Reads a typed list of values, finding each name on the sheet or in the game. A repeat is refused."""
    index = SYSTEMS[sheet.system].index(sheet, library, "set")
    values = [resolve(e, sheet, library)._replace(plus=e.plus) for e in lists.entries(text, index.get)]
    seen = set()
    for trait, *_ in values:
        if (trait.kind, fold(trait.name)) in seen:
            raise Refusal(msg("{trait} is in the list twice. Give it once.", trait=trait.label))
        seen.add((trait.kind, fold(trait.name)))
    return values


def resolve(entry: Pair, sheet: Sheet, library: Library) -> Value:
    """Finds the trait that one entry of a typed list means.

    Two numbers make a technique, and attributes in brackets a skill of the sheet's own: `Balsam (KL/IN/CH) 7`.
    """
    system = SYSTEMS[sheet.system]
    index = system.index(sheet, library, "set")
    if entry.second is not None:
        return Value(
            system.combat.technique_named(entry.name, sheet, library, by_prefix=True), entry.value, entry.second or None
        )
    own = None if index.get(entry.name) else _WITH_ATTRIBUTES.fullmatch(entry.name)
    if own and (own[3] is None or _is_an_attribute(own[3])):
        return Value(own_skill(own[1], system.read_attributes(own[2]), sheet, library), entry.value)
    trait = index.get(entry.name) or _unlisted(entry.name, sheet, index)
    return Value(trait, entry.value, alone=trait.kind == "technique" and entry.value != 0)


def _unlisted(typed: str, sheet: Sheet, index: Names[Trait]) -> Trait:
    """Finds a name that the index lacks: as a counter, the start of a known name, or a spell from the game's book."""
    system = SYSTEMS[sheet.system]
    counter = system.names_of([*sheet.counters, *system.counters], "counters").get(typed)
    if counter or system.magic.is_energy(typed):
        name = counter or clean_name(typed)
        return Trait("counter", name, counter_term(name))
    book = system.magic.spell_book
    is_a_spell = book.any_starts_with(typed) or (book.has_like(typed) and not index.has_like(typed))
    if index.any_starts_with(typed) or not is_a_spell:
        return index.find(typed, *_no_such_value(system))
    spell = book.find(typed, *_no_such_value(system))
    return system.trait("skill", spell.name, spell)


def _is_an_attribute(word: str) -> bool:
    """Whether a word names an attribute in a game whose skills roll just one."""
    return any(game.attribute_names.get(word) for game in SYSTEMS.values() if game.attributes_per_skill == 1)


def _no_such_value(system: System) -> tuple[Message, Message]:
    unknown = msg("There is no {system} value called {typed}.", system=system.title)
    return unknown, system.wording.own_skill.given(example=system.example_attributes)


def own_skill(name: str, attributes: tuple[str, ...], sheet: Sheet, library: Library) -> Trait:
    """A skill with attributes that win over any table's. A known name keeps its usual spelling."""
    system = SYSTEMS[sheet.system]
    known = system.index(sheet, library, "set").get(name)
    if known and known.kind != "skill":
        raise Refusal(system.wording.takes_no_attributes.given(name=known.label))
    usual = (known.skill if known else None) or system.magic.spell_book.get(name)
    name, group = known.name if known else clean_name(name), usual.group if usual else ""
    return Trait("skill", name, system.term(name), Skill(name, attributes, group), redefines=True)


def assign(sheet: Sheet, values: Iterable[Value]) -> Sheet:
    """The sheet with these values. A 0 takes off a flaw, an ability, a technique or a pool skill."""
    system, values = SYSTEMS[sheet.system], list(values)
    # Attributes go first, so that a value which is given beside them is final.
    sheet = system.with_attributes(
        sheet, {each.trait.name: each.number for each in values if each.trait.kind == "attribute"}
    )
    held = {part: dict(getattr(sheet, part)) for part in TRAIT_PARTS.values()}
    singles = {}
    for value in values:
        kind, name = value.trait.kind, value.trait.name
        if kind not in TRAIT_PARTS:
            singles[TYPED_NUMBERS[name].name if kind == "number" else kind] = value.number
        elif (entry := _entry(sheet, value)) is None:
            held[TRAIT_PARTS[kind]].pop(name, None)
        else:
            held[TRAIT_PARTS[kind]][name] = entry
    attack, parry = singles.pop("attack", None), singles.pop("parry", None)
    return checked(system.combat.showing(replace(sheet, **held, **singles), attack, parry))


def _entry(sheet: Sheet, value: Value) -> object:
    """What the sheet is to hold under the trait's name, or None for nothing."""
    trait, number, parry, _, alone = value
    match trait.kind:
        case "skill":
            source = trait.skill if trait.redefines else sheet.skills.get(trait.name) or trait.skill
            assert source is not None
            rating = Rating(number, source.attributes, source.group)
            return rating if SYSTEMS[sheet.system].lists(rating) else None
        case "technique" if alone:
            return SYSTEMS[sheet.system].combat.technique_from(sheet, trait.name, number)
        case "technique":
            return Technique(number, parry) if number or parry or trait.name == BASE_VALUES else None
        case "counter":
            return counter_up_to(sheet, trait.name, number)
    return None if trait.kind in ("flaw", "ability") and not number else number
