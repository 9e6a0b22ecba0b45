"""Results: checks, free dice and contests."""

import discord
from msgspec.structs import replace

from cogs.rolling.check_cards import chance_line, subject, working
from cogs.rolling.dice_working import dice_working, dice_workings
from cogs.rolling.verdicts import score, verdict
from cogs.rolling.workings.plain import modifier
from cogs.ui.cards import Card, Reply
from cogs.ui.controls import button
from cogs.ui.markup import Raw, bold, dots, mention, named, short, stacked, struck
from rules.base.words import Percent, Text, joined, msg, plural, spaced
from rules.checks.fate import before_fate
from rules.checks.rolls import Challenge, CheckRoll, FreeRoll, Record, Roll
from rules.dice import Result
from rules.games.interface.system import System
from rules.visibility.rolls import CheckView, ContestView, RecordView, RollView, keeps_from_players, see_roll

GM_ONLY = msg("Only you see this. Players get no NPC's dice or values.")


def result(record: Record, gm: bool, open_to_fate: bool = False) -> list[Reply]:
    """The result for its audience. Where players get less, a GM gets the rest privately."""
    secret = record.audience != "table"
    buttons = [button(msg("Reveal"), "reveal", record.id, style="main")] if secret and record.id else []
    if open_to_fate:
        buttons.append(button(msg("Fate point"), "fate", record.id))
    if isinstance(record.roll, FreeRoll) and record.roll.macro:
        buttons.append(button(msg("Roll again"), "again-macro", record.member, int(secret), record.id))
    elif isinstance(record.roll, FreeRoll):
        buttons.append(button(msg("Roll again"), "again", record.member, int(secret)))
    shown = Reply(roll_card(see_roll(record.roll, gm and secret)), [buttons], private=secret)
    if secret or not (gm and keeps_from_players(record.roll)):
        return [shown]
    # A public first answer shows the options typed, and so an NPC's dice.
    by_hand = isinstance(record.roll, CheckRoll) and record.roll.check.by_hand
    return [gm_copy(record.roll), shown] if by_hand else [shown, gm_copy(record.roll)]


def rolled_again(record: Record) -> Reply:
    """Discord names who used a command, but not who pressed a button."""
    (shown,) = result(record, gm=False)
    return replace(shown, content=msg("{member} rolls again", member=mention(record.member)))


def gm_copy(roll: Roll) -> Reply:
    return Reply(replace(roll_card(see_roll(roll, True)), below=GM_ONLY), private=True)


def dice_of(message: discord.Message) -> str:
    """A free roll's dice stand in its footer, so Roll again works where nothing is stored."""
    return message.embeds[-1].footer.text or ""


def revealed(record: Record, by: int) -> Reply:
    ago, date = Raw(f"<t:{record.at}:R>"), Raw(f"<t:{record.at}:f>")
    said = msg("{member} reveals a secret roll made {ago} ({date})", member=mention(by), ago=ago, date=date)
    undone = bold(msg("This roll has been undone.")) if record.undone else ""
    return Reply(roll_card(see_roll(record.roll, False)), content=stacked(said, undone))


def roll_card(view: RollView) -> Card:
    if isinstance(view, CheckView):
        above = dots(view.name, _subject(view))
        return Card(verdict(view.outcome), working(view.working, view.by_hand), view.outcome.tone, above)
    return _contest_card(view) if isinstance(view, ContestView) else _free_card(view)


def challenge(id: int, offer: Challenge, system: System) -> Reply:
    lines = [
        dots(bold(who.name), system.term(request.skill), modifier(request.modifier, system))
        for who, request in ((offer.first, offer.request), (offer.second, offer.their_request))
    ]
    title = msg("{first} challenges {second}", first=offer.first.name, second=offer.second.name)
    card = Card(title, lines, above=msg("Contest"), below=msg("Both throw when Roll is pressed."))
    buttons = [button(msg("Roll"), "contest", id, style="main"), button(msg("Decline"), "no-contest", id)]
    return Reply(card, [buttons], content=mention(offer.second.owner), ping=[offer.second.owner])


def history_line(view: RecordView) -> Text:
    what, outcome = _in_brief(view.roll, named(view.member, view.member_name))
    if view.undone:
        outcome = dots(struck(outcome), msg("undone"))
    return stacked(
        spaced("🔒" if view.secret else "", what, Raw(f"<t:{view.at}:R>")), outcome, _fate_in_brief(view.roll)
    )


def total(result: Result) -> Text:
    return msg("Total {total}", total=result.total)


def chance(result: Result) -> Text:
    return chance_line(result.chance) if result.chance else ""


def _in_brief(roll: RollView, roller: Text) -> tuple[Text, Text]:
    """What was rolled, and what came of it."""
    if isinstance(roll, CheckView):
        faces = spaced("🎲", *roll.working.faces) if roll.working and roll.working.faces else ""
        what = dots(bold(roll.name, 40) if roll.name else roller, short(_subject(roll), 40))
        return what, dots(verdict(roll.outcome), faces, msg("entered by hand") if roll.by_hand else "")
    if isinstance(roll, ContestView):
        sides = msg("{first} against {second}", first=_side_in_brief(roll.first), second=_side_in_brief(roll.second))
        return sides, short(_contest_verdict(roll), 50)
    return dots(roller, short(roll.macro or roll.text, 60)), short(joined(", ", map(total, roll.results)), 120)


def _fate_in_brief(roll: RollView) -> Text:
    check = roll.working if isinstance(roll, CheckView) else None
    if not (check and check.fate):
        return ""
    first = before_fate(check)
    return msg("Before a fate point: {result}", result=dots(verdict(first.outcome), spaced("🎲", *first.faces)))


def _subject(view: CheckView) -> Text:
    return subject(view.system, view.skill)


def _contest_card(view: ContestView) -> Card:
    lines = [*_side(view.first), "", *_side(view.second)]
    if view.standing == "tie":
        lines += ["", msg("A tie, as both have {score}", score=score(view.first.outcome))]
    if odds := view.odds:
        win, lose = Percent(odds.win, odds.total), Percent(odds.lose, odds.total)
        name = bold(view.first.name, 30)
        lines += ["", msg("{name} had {win} to win and {lose} to lose", name=name, win=win, lose=lose)]
    return Card(_contest_verdict(view), lines, "success" if view.winner else "plain", above=msg("Contest"))


def _contest_verdict(view: ContestView) -> Text:
    if view.winner:
        return msg("{name} wins", name=view.winner.name)
    return msg("Tie") if view.standing == "tie" else msg("No winner")


def _side(view: CheckView) -> list[Text]:
    return [dots(bold(view.name), _subject(view)), verdict(view.outcome), *working(view.working, view.by_hand)]


def _side_in_brief(view: CheckView) -> Text:
    skill = short(_subject(view), 30)
    return msg("{name} ({skill}: {score})", name=bold(view.name, 30), skill=skill, score=score(view.outcome))


def _free_card(roll: FreeRoll) -> Card:
    if len(roll.results) > 1:
        lines = [
            stacked(spaced(bold(_free_verdict(each)), short(each.label, 20)), dots(dice, chance(each)))
            for each, dice in zip(roll.results, dice_workings(roll.results), strict=True)
        ]
        return Card(plural("{count} roll", "{count} rolls", len(lines)), lines, above=roll.macro, below=roll.text)
    (only,) = roll.results
    above = dots(roll.macro, only.label)
    return Card(_free_verdict(only), [dice_working(only), chance(only)], only.tone or "plain", above, roll.text)


def _free_verdict(result: Result) -> Text:
    if result.success is None:
        return total(result)
    word = msg("Success") if result.success else msg("Failure")
    return dots(word, total(result), msg("needs {target}", target=Raw(result.target)))
