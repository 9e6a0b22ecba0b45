"""Reads the words after a roll, and refuses those that were probably meant to be rolled."""

import re

from rules.base.words import msg
from rules.dice import mistakes
from rules.dice.result import Notation
from rules.dice.scanner import Scanner
from rules.dice.syntax import DiceTerm
from rules.dice.terms import COMPARISON, LETTER, SELECTION
from rules.dice.words import check_words

_LEAD_IN = re.compile(r"\s*[#:,]\s*|\s+|(?<=\])")
_LABEL = re.compile(r"(?:\[[^\]]*\]|[^;])*")
_MISPLACED = re.compile(rf"[-+*/)\]!]|{COMPARISON}")
_WORD_END = rf"(?![\w'’&]|[-/]\s*{LETTER})"

_DETACHED_MODIFIER = re.compile(
    rf"(?:(?:{SELECTION}|[et]|r[or]?|m[ia]){COMPARISON}?[0-9]+!?)++{_WORD_END}|{SELECTION}{_WORD_END}"
    rf"|(?:r[or]|m[ia]|t(?=\s+\d+\s*(?:;|$)))\s*{COMPARISON}?\s*[0-9]"
)
_DETACHED_OPERAND = re.compile(rf"[(.,:#%^&|\\\s]*(?:\d+x?(?!\w)|\d*[dw](?:\d|%|f?{_WORD_END}))")
_ARITHMETIC = re.compile(
    r"(?P<bracketed>\[[^\]]*\])"
    r"|(?:[-+*/<>=≥≤]+|\bx)[\s(]*\d|\s[+*]\s*$"
    rf"|\b(?:\d*[dw](?:\d|%)|\d+[dw]f?{_WORD_END}|[kdp][hl]\d)"
)
_TEST_DICE = Notation(1, "20", ""), Notation(3, "20", "")
_CLEVERNESS = re.compile(r"kl\b")


def read_label(scanner: Scanner, roll_start: int, last_dice: DiceTerm | None) -> str:
    """The label that stands between the scanner's place and the next `;`."""
    stuck = scanner.folded[scanner.at : scanner.at + 2]
    if (stuck[0] in ",#" and stuck[1:].isdigit()) or not scanner.take(_LEAD_IN):
        raise mistakes.unexpected(scanner)
    if scanner.peek(_MISPLACED):
        raise mistakes.unexpected(scanner)
    check_words(scanner, scanner.folded[roll_start : scanner.at])
    if scanner.peek(_DETACHED_MODIFIER) and not _names_a_virtue(scanner, last_dice):
        raise scanner.refusal(msg("A modifier goes straight after its dice, with no space, as in 4d6k3."))
    if scanner.peek(_DETACHED_OPERAND):
        raise scanner.refusal(
            msg(
                "Something is missing before this. Use + to add it or ; for a second roll, "
                "and write dice without spaces, as in 2d6."
            )
        )
    start = scanner.at
    scanner.take(_LABEL)
    for found in _ARITHMETIC.finditer(scanner.folded, start, scanner.at):
        if not found["bracketed"]:
            raise scanner.refusal(
                msg(
                    "This comes after the label has begun, so it would not count. Move the label to the end, "
                    "or put it in square brackets, as in 2d6 [fire] + 3. A second roll needs a ; before it."
                ),
                at=found.start(),
            )
    return scanner.words(start, scanner.at)


def _names_a_virtue(scanner: Scanner, dice: DiceTerm | None) -> bool:
    """After the dice of a virtue or talent test, KL is Klugheit and not "keep lowest"."""
    return bool(dice and dice.notation in _TEST_DICE and scanner.peek(_CLEVERNESS))
