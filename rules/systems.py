"""The games that Threefold plays."""

from rules.arkania.first_edition import Arkania
from rules.arkania.later_editions import Dsa5, Dsa41
from rules.bms.system import BodyMindSoul
from rules.sheet import Character
from rules.system import System

SYSTEMS: dict[str, System] = {system.key: system for system in (Arkania(), BodyMindSoul(), Dsa41(), Dsa5())}


def system_of(character: Character) -> System:
    return SYSTEMS[character.sheet.system]
