"""Reads one term of dice, such as `4d6ro1kh3`."""

import re

from rules.base.words import Number, msg
from rules.dice.limits import MAX_MODIFIERS, MAX_NUMBER, MAX_SIDES
from rules.dice.result import Notation
from rules.dice.scanner import Scanner
from rules.dice.syntax import Clamp, DiceTerm, Explode, Modifier, Reroll, Select

LETTER = r"[^\W\d_]"
COMPARISON = r"(?:[<>=]=|=[<>]|[<>=≥≤])"
SELECTION = r"(?:k[hl]?+|[dp][hl])"

# Without a count or sides, a d or w that runs into letters begins a word such as "dex".
DICE = re.compile(rf"(?![dw](?!f){LETTER})(?P<count>[0-9]*)[dw](?P<sides>[0-9]+|%|f|)")
MODIFIER = re.compile(
    rf"(?P<name>(?!plus){SELECTION}(?!{COMPARISON})|m[ia](?=[0-9])|!(?!!|{COMPARISON})"
    rf"|(?:[!et]|r[or])(?={COMPARISON}?[0-9]))"
    rf"(?:(?P<comparison>{COMPARISON})?(?P<number>[0-9]+))?"
)

COMPARISON_SYMBOLS = {">=": "≥", "=>": "≥", "<=": "≤", "=<": "≤", "==": "="}
_NAMED_FACES = {"": range(1, 7), "%": range(1, 101), "f": range(-1, 2)}


def compared(comparison: str, number: int) -> range:
    """All the numbers for which the comparison holds."""
    symbol = COMPARISON_SYMBOLS.get(comparison, comparison)
    lowest = -MAX_NUMBER if symbol in "<≤" else number + (symbol == ">")
    highest = MAX_NUMBER if symbol in ">≥" else number - (symbol == "<")
    return range(lowest, highest + 1)


def read_dice(scanner: Scanner) -> DiceTerm | None:
    dice = scanner.take(DICE)
    if not dice:
        return None
    count = scanner.number(dice, "count") if dice["count"] else 1
    faces = _faces(scanner, dice)
    modifiers: list[Modifier] = []
    hits = None
    while found := scanner.take(MODIFIER):
        if len(modifiers) + (hits is not None) == MAX_MODIFIERS:
            raise scanner.refusal(
                msg("Too many modifiers. Use at most {limit} in a row.", limit=MAX_MODIFIERS), at=found.start()
            )
        if found["name"] != "t":
            modifiers.append(_modifier(scanner, found, faces))
        elif hits is None:
            hits = compared(found["comparison"] or "≥", scanner.number(found, "number"))
        else:
            raise scanner.refusal(msg("Dice can be counted only once. Use one t, as in 6d10t7."), at=found.start())
    sides = dice["sides"].upper() or "6"
    notation = Notation(count, sides, scanner.folded[dice.end() : scanner.at])
    return DiceTerm(notation, count, faces, tuple(modifiers), hits, dice.start())


def _faces(scanner: Scanner, dice: re.Match[str]) -> range:
    if dice["sides"] in _NAMED_FACES:
        return _NAMED_FACES[dice["sides"]]
    sides = int(dice["sides"])
    if not 1 <= sides <= MAX_SIDES:
        raise scanner.refusal(
            msg("A die needs 1 to {limit} sides, as in d20.", limit=Number(MAX_SIDES)), at=dice.start("sides")
        )
    return range(1, sides + 1)


def _modifier(scanner: Scanner, found: re.Match[str], faces: range) -> Modifier:
    name = found["name"]
    number = scanner.number(found, "number") if found["number"] else None
    if name[0] in "kdp":
        return Select(keep=name[0] == "k", highest=name[-1] != "l", count=1 if number is None else number)
    if number is None:
        number = faces[-1]
    if name in ("mi", "ma"):
        return Clamp(compared("<" if name == "mi" else ">", number), number)
    on = compared(found["comparison"] or "=", number)
    if name != "ro" and faces[0] in on and faces[-1] in on:
        if name == "rr":
            message = msg("Every face would be rerolled, so the roll would never end. Leave a face out, as in d6rr1.")
        else:
            message = msg("Every face would explode, so the roll would never end. Leave a face out, as in d6!.")
        raise scanner.refusal(message, at=found.start())
    return Reroll(on, once=name == "ro") if name[0] == "r" else Explode(on)
