"""What just happened in an encounter, for the table and for the GM."""

from collections.abc import Sequence

from cogs.encounters import wording
from cogs.encounters.tracker_cards import attack_buttons
from cogs.rolling.roll_cards import GM_ONLY
from cogs.rolling.verdicts import verdict
from cogs.ui.cards import Card, Look, Reply
from cogs.ui.controls import Row, button, menu
from cogs.ui.markup import dots, mention
from db.actions.scenes import Scene
from rules.base.words import Text, msg
from rules.encounters.choices import usable_abilities
from rules.encounters.events import Event, Hit, MayDefend, Threw
from rules.sheets.abilities import ability_term
from rules.visibility.fights import has_more_for_gm, see_events


def for_table(events: Sequence[Event], scene: Scene | None = None) -> Reply | None:
    """With a scene, it has the buttons that these events call for."""
    seen = see_events(events, gm=False)
    if not seen:
        return None
    if scene is None:
        return Reply(_card(seen))
    rows, defenders = _answers(seen, scene)
    if any(map(has_more_for_gm, events)):
        first_row, *other_rows = rows or [[]]
        rows = [[*first_row, button(msg("GM details"), "details", scene.fight.id, scene.fight.revision)], *other_rows]
    return Reply(_card(seen), rows, content=mention(defenders[0]) if defenders else "", ping=defenders)


def for_gm(events: Sequence[Event], scene: Scene | None = None) -> Reply | None:
    """Only what the table was not told."""
    untold = [event for event in events if event.secret or has_more_for_gm(event)]
    if not untold:
        return None
    rows, _ = _answers([event for event in untold if event.secret], scene) if scene else ([], [])
    return Reply(_card(untold, GM_ONLY), rows, private=True)


def details(events: Sequence[Event], title: Text = "") -> Reply:
    return Reply(Card(title, list(map(wording.log_line, events)), "secret", below=GM_ONLY), private=True)


def untold(scene: Scene) -> Reply | None:
    return details(scene.untold, msg("Out of the players' sight")) if scene.untold else None


def struck_out(undoing: Event, gm: bool) -> Reply:
    """What takes the place of a result that no longer holds."""
    seen = see_events([undoing], gm)
    return Reply(Card(wording.words(seen[0]).headline if seen else msg("Undone"), look="secret"), content="")


def _card(events: list[Event], below: Text = "") -> Card:
    """The first event is the headline, unless it is only one of a list."""
    first, *rest = events
    headline, facts = wording.words(first)
    later = [line for event in rest for line in wording.lines(event)]
    if isinstance(first, Threw) and not first.undone:
        lines = [*wording.dice_of(first), "", *later]
        return Card(verdict(first.outcome), lines, first.outcome.tone, dots(headline, wording.skill_of(first)), below)
    look: Look = "secret" if below else "fight"
    if rest and facts:
        return Card("", [dots(headline, facts), *later], look, below=below)
    return Card(headline, [facts, *later], look, below=below)


def _answers(events: list[Event], scene: Scene) -> tuple[list[Row], list[int]]:
    """The buttons for the attack that these events leave waiting, and the member who must defend."""
    fight = scene.fight
    attacks = [event.attack for event in events if isinstance(event, Hit | MayDefend) and not event.undone]
    attack = next((attack for attack in attacks if attack in fight.encounter.attacks), None)
    if attack is None:
        return [], []
    rows: list[Row] = [attack_buttons(fight.id, attack, "own")]
    if attack.hit_in is not None:
        return rows, []
    if abilities := {
        name: ability_term(name) for name in usable_abilities(fight, attack.target, "defence", scene.library)
    }:
        rows.append(menu(msg("Defend with an ability"), abilities, "defend-with", fight.id, attack.id, "own"))
    return rows, [fight.characters[attack.target].owner]
