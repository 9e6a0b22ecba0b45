"""/character set: typing values over a sheet's, or taking them off."""

import re

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import msg, msg_in
from rules.characters.bounds import checked
from rules.characters.counters import with_counters_of
from rules.characters.life import max_life
from rules.characters.races import Race, with_race
from rules.characters.values import Value, assign, read_values
from rules.games.interface.traits import Trait, value_of
from rules.games.registry import SYSTEMS
from rules.reading.names import Names
from rules.reading.spelling import fold, typed_words
from rules.sheets.access import require_gm
from rules.sheets.fields import NamedField
from rules.sheets.library import Context, Library
from rules.sheets.sheet import SHEET_FIELDS, TYPED_NUMBERS, Character, Sheet

_REMOVE = typed_words(msg_in("typed", "remove"))


def correct(character: Character, context: Context, typed: str, race: Race | None = None) -> Character:
    old = character.sheet
    values: list[Value] = []
    first_word, _, rest = " ".join(typed.split()).partition(" ")
    if rest and fold(first_word) in _REMOVE:
        new = _without(old, rest, context.library)
    else:
        values = read_values(typed, old, context.library)
        if not values and race is None:
            raise Refusal(msg("Name at least one value, like Armour 2 or Max life 34, or give a race."))
        new = _with(character, values, context)
    if race is not None:
        final = [value.trait.name for value in values]
        new = checked(with_race(new, race, final))
    return character if new == old else with_counters_of(character, replace(new, corrected=True))


def _with(character: Character, values: list[Value], context: Context) -> Sheet:
    sheet = character.sheet
    for value in values:
        if value.trait.kind == "ability":
            require_gm(context.actor, msg("Only a GM can grant abilities. Players learn them with /ability learn."))
        if _field_name(value.trait) == "attacks" and value.number > 1 and not character.npc:
            raise Refusal(msg("Only an NPC has several attacks a round."))
        if value.plus and (now := _current(sheet, value.trait, context.library)):
            raise _unclear_plus(character, value, now)
    return _with_extras_as_shown(assign(sheet, values), values)


def _with_extras_as_shown(sheet: Sheet, values: list[Value]) -> Sheet:
    """Adjusts each stored extra so that the sheet shows the typed number, as it shows Dodge after encumbrance."""
    for trait, number, *_ in values:
        if trait.kind == "extra" and (shown := SYSTEMS[sheet.system].derived(sheet).get(trait.name, number)) != number:
            sheet = assign(sheet, [Value(trait, 2 * number - shown)])
    return sheet


def _unclear_plus(character: Character, value: Value, now: int) -> Refusal:
    trait, number = value.trait, value.number
    unclear = msg(
        "{name} +{number} could mean {number} or {sum}, as it is {now} now. Type the final value with no plus."
    )
    unclear = unclear.given(name=trait.label, number=number, sum=now + number, now=now)
    if trait.kind not in ("skill", "attribute"):
        return Refusal(unclear)
    paying = msg("To pay for +1 instead: /character raise character:{character} name:{name}")
    return Refusal(unclear, paying.given(character=character.name, name=trait.label))


def _current(sheet: Sheet, trait: Trait, library: Library) -> int | None:
    if trait.kind == "skill" and (rating := SYSTEMS[sheet.system].rating(sheet, trait, library)):
        return rating.value
    return max_life(sheet) if _field_name(trait) == "life" else value_of(sheet, trait)


def _without(sheet: Sheet, typed: str, library: Library) -> Sheet:
    """Takes the named values off the sheet. Setting them to 0 would not do, as the 3d20 games can roll a 0."""
    index = SYSTEMS[sheet.system].index
    entries = [*index(sheet, library, "set").entries, *index(sheet, library, "fight").entries]
    held = Names((trait, names) for trait, names in entries if _can_go(sheet, trait))
    names = [typed] if held.get(typed) else filter(str.strip, re.split("[,;]", typed))
    unknown = msg("There is no value that this sheet can do without called {typed}.")
    way_out = msg("Counters and weapons go with /counter remove and /weapon remove.")
    traits = [held.find_whole(name, unknown, way_out) for name in names]
    gone = {trait.name for trait in traits}
    changes: dict[str, object] = {_field_name(trait): None for trait in traits if trait.kind == "number"}
    for part, field in SHEET_FIELDS.items():
        if isinstance(field, NamedField) and field.kind not in ("", "attribute"):
            changes[part] = {name: value for name, value in getattr(sheet, part).items() if name not in gone}
    return replace(sheet, **changes)


def _can_go(sheet: Sheet, trait: Trait) -> bool:
    """Whether the sheet has this value, and can do without it."""
    required = trait.kind == "attribute" or (trait.kind == "number" and TYPED_NUMBERS[trait.name].default is not None)
    return not required and value_of(sheet, trait) is not None


def _field_name(trait: Trait) -> str:
    """The field of `Sheet`, for a trait that is a single number."""
    return TYPED_NUMBERS[trait.name].name if trait.kind == "number" else ""
