"""Decoding JSON into typed values, with refusals in a player's words."""

import re
from typing import Annotated, TypeVar

import msgspec

from rules.base.errors import Refusal
from rules.base.words import Number, Text, clip, joined, msg, spaced
from rules.files.base.places import placed

T = TypeVar("T")

Whole = Annotated[int, msgspec.Meta(ge=-(10**9), le=10**9)]


class Part(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A part of a JSON file. It refuses unknown fields, or a misspelt one would lose its value in silence."""


# Building values holds the interpreter's lock, while skipping them is quick.
_MOST_VALUES = 100_000
_PLAIN_WORDS = {
    r"Expected `int` [<>]= \S+|Integer value out of range|Number out of range": msg("the number is too large."),
    r"Expected `int\b.*": msg("a whole number belongs there."),
    r"Expected `str\b.*": msg("text in quotes belongs there."),
    r"Expected `bool\b.*": msg("true or false belongs there."),
    r"Expected `array\b.*": msg("a list in {brackets} belongs there.", brackets="[ ]"),
    r"Expected `object\b.*": msg("named values in {brackets} belong there.", brackets="{ }"),
    r"Object missing required field `(?P<field>.*)`": msg("“{field}” is missing."),
    r"Object contains unknown field `(?P<field>.*?)`?": msg("“{field}” is not a field that I know."),
    r"Invalid enum value (?P<value>.*)": msg("{value} is not one of the choices."),
}
_WAY_OUT = msg("Correct it, or export the file again.")


def skim(data: bytes, shape: type[T]) -> T:
    """Decodes JSON into a shape that keeps large parts raw or skips them, and refuses JSON that does not fit."""
    try:
        return msgspec.json.decode(data, type=shape, strict=False)
    except RecursionError:
        raise Refusal(msg("This JSON is nested too deeply to be a character. Export it again.")) from None
    except msgspec.ValidationError as error:
        raise _wrong_value(str(error)) from None
    except msgspec.DecodeError as error:
        raise _wrong_syntax(str(error), data) from None


def decode(data: bytes, shape: type[T]) -> T:
    if data.count(b",") > _MOST_VALUES:
        raise Refusal(
            msg(
                "This JSON holds over {limit} values, too many for one character.",
                limit=Number(_MOST_VALUES),
            )
        )
    return skim(data, shape)


def _wrong_value(message: str) -> Refusal:
    cause, _, path = message.partition(" - at `$")
    steps = re.findall(r"\w+", path[:200])
    named = [msg("entry {number}", number=int(step) + 1) if step.isdecimal() else step for step in steps]
    place = msg("In this JSON, at {path}", path=joined(", ", named)) if steps else msg("In this JSON, at the top")
    return placed(place, spaced(_plainly(clip(cause, 200)), _WAY_OUT))


def _plainly(cause: str) -> Text:
    for jargon, words in _PLAIN_WORDS.items():
        if match := re.fullmatch(jargon, cause):
            return words.given(**match.groupdict())
    return f"{cause}."


def _wrong_syntax(message: str, data: bytes) -> Refusal:
    found = re.search(r"malformed: (.*) \(byte (\d+)\)", message)
    end = int(found[2]) if found else len(data)
    line = data.count(b"\n", 0, end) + 1
    column = len(data[data.rfind(b"\n", 0, end) + 1 : end].decode(errors="ignore")) + 1
    if found:
        trouble = msg("This JSON is broken ({cause}) at line {line}, column {column}.", cause=found[1])
    else:
        trouble = msg("This JSON is cut off at line {line}, column {column}.")
    return Refusal(trouble.given(line=line, column=column), _WAY_OUT)
