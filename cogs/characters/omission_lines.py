"""What an import left out, in words."""

from collections.abc import Iterable
from functools import partial

from cogs.ui.markup import dots, short
from cogs.ui.status import Notated
from rules.base import limits
from rules.base.words import Message, Term, Text, all_of, joined, msg, spaced
from rules.files.adoption import Adopted
from rules.files.base.omissions import NO_RESULT, Omission, Reason, Told, most_urgent
from rules.files.base.places import unknown_line
from rules.sheets.sheet import counter_term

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
    "not held": msg("Other advantages and special abilities: a sheet does not hold them."),
    "no attributes": msg("{names}: the file gives no three attributes to roll. Add one with {command}"),
    "no value": msg("{names}: the file gives no value. Enter one in Helden-Software, and import the hero again."),
    "name taken": msg("{names}: the sheet already has that name. Add it under another with {command}"),
    "unknown id": msg("{names}: not in my tables. Add each by its name, as in {command}"),
    "unknown race": msg("The race's base life: I don't know this race, and took a human's. Correct it with {command}"),
    "unknown tradition": msg(
        "{names}: I don't know this tradition, so its attribute is not added. Correct the maximum, as in {command}"
    ),
    "not rolled": msg("{names}: not on the sheet, which holds only the flaws that are rolled."),
    "no damage": msg("{names}: no damage dice in the file or my tables. Add them, as in {command}"),
    "no threshold": msg("{names}: the damage bonus is not in my tables. If there is one, add it as in {command}"),
    "untrained": msg("{names}: used untrained, as the hero lacks {values}. Once that is learned: {command}"),
    "typed dice": msg("{names}: the sheet's dice stay. My tables have {values}. To take those: {command}"),
    "shield": msg("{names}: no parry in the file or my tables. Add it, as in {command}"),
    "parrying weapon": msg("{names}: parrying weapons are left to the table."),
    "no armour": msg("{names}: no numbers in the file or my tables. Give the totals, as in {command}"),
    "stock armour": msg("{names}: the armour and encumbrance are from my tables. Change them as in {command}"),
    "typed armour": msg("{names}: the armour that was typed stays. To take that of my tables: {command}"),
    "best armour": msg("The file does not say what is worn, so I took the best, {names}. For another: {command}"),
    "too many weapons": msg(
        "{names}: a sheet holds {limit} weapons. Make room with /weapon remove, then add one as in {command}",
        limit=limits.WEAPONS_PER_SHEET,
    ),
    "too many counters": msg(
        "{names}: a sheet holds {limit} counters. Make room with /counter remove, then import again.",
        limit=limits.COUNTERS_PER_SHEET,
    ),
    "too many items": msg(
        "{names}: a sheet holds {limit} items. Make room with /item remove, then use /item add.",
        limit=limits.ITEMS_PER_SHEET,
    ),
    "no amount": msg("{names}: the file gives no amount that I can count. Add it as in {command}"),
    "counter already": msg("{names}: the sheet counts this already, as a counter or an item, and that stays as it is."),
}
_NAME_WIDTH = 50
_NAMES_AT_ONCE = 3


def left_out(reading: Adopted, *, brief: bool = False) -> list[Text]:
    """A line for each thing that was left out or, if brief, for the few that leave something to do."""
    faults = [spaced(msg("{names}: not defined.", names=all_of(names)), refusal) for names, refusal in reading.faults]
    omissions = most_urgent(reading.omissions()) if brief else reading.omissions()
    return faults + lines(omissions, of_several=len(reading.characters) > 1, brief=brief)


def lines(omissions: Iterable[Told], *, of_several: bool, brief: bool = False) -> list[Text]:
    """Where a file had several characters, each line starts with those that it concerns."""
    return [
        dots(
            all_of(each.characters, most=3) if of_several and each.characters else None,
            line(each.omission, next(iter(each.characters), ""), brief=brief),
        )
        for each in omissions
    ]


def line(omission: Omission, character: str = "", *, brief: bool = False) -> Text:
    match omission.reason:
        case "note":
            return omission.text
        case "unknown row" | "unknown skill":
            return unknown_line(omission)
    names = [short(name, _NAME_WIDTH) for name in omission.names]
    return _LINES[omission.reason].given(
        names=all_of(names, most=_NAMES_AT_ONCE) if brief else all_of(names),
        values=all_of(map(Notated, omission.values) if omission.reason == "typed dice" else omission.values),
        command=_command(omission, character),
    )


def _command(omission: Omission, character: str) -> Text:
    """The command that mends it, in the reader's language. It names its character, or would change another."""
    first, term = next(iter(omission.names), ""), partial(Term, omission.system)

    def typed(command: str, **options: Text) -> Text:
        return spaced(command, *(joined(":", each) for each in {"character": character, **options}.items()))

    match omission.reason:
        case "no attributes" | "name taken" | "unknown id":
            return typed("/character set", values="Name (KL/IN/FF) 7")
        case "unknown race":
            return typed("/character set", values=spaced(term("Max life"), 30))
        case "unknown tradition":
            return typed("/counter set", name=counter_term(first), max=34)
        case "no damage" | "no threshold" | "too many weapons" | "typed dice":
            return typed("/weapon set", name=first, damage=Notated(next(iter(omission.values), "1d6+4")))
        case "no amount":
            return typed("/item add", name=first, amount=5)
        case "shield":
            return typed("/weapon set", name=first, skill="Schilde", attack=-1, parry=3)
        case "no armour" | "stock armour" | "typed armour" | "best armour":
            totals = zip(("Armour", "Encumbrance"), omission.values or ("3", "1"), strict=True)
            return typed("/character set", values=joined(", ", [spaced(term(name), n) for name, n in totals]))
    return "/character import"
