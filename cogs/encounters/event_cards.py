"""What just happened in an encounter, for the table and for the GM."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby, takewhile, zip_longest

from msgspec.structs import replace

from cogs.encounters import answer_controls, attack_lines, wording
from cogs.rolling.roll_cards import GM_ONLY
from cogs.rolling.verdicts import verdict
from cogs.ui.cards import Card, Fitting, Look, Reply
from cogs.ui.controls import Row, packed
from cogs.ui.markup import dots, mention
from cogs.ui.status import counter_words
from db.actions.scenes import Scene
from rules.base.words import Text, msg, spaced
from rules.encounters.events import FOR_EACH_TARGET, Counted, Dealt, Event, FendedOff, Hit, Threw, Wounded
from rules.visibility.events import has_more_for_gm, see_events

_SHORTEST_RUN = 4


def for_table(scene: Scene, earlier: Sequence[Row] = ()) -> Reply | None:
    """A step's card, with the controls that it calls for. `earlier` are those of a message that it is added to."""
    fight = scene.fight
    seen = see_events(fight.events, gm=False)
    if not seen:
        return None
    rows = [*answer_controls.for_events(seen, scene), answer_controls.details_row(fight.events, scene, earlier)]
    ping = answer_controls.defenders(seen, fight)
    rows = packed([*answer_controls.renewed(earlier, scene), *rows])
    return Reply(card(seen), rows, content=spaced(*map(mention, ping)), ping=ping)


def for_gm(events: Sequence[Event], scene: Scene) -> Reply | None:
    """Returns the GM's private card, with only the events that the table was not told in full."""
    untold = [event for event in events if event.secret or has_more_for_gm(event)]
    if not untold:
        return None
    rows = answer_controls.for_events([event for event in untold if event.secret], scene)
    return Reply(replace(card(untold), look="secret", below=GM_ONLY), packed(rows), private=True)


def details(events: Sequence[Event], title: Text = "") -> Reply:
    return Reply(Card(title, list(map(wording.log_line, events)), "secret", below=GM_ONLY), private=True)


def untold(scene: Scene) -> Reply | None:
    return details(scene.untold, msg("Out of the players' sight")) if scene.untold else None


def struck_out(undoing: Event, gm: bool) -> Reply:
    """What takes the place of a result that no longer holds."""
    seen = see_events([undoing], gm)
    return Reply(Card(wording.words(seen[0]).headline if seen else msg("Undone"), look="secret"), content="")


def card(events: list[Event]) -> Card:
    """Makes one card of these events. The first is its headline, unless it is only one of a list."""
    first, *rest = events
    if isinstance(first, Threw) and not first.undone and (first.act != "attack" or not attack_lines.has_many(events)):
        return _roll_card(first, rest)
    if attack_lines.has_many(events):
        return Card("", Fitting(partial(attack_lines.versions, events)), "plain")
    first, *rest = _in_runs(events)
    said, later = wording.words(first), _lines(rest)
    if rest and said.facts:
        return Card("", [*wording.lines(first), *later], "fight")
    return Card(said.headline, [said.facts, *later], "fight")


def _roll_card(thrown: Threw, rest: list[Event]) -> Card:
    """An attack or a defence has its working on one line, so that the tracker below it stays on a phone's screen."""
    above, working = dots(wording.words(thrown).headline, wording.skill_of(thrown)), wording.dice_of(thrown)
    spent = list(takewhile(lambda event: isinstance(event, Counted), rest)) if thrown.act == "attack" else []
    working += [counter_words(each.counter, each.tally, 30) for each in spent if isinstance(each, Counted)]
    many = attack_lines.has_many([thrown, *rest])
    ending = None if many else _ending(thrown, rest)
    title, look = ending or (verdict(thrown.outcome), thrown.outcome.tone)
    if thrown.hostile or thrown.act == "defence":
        head = [dots(verdict(thrown.outcome) if ending else "", *working)]
    else:
        head = [*working, ""]
    if many:
        return Card(title, Fitting(lambda: ([*head, *lines] for lines in attack_lines.versions(rest))), look, above)
    return Card(title, [*head, *_lines(_in_runs(rest[len(spent) :]))], look, above)


def _lines(events: list[Event]) -> list[Text]:
    """A hit needs no line where its damage follows, unless it met no defence."""
    told = [
        event
        for event, following in zip_longest(events, events[1:])
        if not (isinstance(event, Hit) and isinstance(following, Dealt) and not event.defenceless)
    ]
    return [line for event in told for line in wording.lines(event)]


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
