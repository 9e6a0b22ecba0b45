"""Results: checks, free dice and contests."""

import discord

from cogs.rolling.check_cards import heading, modifier, working
from cogs.ui.cards import Look, Reply
from cogs.ui.controls import Button, button
from cogs.ui.legacy import bold, card, named, short
from rules.base.text import escape, percent
from rules.checks.rolls import Challenge, CheckRoll, FreeRoll, Record, Roll
from rules.dice import Result
from rules.visibility.rolls import CheckView, ContestView, RecordView, RollView, keeps_from_players, see_roll

GM_ONLY = "Only you see this. Players get no NPC's dice or values."


def result(record: Record, gm: bool) -> list[Reply]:
    """The result for its audience. Where players get less, a GM gets the rest privately."""
    secret = record.audience != "table"
    buttons = [button("Reveal", "reveal", record.id, style="main")] if secret and record.id else []
    if isinstance(record.roll, FreeRoll):
        buttons.append(again_button(record.member, secret))
    shown = Reply(roll_card(see_roll(record.roll, gm and secret)), [buttons], private=secret)
    if secret or not (gm and keeps_from_players(record.roll)):
        return [shown]
    # A public first answer shows the options typed, and so an NPC's dice.
    by_hand = isinstance(record.roll, CheckRoll) and record.roll.check.by_hand
    return [gm_copy(record.roll), shown] if by_hand else [shown, gm_copy(record.roll)]


def gm_copy(roll: Roll) -> Reply:
    return Reply(roll_card(see_roll(roll, True), GM_ONLY), private=True)


def again_button(member: int, secret: bool) -> Button:
    return button("Roll again", "again", member, int(secret))


def dice_of(message: discord.Message) -> str:
    """A free roll's dice stand in its footer, so Roll again works where nothing is stored."""
    return message.embeds[-1].footer.text or ""


def revealed(record: Record, by: int) -> Reply:
    said = f"<@{by}> reveals a secret roll made <t:{record.at}:R> (<t:{record.at}:f>)"
    return Reply(roll_card(see_roll(record.roll, False)), content=said)


def roll_card(view: RollView, below: str = "") -> list[discord.Embed]:
    if isinstance(view, CheckView):
        return card(view.outcome.verdict, working(view), view.outcome.tone, above=heading(view), below=below)
    if isinstance(view, ContestView):
        lines = [*_side(view.first), "", *_side(view.second)]
        if view.standing == "tie":
            lines += ["", f"A tie, as both have {view.first.outcome.score}"]
        if odds := view.odds:
            win, lose = percent(odds.win, odds.total), percent(odds.lose, odds.total)
            lines += ["", f"{bold(view.first.name, 30)} had {win} to win and {lose} to lose"]
        look: Look = "success" if view.standing in ("win", "lose") else "plain"
        return card(view.verdict, lines, look, above="Contest", below=below)
    return _free_card(view)


def challenge(id: int, offer: Challenge) -> Reply:
    lines = [
        f"{bold(who.name)} · {escape(request.skill)}"
        + (f" · {modifier(request.modifier, offer.plus_is_easier)}" if request.modifier else "")
        for who, request in ((offer.first, offer.request), (offer.second, offer.their_request))
    ]
    embeds = card(
        f"{offer.first.name} challenges {offer.second.name}",
        lines,
        above="Contest",
        below="Both throw when Roll is pressed.",
    )
    buttons = [button("Roll", "contest", id, style="main"), button("Decline", "no-contest", id)]
    return Reply(embeds, [buttons], content=f"<@{offer.second.owner}>", ping=offer.second.owner)


def history_line(view: RecordView) -> str:
    roll, roller = view.roll, named(view.member, view.member_name)
    if isinstance(roll, CheckView):
        by_hand = " · entered by hand" if roll.by_hand else ""
        faces = f" · 🎲 {' '.join(map(str, roll.working.faces))}" if roll.working and roll.working.faces else ""
        who = bold(roll.name, 40) if roll.name else roller
        what, outcome = f"{who} · {short(roll.skill, 40)}", f"{roll.outcome.verdict}{faces}{by_hand}"
    elif isinstance(roll, ContestView):
        what = " against ".join(
            f"{bold(side.name, 30)} ({short(side.skill, 30)}: {side.outcome.score})" for side in roll[:2]
        )
        outcome = short(roll.verdict, 50)
    else:
        what = f"{roller} · {short(roll.macro or roll.text, 60)}"
        outcome = short(", ".join(f"Total {each.total}" for each in roll.results), 120)
    if view.undone:
        outcome = f"~~{outcome}~~ · undone"
    return f"{'🔒 ' if view.secret else ''}{what} <t:{view.at}:R>\n{outcome}"


def _side(view: CheckView) -> list[str]:
    return [f"{bold(view.name)} · {escape(view.skill)}", view.outcome.verdict, *working(view)]


def _free_card(roll: FreeRoll) -> list[discord.Embed]:
    if len(roll.results) > 1:
        lines = [
            f"**{_total(each)}** {short(each.label, 20)}\n{each.working}{_chance(each, ' · ')}" for each in roll.results
        ]
        return card(f"{len(roll.results)} rolls", lines, above=roll.macro, below=roll.text)
    (only,) = roll.results
    look: Look = "plain" if only.success is None else "success" if only.success else "failure"
    above = " · ".join(filter(None, (roll.macro, only.label)))
    return card(_total(only), [only.working + _chance(only, "\n")], look, above=above, below=roll.text)


def _total(each: Result) -> str:
    if each.success is None:
        return f"Total {each.total}"
    return f"{'Success' if each.success else 'Failure'} · Total {each.total} · needs {each.target}"


def _chance(each: Result, lead: str) -> str:
    return f"{lead}Chance {each.chance}" if each.chance else ""
