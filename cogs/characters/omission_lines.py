"""What an import left out, in words."""

from cogs.ui.markup import dots, short
from rules.base import limits
from rules.base.words import Message, Text, all_of, msg, spaced
from rules.files.adoption import Adopted
from rules.files.base.omissions import NO_RESULT, Omission, Reason
from rules.files.base.places import unknown_line

_LINES: dict[Reason, Message] = {
    "nameless row": msg("Row {names}: values with no name in front."),
    "remarks": msg("{names}: a sheet holds no remarks."),
    "empty column": msg("{names}: no values in the column."),
    "no result": NO_RESULT,
    "other game": msg("{names}: on the sheets only. A GM defines them for the server with /skill define."),
    "deleted characters": msg(
        "Deleted characters: to bring one back, save its entry as a file of its own, and import that."
    ),
    "macros": msg("{names}: macros are not imported. Save them again with /macro save."),
    "differs": msg(
        "{names}: this server has its own definition, which is kept. Skills on the sheet roll as the file has them."
    ),
    "only gm": msg("{names}: not defined for the server, as only a GM's import does that. Skills stay on the sheet."),
    "full": msg(
        "{names}: not defined, as the server has reached its {limit} definitions.", limit=limits.DEFINITIONS_PER_SERVER
    ),
    "unmet": msg("{names}: not defined, as the prerequisites run in a circle or could not be defined themselves."),
    "faulty": msg("{names}: not defined, for other faults in the definition."),
    "unknown ability": msg(
        "{names}: taken off the sheet, as this server has no such ability. Import again after a GM's /ability define."
    ),
    "not held": msg("Other advantages, special abilities and equipment: a sheet does not hold them."),
    "no attributes": msg("{names}: the file gives no three attributes to roll. Add one with {command}"),
    "no value": msg("{names}: the file gives no value. Enter one in Helden-Software, and import the hero again."),
    "name taken": msg("{names}: the sheet already has that name. Add it under another with {command}"),
    "unknown id": msg("{names}: not in my tables. Add each by its name, as in {command}"),
    "unknown race": msg("The race's base life: I don't know this race, and took a human's. Correct it with {command}"),
    "unknown tradition": msg(
        "{names}: I don't know this tradition, so its attribute is not added. Correct the maximum, as in {command}"
    ),
    "not rolled": msg("{names}: not on the sheet, which holds only the flaws that are rolled."),
    "no damage": msg("{names}: the file gives no damage dice. Add them once, as in {command}"),
    "no threshold": msg("{names}: the damage bonus is not in my tables. If there is one, add it as in {command}"),
    "shield": msg("{names}: the file gives no parry. Add it as in {command}"),
    "no armour": msg("{names}: the file gives no numbers for armour. Add them once, as in {command}"),
    "best armour": msg("What is worn: the file does not say, so I took the best, {names}. Change it as in {command}"),
    "too many weapons": msg(
        "{names}: a sheet holds {limit} weapons. Make room with /weapon remove, then add one as in {command}",
        limit=limits.WEAPONS_PER_SHEET,
    ),
    "too many counters": msg(
        "{names}: a sheet holds {limit} counters. Make room with /counter remove, then import again.",
        limit=limits.COUNTERS_PER_SHEET,
    ),
}
_ADD_A_SPELL = "/character set character:{character} values:Name (KL/IN/FF) 7"
_SET_ARMOUR = "/character set character:{character} values:Armour 3, Encumbrance 1"
_SET_DAMAGE = "/weapon set character:{character} name:{first} damage:1d6+4"
_COMMANDS: dict[Reason, str] = {
    "no attributes": _ADD_A_SPELL,
    "name taken": _ADD_A_SPELL,
    "unknown id": _ADD_A_SPELL,
    "unknown race": "/character set character:{character} values:Max life 30",
    "unknown tradition": "/counter set character:{character} name:{first} max:34",
    "no damage": _SET_DAMAGE,
    "no threshold": _SET_DAMAGE,
    "too many weapons": _SET_DAMAGE,
    "shield": "/weapon set character:{character} name:{first} skill:Base values parry:3",
    "no armour": _SET_ARMOUR,
    "best armour": _SET_ARMOUR,
}
_NAME_WIDTH = 50


def left_out(reading: Adopted) -> list[Text]:
    lines = [spaced(msg("{names}: not defined.", names=all_of(names)), refusal) for names, refusal in reading.faults]
    lines += map(line, reading.left_out)
    having: dict[Omission, list[str]] = {}
    for character in reading.characters:
        for gap in character.gaps:
            having.setdefault(gap, []).append(character.name)
    for gap, names in having.items():
        whose = all_of(names, most=3) if len(reading.characters) > 1 else None
        lines.append(dots(whose, line(gap, names[0])))
    return lines


def line(omission: Omission, character: str = "") -> Text:
    """A command names its character, or it would change whichever one the reader plays."""
    match omission.reason:
        case "note":
            return omission.text
        case "unknown row" | "unknown skill":
            return unknown_line(omission)
    command = _COMMANDS.get(omission.reason, "").format(character=character, first=next(iter(omission.names), ""))
    names = all_of(short(name, _NAME_WIDTH) for name in omission.names)
    return _LINES[omission.reason].given(names=names, command=command)
