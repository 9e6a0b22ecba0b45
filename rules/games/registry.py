"""The games that Threefold plays."""

from rules.games.arkania.first_edition import Arkania
from rules.games.arkania.later_editions import Dsa5, Dsa41
from rules.games.bms.system import BodyMindSoul
from rules.games.interface.system import System
from rules.sheets.sheet import Character

SYSTEMS: dict[str, System] = {system.key: system for system in (Arkania(), BodyMindSoul(), Dsa41(), Dsa5())}


def system_of(character: Character) -> System:
    return SYSTEMS[character.sheet.system]
