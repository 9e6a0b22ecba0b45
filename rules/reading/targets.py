"""The words of a `target` option: what parts a list of names, and what names a whole side."""

import re
from typing import Literal

from rules.base.words import Message, msg_in
from rules.reading.lists import AND
from rules.reading.spelling import fold, typed_words

Side = Literal["party", "foes"]
SIDES: dict[Side, Message] = {"party": msg_in("a target", "party"), "foes": msg_in("a target", "foes")}
BETWEEN_NAMES = re.compile(rf"\s*(?:[,;&]|\s(?:{AND})\s)\s*")
_PARTY = typed_words(SIDES["party"]) | typed_words(msg_in("typed", "party"))
_FOES = typed_words(SIDES["foes"]) | typed_words(msg_in("typed", "enemies"))


def side_named(typed: str) -> Side | None:
    key = fold(typed)
    if key in _PARTY:
        return "party"
    return "foes" if key in _FOES else None
