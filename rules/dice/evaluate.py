"""Stage two: throws the dice of an expression, left to right, and works out its total."""

from rules.base.randomness import Dice
from rules.base.words import Number, msg
from rules.dice.limits import MAX_DICE, MAX_NUMBER
from rules.dice.modifiers import modified_pool
from rules.dice.pointer import refusal_at
from rules.dice.result import Thrown
from rules.dice.syntax import OPERATIONS, Chain, DiceTerm, Negated, Node

DIVISION_BY_ZERO = msg("That divides by zero. Divide by something that cannot come to 0.")
_TOO_LARGE = msg("The result grows too large here. Keep it within {limit}.", limit=Number(MAX_NUMBER))


class Evaluator:
    """Serves one request, whose rolls share the limit on dice."""

    __slots__ = ("dice", "dice_left", "text", "thrown")

    def __init__(self, text: str, dice: Dice) -> None:
        self.text = text
        self.dice = dice
        self.dice_left = MAX_DICE
        self.thrown: list[Thrown] = []

    def evaluate(self, expression: Node) -> tuple[int, list[Thrown]]:
        """The total, and the dice of each term from left to right."""
        self.thrown = []
        return self._total(expression), self.thrown

    def _total(self, node: Node) -> int:
        if isinstance(node, int):
            return node
        if isinstance(node, DiceTerm):
            return self._dice_total(node)
        if isinstance(node, Chain):
            return self._chain_total(node)
        return -self._total(node.inner) if isinstance(node, Negated) else self._total(node.inner)

    def _chain_total(self, chain: Chain) -> int:
        total = self._total(chain.first)
        for step in chain.steps:
            operand = self._total(step.operand)
            if operand == 0 and step.symbol == "/":
                raise refusal_at(self.text, step.at, DIVISION_BY_ZERO)
            total = OPERATIONS[step.symbol](total, operand)
            if abs(total) > MAX_NUMBER:
                raise refusal_at(self.text, step.at, _TOO_LARGE)
        return total

    def _dice_total(self, term: DiceTerm) -> int:
        faces = self._throw(term, term.count) if term.count else []
        if not term.modifiers and term.hits is None:
            self.thrown.append(faces)
            return sum(faces)
        pool = modified_pool(term, faces[:], self._throw)
        self.thrown.append(pool)
        total = pool.value()
        if total > MAX_NUMBER:
            raise refusal_at(self.text, term.at, _TOO_LARGE)
        return total

    def _throw(self, term: DiceTerm, count: int) -> list[int]:
        self.dice_left -= count
        if self.dice_left < 0:
            message = msg(
                "With rerolls and explosions, that came to more than {limit} dice. "
                "Throw fewer, or let fewer faces reroll or explode.",
                limit=Number(MAX_DICE),
            )
            raise refusal_at(self.text, term.at, message)
        faces = self.dice(count, len(term.faces))
        shift = term.faces.start - 1
        return [face + shift for face in faces] if shift else faces


def constant_value(node: Node, text: str) -> int:
    """The total of an expression that has no dice in it."""
    return Evaluator(text, lambda count, sides: []).evaluate(node)[0]
