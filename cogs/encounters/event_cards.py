"""What just happened in an encounter, for the table and for the GM."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from cogs.encounters import wording
from cogs.encounters.tracker_cards import attack_buttons
from cogs.rolling.roll_cards import GM_ONLY
from cogs.rolling.verdicts import verdict
from cogs.ui.cards import Card, Look, Reply
from cogs.ui.controls import MENU_OPTIONS, Row, button, menu, packed
from cogs.ui.markup import dots, mention
from db.actions.scenes import Scene
from rules.base.words import Text, msg
from rules.encounters.abilities import usable
from rules.encounters.events import FOR_EACH_TARGET, Dealt, Event, FendedOff, Hit, MayDefend, Offered, Threw, Wounded
from rules.encounters.fight import Fight
from rules.encounters.state import Attack, Offer
from rules.visibility.events import has_more_for_gm, see_events

_STEPS_IN_A_MESSAGE = 3
_SHORTEST_RUN = 4


def for_table(events: Sequence[Event], scene: Scene | None = None, earlier: Sequence[int] = ()) -> Reply | None:
    """With a scene, it has the buttons that these events call for. `earlier` steps stand above it, with details."""
    seen = see_events(events, gm=False)
    if not seen:
        return None
    if scene is None:
        return Reply(_card(seen))
    rows, defenders = _answers(seen, scene)
    with_details = [*earlier, scene.fight.revision] if any(map(has_more_for_gm, events)) else earlier
    if with_details and scene.fight.id:
        revisions = ",".join(map(str, with_details[-_STEPS_IN_A_MESSAGE:]))
        rows.append([button(msg("GM details"), "details", scene.fight.id, revisions)])
    return Reply(_card(seen), packed(rows), content=mention(defenders[0]) if defenders else "", ping=defenders)


def steps_with_details(rows: Sequence[Row]) -> list[int]:
    ids = [control.id for row in rows for control in row if control.id.startswith("details:")]
    return [int(revision) for id in ids for revision in id.rpartition(":")[2].split(",")]


def still_waiting(rows: Sequence[Row], scene: Scene) -> list[Row]:
    """A message's controls whose attack or offer is as it was, since one message can hold both."""
    fight = scene.fight
    waiting = [row for attack in fight.encounter.attacks for row in _attack_rows(attack, scene)]
    waiting += [_offer_row(offer, fight) for offer in fight.encounter.offers]
    open_ids = {control.id for row in waiting for control in row}
    return [kept for row in rows if (kept := [control for control in row if control.id in open_ids])]


def for_gm(events: Sequence[Event], scene: Scene | None = None) -> Reply | None:
    """Only what the table was not told."""
    untold = [event for event in events if event.secret or has_more_for_gm(event)]
    if not untold:
        return None
    rows, _ = _answers([event for event in untold if event.secret], scene) if scene else ([], [])
    return Reply(_card(untold, GM_ONLY), packed(rows), private=True)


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
    first, *rest = _in_runs(events)
    said = wording.words(first)
    headline, facts = said.headline, said.facts
    later = [line for event in rest for line in wording.lines(event)]
    if isinstance(first, Threw) and not first.undone:
        lines, above = [*wording.dice_of(first), "", *later], dots(headline, wording.skill_of(first))
        if ending := _ending(first, rest):
            return Card(ending[0], [verdict(first.outcome), *lines], ending[1], above, below)
        return Card(verdict(first.outcome), lines, first.outcome.tone, above, below)
    look: Look = "secret" if below else "fight"
    if rest and facts:
        return Card("", [*wording.lines(first), *later], look, below=below)
    return Card(headline, [facts, *later], look, below=below)


def _in_runs(events: list[Event]) -> list[Event]:
    """What happened alike to many in a row is told once."""
    if len(events) < _SHORTEST_RUN:
        return events
    told: list[Event] = []
    for _, alike in groupby(events, lambda event: replace(event, about=())):
        first, *others = alike
        if isinstance(first, FOR_EACH_TARGET) and len(others) + 1 >= _SHORTEST_RUN:
            told.append(replace(first, others=tuple(other.about[0] for other in others)))
        else:
            told += [first, *others]
    return told


def _ending(thrown: Threw, later: list[Event]) -> tuple[Text, Look] | None:
    """How an attack came out, where the same card settles it. That is then the headline, and not its roll."""
    for event in later if thrown.hostile else ():
        if isinstance(event, FendedOff):
            return msg("Fended off"), "failure"
        if isinstance(event, Dealt) and event.points:
            if all(each.harmless for each in later if isinstance(each, Wounded)):
                return msg("Armour stops the blow"), "failure"
            return msg("Hit for {points} damage", points=event.points), thrown.outcome.tone
    return None


def _answers(events: list[Event], scene: Scene) -> tuple[list[Row], list[int]]:
    """The controls for what these events leave waiting, and the member who must defend."""
    fight, told = scene.fight, [event for event in events if not event.undone]
    ids = [event.attack_id for event in told if isinstance(event, Hit | MayDefend)]
    attack = next((attack for attack in fight.encounter.attacks if attack.id in ids), None)
    rows = _attack_rows(attack, scene) if attack else []
    rows += [_offer_row(offer, fight) for offer in fight.encounter.offers if any(_made(offer, each) for each in told)]
    return rows, [fight.characters[attack.target].owner] if attack and attack.hit_in is None else []


def _made(offer: Offer, event: Event) -> bool:
    """One has at most one offer of a kind. A fate point is offered with the spell itself."""
    if isinstance(event, Offered):
        return (offer.actor, offer.kind) == (event.offer.actor, event.offer.kind)
    is_their_spell = isinstance(event, Threw) and event.act == "spell" and event.about[0].id == offer.actor
    return is_their_spell and offer.kind == "fate"


def _attack_rows(attack: Attack, scene: Scene) -> list[Row]:
    fight = scene.fight
    rows: list[Row] = [attack_buttons(fight.id, attack, "own")]
    if attack.hit_in is None and (riders := usable(fight, attack.target, "defence", scene.library)):
        labels = {each.name: each.label for each in riders}
        rows.append(menu(msg("Defend with an ability"), labels, "defend-with", fight.id, attack.id, "own"))
    return rows


def _offer_row(offer: Offer, fight: Fight) -> Row:
    if offer.kind == "heal":
        return [button(msg("Heal"), "heal", fight.id, offer.id, style="good")]
    if offer.kind == "fate":
        return [button(msg("Fate point"), "cast-fate", fight.id, offer.id)]
    others = {str(id): fight.name(id) for id in fight.foes(offer.actor) if id != offer.target}
    return menu(msg("Who else is hit?"), others, "spread", fight.id, offer.id, most=MENU_OPTIONS) if others else []
