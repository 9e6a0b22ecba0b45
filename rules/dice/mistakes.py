"""Explains, in a player's words, why the parser could not go on."""

import re

from rules.base.errors import Refusal
from rules.base.words import Text, msg, quoted
from rules.dice.scanner import Scanner
from rules.dice.terms import COMPARISON, LETTER, SELECTION
from rules.dice.words import check_words

WHOLE_NUMBERS = msg("Only whole numbers work, with no point or comma. For a half, divide, as in 3d6/2.")
_WORD = re.compile(r"[^\s;]*")

# Each table is tried in order, at the place where the parser stopped.
_IN_A_TERM = [
    (r"[dw][0-9]", msg("To drop dice, say which: 4d6dl1 drops the lowest. To add dice, put a + between them.")),
    (r"!!", msg("One ! is enough: dice that it adds explode too, as in 3d6!.")),
    (rf"!{COMPARISON}", msg("A comparison on ! needs its number next to it, as in d6!>4. For a target: d6! > 4.")),
    (rf"{SELECTION}{COMPARISON}", msg("Say how many dice to keep or drop before a target, as in 2d20kh1 >= 15.")),
    (rf"r[or]?(?!{LETTER})", msg("Say what to reroll: 2d6ro1 rerolls 1s once, 2d6rr<3 until no 1 or 2 is left.")),
    (rf"e(?!{LETTER})", msg("Say which face explodes, as in 3d6e6, or use 3d6! for the highest.")),
    (rf"t(?!{LETTER})", msg("Say which dice count: 6d10t7 counts those of 7 or more.")),
    (rf"m(?:in?|ax?)(?!{LETTER})", msg("A minimum is written as in 4d6mi2, and a maximum as in 4d6ma5.")),
]
_AFTER_AN_OPERAND = [
    (r"(?<!^[0-9]),[0-9]*[dw][0-9%]", msg("For two rolls, write 1d20; 1d6. To add them up, write 1d20 + 1d6.")),
    (r"!", msg("A label needs no !, as in 2d6 fire. To explode dice, put the ! after them with no space: 2d6! fire.")),
    (r"[.,][0-9]", WHOLE_NUMBERS),
    (r"\)", msg("This ) closes nothing. Remove it, or add a ( before it.")),
    (r"\]", msg("This ] closes nothing. Label a term as in 2d6 [fire].")),
    (r"\(", msg("Something is missing before this bracket. To multiply, write 2 × (1d6 + 1).")),
    (r"#", msg("Only a plain number at the start repeats a roll, as in 6#4d6kh3.")),
    (COMPARISON, msg("A roll has one target, at its end and outside any brackets, as in 1d20+5 >= 15.")),
    (r"[-+*/]", msg("A target ends at its label. Do the sum before it, as in 1d20 >= 10 + 5 [armour].")),
]


def missing_operand(scanner: Scanner) -> Refusal:
    at = scanner.skip_spaces()
    before = scanner.folded[:at].rstrip()
    word = _word_at(scanner, at)
    if word.startswith(".") and word[1:2].isdigit():
        return scanner.refusal(WHOLE_NUMBERS)
    if before[-1:] in ("", ";"):
        if word:
            check_words(scanner)
            hint = msg("Start with the dice and put any label after them, as in 1d20+5 attack.")
            return scanner.refusal(_not_dice(word), hint)
        return scanner.refusal(msg("There is nothing to roll here. Try 2d6+3, or 1d20; 2d6 for two rolls."))
    symbol = scanner.typed[min(len(before.rstrip("<>=")), len(before) - 1) : len(before)]
    if word:
        cause = msg("A number or dice must follow {symbol}, not {typed}.", symbol=quoted(symbol), typed=quoted(word))
    else:
        cause = msg("A number or dice must follow {symbol}.", symbol=quoted(symbol))
    return scanner.refusal(cause, msg("Add one, as in 1d20+5."))


def unexpected(scanner: Scanner, *, in_dice: bool = False) -> Refusal:
    """For text that is stuck to a number, dice or bracket, or that no label may start with."""
    for pattern, message in (_IN_A_TERM if in_dice else []) + _AFTER_AN_OPERAND:
        if scanner.peek(re.compile(pattern)):
            return scanner.refusal(message)
    check_words(scanner)
    start = scanner.at
    while start and scanner.folded[start - 1].isalnum():
        start -= 1
    hint = msg("Put modifiers straight after dice, as in 4d6kh3, and a space before a label, as in 2d6 fire.")
    return scanner.refusal(_not_dice(_word_at(scanner, start)), hint)


def unclosed_bracket(scanner: Scanner, opened_at: int) -> Refusal:
    if scanner.folded.count(")", scanner.at) == 0:
        return scanner.refusal(msg("This ( is never closed. Add a ) where it should end."), at=opened_at)
    scanner.skip_spaces()
    return scanner.refusal(
        msg(
            "Round brackets hold only a sum. Join its parts with + - × or /, label them as in "
            "(2d6 [fire] + 1), and put any target after the bracket."
        )
    )


def _not_dice(word: str) -> Text:
    return msg("{typed} is not a number or dice.", typed=quoted(word))


def _word_at(scanner: Scanner, at: int) -> str:
    word = _WORD.match(scanner.folded, at)
    return scanner.typed[at : word.end()] if word else ""
