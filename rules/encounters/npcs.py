"""The NPCs that /encounter add makes: numbered copies of a stored one, or quick ones from a few values."""

import re
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from rules.base import limits
from rules.base.words import msg
from rules.characters.bounds import checked
from rules.characters.sheet_dice import read_dice
from rules.encounters.fight import Fight
from rules.encounters.naming import lettered, numbered
from rules.encounters.roster import Entrance, join
from rules.encounters.state import Combatant
from rules.games.interface.system import System
from rules.games.registry import SYSTEMS
from rules.reading.spelling import clean_name, fold
from rules.sheets.library import Context
from rules.sheets.sheet import USUAL_WEAPON, Character, Sheet, Status, Weapon

Store = Callable[[Character, Character], Character]
"""Takes a copy and its original, and returns the copy with an id of its own."""


class Reinforcements(Struct, frozen=True):
    """The options of /encounter add."""

    name: str
    count: int | None = None
    life: int | None = None
    initiative: int | None = None
    attack: int | None = None
    defence: int | None = None
    damage: str | None = None
    hidden: bool = False
    system: str | None = None
    ally: bool = False


def quick(order: Reinforcements, system: System) -> Character:
    return Character(0, 0, clean_name(order.name), system.ordinary(Sheet(system.key, freeform=True)), npc=True)


def another_like(fight: Fight, typed: str) -> Combatant | None:
    """Finds the newest copy in the fight that has this name, with or without a number after it."""
    alike = re.compile(re.escape(fold(typed)) + r"\d{0,3}")
    copied = [combatant for combatant in fight.encounter.combatants if fight.characters[combatant.id].copy]
    named = [c for c in copied if alike.fullmatch(fold(c.unseen_as or fight.name(c.id)))]
    return max(named, key=lambda c: c.id, default=None)


def bring_in(fight: Fight, context: Context, original: Character, order: Reinforcements, store: Store) -> Fight:
    """Lets copies of an NPC join the fight."""
    unseen_as = original.name if order.hidden else ""
    entrance = Entrance(order.initiative, hidden=order.hidden, unseen_as=unseen_as, ally=order.ally)
    for copy in _copies(fight, original, order):
        fight = join(fight, context, store(copy, original), entrance)
    return fight


def _copies(fight: Fight, original: Character, order: Reinforcements) -> list[Character]:
    """Makes the ordered copies of an NPC, not yet saved, with full life and counters."""
    count = limits.within("count", 1 if order.count is None else order.count, 1, limits.COMBATANTS)
    total = len(fight.encounter.combatants) + count
    limits.at_most(
        total,
        limits.COMBATANTS,
        msg("The limit is {limit} combatants. Add fewer, or make room with /encounter remove."),
    )
    sheet = SYSTEMS[original.sheet.system].combat.armed(original.sheet, order.attack, order.defence)
    if order.damage:
        sheet = _dealing(sheet, read_dice(sheet, order.damage))
    sheet = checked(sheet if order.life is None else replace(sheet, life=order.life))
    names = (lettered if order.hidden else numbered)(fight, original.name, order.count)
    status = Status(conditions=original.status.conditions)
    return [Character(0, 0, name, sheet, npc=True, copy=True, status=status) for name in names]


def _dealing(sheet: Sheet, dice: str) -> Sheet:
    """Gives these dice to what the sheet has readied, be that a weapon or a spell."""
    name = sheet.readied or USUAL_WEAPON
    if name in sheet.spells and name not in sheet.weapons:
        return replace(sheet, spells={**sheet.spells, name: replace(sheet.spells[name], damage=dice)})
    weapon = replace(sheet.weapons.get(name, Weapon()), damage=dice)
    return replace(sheet, weapons={**sheet.weapons, name: weapon}, readied=name)
