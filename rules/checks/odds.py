"""What /odds tells: exact chances for a check, a contest and the abilities that could ride on it."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.spells import spell_names
from rules.checks.check import PreparedTest
from rules.checks.preparing import prepare
from rules.checks.rolls import opposed
from rules.games.interface.outcomes import ContestOdds, Odds, contest_odds
from rules.games.interface.system import Chart
from rules.games.interface.tests import Request
from rules.sheets.abilities import Ability, trigger_odds
from rules.sheets.access import require_control
from rules.sheets.library import Context
from rules.sheets.sheet import Character, Spell


class Trigger(NamedTuple):
    """The chance that an ability triggers, as `ways` out of `total` throws of Alpha and Omega."""

    ability: Ability
    ways: int
    total: int


class Matchup(NamedTuple):
    """The other side of a contest, and the odds against it."""

    opponent: str
    prepared: PreparedTest
    odds: ContestOdds


class OddsReport(NamedTuple):
    """All that /odds shows of one test."""

    name: str
    prepared: PreparedTest
    odds: Odds
    chart: Chart | None
    chart_odds: dict[int, Odds]
    """Under the same numbers as the chart's tests."""
    triggers: list[Trigger]
    contest: Matchup | None
    spell: tuple[str, Spell] | None
    """The sheet's spell that was named, if any."""


def report(
    character: Character, request: Request, against: Character | None, theirs: Request, context: Context
) -> OddsReport:
    require_control(context.actor, character)
    if against and against.npc and not context.actor.gm:
        raise Refusal(msg("{npc} is an NPC, and only a GM sees its chances. Leave against out.", npc=against.name))
    if theirs.skill and not against:
        raise Refusal(msg("their_skill needs an opponent. Name one in against."))
    spell = spell_names(character.sheet).get(request.skill) or ""
    if spell:
        request = replace(request, skill=character.sheet.spells[spell].skill)
    prepared = prepare(character, request, context)
    odds = prepared.test.odds()
    contest = None
    if against:
        _, their_prepared = opposed(character, request, against, theirs, context)
        shares = contest_odds(prepared.test.odds_for_roller(), their_prepared.test.odds_for_roller())
        contest = Matchup(against.name, their_prepared, shares)
    chart = prepared.system.chart(prepared.test)
    chart_odds = {number: test.odds() for number, test in chart.tests.items()} if chart else {}
    return OddsReport(
        character.name,
        prepared,
        odds,
        chart,
        chart_odds,
        [] if spell else _triggers(character, prepared, odds, context),
        contest,
        (spell, character.sheet.spells[spell]) if spell else None,
    )


def _triggers(character: Character, prepared: PreparedTest, odds: Odds, context: Context) -> list[Trigger]:
    triggers = []
    for ability in context.library.abilities_of(character.sheet):
        if ability.roll == "initiative":
            carrier = prepared.system.combat.initiative_odds(character.sheet)
        else:
            carrier = (
                odds if ability.fits(prepared.skill) and prepared.skill != prepared.system.magic.spellcasting else None
            )
        if carrier:
            triggers.append(Trigger(ability, *trigger_odds(ability, carrier.ranks, context.settings.alpha_omega_die)))
    return triggers
