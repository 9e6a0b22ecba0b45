"""Lays an expression out flat, as a result stores it."""

from rules.dice.result import Label, Piece
from rules.dice.syntax import Bracketed, Chain, DiceTerm, Labelled, Node


def pieces_of(expression: Node) -> tuple[Piece, ...]:
    pieces: list[Piece] = []
    _lay_out(expression, pieces)
    return tuple(pieces)


def _lay_out(node: Node, pieces: list[Piece]) -> None:
    if isinstance(node, int):
        _write(str(node), pieces)
    elif isinstance(node, DiceTerm):
        pieces.append(node.notation)
    elif isinstance(node, Chain):
        _lay_out(node.first, pieces)
        for step in node.steps:
            if isinstance(step.operand, int):
                _write(f" {step.symbol} {step.operand}", pieces)
            else:
                _write(f" {step.symbol} ", pieces)
                _lay_out(step.operand, pieces)
    elif isinstance(node, Bracketed):
        _write("(", pieces)
        _lay_out(node.inner, pieces)
        _write(")", pieces)
    elif isinstance(node, Labelled):
        _lay_out(node.inner, pieces)
        pieces.append(Label(node.label))
    else:
        _write("-", pieces)
        _lay_out(node.inner, pieces)


def _write(signs: str, pieces: list[Piece]) -> None:
    if pieces and isinstance(pieces[-1], str):
        pieces[-1] += signs
    else:
        pieces.append(signs)
