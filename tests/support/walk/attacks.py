"""Checks that no stored character's default attack is hopeless while another of its attacks could hit."""

import msgspec

from rules.base.errors import Refusal
from rules.base.settings import Settings
from rules.characters.counters import tally
from rules.checks.preparing import prepare
from rules.games.interface.tests import Clash, Request
from rules.sheets.library import NO_DEFINITIONS, Context
from rules.sheets.sheet import Character, Sheet, Status

_CONTEXT = Context(None, Settings(), NO_DEFINITIONS, None)


class UsualAttacks:
    def __init__(self):
        self._checked = set()

    def check(self, table):
        rows = set(table.sql("SELECT name, sheet, status, damage FROM characters")) - self._checked
        self._checked |= rows
        for name, sheet, status, damage in rows:
            sheet, status = msgspec.json.decode(sheet, type=Sheet), msgspec.json.decode(status or "{}", type=Status)
            character = Character(0, 0, name, sheet, damage=damage, status=status)
            others = [*sheet.weapons, *sheet.techniques, "Melee", "Bow"]
            hitting = [other for other in others if _can_hit(character, other)]
            assert _can_hit(character, "") is not False or not hitting, f"{name} should attack with {hitting}"


def _can_hit(character, typed):
    """None where the attack takes a skill that only the server defines, or that the game does not have."""
    try:
        prepared = prepare(character, Request(typed), _CONTEXT, Clash("attack"))
    except Refusal:
        return None
    weapon = character.sheet.weapons.get(prepared.weapon)
    if weapon and weapon.ammunition in character.sheet.counters and not tally(character, weapon.ammunition).left:
        return False
    return prepared.test.chance().ways > 0
