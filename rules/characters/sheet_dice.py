"""Dice that a sheet keeps as text, which may name its attributes, an ability's margin or a roll's quality level."""

from rules.base import limits
from rules.base.derived import derived
from rules.base.words import PLAIN_VOICES, msg, msg_in
from rules.dice import require_one_roll
from rules.dice.naming import with_names_filled, with_names_said
from rules.games.registry import SYSTEMS
from rules.reading.spelling import fold, typed_words
from rules.sheets.sheet import Sheet

_MARGIN = typed_words(msg_in("in dice", "margin"))
_QUALITY = typed_words(msg_in("typed", "QL|quality"))


def read_dice(sheet: Sheet, typed: str, margin: int | None = None) -> str:
    """Returns typed dice as this sheet keeps them, or refuses if it could not roll them."""
    text = tidy_dice(typed)
    require_one_roll(dice_for(sheet, text, margin))
    return text


def tidy_dice(typed: str) -> str:
    """Returns typed dice with single spaces, or refuses if they are too long to keep."""
    text = " ".join(typed.split())
    limits.at_most(len(text), limits.DICE_LENGTH, msg("The limit is {limit} characters for these dice. Shorten them."))
    return text


def dice_for(sheet: Sheet, text: str, margin: int | None = None, quality: int = 0) -> str:
    """The dice with the sheet's attributes, an ability's margin and a roll's quality level in place of their names."""
    return _dice_for(sheet, text, margin, quality)


@derived
def _dice_for(sheet: Sheet, text: str, margin: int | None, quality: int) -> str:
    system = SYSTEMS[sheet.system]

    def meaning(name: str) -> int | None:
        if fold(name) in _MARGIN:
            return margin
        if fold(name) in _QUALITY:
            return system.quality_in_dice(quality)
        key = system.attribute_names.get(name)
        return sheet.attributes.get(key, 0) if key else None

    return with_names_filled(text, meaning)


def is_same_roll(typed: str, kept: str) -> bool:
    """Whether typed dice are the sheet's, as a form shows those in any language."""
    return any(fold_dice(typed) == fold_dice(with_names_said(kept, voice)) for voice in PLAIN_VOICES.values())


def fold_dice(text: str) -> str:
    """Returns dice in the form in which they are compared, so that `1W6 + 2` is `1d6+2`."""
    return "".join(text.lower().replace("w", "d").split())
