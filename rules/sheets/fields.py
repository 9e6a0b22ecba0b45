"""The kinds of field that a sheet has.

Each field in `sheet.py` is annotated with one of these. That declaration drives how the field is typed, bounded,
compared, worded and merged, and how it is written to JSON and CSV and read back.
"""

import dataclasses
from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import cache
from typing import Annotated, Any, TypeVar, get_args, get_origin

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rules.base.words import Message, Text

S = TypeVar("S", bound=Struct)

_VALUE_ALONE = Message("{value}", {})


@dataclass(frozen=True, eq=False)
class SheetField:
    """What every declaration says. On its own it declares a line of text."""

    label: Message = _VALUE_ALONE
    """Its name. In a record it is the phrase that shows it, with the field `value` and the record's other fields."""
    _: KW_ONLY
    key: str = ""
    """What files call it, where that is not its own name."""
    rows: tuple[str, ...] = ()
    """What a table's row may call it, where that is not its label. Exports use the first."""
    personal: bool = False
    """It was earned or has happened, so a template does not have it."""
    stays: bool = False
    """Another program's file fills it in only where the sheet has nothing."""
    otherwise: Text = ""
    """The phrase that a record shows when the value is empty, 0 or false."""
    shown: bool = True
    """False where the phrase of another field of the record shows it."""
    name: str = ""
    """`fields_of` fills this in from the struct, as it does the type and the default."""
    type: Any = None
    default: Any = None


@dataclass(frozen=True, eq=False, kw_only=True)
class NumberField(SheetField):
    bounds: tuple[int, int]
    typed: bool = True
    """Whether members set it by its label or an alias, as in /character set."""
    aliases: tuple[str, ...] = ()


class FlagField(SheetField):
    """Yes or no."""


class MarkField(FlagField):
    """A flag that says how a sheet came about. It heads the sheet, and counts as a change only when it is lost."""


class DiceField(SheetField):
    """Dice as text, which may name the sheet's attributes."""


@dataclass(frozen=True, eq=False, kw_only=True)
class ChoiceField(SheetField):
    choices: Mapping[str, Text]
    """Each value with its words."""


@dataclass(frozen=True, eq=False, kw_only=True)
class LinkField(SheetField):
    """The name of something else on the sheet. It is emptied when that is taken off."""

    to: tuple[str, ...]
    """The fields of `Sheet` that may hold that name."""
    missing: Message
    """The refusal of a file that lacks it, with the field `name`."""


@dataclass(frozen=True, eq=False, kw_only=True)
class NameField(SheetField):
    """The name of something that is not on the sheet, which the catalogs translate in this context."""

    context: str


class SkillField(SheetField):
    """The name of a skill, which stays even if the sheet loses the skill."""


@dataclass(frozen=True, eq=False, kw_only=True)
class NamedField(SheetField):
    """Several values, each under its name. A table's rows for them look like `Flaw: Greed`, with `rows` in front."""

    most: tuple[int, Message] | None = None
    """How many there may be, with the refusal of more."""
    kind: str = ""
    """The kind of `Trait` that its names are, where the game has a say in them."""
    context: str = ""
    """The catalogs' context for its names, where that is not the game."""


@dataclass(frozen=True, eq=False, kw_only=True)
class NumbersField(NamedField):
    bounds: tuple[int, int]


@dataclass(frozen=True, eq=False, kw_only=True)
class RecordsField(NamedField):
    """Structs under their names. The struct's own fields are declared in turn, and are called its details."""

    main: str = ""
    """The detail that has a row in every exported table, so that a record of defaults has one too."""

    @property
    def record(self) -> Any:
        return get_args(self.type)[1]

    @property
    def details(self) -> Mapping[str, SheetField]:
        return fields_of(self.record)


@cache
def fields_of(struct: type[Struct]) -> Mapping[str, SheetField]:
    """The declared fields of a struct, under their names."""
    declared = {}
    for field in msgspec.structs.fields(struct):
        if get_origin(field.type) is Annotated:
            kind, declaration = get_args(field.type)
            default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
            declared[field.name] = dataclasses.replace(
                declaration, name=field.name, key=declaration.key or field.name, type=kind, default=default
            )
    return declared


def values_of(holder: Struct) -> Iterator[tuple[SheetField, Any]]:
    """Yields each declared field with its value."""
    return ((field, getattr(holder, name)) for name, field in fields_of(type(holder)).items())


def given_values(holder: Struct) -> Iterator[tuple[SheetField, Any]]:
    """Yields the declared fields whose value is not the default."""
    return ((field, value) for field, value in values_of(holder) if value != field.default)


def laid_over(base: S, top: S) -> S:
    """`base` with every value that `top` gives. Named values are added to those of `base`."""
    changes = {
        field.name: getattr(base, field.name) | value if isinstance(field, NamedField) else value
        for field, value in given_values(top)
    }
    return replace(base, **changes)
