"""Fitting what a file carries to the server that takes it. The server's definitions never change."""

from collections import defaultdict
from typing import TypeVar

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.settings import Settings
from rules.base.words import msg
from rules.characters.definitions import define_ability, define_skill, with_known_abilities
from rules.files.entries import Vocabulary
from rules.files.notes import some
from rules.files.reading import Imported, Reading
from rules.games.registry import SYSTEMS
from rules.reading.spelling import fold
from rules.sheets.abilities import Ability
from rules.sheets.access import Actor
from rules.sheets.library import Context, Library
from rules.sheets.sheet import Skill

_DIFFERS = "this server has its own definition, which is kept. Skills on the sheet roll as the file has them."
_ONLY_GM = "not defined for the server, as only a GM's import does that. Skills stay on the sheet."
_FULL = f"not defined, as the server has reached its {limits.DEFINITIONS_PER_SERVER} definitions."
_UNMET = "not defined, as the prerequisites run in a circle or could not be defined themselves."
_UNKNOWN = "taken off the sheet, as this server has no such ability. Import again after a GM's /ability define."
_MOST_FAULTS = 3
# A margin beyond this server's dice does no harm: the ability never triggers.
_ANY_DICE = Settings(alpha_omega_die=limits.VALUE + 1)

Definition = TypeVar("Definition", Skill, Ability)
Missed = dict[str, list[str]]
"""Names under the reason why they were left out."""


def adopt(reading: Reading, library: Library, gm: bool) -> Reading:
    words = Vocabulary(SYSTEMS[reading.system], library)
    missed: Missed = defaultdict(list)
    faults: Missed = defaultdict(list)
    skills = [skill for skill in reading.skills if _is_new(skill, words, gm, missed)]
    abilities = [ability for ability in reading.abilities if _is_new(ability, words, gm, missed)]
    skills = _fitting(_valid_skills(skills, words, faults), sum(map(len, library.skills.values())), missed)
    if abilities:
        library = Library({"bms": [*library.skills.get("bms", ()), *skills]}, library.own_abilities)
        valid = _valid_abilities(abilities, library, faults)
        ordered = _in_order(valid, {ability.name for ability in abilities}, missed)
        abilities = _fitting(ordered, len(library.own_abilities), missed)
    future = Library(own_abilities=(*library.own_abilities, *abilities))
    characters = tuple(_knowing(character, future, missed) for character in reading.characters)
    for why, names in list(faults.items())[_MOST_FAULTS:]:
        missed["not defined, for other faults in the definition."] += names
        del faults[why]
    lines = [f"{some(names)}: {why}" for why, names in (faults | missed).items()]
    return replace(
        reading,
        characters=characters,
        skills=tuple(skills),
        abilities=tuple(abilities),
        left_out=(*reading.left_out, *lines),
    )


def _is_new(definition: Skill | Ability, words: Vocabulary, gm: bool, missed: Missed) -> bool:
    known = words.known(definition.name)
    if not known:
        if not gm:
            missed[_ONLY_GM].append(definition.name)
        return gm
    if isinstance(definition, Skill):
        same = known.skill is not None and known.skill.attributes == definition.attributes
    else:
        ours = words.library.abilities.get(definition.name)
        same = ours is not None and _essence(ours) == _essence(definition)
    if not same:
        missed[_DIFFERS].append(definition.name)
    return False


def _essence(ability: Ability) -> Ability:
    return replace(ability, name="", requires={fold(name): least for name, least in ability.requires.items()})


def _as_gm(library: Library) -> Context:
    return Context(Actor(0, gm=True), _ANY_DICE, library, lambda count, sides: [])


def _valid_skills(skills: list[Skill], words: Vocabulary, faults: Missed) -> list[Skill]:
    valid = []
    for skill in skills:
        try:
            if other := words.library.own_skills.get(skill.name):
                raise Refusal(
                    msg("This server has that name in {system}. It stays on the sheet.", system=SYSTEMS[other[0]].title)
                )
            valid.append(define_skill(skill.name, words.system.key, "/".join(skill.attributes), _as_gm(words.library)))
        except Refusal as refusal:
            faults[f"not defined. {refusal}"].append(skill.name)
    return valid


def _valid_abilities(abilities: list[Ability], library: Library, faults: Missed) -> list[Ability]:
    # They may need each other, so all their names count as known here. Circles are found afterwards.
    named = Library(library.skills, (*library.own_abilities, *(Ability(ability.name) for ability in abilities)))
    words = Vocabulary(SYSTEMS["bms"], named)
    valid = []
    for ability in abilities:
        try:
            if unknown := [name for name in ability.requires if not words.known(name)]:
                raise Refusal(msg("It needs {unknown}, which this server does not have.", unknown=some(unknown)))
            limits.within("min_total", ability.min_total, 1, limits.DIFFICULTY)
            requires = "; ".join(f"{name} {least}" for name, least in ability.requires.items())
            valid.append(define_ability(ability, requires, _as_gm(named)))
        except Refusal as refusal:
            faults[f"not defined. {refusal}"].append(ability.name)
    return valid


def _in_order(waiting: list[Ability], undefined: set[str], missed: Missed) -> list[Ability]:
    """Each after those that it needs, so that any first few of them stand on their own."""
    ordered: list[Ability] = []
    while ready := [ability for ability in waiting if undefined.isdisjoint(ability.requires)]:
        ordered += ready
        undefined = undefined - {ability.name for ability in ready}
        waiting = [ability for ability in waiting if ability.name in undefined]
    if waiting:
        missed[_UNMET] += [ability.name for ability in waiting]
    return ordered


def _fitting(new: list[Definition], held: int, missed: Missed) -> list[Definition]:
    room = max(0, limits.DEFINITIONS_PER_SERVER - held)
    if new[room:]:
        missed[_FULL] += [definition.name for definition in new[room:]]
    return new[:room]


def _knowing(character: Imported, library: Library, missed: Missed) -> Imported:
    sheet, lost = with_known_abilities(character.sheet, library)
    if lost:
        missed[_UNKNOWN] += lost
    return replace(character, sheet=sheet)
