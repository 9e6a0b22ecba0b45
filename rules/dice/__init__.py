"""Free dice, such as `4d6kh3` or `1d20+5 >= 15`: parsed, then evaluated, then rendered."""

import re

import msgspec
from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.words import Number, all_of, any_of, msg, quoted
from rules.dice.chance import chances
from rules.dice.evaluate import Evaluator
from rules.dice.parser import parse
from rules.dice.render import render
from rules.dice.scanner import fold
from rules.dice.shorten import MAX_WORKING, fitted
from rules.dice.syntax import Program

__all__ = ["Program", "Result", "parse", "reads_as_dice", "require_one_roll", "roll"]

_STARTS_AS_DICE = re.compile(r"[-+(\s]*(?:(?:[0-9]+\s*x[\s(]*)?[0-9]*[dw][0-9%]|[0-9]+\s*[#+*/])")


class Result(msgspec.Struct, frozen=True):
    """Stored as JSON in the history, so it has plain fields only."""

    total: int
    working: str
    """Discord markdown, die by die."""
    label: str = ""
    """Plain text, not yet escaped."""
    target: str = ""
    success: bool | None = None
    chance: str = ""
    """Empty when there is no target, or the chance cannot be counted exactly."""


def roll(text: str, dice: Dice) -> tuple[Result, ...]:
    """One result for each roll in the text, repeats included."""
    program = parse(text)
    evaluator = Evaluator(text, dice)
    results = []
    workings = []
    length = 0
    for position, asked in enumerate(program.rolls):
        for _ in range(asked.repeats):
            total, thrown = evaluator.evaluate(asked.expression)
            pieces = render(asked.expression, thrown)
            working = "".join(pieces)
            workings.append(pieces)
            length += len(working)
            if target := asked.target:
                shown, chance = f"{target.symbol} {target.number}", chances(program)[position]
                results.append(Result(total, working, asked.label, shown, total in target.totals, chance))
            else:
                results.append(Result(total, working, asked.label))
    if length > MAX_WORKING:
        results = [replace(old, working=new) for old, new in zip(results, fitted(workings), strict=True)]
    return tuple(results)


def reads_as_dice(text: str) -> bool:
    """Whether `roll` would take this text for dice, even for faulty ones such as `d0` or `2d6+`."""
    try:
        parse(text)
    except Refusal:
        return _STARTS_AS_DICE.match(fold(text)) is not None
    return True


def require_one_roll(typed: str) -> None:
    if sum(asked.repeats for asked in parse(typed).rolls) > 1:
        raise Refusal(msg("Give one number or one roll, like 7 or 1d6+2, with no # or ;."))
