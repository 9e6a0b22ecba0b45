"""Decoding JSON into typed values, with refusals in a player's words."""

import re
from typing import Annotated, TypeVar

import msgspec

from rules.base.errors import Refusal
from rules.base.text import clip
from rules.base.words import msg

T = TypeVar("T")

Number = Annotated[int, msgspec.Meta(ge=-(10**9), le=10**9)]

# Building values holds the interpreter's lock, while skipping them is quick.
_MOST_VALUES = 100_000
_PLAIN_WORDS = {
    r"Expected `int` [<>]= \S+|Integer value out of range|Number out of range": "the number is too large",
    r"Expected `int\b.*": "a whole number belongs there",
    r"Expected `str\b.*": "text in quotes belongs there",
    r"Expected `bool\b.*": "true or false belongs there",
    r"Expected `array\b.*": "a list in [ ] belongs there",
    r"Expected `object\b.*": "named values in { } belong there",
    r"Object missing required field `(.*)`": r"“\1” is missing",
    r"Object contains unknown field `(.*?)`?": r"“\1” is not a field that I know",
    r"Invalid enum value (.*)": r"\1 is not one of the choices",
}


def skim(data: bytes, shape: type[T]) -> T:
    """For a shape that keeps large parts raw, or skips them."""
    try:
        return msgspec.json.decode(data, type=shape, strict=False)
    except RecursionError:
        raise Refusal(msg("This JSON is nested too deeply to be a character. Export it again.")) from None
    except msgspec.ValidationError as error:
        raise Refusal(_wrong_value(str(error))) from None
    except msgspec.DecodeError as error:
        raise Refusal(_wrong_syntax(str(error), data)) from None


def decode(data: bytes, shape: type[T]) -> T:
    if data.count(b",") > _MOST_VALUES:
        raise Refusal(
            msg(
                "This JSON holds over {most_values} values, too many for one character.",
                most_values=Number(_MOST_VALUES),
            )
        )
    return skim(data, shape)


def _wrong_value(message: str) -> str:
    cause, _, path = message.partition(" - at `$")
    cause = clip(cause, 200)
    for jargon, words in _PLAIN_WORDS.items():
        if match := re.fullmatch(jargon, cause):
            cause = match.expand(words)
            break
    steps = re.findall(r"\w+", path[:200])
    place = ", ".join(f"entry {int(step) + 1}" if step.isdecimal() else step for step in steps)
    return f"In this JSON, at {place or 'the top'}: {cause}. Correct it, or export the file again."


def _wrong_syntax(message: str, data: bytes) -> str:
    found = re.search(r"malformed: (.*) \(byte (\d+)\)", message)
    end = int(found[2]) if found else len(data)
    line = data.count(b"\n", 0, end) + 1
    column = len(data[data.rfind(b"\n", 0, end) + 1 : end].decode(errors="ignore")) + 1
    trouble = f"is broken ({found[1]})" if found else "is cut off"
    return f"This JSON {trouble} at line {line}, column {column}. Correct it, or export the file again."
