"""The menu and the buttons under a tracker."""

from collections.abc import Sequence

from cogs.encounters import answer_controls
from cogs.encounters.tracker_cards import labelled
from cogs.ui.controls import BUTTONS_IN_A_ROW, Button, Control, Row, button, menu
from cogs.ui.markup import short
from db.actions.scenes import Scene
from rules.base.words import msg
from rules.encounters.fight import Fight
from rules.encounters.hits import spreads_of
from rules.visibility.fights import TrackerView

UNDO = "undo"
"""The key of a button that only trackers have."""


def rows(view: TrackerView, scene: Scene, of_the_result: Sequence[Control]) -> list[Row]:
    """Returns at most five rows: targets, answers to attacks, abilities to defend with, the turn, and joining."""
    if view.ended:
        return [of_the_result]
    id = view.id
    joining = [
        button(msg("Join"), "join", id, style="plain" if view.round else "good"),
        button(msg("Add party"), "add-party", id),
    ]
    playing = [
        button(msg("Attack"), "turn", id, style="danger"),
        *([button(msg("Auto"), "auto", id, view.turn_revision, style="good")] if view.turn else []),
        button(msg("Next turn"), "next", id, view.turn_revision, style="main"),
        button(msg("Undo"), UNDO, id, view.revision),
        *([button(msg("End"), "end", id, style="good")] if view.beaten else []),
    ]
    attacks = [each.attack for each in view.attacks]
    main: list[Row] = [playing, [*joining, *of_the_result]] if view.round else [[*joining, *of_the_result], playing]
    return [
        _spread(view, scene.fight) or _targets(view),
        _answers(view),
        answer_controls.ability_menu(attacks, scene),
        *main,
    ]


def _answers(view: TrackerView) -> Row:
    buttons: list[Button] = []
    if any(each.attack.hit_in is None for each in view.attacks):
        buttons = answer_controls.defence_buttons(view.id, view.revision)
    hits = labelled(view._replace(attacks=[each for each in view.attacks if each.attack.hit_in is not None]))
    buttons += [answer_controls.damage_button(view.id, hit, which if len(hits) > 1 else "") for hit, which in hits]
    return buttons[:BUTTONS_IN_A_ROW]


def _spread(view: TrackerView, fight: Fight) -> Row:
    """Returns the menu of who else is hit, if the turn waits for that. It takes the place of the targets."""
    return next((answer_controls.follow_up_row(each, fight) for each in spreads_of(fight, view.turn)), [])


def _targets(view: TrackerView) -> Row:
    attacker = next((combatant.name for combatant in view.combatants if combatant.current), None)
    if not (attacker and view.targets):
        return []
    prompt = (
        msg("{name} attacks with {weapon}, and ends the turn…")
        if view.weapon
        else msg("{name} attacks, and ends the turn…")
    )
    # A phone shows about 30 characters, which must reach the verb.
    prompt = prompt.given(name=short(attacker, 20), weapon=short(view.weapon or "", 40))
    options = {str(id): name for id, name in view.targets.items()}
    return menu(
        prompt,
        options,
        "hit",
        view.id,
        view.turn,
        view.revision,
        most=view.most_targets,
        hint=msg("Attack, and end the turn"),
    )
