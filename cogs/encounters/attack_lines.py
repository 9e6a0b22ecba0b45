"""Many attacks, or a spell at many targets, told with one line for each."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from cogs.encounters import wording
from cogs.rolling.verdicts import score
from cogs.ui.life import HEALTH, life_words
from cogs.ui.markup import bold, dots, short
from cogs.ui.status import condition_words, counter_words
from rules.base.words import Text, msg, spaced
from rules.encounters import events
from rules.encounters.events import Event
from rules.sheets.sheet import Condition, Who

_ON_A_LINE_OF_THEIR_OWN = (
    events.PassedOver,
    events.ConditionActed,
    events.ConditionEnded,
    events.RechargeSettled,
    events.Lapsed,
    events.Typed,
    events.CastForFree,
    events.MayFollowUp,
)


def has_many(told: Sequence[Event]) -> bool:
    """Whether these events tell of more attacks than a card can show in full."""
    rolls = [event for event in told if isinstance(event, events.Threw)]
    defences = sum(roll.act == "defence" for roll in rolls)
    return len(rolls) - defences > 1 or defences > 2 or any(len(roll.about) > 2 for roll in rolls)


def versions(told: Sequence[Event]) -> Iterator[list[Text]]:
    """Yields ever shorter versions of the lines, for `Fitting`."""
    yield _lines(told, 40, with_rolls=True)
    for width in (20, 10):
        yield _lines(told, width, with_rolls=False)
    # The tracker has everyone's life.
    without_life = [event for event in told if not isinstance(event, events.Wounded) or event.health == "down"]
    yield _lines(without_life, 10, with_rolls=False)


def _lines(told: Sequence[Event], width: int, *, with_rolls: bool) -> list[Text]:
    lines: list[list[Text]] = []
    about: int | None = None
    """The target that the last line tells of."""
    attacking: int | None = None
    """The attacker of that line, whose ability may do something to them too."""
    for event in told:
        if isinstance(event, _ON_A_LINE_OF_THEIR_OWN):
            lines.append([wording.words(event).line])
            about = attacking = None
            continue
        target = _target(event)
        if isinstance(event, events.Threw) and event.act != "defence":
            attacker, *targets = event.about
            lines.append([spaced(bold(attacker.name, width), "→", short(wording.targets_of(event), width))])
            about, attacking = (targets[0].id, attacker.id) if len(targets) == 1 else (None, None)
        elif not lines or (target and target.id != about and target.id != attacking):
            lines.append([bold((target or event.about[0]).name, width)] if event.about else [])
            about = target.id if target else None
        if isinstance(event, events.ConditionBegan) and event.about[0].id == about:
            values = event.values if event.values and with_rolls else Condition()
            lines[-1].append(condition_words(event.name, replace(values, rounds=event.rounds), width))
        else:
            lines[-1].append(_fact(event, with_rolls))
    return [dots(*facts) for facts in lines]


def _target(event: Event) -> Who | None:
    """Whom an event is done to, where it may begin a line."""
    if isinstance(event, events.Hit | events.Dealt) and len(event.about) > 1:
        return event.about[1]
    is_of_the_target = isinstance(event, events.Threw | events.MayDefend | events.Wounded | events.Unanswered)
    return event.about[0] if is_of_the_target or isinstance(event, events.Healed | events.ConditionBegan) else None


def _fact(event: Event, with_rolls: bool) -> Text:
    match event:
        case events.Threw("defence"):
            return msg("defence: {score}", score=score(event.outcome)) if with_rolls else ""
        case events.Threw():
            return score(event.outcome) if with_rolls else ""
        case events.Missed():
            return msg("misses")
        case events.MayDefend():
            return msg("hits unless defended")  # Still true once the answer stands below it.
        case events.FendedOff():
            return msg("fended off")
        case events.Hit() | events.Unanswered():
            return ""
        case events.Dealt(points):
            return msg("{points} damage", points=points)
        case events.Wounded() if with_rolls:
            return wording.words(event).facts
        case events.Wounded(health, change):
            return life_words(change.life) if change else HEALTH[health]
        case events.AbilityTried(triggered=False):
            return ""
        case events.Counted(counter, _, tally):
            return counter_words(counter, tally, 20)
    said = wording.words(event)
    return said.line if with_rolls and not isinstance(event, events.AbilityTried) else said.headline
