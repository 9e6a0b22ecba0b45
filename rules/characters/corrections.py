"""/character set: typing values over a sheet's, or taking them off."""

import re

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.life import max_life
from rules.characters.values import Value, assign, read_values
from rules.games.interface.traits import Trait, value_of
from rules.games.registry import SYSTEMS
from rules.reading.names import Names
from rules.sheets.access import require_gm
from rules.sheets.library import Context, Library
from rules.sheets.sheet import Character, Sheet


def correct(character: Character, context: Context, typed: str) -> Character:
    old = character.sheet
    removal = re.fullmatch(r"\s*remove\s+(.+)", typed, re.IGNORECASE)
    new = _without(old, removal[1], context.library) if removal else _with(character, typed, context)
    return character if new == old else replace(character, sheet=replace(new, corrected=True))


def _with(character: Character, typed: str, context: Context) -> Sheet:
    sheet = character.sheet
    values = read_values(typed, sheet, context.library)
    if not values:
        raise Refusal(msg("Name at least one value, like Climbing 4 or Max life 34."))
    for value in values:
        if value.trait.kind == "ability":
            require_gm(context.actor, msg("Only a GM can grant abilities. Players learn them with /ability learn."))
        if value.trait.kind == "attacks" and not character.npc:
            raise Refusal(msg("Only an NPC has several attacks a round."))
        if value.plus and (now := _current(sheet, value.trait, context.library)):
            raise _unclear_plus(character, value, now)
    return assign(sheet, values)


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
    return max_life(sheet) if trait.kind == "life" else value_of(sheet, trait)


def _without(sheet: Sheet, typed: str, library: Library) -> Sheet:
    """In the 3d20 games 0 is a value like any other, so taking something off needs a word."""
    index = SYSTEMS[sheet.system].index
    entries = [*index(sheet, library, "set").entries, *index(sheet, library, "fight").entries]
    held = Names(
        e for e in entries if e[0].kind not in ("attribute", "armour", "attacks") and value_of(sheet, e[0]) is not None
    )
    names = [typed] if held.get(typed) else filter(str.strip, re.split("[,;]", typed))
    unknown = msg("There is no value that this sheet can do without called {typed}.")
    traits = [held.find_whole(name, unknown) for name in names]
    gone, kinds = {trait.name for trait in traits}, {trait.kind for trait in traits}
    return replace(
        sheet,
        skills={name: rating for name, rating in sheet.skills.items() if name not in gone},
        flaws={name: value for name, value in sheet.flaws.items() if name not in gone},
        techniques={name: technique for name, technique in sheet.techniques.items() if name not in gone},
        abilities={name: level for name, level in sheet.abilities.items() if name not in gone},
        extras={name: value for name, value in sheet.extras.items() if name not in gone},
        life=None if "life" in kinds else sheet.life,
        initiative=None if "initiative" in kinds else sheet.initiative,
    )
