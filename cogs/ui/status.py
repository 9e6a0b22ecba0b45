"""Weapons, counters and conditions, as sheets, results and the tracker show them."""

import re

from cogs.ui.markup import dots, short
from rules.base.words import Phrase, Text, Voice, joined, msg, msg_in, plural, spaced
from rules.characters.counters import Tally
from rules.characters.spell_costs import Cost
from rules.dice.naming import with_names_said
from rules.sheets.abilities import ability_term
from rules.sheets.sheet import Condition, counter_term

DIE_LETTER = msg_in("the letter for a die, as in 2d6", "d")
_DIE = re.compile(r"(?<![^\W\d])[dw](?=\d)", re.IGNORECASE)


class Notated(Phrase, frozen=True):
    """Dice that are kept as text, with the reader's letter for a die and names for attributes."""

    dice: str

    def say(self, voice: Voice) -> str:
        return voice.literal(_DIE.sub(voice.plain.say(DIE_LETTER), with_names_said(self.dice, voice)))


def counter_words(name: str, tally: Tally, width: int = 100) -> Text:
    return spaced(short(counter_term(name), width), tally.left if tally.most is None else f"{tally.left}/{tally.most}")


def cost_words(cost: Cost) -> Text:
    return spaced(cost.amount, counter_term(cost.counter) if cost.counter else "")


def item_lines(items: dict[str, int], in_a_line: int = 3, width: int = 30) -> list[Text]:
    """`Gold 120 · Rope 1`."""
    said = [counter_words(name, Tally(amount, None), width) for name, amount in items.items()]
    return [dots(*said[start : start + in_a_line]) for start in range(0, len(said), in_a_line)]


def penalty_words(penalty: int) -> Text:
    if penalty > 0:
        return msg("{points} harder", points=penalty)
    return msg("{points} easier", points=-penalty) if penalty else ""


def condition_values(condition: Condition) -> Text:
    """What a condition does."""
    facts: list[Text] = [
        penalty_words(condition.penalty),
        msg("attacks {how}", how=penalty_words(condition.attack)) if condition.attack else "",
        msg("defences {how}", how=penalty_words(condition.defence)) if condition.defence else "",
        msg("{value} damage a turn", value=Notated(condition.damage)) if condition.damage else "",
        msg("heals {value} a turn", value=Notated(condition.healing)) if condition.healing else "",
        msg("armour {value:+}", value=condition.armour) if condition.armour else "",
        msg("no turns or defences") if condition.stuns else "",
    ]
    return joined(", ", facts)


def condition_words(name: str, condition: Condition, width: int = 100) -> Text:
    turns = plural("({count} turn)", "({count} turns)", condition.rounds) if condition.rounds else ""
    return spaced(short(ability_term(name), width), turns, condition_values(condition))


def penalties_line(penalties: dict[str, int]) -> Text:
    named = [spaced(short(ability_term(name), 30), penalty_words(penalty)) for name, penalty in penalties.items()]
    return msg("Includes {conditions}", conditions=joined(", ", named)) if named else ""
