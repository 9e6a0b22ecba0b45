"""The cards of plans and forecasts. All of them are for a GM alone."""

import math
from collections.abc import Sequence

from cogs.encounters import forecaster
from cogs.rolling.roll_cards import GM_ONLY
from cogs.ui.cards import Card, Reply, notice
from cogs.ui.controls import Row, button
from cogs.ui.markup import bold, dots, short
from cogs.ui.pages import listing
from db.actions.plans import Planned
from rules.base.words import Message, Number, Text, joined, msg, plural, spaced
from rules.encounters.fight import Fight
from rules.plans.forecast import MOST_ROUNDS, Forecast
from rules.plans.plan import Plan, Role

_ROLES: dict[Role, Message] = {
    "foes": msg("Foes: {list}"),
    "hidden": msg("Hidden: {list}"),
    "allies": msg("Allies: {list}"),
}
_FEW_FIGHTS = 400


def plan(planned: Planned, outlook: Forecast | Text) -> Reply:
    shown, old = planned.plan, planned.replaced
    replaced = [short(msg("It replaces: {values}", values=dots(*_squads(old))), 300)] if old else []
    card = Card(shown.name, [*_squads(shown), *replaced, "", *_outlook(outlook)], "secret", msg("Plan"), GM_ONLY)
    buttons = [
        button(msg("Start"), "plan-start", shown.id, style="good"),
        button(msg("Delete"), "plan-delete", shown.id, style="danger"),
    ]
    return Reply(card, [buttons], private=True)


def deleted(gone: Plan) -> Reply:
    """It keeps the lists in sight, so that a slip can be typed again."""
    return notice(msg("Deleted {name}", name=gone.name), *_squads(gone), private=True, in_place=True)


def listed(plans: Sequence[Plan], foes_on_offer: Text, page: int | None) -> Reply:
    lines = [dots(bold(each.name, 60), short(dots(*_squads(each)), 100)) for each in plans]
    empty = spaced(msg("There are no plans yet. Make one with /encounter plan and foes."), foes_on_offer)
    return listing(msg("Plans"), lines, empty, "plans", page)


def forecast(outlook: Forecast | Text) -> Reply:
    return Reply(Card(msg("Forecast"), _outlook(outlook), "secret", below=GM_ONLY), private=True)


def forecast_row(fight: Fight) -> Row:
    """The button under a GM's tracker, once there is someone on each side."""
    sides = {fight.side_of(combatant.id) for combatant in fight.encounter.combatants}
    return [button(msg("Forecast"), "forecast", fight.id)] if len(sides) > 1 else []


def _squads(shown: Plan) -> list[Text]:
    """A line for each role that the plan has."""
    lists = {
        role: [
            spaced(f"{each.count} ×" if each.count > 1 else "", short(each.name, 40))
            for each in shown.squads
            if each.role == role
        ]
        for role in _ROLES
    }
    return [_ROLES[role].given(list=joined(", ", squads)) for role, squads in lists.items() if squads]


def _outlook(outlook: Forecast | Text) -> list[Text]:
    if not isinstance(outlook, Forecast):
        return [outlook]
    fights = outlook.fights
    wins = bold(msg("The party wins {share}", share=_share(outlook.won, fights)))
    margin = plural(
        "± {margin} from {fights} fight",
        "± {margin} from {fights} fights",
        fights,
        margin=_percent(math.ceil(100 * outlook.margin)),
        fights=Number(fights),
    )
    lines = [spaced(wins, margin)]
    if fights < min(_FEW_FIGHTS, forecaster.MOST_FIGHTS):
        lines.append(msg("There was time for fewer fights than usual, as this one is large or I am busy."))
    if outlook.undecided:
        undecided = msg("{share} are undecided after {rounds} rounds.", rounds=MOST_ROUNDS)
        lines.append(undecided.given(share=_share(outlook.undecided, fights)))
    if outlook.rounds:
        lines.append(plural("It usually takes {count} round.", "It usually takes {count} rounds.", outlook.rounds))
    if down := [spaced(short(name, 32), _share(times, fights)) for name, times in outlook.down.items()]:
        lines.append(msg("Chance to go down: {heroes}", heroes=dots(*down)))
    return [*lines, msg("Nobody heals or flees in it, and hidden foes fight from the start.")]


def _share(part: int, whole: int) -> Text:
    """In whole percent. Only all is 100%, and only none is 0%."""
    return _percent(min(max(round(100 * part / whole), part > 0), 100 - (part < whole)))


def _percent(number: int) -> Text:
    return msg("{percent}%", percent=int(number))
