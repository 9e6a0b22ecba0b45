"""What the card of a check says in any game."""

from collections.abc import Iterable, Sequence

from cogs.rolling.workings.arkania import DIE_COLOURS, Dsa5Working, ThreeD20Working
from cogs.rolling.workings.bms import PoolWorking
from cogs.rolling.workings.plain import Working
from cogs.ui.markup import bold, italic
from cogs.ui.status import penalties_line
from rules.base.words import Percent, Text, msg, spaced
from rules.checks.check import Check, Fate
from rules.games.interface.system import System

_WORKINGS = {"arkania": ThreeD20Working(), "bms": PoolWorking(), "dsa41": ThreeD20Working(), "dsa5": Dsa5Working()}
_PLAIN = Working()
_OVERCOME = bold(msg("In this much pain, one cannot act unless the table allows it."))


def working_of(system: System) -> Working:
    return _WORKINGS.get(system.key, _PLAIN)


def subject(system: System, skill: str) -> Text:
    if skill:
        return system.term(skill)
    return working_of(system).sheetless_title(system)


def working(check: Check | None, by_hand: bool, *, is_task: bool = True, defended: bool = False) -> list[Text]:
    """Players get no check of an NPC's, only that it was entered by hand. An attack or a defence is no task."""
    lines = []
    if check:
        game = working_of(check.system)
        lines = game.dice_lines(check) + (game.task_lines(check) if is_task else [])
        lines += [penalties_line(check.penalties)] if check.penalties else []
        lines += [_OVERCOME] if check.overcome else []
        if check.fate:
            lines.append(_fate_line(check.fate))
        elif not check.resisted_with:
            lines.append(chance_line(check.chance, flaw=check.test.is_temptation, defended=defended))
    return [*lines, italic(msg("entered by hand"))] if by_hand else lines


def chance_line(chance: Percent, *, flaw: bool = False, defended: bool = False) -> Text:
    if flaw:
        return msg("Chance to give in {chance}", chance=chance)
    if defended:
        return msg("Chance {chance}, before the defence", chance=chance)
    return msg("Chance {chance}", chance=chance)


def _fate_line(fate: Fate) -> Text:
    if not fate.rerolled:
        return msg("A fate point added a quality level")
    return msg("A fate point rerolled {dice}", dice=coloured_faces(fate.first_faces, fate.rerolled))


def coloured_faces(faces: Sequence[int], dice: Iterable[int]) -> Text:
    return spaced(*(spaced(DIE_COLOURS[die], faces[die]) for die in dice))
