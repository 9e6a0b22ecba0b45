"""/talent and /pool: the two games' tests from typed values."""

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.checks.check import PreparedTest
from rules.checks.rolls import CheckRoll, throw
from rules.games.arkania.editions import EDITIONS
from rules.games.arkania.first_edition import Arkania
from rules.games.arkania.talent_test import TalentTest
from rules.games.bms.pool import PoolTest
from rules.games.bms.success_table import read_difficulty
from rules.games.bms.system import BodyMindSoul
from rules.games.interface.tests import Request
from rules.games.registry import SYSTEMS
from rules.reading import lists
from rules.sheets.library import Context

TALENT_GAMES = tuple(EDITIONS)


def talent(virtues: str, tap: int, edition: str | None, request: Request, context: Context) -> CheckRoll:
    usual = context.settings.system if context.settings.system in EDITIONS else Arkania.key
    system = SYSTEMS[edition or usual]
    labels: tuple[str, ...] = ()
    if lists.only_numbers(virtues):
        values = lists.numbers(virtues, "12/10/10")
    else:
        pairs = lists.entries(virtues, example=msg("IN 12 CH 10 CH 10"))
        labels = tuple(system.attribute(pair.name) for pair in pairs)
        values = [pair.value for pair in pairs]
    if len(values) != 3:
        raise Refusal(
            msg("A talent test takes three virtues, and you typed {count}. Type them like 12/10/10.", count=len(values))
        )
    rating = msg("The skill rating") if EDITIONS[system.key].has_quality else msg("The TaP")
    limits.within(rating, tap, *system.skill_range)
    checked = tuple([limits.within(msg("A virtue"), value, 1, limits.VALUE) for value in values])
    test = TalentTest(system.key, checked, tap, request.modifier, labels)
    return throw(PreparedTest(system, "", test), None, request.thrown, context)


def pool(attribute: int, level: int, request: Request, context: Context) -> CheckRoll:
    limits.within(msg("The attribute"), attribute, 0, limits.VALUE)
    limits.within(msg("A pool's level"), level, 0, limits.POOL_LEVEL)
    test = PoolTest(attribute, level, request.modifier, read_difficulty(request.difficulty), context.settings.triples)
    return throw(PreparedTest(SYSTEMS[BodyMindSoul.key], "", test), None, request.thrown, context)
