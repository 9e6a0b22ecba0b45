"""Rolls as they are made and kept: checks, free dice and contests."""

from typing import Literal

from msgspec import Struct

from rules import dice as free_dice
from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.words import msg
from rules.checks.check import Check, PreparedTest
from rules.checks.preparing import find_trait, prepare
from rules.games.interface.tests import Request
from rules.sheets.access import controls, require_own_dice
from rules.sheets.library import Context
from rules.sheets.sheet import Character, Who

Audience = Literal["table", "roller", "gm"]
"""Who may see a roll. A GM always may."""


class CheckRoll(Struct, frozen=True, tag="check", omit_defaults=True):
    check: Check
    who: Who | None = None


class FreeRoll(Struct, frozen=True, tag="free", omit_defaults=True):
    """A roll of free dice. In one from format 1, the working of each result is a note."""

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
    result: int = 0
    """The roll that answered it, kept in case Discord never showed it."""


def rollers(roll: Roll) -> list[Who]:
    if isinstance(roll, ContestRoll):
        return rollers(roll.first) + rollers(roll.second)
    return [roll.who] if isinstance(roll, CheckRoll) and roll.who else []


def throw(prepared: PreparedTest, who: Who | None, thrown: str | None, context: Context) -> CheckRoll:
    require_own_dice(context.actor, context.settings, thrown)
    return CheckRoll(prepared.throw(context.dice, thrown), who)


def check(character: Character, request: Request, context: Context) -> CheckRoll:
    return throw(prepare(character, request, context), character.who, request.thrown, context)


def opposed(
    first: Character, request: Request, second: Character, theirs: Request, context: Context
) -> tuple[PreparedTest, PreparedTest]:
    """Prepares the two sides of a contest. The second tests the same skill unless it names its own."""
    if first.id == second.id:
        raise Refusal(msg("{name} cannot be on both sides. Name someone else in against.", name=first.name))
    if first.sheet.system != second.sheet.system:
        refusal = msg("{first} and {second} play different systems, so they cannot be compared.")
        raise Refusal(refusal.given(first=first.name, second=second.name))
    ours = prepare(first, request, context)
    skill = theirs.skill or ours.skill
    if not controls(context.actor, second):
        if second.npc and theirs.modifier:
            # Eased far enough, the points kept would be the NPC's TaP.
            raise Refusal(msg("Only a GM sets an NPC's modifier. Leave their_modifier out."))
        # A player names an NPC's from their own sheet, or prefixes and hints would spell out the NPC's.
        label = find_trait(first if second.npc else second, skill, context).label
        skill = label.name
        trait = ours.system.index(second.sheet, context.library, "roll").get(skill)
        if not (trait and ours.system.can_roll(second.sheet, trait, context.library)):
            raise Refusal(msg("{name} cannot roll {skill}. Name another their_skill.", name=second.name, skill=label))
    return ours, prepare(second, Request(skill, theirs.modifier), context)


def contest(first: Character, request: Request, second: Character, theirs: Request, context: Context) -> ContestRoll:
    ours, their_prepared = opposed(first, request, second, theirs, context)
    return ContestRoll(throw(ours, first.who, None, context), throw(their_prepared, second.who, None, context))


def free(text: str, dice: Dice, macro: str = "") -> FreeRoll:
    if not macro:
        free_dice.require_dice(text)
    return FreeRoll(" ".join(text.split()), free_dice.roll(text, dice), macro)
