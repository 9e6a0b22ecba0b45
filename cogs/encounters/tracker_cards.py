"""The encounter's tracker."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cogs.encounters.wording import encounter_name
from cogs.ui.cards import Card, Fitting, Look, Reply
from cogs.ui.life import HEALTH, life_line, life_words
from cogs.ui.markup import bold, dots, short, stacked
from cogs.ui.status import condition_words, counter_words
from rules.base.words import Phrase, Text, Voice, all_of, msg, plural, spaced
from rules.encounters.state import Attack
from rules.sheets.abilities import ability_term
from rules.visibility.fights import CombatantView, TrackerView

_ACTIONS = {"attack": "⚔️", "defence": "🛡️", "move": "👣"}
_LEGEND = msg("Key: ⚔️ attack · 🛡️ defence · 👣 move")
_SHORTENED = msg("Shortened to fit. /encounter show target has one combatant in full.")
_EMPTY = msg(
    "Players press {join}. The GM adds foes with /encounter add, then presses {next_turn}.",
    join=bold(msg("Join")),
    next_turn=bold(msg("Next turn")),
)
_BEATEN: dict[str | None, Text] = {
    "foes": bold(msg("All foes are down.")),
    "party": bold(msg("The whole party is down.")),
}
_WAITING_SHOWN = 5


class _Detail(NamedTuple):
    """How much of each combatant a tracker shows."""

    name: int
    note: int
    """How wide a condition, an ability or a counter may be."""
    notes: int
    """How many of them are named."""
    bars: bool = True


_FULL, _MEDIUM = _Detail(100, 100, 99), _Detail(32, 24, 6)
_LEVELS = (
    _FULL,
    _MEDIUM,
    _Detail(24, 16, 2),
    _Detail(20, 14, 1, False),
    _Detail(16, 0, 0, False),
    _Detail(8, 0, 0, False),
)


class _Entry(Phrase, frozen=True):
    view: CombatantView
    detail: _Detail

    def say(self, voice: Voice) -> str:
        return _said(self, voice)


@lru_cache(maxsize=1024)
def _said(entry: _Entry, voice: Voice) -> str:
    """A step changes one or two combatants, and the others read as before."""
    return voice.say(_entry(entry.view, entry.detail))


def tracker(view: TrackerView, *, private: bool = False, only: int | None = None) -> Reply:
    """The card without its controls. With `only`, it has that one combatant in full."""
    combatants = [combatant for combatant in view.combatants if only in (None, combatant.id)]
    waiting = labelled(view)
    foot = [*(_waiting_line(*each) for each in waiting), _more_waiting(view), "", _BEATEN.get(view.beaten, "")]

    def versions() -> Iterator[list[Text]]:
        for detail in _LEVELS:
            entries: list[Text] = [_Entry(c, max(detail, _MEDIUM) if c.current else detail) for c in combatants]
            yield [*(entries or [_EMPTY]), "", *([] if view.ended else foot)]

    look: Look = "secret" if private or view.ended else "fight"
    legend = _LEGEND if any(combatant.actions for combatant in combatants) else ""
    card = Card(_title(view), Fitting(versions, _SHORTENED), look, encounter_name(view.name), legend)
    return Reply(card, private=private)


def turn_line(view: TrackerView) -> Text:
    """The text above a tracker, which is also what a ping shows."""
    if view.beaten and not view.ended:
        return msg("The fight is decided. The GM presses {end}.", end=bold(msg("End")))
    if current := next((combatant.name for combatant in view.combatants if combatant.current), None):
        return msg("It is {name}'s turn", name=current)
    if view.round_waits:
        waiting = dict.fromkeys(short(each.target, 30) for each in view.attacks if each.attack.hit_in is None)
        return msg("The round ends after the defence of {names}", names=all_of(waiting))
    return encounter_name(view.name)


def _title(view: TrackerView) -> Text:
    if view.ended:
        return msg("Ended")
    return msg("Round {number}", number=view.round) if view.round else msg("Roll initiative")


def labelled(view: TrackerView) -> list[tuple[Attack, Text]]:
    """The first few attacks that wait. Those between the same two are numbered, so that no two buttons look alike."""
    waiting = view.attacks[:_WAITING_SHOWN]
    pairs = [spaced(short(attacker, 16), "→", short(target, 16)) for _, attacker, target in waiting]
    said = list(map(str, pairs))
    numbers = [f"#{said[: at + 1].count(pair)}" if said.count(pair) > 1 else "" for at, pair in enumerate(said)]
    return [(each.attack, spaced(pair, number)) for each, pair, number in zip(waiting, pairs, numbers, strict=True)]


def _waiting_line(attack: Attack, which: Text) -> Text:
    return dots(spaced("⏳", which), msg("waits for defence") if attack.hit_in is None else msg("waits for damage"))


def _more_waiting(view: TrackerView) -> Text:
    more = len(view.attacks) - _WAITING_SHOWN
    if more <= 0:
        return ""
    return plural("{count} more attack waits behind these.", "{count} more attacks wait behind these.", more)


def _entry(view: CombatantView, detail: _Detail) -> Text:
    actions = "".join([_ACTIONS[action] for action in view.actions or ()])
    head = dots(spaced("▶" if view.current else "", bold(view.name, detail.name)), view.initiative, actions)
    notes = dots(*_notes(view, detail))
    if view.life is None:
        return dots(head, HEALTH[view.health], notes)
    return stacked(head, life_line(view.life), notes) if detail.bars else dots(head, life_words(view.life), notes)


def _notes(view: CombatantView, detail: _Detail) -> list[Text]:
    marks = [
        msg("ally") if view.ally else "",
        msg("hidden") if view.hidden else "",
        msg("recharging") if view.recharging else "",
    ]
    named = [condition_words(name, condition, detail.note) for name, condition in view.conditions]
    named += [spaced(short(ability_term(name), detail.note), f"{left}/{level}") for name, (left, level) in view.uses]
    named += [counter_words(name, tally, detail.note) for name, tally in view.counters]
    unnamed = len(named) - detail.notes
    return [*marks, *named[: detail.notes], f"+{unnamed}" if unnamed > 0 else ""]
