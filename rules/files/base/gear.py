"""Weapons, counters, spells and conditions as Threefold's own files hold them, and their way onto a sheet."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import asdict, replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.bounds import checked, require_room_for
from rules.characters.life import most_damage
from rules.characters.weapons import read_dice
from rules.files.base import entries
from rules.files.base.json_text import Part, Whole
from rules.files.base.places import at, cited
from rules.games.interface.traits import Purpose
from rules.games.registry import SYSTEMS, system_of
from rules.reading.names import plain_names
from rules.sheets.library import Library
from rules.sheets.sheet import Character, Condition, Counter, Range, Routine, Sheet, Status, Weapon


class WeaponEntry(Part, frozen=True):
    name: str
    damage: str = ""
    skill: str = ""
    attack: Whole = 0
    parry: Whole = 0
    range: Range | None = None
    ammunition: str = ""


class CounterEntry(Part, frozen=True):
    name: str
    max: Whole
    spent: Whole | None = None
    refills: bool | None = None
    """None is as the game has it."""


class SpellEntry(Part, frozen=True):
    name: str
    cost: Whole = 0
    counter: str = ""
    damage: str = ""
    ignores_armour: bool = False
    healing: str = ""


class ConditionEntry(Part, frozen=True):
    name: str
    penalty: Whole = 0
    rounds: Whole | None = None
    by_gm: bool = False
    public: bool = False
    fresh: bool = False


class Gear(NamedTuple):
    weapons: Sequence[WeaponEntry]
    readied: str
    counters: Sequence[CounterEntry]
    spells: Sequence[SpellEntry]
    conditions: Sequence[ConditionEntry]


GearEntry = TypeVar("GearEntry", WeaponEntry, CounterEntry, SpellEntry, ConditionEntry)
T = TypeVar("T")


def gear_of(character: Character) -> Gear:
    sheet, status = character.sheet, character.status
    counters = []
    for name, counter in sheet.counters.items():
        as_usual = counter.refills == system_of(character).refills(name)
        spent = min(counter.most, status.spent.get(name, 0))
        counters.append(CounterEntry(name, counter.most, spent or None, None if as_usual else counter.refills))
    return Gear(
        [WeaponEntry(name, **asdict(weapon)) for name, weapon in sheet.weapons.items()],
        sheet.readied,
        counters,
        [SpellEntry(name, **asdict(routine)) for name, routine in sheet.routines.items()],
        [ConditionEntry(name, **asdict(condition)) for name, condition in status.conditions.items()],
    )


def equipped(sheet: Sheet, gear: Gear, library: Library) -> tuple[Sheet, Status]:
    """All is checked as the commands check it."""
    require_room_for("counters", len(gear.counters))
    require_room_for("weapons", len(gear.weapons))
    require_room_for("routines", len(gear.spells))
    too_many = msg("The limit is {limit} conditions on one character. Leave some out.")
    limits.at_most(len(gear.conditions), limits.CONDITIONS, too_many)
    counted = _each(gear.counters, lambda entry: _counter(sheet, entry))
    sheet = replace(sheet, counters={name: counter for name, (counter, _) in counted.items()})
    weapons = _each(gear.weapons, lambda entry: _weapon(sheet, entry, library))
    sheet = replace(sheet, weapons=weapons, readied=_readied(weapons, gear.readied))
    routines = _each(gear.spells, lambda entry: _routine(sheet, entry, library))
    spent = {name: spent for name, (_, spent) in counted.items() if spent is not None}
    return checked(replace(sheet, routines=routines)), Status(spent, _each(gear.conditions, _condition))


def damage_taken(sheet: Sheet, damage: int) -> int:
    """It may exceed the life, whose maximum can have been lowered since."""
    return limits.within(msg("Damage"), damage, 0, max(limits.LIFE, most_damage(sheet)))


def _each(given: Sequence[GearEntry], read: Callable[[GearEntry], tuple[str, T]]) -> dict[str, T]:
    named = []
    for entry in given:
        with at(cited(entry.name)):
            named.append(read(entry))
    entries.require_distinct(name for name, _ in named)
    return dict(named)


def _counter(sheet: Sheet, entry: CounterEntry) -> tuple[str, tuple[Counter, int | None]]:
    system, name = SYSTEMS[sheet.system], entries.name_of(entry.name)
    name = system.names_of(system.counters, "counters").get(name) or name
    limits.within("max", entry.max, 1, limits.COUNTER)
    limits.within("spent", entry.spent or 0, 0, entry.max)
    refills = system.refills(name) if entry.refills is None else entry.refills
    return name, (Counter(entry.max, refills), entry.spent)


def _weapon(sheet: Sheet, entry: WeaponEntry, library: Library) -> tuple[str, Weapon]:
    skill = _skill(sheet, entry.skill, library, SYSTEMS[sheet.system].combat_purpose) if entry.skill else ""
    ammunition = _spent_from(sheet, entry.ammunition)
    weapon = Weapon(skill, _dice(sheet, entry.damage), entry.attack, entry.parry, entry.range, ammunition)
    return entries.name_of(entry.name), weapon


def _readied(weapons: dict[str, Weapon], typed: str) -> str:
    name = plain_names(weapons).get(entries.name_of(typed)) if typed else ""
    if name is None:
        raise Refusal(
            msg("{name} is readied, but is not among the weapons. Add it, or ready another.", name=cited(typed))
        )
    return name


def _routine(sheet: Sheet, entry: SpellEntry, library: Library) -> tuple[str, Routine]:
    name, counter = _skill(sheet, entry.name, library, "roll"), _spent_from(sheet, entry.counter)
    if entry.cost and not counter:
        counter = SYSTEMS[sheet.system].magic.energy(sheet, name) or ""
        if not counter:
            raise Refusal(msg("It has a cost, but no counter to pay with. Name one."))
    damage, healing = _dice(sheet, entry.damage), _dice(sheet, entry.healing)
    return name, Routine(damage, entry.ignores_armour, healing, entry.cost, counter)


def _condition(entry: ConditionEntry) -> tuple[str, Condition]:
    limits.within("penalty", entry.penalty, -limits.VALUE, limits.VALUE)
    if entry.rounds is not None:
        limits.within("rounds", entry.rounds, 1, limits.ROUNDS)
    return entries.name_of(entry.name), Condition(entry.penalty, entry.rounds, entry.fresh, entry.by_gm, entry.public)


def _skill(sheet: Sheet, typed: str, library: Library, purpose: Purpose) -> str:
    """An unknown one stays, as it does on a sheet that has lost the skill."""
    name = entries.name_of(typed)
    if name in sheet.skills or name in sheet.techniques:
        return name
    known = SYSTEMS[sheet.system].index(sheet, library, purpose).get(name)
    return known.name if known else name


def _dice(sheet: Sheet, typed: str) -> str:
    return read_dice(sheet, entries.short(typed)) if typed else ""


def _spent_from(sheet: Sheet, typed: str) -> str:
    name = SYSTEMS[sheet.system].names_of(sheet.counters, "counters").get(entries.name_of(typed)) if typed else ""
    if name is None:
        raise Refusal(msg("The file has no counter called {name}. Add it, or name another.", name=cited(typed)))
    return name
