"""Stage three: writes an expression and its dice out as Discord markdown."""

from collections.abc import Iterator

from rules.base.text import escape
from rules.dice.evaluate import Thrown
from rules.dice.pool import Pool
from rules.dice.syntax import Bracketed, Chain, DiceTerm, Labelled, Node

# How the two kinds of piece that can grow long begin.
DICE_OPENING = " ("
LABEL_OPENING = " ["


def render(expression: Node, thrown: list[Thrown]) -> list[str]:
    """The working, in pieces. No markdown spans two pieces, or two dice within one."""
    pieces: list[str] = []
    _write(expression, iter(thrown), pieces)
    return pieces


def _write(node: Node, thrown: Iterator[Thrown], pieces: list[str]) -> None:
    if isinstance(node, int):
        pieces.append(str(node))
    elif isinstance(node, DiceTerm):
        dice = next(thrown)
        shown = map(str, dice) if isinstance(dice, list) else _marked(dice, node.hits)
        pieces += (node.notation, f"{DICE_OPENING}{', '.join(shown)})")
    elif isinstance(node, Chain):
        _write(node.first, thrown, pieces)
        for step in node.steps:
            pieces.append(f" {step.symbol} ")
            _write(step.operand, thrown, pieces)
    elif isinstance(node, Bracketed):
        pieces.append("(")
        _write(node.inner, thrown, pieces)
        pieces.append(")")
    elif isinstance(node, Labelled):
        _write(node.inner, thrown, pieces)
        pieces.append(f"{LABEL_OPENING}{escape(node.label)}]")
    else:
        pieces.append("-")
        _write(node.inner, thrown, pieces)


def _marked(pool: Pool, hits: range | None) -> list[str]:
    shown = list(map(str, pool.faces))
    for die, face in pool.before_clamp.items():
        shown[die] = f"{face}→{shown[die]}"
    for die in pool.exploded:
        shown[die] += "!"
    if hits is not None:
        for die in pool.showing(hits, pool.kept):
            shown[die] = f"**{shown[die]}**"
    if len(pool.kept) < len(shown):
        for die in set(range(len(shown))).difference(pool.kept):
            shown[die] = f"~~{shown[die]}~~"
    for die, faces in pool.before_reroll.items():
        shown[die] = "".join([f"~~{face}~~, " for face in faces]) + shown[die]
    return shown
