"""Stage one: from typed text to a `Program`."""

import re
from collections.abc import Callable
from functools import lru_cache

from rules.base.words import Number, msg
from rules.dice import mistakes
from rules.dice.evaluate import DIVISION_BY_ZERO, constant_value
from rules.dice.labels import read_label
from rules.dice.limits import MAX_BRACKET_DEPTH, MAX_CHARACTERS, MAX_DICE, MAX_ROLLS
from rules.dice.pieces import pieces_of
from rules.dice.pointer import refusal_at
from rules.dice.scanner import Scanner
from rules.dice.syntax import (
    Bracketed,
    Chain,
    ChainLink,
    DiceTerm,
    Labelled,
    Negated,
    Node,
    ParsedRoll,
    Program,
    Target,
)
from rules.dice.terms import COMPARISON, COMPARISON_SYMBOLS, LETTER, compared, read_dice
from rules.dice.words import check_opening

_TIMES = rf"x(?:(?!-?{LETTER})|(?=[dw](?:f\b|(?!{LETTER}))))"  # Not the x of "xp" or "x-ray".
_ADDING = re.compile(r"\s*([-+])")
_MULTIPLYING = re.compile(rf"\s*(\*|//?|{_TIMES})")
_SYMBOLS = {"*": "×", "x": "×", "//": "/"}
_REPEATS = re.compile(r"(?P<number>[0-9]+)\s*#")
_SIGNS = re.compile(r"[-+\s]*")
_NUMBER = re.compile(r"(?P<number>[0-9]+)")
_STUCK_ON = re.compile(rf"(?!{_TIMES})[\w!(]|[.,][0-9]")
_OPEN = re.compile(r"\(")
_CLOSE = re.compile(r"\s*\)")
_TERM_LABEL = re.compile(r"\s*\[([^\]]*)(\]?)")
_TARGET = re.compile(rf"\s*({COMPARISON})")
_END_OF_ROLL = re.compile(r"\s*(?=;|\Z)")
_SEPARATOR = re.compile(";")


@lru_cache(maxsize=256)
def parse(text: str) -> Program:
    """Raises a `Refusal` that points at the first thing that cannot be rolled."""
    if len(text) > MAX_CHARACTERS:
        message = msg("That is too long. Keep it to {limit} characters.", limit=MAX_CHARACTERS)
        raise refusal_at(text[: 2 * MAX_CHARACTERS], MAX_CHARACTERS, message)
    parser = _Parser(text)
    rolls = [parser.roll()]
    while parser.at < parser.end and parser.take(_SEPARATOR):
        rolls.append(parser.roll())
    return Program(text, tuple(rolls))


class _Parser(Scanner):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.rolls = self.dice = self.depth = 0
        self.repeats = 1
        self.last_dice: DiceTerm | None = None
        self.in_target = False

    def roll(self) -> ParsedRoll:
        start = self.skip_spaces()
        repeated = self.take(_REPEATS) if "#" in self.folded else None
        self.repeats = self.number(repeated, "number") if repeated else 1
        self.rolls += self.repeats
        if not self.repeats or self.rolls > MAX_ROLLS:
            raise self.refusal(msg("Make 1 to {limit} rolls at a time, as in 6#4d6kh3.", limit=MAX_ROLLS), at=start)
        check_opening(self)
        expression = self.sum()
        target, label = None, ""
        if self.at < self.end:
            target = self.target()
            label = "" if self.take(_END_OF_ROLL) else read_label(self, start, self.last_dice)
        return ParsedRoll(expression, pieces_of(expression), self.repeats, target, label)

    def target(self) -> Target | None:
        found = self.take(_TARGET)
        if not found:
            return None
        self.in_target = True
        number = constant_value(self.sum(), self.typed)
        self.in_target = False
        return Target(COMPARISON_SYMBOLS.get(found[1], found[1]), number, compared(found[1], number))

    def sum(self) -> Node:
        return self.chain(_ADDING, self.product)

    def product(self) -> Node:
        return self.chain(_MULTIPLYING, self.operand)

    def chain(self, operators: re.Pattern[str], read_operand: Callable[[], Node]) -> Node:
        first = read_operand()
        steps = []
        while self.at < self.end and (found := self.take(operators)):
            earlier_dice = self.last_dice
            step = ChainLink(_SYMBOLS.get(found[1], found[1]), read_operand(), found.start(1))
            # Caught now where it can be, so that such a roll cannot be saved for later.
            fixed_divisor = step.symbol == "/" and self.last_dice is earlier_dice
            if fixed_divisor and constant_value(step.operand, self.typed) == 0:
                raise self.refusal(DIVISION_BY_ZERO, at=step.at)
            steps.append(step)
        return Chain(first, tuple(steps)) if steps else first

    def operand(self) -> Node:
        signs = self.take(_SIGNS)
        node = self.unsigned()
        if self.at < self.end and self.peek(_STUCK_ON):
            raise mistakes.unexpected(self, in_dice=isinstance(node, DiceTerm))
        if "[" in self.folded:
            node = self.labelled(node)
        return Negated(node) if signs and signs[0].count("-") % 2 else node

    def labelled(self, node: Node) -> Node:
        # A target is shown as a bare number, so brackets after it are left to the roll's own label.
        while not self.in_target and (found := self.take(_TERM_LABEL)):
            if not found[2]:
                raise self.refusal(msg("This [ is never closed. Label a term as in 2d6 [fire]."), at=found.start(1) - 1)
            node = Labelled(node, self.words(*found.span(1)))
        return node

    def unsigned(self) -> Node:
        if term := read_dice(self):
            return self.admitted(term)
        if found := self.take(_NUMBER):
            return self.number(found, "number")
        opened_at = self.at
        if not self.take(_OPEN):
            raise mistakes.missing_operand(self)
        self.depth += 1
        if self.depth > MAX_BRACKET_DEPTH:
            raise self.refusal(
                msg("Too many brackets. Nest them at most {limit} deep.", limit=MAX_BRACKET_DEPTH), at=opened_at
            )
        inner = self.sum()
        if not self.take(_CLOSE):
            raise mistakes.unclosed_bracket(self, opened_at)
        self.depth -= 1
        return Bracketed(inner)

    def admitted(self, term: DiceTerm) -> DiceTerm:
        if self.in_target:
            raise self.refusal(msg("A target is a number. To compare dice, subtract: 1d20 - 1d12 >= 0."), at=term.at)
        self.dice += term.count * self.repeats
        if self.dice > MAX_DICE:
            raise self.refusal(
                msg("Too many dice. Throw at most {limit} at a time.", limit=Number(MAX_DICE)), at=term.at
            )
        self.last_dice = term
        return term
