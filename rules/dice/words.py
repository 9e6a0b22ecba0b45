"""Refuses what would parse but roll something else: instructions in English or German, and other bots' notation."""

import re
from typing import NamedTuple

from rules.base.words import Text, msg, spaced
from rules.dice.scanner import Scanner
from rules.dice.terms import LETTER, SELECTION

_DIE = r"\d*[dw][\d%]"
_SEVERAL = "two|three|four|five|six|seven|eight|nine|ten|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn"
_NUMBER = rf"(?:\d+|{_DIE}\d*|(?:one|eins|{_SEVERAL})\b)"
_FACES = rf"(?:{_NUMBER}|ones|twos|sixes|tens|einsen|einser|zweien|sechsen|sechser)"
_FILLER = rf"(?:\s+(?:the|all|any|only|on|at|de[nr]|die|das|alle|nur|bei|auf|ab|{_NUMBER}))*\s+"
_DICE_NOUN = r"(?:die|dice|rolls?|results?|würfel|wurf|ergebnis)"
_EXTREME = r"(?:highest|lowest|higher|lower|(?:höchst|niedrigst|höher|niedriger|kleinst|größt)e[nrs]?)"
_RANK = rf"(?:{_EXTREME}|high|low|top|best|worst|(?:best|schlechtest|besser|schlechter)e[nrs]?)"
_KEEP = r"(?:keep(?:ing)?|drop(?:ping)?|discard|behalten?|streichen?|verwirf|verwerfen|weg(?:lassen)?|zähl(?:t|en))"
_MODIFIER = (
    r"(?:mod(?:ifier|ifikator)?|bonus|malus|penalty|harder|easier|erschwer(?:t|nis)|erleichter(?:t|ung)|zuschlag|abzug)"
)
_END = r"(?=\W*$)"
_BRACKETED = re.compile(r"\[[^\]]*\]")

_REPEATING = msg("To roll three times, write 3#1d20. To add up three dice, write 3d20, and to multiply one, 1d20 * 3.")
ONLY_A_LABEL = msg("Words in [square brackets] are only a label.")
HOW_MANY_DICE = msg("For two six-sided dice, write 2d6, and for one die with 20 sides, 1d20.")
_ADVANTAGE = msg("For advantage, write 2d20kh1+5, and for disadvantage, 2d20kl1+5.")


class _Instruction(NamedTuple):
    """A pattern of words that ask for something, and the notation to offer in their place."""

    words: str
    advice: Text
    done_by: str = ""
    """Notation that does what the words say. After it, they are a true label."""


# Tried in order. ^ is the start of the label.
_INSTRUCTIONS = [
    _Instruction(
        rf"(?:dis|d)?adv(?:antage)?|disad|^dis|dis{_END}|vorteil|nachteil", _ADVANTAGE, done_by=rf"[\d%]{SELECTION}"
    ),
    _Instruction(
        rf"{_KEEP}{_FILLER}{_RANK}|{_KEEP}\s*\d+|{_RANK}(?:\s+(?:{_NUMBER}|{_DICE_NOUN}))*\s+{_KEEP}"
        rf"|(?:take|use|remove|ignore|without|minus|nimm|ohne){_FILLER}(?:{_EXTREME}|{_RANK}{_END})"
        rf"|^(?:(?:the|de[nr]|die|{_NUMBER})\s+)*{_RANK}(?:{_END}|\s+(?:of\s+|von\s+)?(?:{_NUMBER}|{_DICE_NOUN}))",
        msg("To keep the highest or lowest dice, write 2d20kh1 or 2d20kl1. To drop them, write 4d6dh1 or 4d6dl1."),
        done_by=rf"[\d%f!]{SELECTION}",
    ),
    _Instruction(
        rf"^(?:plus|minus|zuzüglich|abzüglich|(?:and|add|subtract|less|und|weniger)\s*{_NUMBER})"
        rf"|(?:plus|minus)\s*{_NUMBER}",
        msg("To add or subtract, use + or - and a number, as in 1d6 + 4."),
    ),
    _Instruction(
        rf"^(?:times|mal)\s*{_DIE}\d*|^(?:twice|thrice|(?:\d+|{_SEVERAL})[\s-]*(?:times|mal|x)){_END}"
        rf"|repeat\s*{_NUMBER}",
        _REPEATING,
        done_by="#",
    ),
    _Instruction(
        rf"(?:times|mal|multiplied by|multipliziert mit|divided? by|geteilt(?: durch)?|^durch)\s*{_NUMBER}"
        r"|doubled|halved|verdoppel[nt]|halbier(?:t|en)"
        rf"|^(?:double|half|doppelt(?:er)?|halb(?:er)?|(?:die )?hälfte)(?:{_END}|\s+(?:damage|schaden))",
        msg("To multiply or divide, use * or /, as in 2d6 * 2 or (2d6 + 3) / 2."),
        done_by="[*x/]",
    ),
    _Instruction(
        rf"ie\d+|^i?e(?={_END}|\s+[a-z]{{0,2}}\d)"
        rf"|(?:explod(?:es?|ing)|explodier(?:t|en|ende?))(?:{_END}|{_FILLER}(?:{_FACES}|{_DICE_NOUN}))",
        msg(
            "To explode dice, put a ! straight after them, as in 6d10!. To count those of 8 or more too, write 6d10!t8."
        ),
        done_by=r"!|\de",
    ),
    _Instruction(
        rf"ir\d+|(?:re-?roll(?:ing)?|wiederhole){_FILLER}{_FACES}(?:s|en|er)?"
        rf"|{_FACES}(?:en|er)?\s+(?:neu\s*würfeln|nachwürfeln|wiederholen|neu{_END})",
        msg("To reroll 1s once, write 2d6ro1. To reroll them until none is left, write 2d6rr1."),
        done_by=r"\dr[or]",
    ),
    _Instruction(
        rf"^(?:min(?:imum)?|max(?:imum|imal)?|at least|at most|mindestens|höchstens)\.?\s*\d+{_END}",
        msg("To give each die a minimum or maximum, write 4d6mi2 or 4d6ma5. For a target, write 1d20 >= 15."),
        done_by=r"\dm[ia]|[<>≥≤]",
    ),
    _Instruction(
        rf"(?:^count|^zähle|(?:successes|hits|erfolge)\s+(?:on|at|ab|bei)){_FILLER}{_FACES}(?:s|en|er)?|^cs\W*\d+",
        msg("To count the dice that show 8 or more, write 6d10t8."),
        done_by=r"[\d!]t",
    ),
    _Instruction(
        rf"{_MODIFIER}[\s:=]*(?:(?:of|by|um|von)\s+)?\d+|\d+\s+{_MODIFIER}{_END}",
        msg("To modify a roll, add or subtract the number, as in 1d20 + 2."),
    ),
    _Instruction(
        rf"(?:secret(?:ly)?|privately|geheim|verdeckt)(?:{_END}|\s*[:=]\s*\w+)"
        rf"|^(?:private|privat|hidden|blind|whisper|heimlich|gm only){_END}",
        msg("To roll in secret, leave the word out and pick the option secret:True."),
    ),
    _Instruction(rf"^f\d+{_END}", msg("Failures cannot be taken off a count. 6d10t8 counts, and shows every die.")),
]
_WHOLE_WORDS = rf"(?<!{LETTER})(?:{{}})(?![\w'’]|-{LETTER})"
_ANY_INSTRUCTION = re.compile(_WHOLE_WORDS.format("|".join(each.words for each in _INSTRUCTIONS)))

# Tried where a roll's sum begins.
_OPENINGS = [
    (
        r"[(\s]*[-+]\s*[dw][\d%]",
        spaced(msg("A sign before a die is unclear."), _ADVANTAGE, msg("To subtract a die, write -1d20.")),
    ),
    (r"\d+[\s-]*(?:[^\W\d]+[\s-])?(?:dice|die\s*$|w[üÜ]rfel|wuerfel|sided?|sides|seit(?:er|ig\w*))\b", HOW_MANY_DICE),
    (rf"\d+\s*x[\s(]*{_DIE}", _REPEATING),
    (
        r"\d\d?(?:\s*/\s*\d\d?\s*/\s*|,\s*\d\d?,\s*| \d\d? )\d\d?(?![\ddw])",
        msg("For a test on three virtues, use /talent virtues:13/14/12 tap:5. To divide twice, write (60/5)/2."),
    ),
]
_OPENING = re.compile(r"\s*(?:" + "|".join(f"({pattern})" for pattern, _ in _OPENINGS) + ")")


def check_opening(scanner: Scanner) -> None:
    if (found := scanner.peek(_OPENING)) and found.lastindex:
        raise scanner.refusal(_OPENINGS[found.lastindex - 1][1], at=found.start(found.lastindex))


def check_words(scanner: Scanner, notation: str = "") -> None:
    """Looks from the scanner's place to the end of the roll. `notation` is what has been read of that roll."""
    unbracketed = _BRACKETED.sub(lambda found: "_" * len(found[0]), scanner.folded[scanner.at :])
    label = unbracketed.partition(";")[0].replace("Ä", "ä").replace("Ö", "ö").replace("Ü", "ü")
    if not _ANY_INSTRUCTION.search(label):
        return
    for words, advice, done_by in _INSTRUCTIONS:
        found = re.search(_WHOLE_WORDS.format(words), label)
        if found and not (done_by and re.search(done_by, _BRACKETED.sub("", notation))):
            cause = msg("These words would not change the roll.")
            raise scanner.refusal(cause, advice, ONLY_A_LABEL, at=scanner.at + found.start())
