"""From a file's names and numbers to a sheet that is safe to play. Every format comes through here."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Message, all_of, any_of, msg
from rules.characters import values
from rules.characters.values import Value
from rules.files.base import cells
from rules.files.base.places import cited
from rules.games.interface.system import System
from rules.games.interface.traits import Trait
from rules.games.registry import SYSTEMS
from rules.reading.names import Names
from rules.reading.spelling import clean_name, fold
from rules.sheets.library import NO_DEFINITIONS, Library
from rules.sheets.sheet import TYPED_NUMBERS, Sheet

T = TypeVar("T")

_LONGEST_TEXT = 2 * limits.NAME_LENGTH
"""A race is a name with its modifiers."""
_MOST_GROUPS = 16
_NAMED_TOGETHER = (
    ("attribute", "skill", "flaw", "number"),
    ("technique",),
    ("ability",),
    ("extra",),
)
_SYSTEM_NAMES = Names((system, (system.name, system.key)) for system in SYSTEMS.values())


def short(text: str) -> str:
    """Returns the text, or refuses it as too long. Call it first, as normalising megabytes would stall the bot."""
    if len(text) > _LONGEST_TEXT:
        raise Refusal(msg("{text} is too long. Shorten it.", text=cited(text)))
    return text


def name_of(text: str) -> str:
    return clean_name(short(text))


def optional_name(text: str) -> str:
    return name_of(text) if text.strip() else ""


def race_text(text: str) -> str:
    return " ".join(map(clean_name, short(text).split()))


def system_named(text: str) -> System:
    if system := _SYSTEM_NAMES.get(short(text)):
        return system
    raise Refusal(msg("{text} is not a system that I play. Use {systems}.", text=cited(text), systems=any_of(SYSTEMS)))


def require_distinct(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if (key := fold(name)) in seen:
            raise Refusal(msg("{name} is there twice. Rename one, or take it out.", name=cited(name)))
        seen.add(key)


def distinct(named: Sequence[tuple[str, T]]) -> dict[str, T]:
    require_distinct(name for name, _ in named)
    return dict(named)


class Vocabulary:
    """What names mean in one game on one server. Only a whole name matches."""

    def __init__(self, system: System, library: Library) -> None:
        self.system, self.library, self.blank = system, library, Sheet(system.key)
        self.index = system.index(self.blank, library, "set")
        self._shipped = system.index(self.blank, NO_DEFINITIONS, "set")
        self._counters = system.names_of(system.counters, "counters")

    def known(self, name: str) -> Trait | None:
        return self.index.get(name) if len(name) <= _LONGEST_TEXT else None

    def attribute(self, name: str) -> Trait:
        trait = self.known(name)
        if not trait or trait.kind != "attribute":
            keys = all_of(self.system.term(attribute.key) for attribute in self.system.attributes)
            raise Refusal(
                msg(
                    "{name} is not an attribute of {system}, which has {attributes}.",
                    name=cited(name),
                    system=self.system.title,
                    attributes=keys,
                )
            )
        return trait

    def skill(self, name: str, attributes: str, group: str = "") -> Trait:
        return _skill(self.system, self.library, short(name), short(attributes), short(group))

    def flaw(self, name: str) -> Trait:
        self._require(self.system.holds("flaw"), msg("A {system} sheet has no flaws."))
        known = self._shipped.get(short(name))
        if known and known.kind != "flaw":
            raise Refusal(msg("{name} is not a flaw. Rename it.", name=known.label))
        return known or self.system.trait("flaw", name_of(name))

    def technique(self, name: str) -> Trait:
        self._require(self.system.holds("technique"), msg("A {system} sheet has no weapon values."))
        return self.system.combat.technique_named(short(name), self.blank, NO_DEFINITIONS)

    def attack_and_parry(self, cell: str) -> tuple[int, int] | None:
        """The two numbers of a cell like `12/9`, in a game where that means something."""
        return cells.attack_and_parry(cell) if self.system.holds("technique") else None

    def ability(self, name: str) -> Trait:
        """Returns the trait for an ability of any name. Whether the server knows it is settled on saving."""
        self._require(self.system.holds("ability"), msg("A {system} sheet has no abilities."))
        return self.system.trait("ability", name_of(name))

    def extra(self, name: str) -> Trait:
        known = self._shipped.get(short(name))
        if not known or known.kind != "extra":
            refusal = msg("A {system} sheet has no value called {name}.", system=self.system.title, name=cited(name))
            raise Refusal(refusal, msg("Take that out of the file."))
        return known

    def counter(self, name: str) -> str | None:
        """Returns the counter that a bare name stands for, if it is one of the game's counters or an energy."""
        if len(name) > limits.NAME_LENGTH:
            return None
        return self._counters.get(name) or (name if self.system.magic.is_energy(name) else None)

    def sheet(self, found: Sequence[Value], start: Sheet | None = None) -> Sheet:
        """Builds a sheet from a file's values. It may lack attributes, as a template does."""
        for kinds in _NAMED_TOGETHER:
            require_distinct(value.trait.name for value in found if value.trait.kind in kinds)
        sheet = values.assign(start or self.blank, found)
        groups = {rating.group for rating in sheet.skills.values()}
        limits.at_most(len(groups), _MOST_GROUPS, msg("The limit is {limit} groups of skills on a sheet. Merge some."))
        ordered = {a.key: sheet.attributes[a.key] for a in self.system.attributes if a.key in sheet.attributes}
        return replace(sheet, attributes=ordered)

    def require_its_numbers(self, sheet: Sheet) -> None:
        """Refuses a number that this game's sheets do not have."""
        for name, field in TYPED_NUMBERS.items():
            allowed = name in self.system.numbers or getattr(sheet, field.name) == field.default
            self._require(allowed, msg("A {system} sheet has no {key} value.", key=field.key))

    def playable(self, sheet: Sheet) -> Sheet:
        lacking = [self.system.term(a.name) for a in self.system.attributes if a.key not in sheet.attributes]
        if lacking:
            raise Refusal(
                msg(
                    "A {system} character needs a value for {attributes}.",
                    system=self.system.title,
                    attributes=all_of(lacking),
                )
            )
        return replace(sheet, imported=True)

    def _require(self, allowed: bool, refusal: Message) -> None:
        if not allowed:
            raise Refusal(refusal.given(system=self.system.title), msg("Take that out of the file."))


@lru_cache(maxsize=1024)
def _skill(system: System, library: Library, name: str, attributes: str, group: str) -> Trait:
    """Returns the trait for a file's skill. It is cached, since the sheets of one file mostly have the same skills."""
    blank = Sheet(system.key)
    # A server's ability of the same name must not keep a character out.
    known = system.index(blank, library, "set").get(name)
    library = library if known and known.kind == "skill" else NO_DEFINITIONS
    trait = values.own_skill(name, system.read_attributes(attributes), blank, library)
    if trait.skill and not trait.skill.group and trait.name not in system.skills:
        return replace(trait, skill=replace(trait.skill, group=optional_name(group)))
    return trait
