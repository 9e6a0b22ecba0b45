"""What just happened in an encounter, for the table and for the GM."""

from collections.abc import Sequence

import discord

from cogs.encounters.tracker_cards import attack_buttons
from cogs.rolling.check_cards import working
from cogs.rolling.roll_cards import GM_ONLY
from cogs.ui.cards import Look, Reply, card
from cogs.ui.controls import Row, button, menu
from rules.base.text import escape
from rules.encounters.choices import usable_abilities
from rules.encounters.fight import Event, Fight
from rules.sheets.library import Library
from rules.visibility.fights import EventView, has_more_for_gm, see_event, see_events


def for_table(events: Sequence[Event], fight: Fight | None = None, library: Library | None = None) -> Reply | None:
    views = see_events(events, gm=False)
    if not views:
        return None
    rows, defender = _answers(views, fight, library) if fight and library else ([], None)
    if fight and any(has_more_for_gm(event) for event in events):
        first_row, *other_rows = rows or [[]]
        rows = [[*first_row, button("GM details", "details", fight.id, fight.revision)], *other_rows]
    return Reply(_card(views), rows, content=f"<@{defender}>" if defender else "", ping=defender)


def for_gm(events: Sequence[Event], fight: Fight | None = None, library: Library | None = None) -> Reply | None:
    """Only what the table was not told."""
    views = [view for event in events if (view := see_event(event, True)) and view != see_event(event, False)]
    if not views:
        return None
    unseen = see_events([event for event in events if event.secret], gm=True)
    rows, _ = _answers(unseen, fight, library) if fight and library else ([], None)
    return Reply(_card(views, GM_ONLY), rows, private=True)


def details(log: str) -> Reply:
    return Reply(card("", map(escape, log.splitlines()), "secret", below=GM_ONLY), private=True)


def untold(log: str) -> Reply | None:
    if not log:
        return None
    told = map(escape, log.splitlines())
    return Reply(card("Out of the players' sight", told, "secret", below=GM_ONLY), private=True)


def struck_out(undoing: Event, gm: bool) -> Reply:
    """What takes the place of a result that no longer holds."""
    seen = see_event(undoing, gm)
    return Reply(card(seen.text if seen else "Undone", look="secret"), content="")


def lines(view: EventView) -> list[str]:
    if view.check:
        return [
            "",
            f"**{escape(view.text)}** · {escape(view.check.skill)}",
            view.check.outcome.verdict,
            *working(view.check, attack=view.aimed),
            "",
        ]
    return [" · ".join(filter(None, (escape(view.text), escape(view.detail), view.dice)))]


def _card(views: list[EventView], below: str = "") -> list[discord.Embed]:
    """The first event is the headline, unless it is only one of a list."""
    first, *rest = views
    later = [line for view in rest for line in lines(view)]
    if check := first.check:
        above = f"{first.text} · {check.skill}"
        return card(
            check.outcome.verdict,
            [*working(check, attack=first.aimed), "", *later],
            check.outcome.tone,
            above=above,
            below=below,
        )
    look: Look = "secret" if below else "fight"
    if rest and first.detail:
        return card("", lines(first) + later, look, below=below)
    return card(first.text, [*filter(None, (first.dice, escape(first.detail))), *later], look, below=below)


def _answers(views: list[EventView], fight: Fight, library: Library) -> tuple[list[Row], int | None]:
    """The buttons for the attack that these events leave waiting, and the member who must defend."""
    attack = next((view.attack for view in views if view.attack in fight.encounter.attacks), None)
    if attack is None:
        return [], None
    rows: list[Row] = [attack_buttons(fight.id, attack, "own")]
    if attack.hit_in is not None:
        return rows, None
    if abilities := usable_abilities(fight, attack.target, "defence", library):
        rows.append(
            menu(
                "Defend with an ability", {name: name for name in abilities}, "defend-with", fight.id, attack.id, "own"
            )
        )
    return rows, fight.characters[attack.target].owner
