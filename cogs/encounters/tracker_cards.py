"""The encounter's tracker, and its summary at the end."""

from typing import NamedTuple

from cogs.ui.cards import Reply, bold, card, first_that_fits, life_line, short
from cogs.ui.controls import Control, Row, button
from rules.base.text import counted, escape
from rules.encounters.fight import Fight
from rules.encounters.state import Attack
from rules.visibility.fights import CombatantView, TrackerView, see_events, see_tracker

_ACTIONS = {"attack": "⚔️", "defence": "🛡️", "move": "👣"}
_LEGEND = "Actions left: ⚔️ attack · 🛡️ defence · 👣 move"
_SHORTENED = "Shortened to fit. /encounter show target has one combatant in full."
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
    tried = []

    def lines(detail: _Detail) -> list[str]:
        tried.append(detail)
        entries = [_entry(c, max(detail, _MEDIUM) if c.current else detail) for c in combatants]
        return entries + ([""] if waiting else []) + [_waiting_line(*attack) for attack in waiting]

    shown = first_that_fits(map(lines, _LEVELS))
    if not view.combatants:
        shown = ["Players press **Join**. The GM adds foes with /encounter add, then presses **Next turn**."]
    below = [_LEGEND] if any(combatant.actions for combatant in combatants) else []
    below += [_SHORTENED] if len(tried) > 1 else []
    title = "Ended" if view.ended else f"Round {view.round}" if view.round else "Roll initiative"
    embeds = card(title, shown, "secret" if private or view.ended else "fight", above=view.name, below="\n".join(below))
    return Reply(embeds, [] if private or view.ended else _rows(view, waiting), private=private)


def summary(fight: Fight, log: str, largest_file: int, *, gm: bool) -> Reply:
    view = see_tracker(fight, gm)
    last_words = [escape(event.text) for event in see_events(fight.events[1:], gm)]

    def lines(width: int) -> list[str]:
        return [*(f"{bold(c.name, width)} · {c.life or c.health}" for c in view.combatants), "", *last_words]

    down = sum(combatant.health == "Unconscious" for combatant in view.combatants)
    title = f"Ended after {counted(view.round, 'round')} · {len(view.combatants) - down} standing, {down} down"
    below = "The GM's copy, with what was hidden." if gm else "Life stays on the sheets. /encounter undo reopens it."
    embeds = card(
        title, first_that_fits(map(lines, (100, 30))), "secret" if gm else "fight", above=view.name, below=below
    )
    return Reply(embeds, private=gm, file=("gm-log.txt" if gm else "encounter-log.txt", _newest(log, largest_file)))


def _newest(log: str, largest: int) -> bytes:
    data = log.encode()
    if len(data) <= largest:
        return data
    note = b"The earlier lines are left out, as Discord takes no larger file.\n"
    return note + data[len(note) - largest :].partition(b"\n")[2]


def attack_buttons(fight: int, attack: Attack, place: str, suffix: str = "") -> list[Control]:
    """`place` says which message they are on: the attack's own, which a press extends, or the tracker."""
    if attack.hit_in is not None:
        return [button(f"Damage{suffix}", "damage", fight, attack.id, place, style="danger")]
    return [
        button(f"Defend{suffix}", "defend", fight, attack.id, place, style="main"),
        button(f"Take it{suffix}", "take", fight, attack.id, place),
    ]


def _rows(view: TrackerView, waiting: list[tuple[Attack, str, str]]) -> list[Row]:
    id = view.id
    main = [
        button("Join", "join", id, style="good"),
        button("Add party", "add-party", id),
        button("Attack", "turn", id, style="danger"),
        button("Next turn", "next", id, view.turn_revision, style="main"),
        button("Undo", "undo", id, view.revision),
    ]
    answers = [
        control
        for attack, attacker, target in waiting
        for control in attack_buttons(
            id, attack, "tracker", f": {attacker[:16]} → {target[:16]}" if len(waiting) > 1 else ""
        )
    ]
    return [main, answers[:5], answers[5:]]


def _waiting_line(attack: Attack, attacker: str, target: str) -> str:
    awaited = "defence" if attack.hit_in is None else "damage"
    return f"⏳ {short(attacker, 20)} → {short(target, 20)} · waits for {awaited}"


def _entry(view: CombatantView, detail: _Detail) -> str:
    head = f"{'▶ ' if view.current else ''}{bold(view.name, detail.name)}"
    if view.initiative is not None:
        head += f" · {view.initiative}"
    if view.actions:
        head += " · " + "".join([_ACTIONS[action] for action in view.actions])
    notes = ["hidden"] * view.hidden + ["recharging"] * view.recharging
    named = [short(name, detail.note) + (f" ({rounds})" if rounds else "") for name, rounds in view.effects.items()]
    named += [f"{short(name, detail.note)} {left}/{level}" for name, left, level in view.uses]
    notes += named[: detail.notes] + ([f"+{len(named) - detail.notes}"] if len(named) > detail.notes else [])
    if view.life is None or not detail.bars:
        return " · ".join([head, str(view.life or view.health), *notes])
    return "\n".join(filter(None, [head, life_line(view.life), " · ".join(notes)]))
