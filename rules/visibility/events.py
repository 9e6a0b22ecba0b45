"""An encounter's events as a viewer may see them, and whether what a GM typed may be shown."""

from collections.abc import Iterable, Mapping

from rules.checks.check import Check
from rules.encounters.events import Event, Threw
from rules.encounters.fight import Fight
from rules.reading.names import Names
from rules.reading.spelling import spellings
from rules.reading.targets import BETWEEN_NAMES, side_named

_NAMING = ("character", "target")
_IN_EVERY_FORM = ("about", "undone", "others")


def see_events(events: Iterable[Event], gm: bool) -> list[Event]:
    return list(events) if gm else [_public_form(event) for event in events if not event.secret]


def has_more_for_gm(event: Event) -> bool:
    """Whether players see only a part of an event. One that they do not see leaves no trace, not even a button."""
    return not event.secret and _public_form(event) != event


def may_show_typed(typed: Mapping[str, object], fight: Fight) -> bool:
    """Whether every option of a GM's command is known to be public, by the events that the command brought about."""
    if not typed:
        return True
    if not fight.events or any(event.secret for event in fight.events):
        return False
    first = fight.events[0]
    # The later events of another kind, such as the target's defence, follow from the sheets and not from the options.
    ordered = [first] if isinstance(first, Threw) else [each for each in fight.events if type(each) is type(first)]
    return all(
        _names_only_those_in_view(str(value), fight) if option in _NAMING else all(_tells(e, option) for e in ordered)
        for option, value in typed.items()
    )


def _public_form(event: Event) -> Event:
    if event.is_of_a_player:
        return event
    assert event.public and event.public.fields is not None
    return type(event)(**{name: getattr(event, name) for name in (*_IN_EVERY_FORM, *event.public.fields)})


def _tells(event: Event, option: str) -> bool:
    if event.is_of_a_player:
        return True
    if option == "skill" and isinstance(event, Threw) and event.check and _names_more_than_the_skill(event.check):
        return False  # It may have named the weapon or the spell.
    return event.public is not None and option in event.public.options


def _names_more_than_the_skill(check: Check) -> bool:
    return bool(check.weapon) or check.spell not in ("", check.skill)


def _names_only_those_in_view(typed: str, fight: Fight) -> bool:
    in_view = {fight.name(id) for id in fight.known(gm=False)}
    in_view.update(who.name for event in fight.events for who in event.about)
    names = Names((name, spellings(name, copy=True)) for name in in_view)
    if names.any_starts_with(typed):
        return True
    return all(side_named(part) or names.any_starts_with(part) for part in BETWEEN_NAMES.split(typed))
