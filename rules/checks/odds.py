"""What /odds tells: exact chances for a check, a contest and the abilities that could ride on it."""

from typing import NamedTuple

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.checks.check import Request, Trial, opposed_odds
from rules.checks.rolls import opposed
from rules.games.bms.system import SPELLCASTING
from rules.games.interface.outcomes import ContestOdds, Odds, contest_odds
from rules.games.registry import system_of
from rules.sheets.abilities import trigger_odds
from rules.sheets.access import require_control
from rules.sheets.library import Context
from rules.sheets.sheet import Character


class Forecast(NamedTuple):
    name: str
    trial: Trial
    odds: Odds
    chart_title: str
    chart: list[tuple[str, Odds, bool]]
    """Each variation with its odds, and whether it is the one asked for."""
    triggers: list[tuple[str, int, int]]
    """Each ability with its ways to trigger, and all ways."""
    contest: tuple[str, ContestOdds] | None


def forecast(
    character: Character, request: Request, against: Character | None, theirs: Request, context: Context
) -> Forecast:
    require_control(context.actor, character)
    if against and against.npc and not context.actor.gm:
        raise Refusal(
            msg("{against} is an NPC, and only a GM sees its chances. Leave against out.", against=against.name)
        )
    if theirs.skill and not against:
        raise Refusal(msg("their_skill needs an opponent. Name one in against."))
    system = system_of(character)
    trial = system.trial(character, request, context)
    odds = trial.test.odds()
    contest = None
    if against:
        _, their_trial = opposed(character, request, against, theirs, context)
        contest = (
            f"{against.name} · {their_trial.skill}",
            contest_odds(opposed_odds(trial.test), opposed_odds(their_trial.test)),
        )
    chart = [(label, test.odds(), test == trial.test) for label, test in system.variations(trial.test)]
    return Forecast(
        character.name, trial, odds, system.chart_title, chart, _triggers(character, trial, odds, context), contest
    )


def _triggers(character: Character, trial: Trial, odds: Odds, context: Context) -> list[tuple[str, int, int]]:
    triggers = []
    for ability in context.library.abilities_of(character.sheet):
        label, carrier = ability.name, None if trial.skill == SPELLCASTING else odds
        if ability.roll == "initiative":
            label, carrier = (
                f"{ability.name} (on initiative)",
                system_of(character).initiative_odds(character.sheet),
            )
        if carrier:
            triggers.append((label, *trigger_odds(ability, carrier, context.settings.alpha_omega_die)))
    return triggers
