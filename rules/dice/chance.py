"""The exact chance that a roll reaches its target."""

import operator
from functools import lru_cache

from rules.base.words import Percent
from rules.dice.counting import Budget, Uncountable, Ways, added, combined
from rules.dice.syntax import OPERATIONS, Bracketed, Chain, DiceTerm, Labelled, Negated, Node, Program, Target
from rules.dice.term_ways import explodes, term_ways


@lru_cache(maxsize=256)
def chances(program: Program) -> tuple[Percent | None, ...]:
    """One for each of the program's rolls: None where there is no target, or no exact answer."""
    # A request that is much work to roll has less time left for counting.
    budget = Budget(spent=3 * len(program.text) * max([roll.repeats for roll in program.rolls]))
    found: list[Percent | None] = []
    for roll in program.rolls:
        try:
            found.append(_compact(*successes(roll.expression, roll.target, budget)) if roll.target else None)
        except Uncountable:
            found.append(None)
    return tuple(found)


def _compact(ways: int, total: int) -> Percent:
    """Counts can have hundreds of digits. Any chance between the same two twentieths of a percent reads the same."""
    twentieths, rest = divmod(ways * 2000, total)
    return Percent(2 * twentieths + bool(rest), 4000)


def successes(expression: Node, target: Target, budget: Budget) -> tuple[int, int]:
    """How many equally likely outcomes succeed, and how many there are."""
    constant = 0
    parts: list[Ways] = []
    exploding: list[DiceTerm] = []
    for addend in _addends(expression):
        if isinstance(addend, int):
            constant += addend
        elif isinstance(addend, DiceTerm) and explodes(addend):
            exploding.append(addend)
        else:
            parts.append(_ways(addend, budget))
    if exploding:
        # Once exploding dice have come this far, the total is past the target whatever the rest show.
        ceiling = max(0, target.number + 1 - constant - sum(map(min, parts)))
        parts += [term_ways(term, budget, ceiling) for term in exploding]
    ways = parts.pop() if parts else {0: 1}
    for part in parts:
        ways = added(ways, part, budget)
    return sum([n for total, n in ways.items() if total + constant in target.totals]), sum(ways.values())


def _addends(node: Node) -> list[Node]:
    if isinstance(node, (Bracketed, Labelled)):
        return _addends(node.inner)
    if not isinstance(node, Chain) or node.steps[0].symbol not in "+-":
        return [node]
    addends = _addends(node.first)
    for step in node.steps:
        if step.symbol == "+":
            addends += _addends(step.operand)
        else:
            addends.append(-step.operand if isinstance(step.operand, int) else Negated(step.operand))
    return addends


def _ways(node: Node, budget: Budget) -> Ways:
    if isinstance(node, int):
        return {node: 1}
    if isinstance(node, DiceTerm):
        return term_ways(node, budget)
    if isinstance(node, Negated):
        return combined(_ways(node.inner, budget), {-1: 1}, operator.mul, budget)
    if not isinstance(node, Chain):
        return _ways(node.inner, budget)
    ways = _ways(node.first, budget)
    for step in node.steps:
        operand = _ways(step.operand, budget)
        if step.symbol == "/" and 0 in operand:
            raise Uncountable  # Some throws have no total.
        ways = combined(ways, operand, OPERATIONS[step.symbol], budget)
    return ways
