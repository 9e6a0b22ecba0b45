"""The games that Threefold plays."""

from rules.base.settings import Settings
from rules.games.arkania.first_edition import Arkania
from rules.games.bms.system import BodyMindSoul
from rules.games.dsa5.system import Dsa5
from rules.games.dsa41.system import Dsa41
from rules.games.interface.system import System
from rules.sheets.sheet import Character

_GAMES = (Arkania(), BodyMindSoul(), Dsa41(), Dsa5())

SYSTEMS: dict[str, System] = {system.key: system for system in _GAMES}
WITH_ABILITIES = next(system for system in SYSTEMS.values() if system.has_abilities)
"""The game whose skills an ability may require."""


def system_of(character: Character) -> System:
    return SYSTEMS[character.sheet.system]


def default_system(settings: Settings) -> System:
    return SYSTEMS.get(settings.system, _GAMES[0])
