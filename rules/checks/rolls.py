"""Rolls as they are made and kept: checks, free dice and contests."""

from typing import Literal

from msgspec import Struct

from rules import dice as free_dice
from rules.base import limits
from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.text import quote
from rules.checks.check import Check, Request, Trial
from rules.games.arkania.editions import EDITIONS
from rules.games.arkania.talent_test import TalentTest
from rules.games.bms.pool import PoolTest
from rules.games.bms.success_table import read_difficulty
from rules.games.registry import SYSTEMS, system_of
from rules.reading import lists
from rules.reading.spelling import clean_name
from rules.sheets.access import controls, require_own_dice
from rules.sheets.library import Context
from rules.sheets.sheet import Character, Who

Audience = Literal["table", "roller", "gm"]
"""Who may see a roll. A GM always may."""


class CheckRoll(Struct, frozen=True, tag="check", omit_defaults=True):
    check: Check
    who: Who | None = None


class FreeRoll(Struct, frozen=True, tag="free", omit_defaults=True):
    text: str
    results: tuple[free_dice.Result, ...]
    macro: str = ""


class ContestRoll(Struct, frozen=True, tag="contest"):
    first: CheckRoll
    second: CheckRoll


Roll = CheckRoll | FreeRoll | ContestRoll


class Record(Struct, frozen=True):
    """A roll in a channel's history."""

    id: int
    member: int
    audience: Audience
    at: int
    roll: Roll
    undone: bool = False
    member_name: str = ""


class Challenge(Struct, frozen=True, tag="challenge"):
    """A contest that waits for its second player. Nothing is thrown until then, so nothing can leak."""

    first: Who
    request: Request
    second: Who
    their_request: Request
    plus_is_easier: bool
    result: int = 0
    """The roll that answered it, kept in case Discord never showed it."""


def rollers(roll: Roll) -> list[Who]:
    if isinstance(roll, ContestRoll):
        return rollers(roll.first) + rollers(roll.second)
    return [roll.who] if isinstance(roll, CheckRoll) and roll.who else []


def throw(trial: Trial, who: Who | None, thrown: str | None, context: Context) -> CheckRoll:
    require_own_dice(context.actor, context.settings, thrown)
    return CheckRoll(trial.throw(context.dice, thrown), who)


def check(character: Character, request: Request, context: Context) -> CheckRoll:
    return throw(system_of(character).trial(character, request, context), character.who, request.thrown, context)


def talent(virtues: str, tap: int, system: str | None, request: Request, context: Context) -> CheckRoll:
    """A 3d20 test with no sheet."""
    edition = system or (context.settings.system if context.settings.system in EDITIONS else "arkania")
    labels: tuple[str, ...] = ()
    if lists.only_numbers(virtues):
        values = lists.numbers(virtues, "12/10/10")
    else:
        entries = lists.entries(virtues, example="IN 12 CH 10 CH 10, or just 12/10/10")
        labels = tuple(SYSTEMS[edition].attribute(entry.name) for entry in entries)
        values = [entry.value for entry in entries]
    if len(values) != 3:
        raise Refusal(f"A talent test takes three virtues, and you typed {len(values)}. Type them like 12/10/10.")
    limits.within("The TaP", tap, *SYSTEMS[edition].skill_range)
    checked = tuple([limits.within("A virtue", value, 1, limits.VALUE) for value in values])
    test = TalentTest(edition, checked, tap, request.modifier, labels)
    return throw(Trial(f"Talent test · {SYSTEMS[edition].title}", test), None, request.thrown, context)


def pool(attribute: int, level: int, request: Request, context: Context) -> CheckRoll:
    """A d6 pool with no sheet."""
    limits.within("The attribute", attribute, 0, limits.VALUE)
    limits.within("A pool's level", level, 0, limits.POOL_LEVEL)
    test = PoolTest(attribute, level, request.modifier, read_difficulty(request.difficulty), context.settings.triples)
    return throw(Trial("Dice pool", test), None, request.thrown, context)


def opposed(
    first: Character, request: Request, second: Character, theirs: Request, context: Context
) -> tuple[Trial, Trial]:
    """The two sides of a contest. The second tests the same skill unless it names its own."""
    if first.id == second.id:
        raise Refusal(f"{first.name} cannot be on both sides. Name someone else in against.")
    if first.sheet.system != second.sheet.system:
        raise Refusal(f"{first.name} and {second.name} play different systems, so they cannot be compared.")
    system = system_of(first)
    ours = system.trial(first, request, context)
    skill = theirs.skill or ours.skill
    if second.npc and not context.actor.gm:
        if theirs.modifier:
            # Eased far enough, the points kept would be the NPC's TaP.
            raise Refusal("Only a GM sets an NPC's modifier. Leave their_modifier out.")
        # A player names it from their own sheet, or prefixes and hints would spell out the NPC's.
        skill = system.rollable(first.sheet, skill, context.library).label
        if not system.can_roll(
            second.sheet, system.index(second.sheet, context.library, "roll").get(skill), context.library
        ):
            raise Refusal(f"I can't roll {skill} for {second.name}. Name another their_skill, or ask the GM.")
    elif not controls(context.actor, second):
        trait = system.rollable(second.sheet, skill, context.library)
        if not system.can_roll(second.sheet, trait, context.library):
            raise Refusal(f"{second.name} cannot roll {trait.label}. Name another their_skill.")
    return ours, system.trial(second, Request(skill, theirs.modifier), context)


def contest(first: Character, request: Request, second: Character, theirs: Request, context: Context) -> ContestRoll:
    ours, their_trial = opposed(first, request, second, theirs, context)
    return ContestRoll(throw(ours, first.who, None, context), throw(their_trial, second.who, None, context))


def free(text: str, dice: Dice, macro: str = "") -> FreeRoll:
    return FreeRoll(" ".join(text.split()), free_dice.roll(text, dice), macro)


def new_macro(name: str, text: str) -> tuple[str, str]:
    name = clean_name(name)
    if free_dice.reads_as_dice(name):
        raise Refusal(f"{quote(name)} reads as dice, so /roll could never find it. Pick a name like sword.")
    free_dice.parse(text)
    return name, " ".join(text.split())
