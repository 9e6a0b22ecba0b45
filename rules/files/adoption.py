"""Fitting what a file carries to the server that takes it. The server's definitions never change."""

import dataclasses
from collections import defaultdict
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import NamedTuple, TypeVar

from msgspec.structs import asdict, replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.settings import Settings
from rules.base.words import Text, msg
from rules.characters.conditions import checked_condition, condition_called
from rules.characters.definitions import define_ability, define_skill, with_known_abilities
from rules.files.base.coverage import Contents
from rules.files.base.entries import Vocabulary
from rules.files.base.omissions import Reason, omitted, shortened
from rules.files.base.places import some
from rules.files.base.reading import Imported
from rules.games.registry import SYSTEMS, WITH_ABILITIES
from rules.reading.spelling import fold
from rules.sheets.abilities import Ability
from rules.sheets.access import Actor
from rules.sheets.library import Context, Library
from rules.sheets.sheet import Condition, Sheet, Skill

_MOST_FAULTS = 3
# A margin beyond this server's dice does no harm: the ability never triggers.
_ANY_DICE = Settings(alpha_omega_die=limits.VALUE + 1)

T = TypeVar("T")
Missed = dict[Reason, list[str]]
"""Names under the reason why they were left out."""
Refused = list[tuple[str, Refusal]]


class Fault(NamedTuple):
    """Definitions in a file that the server cannot take, and why."""

    names: tuple[str, ...]
    refusal: Text
    """The refusal that a command to define them would get."""


class Adopted(Contents, frozen=True):
    """A file's contents, fitted to the server's own skills and abilities."""

    faults: tuple[Fault, ...] = ()
    """Never stored: only a GM's import has any, and that is adopted anew after it has waited."""


def adopt(reading: Contents, library: Library, gm: bool, replaced: Iterable[Sheet] = ()) -> Adopted:
    """A player's file brings no NPC's ability, whoever approves it, unless a replaced sheet has that already."""
    library = library if gm else library.for_players
    words = Vocabulary(SYSTEMS[reading.system], library)
    missed: Missed = defaultdict(list)
    refused: Refused = []
    # A player defines nothing, but loses nothing either by a skill that is on the sheet.
    held = {name for character in reading.characters for name in character.sheet.skills}
    offered = [skill for skill in reading.skills if gm or skill.name not in held or words.known(skill.name)]
    skills = [skill for skill in offered if _is_new(skill, words, gm, missed)]
    abilities = [ability for ability in reading.abilities if _is_new(ability, words, gm, missed)]
    skills = _fitting(_valid_skills(skills, words, refused), sum(map(len, library.skills.values())), missed)
    conditions = _new_conditions(reading.conditions, words, gm, missed, refused)
    if abilities:
        game = WITH_ABILITIES.key
        every_skill = {game: [*library.skills.get(game, ()), *skills]}
        library = dataclasses.replace(library, skills=every_skill, conditions=library.conditions | conditions)
        valid = _valid_abilities(abilities, library, refused)
        ordered = _in_order(valid, {ability.name for ability in abilities}, missed)
        abilities = _fitting(ordered, len(library.own_abilities), missed)
    granted = (ability for sheet in replaced for ability in library.abilities_of(sheet))
    future = Library(own_abilities=(*library.abilities.values, *abilities, *granted))
    characters = tuple(_knowing(character, future, missed) for character in reading.characters)
    faults = _faults(refused)
    missed["faulty"] = [name for fault in faults[_MOST_FAULTS:] for name in fault.names]
    left_out = (*reading.left_out, *(each for reason, names in missed.items() for each in omitted(reason, names)))
    kept = replace(reading, characters=characters, skills=tuple(skills), abilities=tuple(abilities), left_out=left_out)
    return replace(Adopted(**asdict(kept)), conditions=conditions, faults=faults[:_MOST_FAULTS])


def _faults(refused: Refused) -> tuple[Fault, ...]:
    """Groups the refused names, so that those with the same refusal share one fault."""
    alike: dict[str, Refused] = defaultdict(list)
    for name, refusal in refused:
        alike[repr(refusal.text)].append((name, refusal))
    return tuple(Fault(shortened(name for name, _ in group), group[0][1].text) for group in alike.values())


def _is_new(definition: Skill | Ability, words: Vocabulary, gm: bool, missed: Missed) -> bool:
    known = words.known(definition.name)
    if not known:
        if not gm:
            missed["only gm"].append(definition.name)
        return gm
    if isinstance(definition, Skill):
        same = known.skill is not None and known.skill.attributes == definition.attributes
    else:
        ours = words.library.abilities.get(definition.name)
        same = ours is not None and _essence(ours) == _essence(definition)
    if not same:
        missed["differs"].append(definition.name)
    return False


def _new_conditions(
    carried: dict[str, Condition], words: Vocabulary, gm: bool, missed: Missed, refused: Refused
) -> dict[str, Condition]:
    valid = {}
    for name, values in carried.items():
        _, ours = condition_called(name, words.system, words.library)
        if ours is None and gm:
            try:
                valid[name] = checked_condition(values)
            except Refusal as refusal:
                refused.append((name, refusal))
        elif ours != values:
            missed["only gm" if ours is None else "differs"].append(name)
    return {name: valid[name] for name in _fitting(list(valid), len(words.library.conditions), missed, str)}


def _essence(ability: Ability) -> Ability:
    return replace(ability, name="", requires={fold(name): least for name, least in ability.requires.items()})


def as_gm(library: Library) -> Context:
    """The context in which a file's definitions are checked."""
    return Context(Actor(0, gm=True), _ANY_DICE, library, lambda count, sides: [])


def _valid_skills(skills: list[Skill], words: Vocabulary, refused: Refused) -> list[Skill]:
    valid = []
    for skill in skills:
        try:
            if other := words.library.own_skills.get(skill.name):
                raise Refusal(
                    msg("This server has that name in {system}. It stays on the sheet.", system=SYSTEMS[other[0]].title)
                )
            valid.append(define_skill(skill.name, words.system.key, "/".join(skill.attributes), as_gm(words.library)))
        except Refusal as refusal:
            refused.append((skill.name, refusal))
    return valid


def knowing_names_of(abilities: Iterable[Ability], library: Library) -> Vocabulary:
    """Abilities may need each other, so all their names count as known while each is checked."""
    stand_ins = [
        Ability((library.abilities.get(ability.name) or ability).name, npc=ability.npc) for ability in abilities
    ]
    return Vocabulary(WITH_ABILITIES, library.with_abilities(stand_ins))


def checked_ability(ability: Ability, words: Vocabulary) -> Ability:
    """A file's ability as /ability define would take it. A circle among several is not found here."""
    if unknown := [name for name in ability.requires if not words.known(name)]:
        raise Refusal(msg("It needs {unknown}, which this server does not have.", unknown=some(unknown)))
    limits.within("min_total", ability.min_total, 1, limits.DIFFICULTY)
    requires = "; ".join(f"{name} {least}" for name, least in ability.requires.items())
    return define_ability(ability, requires, as_gm(words.library))


def _valid_abilities(abilities: list[Ability], library: Library, refused: Refused) -> list[Ability]:
    words, valid = knowing_names_of(abilities, library), []
    for ability in abilities:
        try:
            valid.append(checked_ability(ability, words))
        except Refusal as refusal:
            refused.append((ability.name, refusal))
    return valid


def _in_order(waiting: list[Ability], undefined: set[str], missed: Missed) -> list[Ability]:
    """Sorts abilities after their prerequisites, so that the list can be cut off anywhere."""
    ordered: list[Ability] = []
    while ready := [ability for ability in waiting if undefined.isdisjoint(ability.requires)]:
        ordered += ready
        undefined = undefined - {ability.name for ability in ready}
        waiting = [ability for ability in waiting if ability.name in undefined]
    if waiting:
        missed["unmet"] += [ability.name for ability in waiting]
    return ordered


def _fitting(new: list[T], held: int, missed: Missed, name_of: Callable[[T], str] = attrgetter("name")) -> list[T]:
    room = max(0, limits.DEFINITIONS_PER_SERVER - held)
    if new[room:]:
        missed["full"] += map(name_of, new[room:])
    return new[:room]


def _knowing(character: Imported, library: Library, missed: Missed) -> Imported:
    sheet, lost = with_known_abilities(character.sheet, library)
    if lost:
        missed["unknown ability"] += lost
    return replace(character, sheet=sheet)
