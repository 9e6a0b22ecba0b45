"""Free dice, such as `4d6kh3` or `1d20+5 >= 15`: parsed, then evaluated."""

import re

from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.words import msg, quoted
from rules.dice.chance import chances
from rules.dice.evaluate import Evaluator
from rules.dice.parser import parse
from rules.dice.result import Notation, Result
from rules.dice.scanner import normalised
from rules.dice.syntax import Program
from rules.dice.words import HOW_MANY_DICE

__all__ = [
    "Program",
    "Result",
    "aims_low",
    "has_dice",
    "is_roll",
    "labelled_number",
    "parse",
    "reads_as_dice",
    "require_dice",
    "require_one_roll",
    "roll",
]

_STARTS_AS_DICE = re.compile(r"[-+(\s]*(?:(?:[0-9]+\s*x[\s(]*)?[0-9]*[dw][0-9%]|[0-9]+\s*[#+*/])")


def roll(text: str, dice: Dice) -> tuple[Result, ...]:
    """One result for each roll in the text, repeats included."""
    program = parse(text)
    evaluator = Evaluator(text, dice)
    results = []
    for position, asked in enumerate(program.rolls):
        for _ in range(asked.repeats):
            total, thrown = evaluator.evaluate(asked.expression)
            if target := asked.target:
                needs, chance = f"{target.symbol} {target.number}", chances(program)[position]
                results.append(Result(total, asked.pieces, thrown, asked.label, needs, total in target.totals, chance))
            else:
                results.append(Result(total, asked.pieces, thrown, asked.label))
    return tuple(results)


def is_roll(text: str) -> bool:
    try:
        parse(text)
    except Refusal:
        return False
    return True


def reads_as_dice(text: str) -> bool:
    """Whether `roll` would take this text for dice, even for faulty ones such as `d0` or `2d6+`."""
    return is_roll(text) or _STARTS_AS_DICE.match(normalised(text)) is not None


def has_dice(text: str) -> bool:
    """False for a bare number."""
    return any(isinstance(piece, Notation) for asked in parse(text).rolls for piece in asked.pieces)


def labelled_number(text: str) -> tuple[int, str] | None:
    """Returns the number and the label of a text such as `7 fire`, which holds nothing else."""
    first, *others = parse(text).rolls
    alone = not (others or first.target)
    return (first.expression, first.label) if isinstance(first.expression, int) and alone and first.label else None


def require_dice(typed: str) -> None:
    """Refuses a number with words after it where a roll is wanted, as the words were meant to name its dice."""
    if labelled_number(typed):
        raise Refusal(msg("{typed} throws no dice.", typed=quoted(typed)), HOW_MANY_DICE)


def aims_low(text: str) -> bool:
    """Whether the first roll has a target to stay under."""
    target = parse(text).rolls[0].target
    return target is not None and target.is_ceiling


def require_one_roll(typed: str) -> None:
    if sum(asked.repeats for asked in parse(typed).rolls) > 1:
        raise Refusal(msg("Give one number or one roll, like 7 or 1d6+2, with no # or ;."))
