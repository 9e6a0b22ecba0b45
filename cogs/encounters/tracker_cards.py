"""The encounter's tracker."""

from collections.abc import Iterator
from typing import NamedTuple

from cogs.encounters.wording import encounter_name
from cogs.ui.cards import Card, Fitting, Look, Reply
from cogs.ui.controls import Control, Row, button
from cogs.ui.life import HEALTH, life_line, life_words
from cogs.ui.markup import bold, dots, short, stacked
from rules.base.words import Text, joined, msg, spaced
from rules.encounters.state import Attack
from rules.sheets.abilities import ability_term
from rules.visibility.fights import CombatantView, TrackerView, Waiting

_ACTIONS = {"attack": "⚔️", "defence": "🛡️", "move": "👣"}
_LEGEND = msg("Actions left: ⚔️ attack · 🛡️ defence · 👣 move")
_SHORTENED = msg("Shortened to fit. /encounter show target has one combatant in full.")
_EMPTY = msg(
    "Players press {join}. The GM adds foes with /encounter add, then presses {next_turn}.",
    join=bold(msg("Join")),
    next_turn=bold(msg("Next turn")),
)
_WAITING_SHOWN = 5


class _Detail(NamedTuple):
    name: int
    note: int
    """How wide an effect or ability may be."""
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


def tracker(view: TrackerView, *, private: bool = False, only: int | None = None) -> Reply:
    """With `only`, that one combatant in full."""
    combatants = [combatant for combatant in view.combatants if only in (None, combatant.id)]
    waiting = view.attacks[-_WAITING_SHOWN:]

    def versions() -> Iterator[list[Text]]:
        for detail in _LEVELS:
            entries = [_entry(c, max(detail, _MEDIUM) if c.current else detail) for c in combatants]
            yield [*(entries or [_EMPTY]), "", *map(_waiting_line, waiting)]

    look: Look = "secret" if private or view.ended else "fight"
    legend = _LEGEND if any(combatant.actions for combatant in combatants) else ""
    card = Card(_title(view), Fitting(versions, _SHORTENED), look, encounter_name(view.name), legend)
    return Reply(card, [] if private or view.ended else _rows(view, waiting), private=private)


def attack_buttons(fight: int, attack: Attack, place: str, which: str = "") -> list[Control]:
    """`place` says which message they are on: the attack's own, which a press extends, or the tracker."""
    if attack.hit_in is not None:
        return [button(joined(": ", [msg("Damage"), which]), "damage", fight, attack.id, place, style="danger")]
    return [
        button(joined(": ", [msg("Defend"), which]), "defend", fight, attack.id, place, style="main"),
        button(joined(": ", [msg("Take it"), which]), "take", fight, attack.id, place),
    ]


def _title(view: TrackerView) -> Text:
    if view.ended:
        return msg("Ended")
    return msg("Round {number}", number=view.round) if view.round else msg("Roll initiative")


def _rows(view: TrackerView, waiting: list[Waiting]) -> list[Row]:
    id = view.id
    main = [
        button(msg("Join"), "join", id, style="good"),
        button(msg("Add party"), "add-party", id),
        button(msg("Attack"), "turn", id, style="danger"),
        button(msg("Next turn"), "next", id, view.turn_revision, style="main"),
        button(msg("Undo"), "undo", id, view.revision),
    ]
    answers = []
    for attack, attacker, target in waiting:
        answers += attack_buttons(id, attack, "tracker", f"{attacker[:16]} → {target[:16]}" if len(waiting) > 1 else "")
    return [main, answers[:5], answers[5:]]


def _waiting_line(waiting: Waiting) -> Text:
    awaited = msg("waits for defence") if waiting.attack.hit_in is None else msg("waits for damage")
    return dots(spaced("⏳", short(waiting.attacker, 20), "→", short(waiting.target, 20)), awaited)


def _entry(view: CombatantView, detail: _Detail) -> Text:
    actions = "".join([_ACTIONS[action] for action in view.actions or ()])
    head = dots(spaced("▶" if view.current else "", bold(view.name, detail.name)), view.initiative, actions)
    notes = dots(*_notes(view, detail))
    if view.life is None:
        return dots(head, HEALTH[view.health], notes)
    return stacked(head, life_line(view.life), notes) if detail.bars else dots(head, life_words(view.life), notes)


def _notes(view: CombatantView, detail: _Detail) -> list[Text]:
    marks = [msg("hidden") if view.hidden else "", msg("recharging") if view.recharging else ""]
    named = [
        spaced(short(ability_term(name), detail.note), f"({rounds})" if rounds else "")
        for name, rounds in view.effects.items()
    ]
    named += [
        spaced(short(ability_term(name), detail.note), f"{left}/{level}") for name, (left, level) in view.uses.items()
    ]
    unnamed = len(named) - detail.notes
    return [*marks, *named[: detail.notes], f"+{unnamed}" if unnamed > 0 else ""]
