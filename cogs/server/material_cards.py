"""A server's file: what it holds, what importing it would do, and what that did."""

from collections.abc import Sequence

from cogs.ui.cards import Card, Reply
from cogs.ui.controls import button
from cogs.ui.markup import bold, dots, short, stacked
from db.actions.material import Question
from rules.base.words import Text, Voice, all_of, joined, msg, spaced
from rules.files.server.material import Kind, Material
from rules.files.server.proposal import Change, Proposal

_KINDS: dict[Kind, Text] = {
    "skills": msg("Skills"),
    "abilities": msg("Abilities"),
    "conditions": msg("Conditions"),
    "templates": msg("Templates"),
    "npcs": msg("NPCs"),
    "plans": msg("Plans"),
}
_NAMES_SHOWN, _NAME_WIDTH = 5, 25

Listed = dict[Kind, list[str]]


def exported(held: Material, file: tuple[str, bytes]) -> Reply:
    counts = dots(*(spaced(_KINDS[kind], count) for kind, count in held.counts.items() if count))
    lines = [
        counts or msg("It has only the rule settings so far."),
        msg("A GM brings it to any server with /data import. It shows the NPCs' sheets, so keep it from the players."),
    ]
    return Reply(Card(msg("This server's own material"), lines, "secret"), private=True, file=file)


def question(asked: Question, again: bool, voice: Voice) -> Reply:
    """`again` says that it follows a question that no longer holds."""
    proposal = asked.proposal
    parts = [
        (msg("It would add"), _names(proposal, replacing=False)),
        (msg("It would replace"), _names(proposal, replacing=True)),
    ]
    lines, file = _lines(proposal, parts), None
    if any(len(names) > _NAMES_SHOWN for _, listed in parts for names in listed.values()):
        rows = (
            joined(": ", (heading, _KINDS[kind], name))
            for heading, listed in parts
            for kind, names in listed.items()
            for name in names
        )
        lines = [msg("The attached file lists every change."), "", *lines]
        file = "changes.txt", (voice.plain.say(stacked(*rows)) + "\n").encode()
    above = msg("Something has changed since I asked") if again else ""
    below: Text = msg("Whatever else this server has stays.")
    if any(change.old for change in proposal.skills):
        below = spaced(msg("A replaced skill changes on every sheet that has it, the players' too."), below)
    replaces = bool(proposal.rules or parts[1][1])
    buttons = [
        button(msg("Import"), "server-import", asked.id, style="danger" if replaces else "good"),
        button(msg("Cancel"), "no-server-import", asked.id),
    ]
    return Reply(Card(msg("Import this file?"), lines, "secret", above, below), [buttons], private=True, file=file)


def imported(proposal: Proposal, *, in_place: bool) -> Reply:
    parts = [(msg("Added"), _names(proposal, replacing=False)), (msg("Replaced"), _names(proposal, replacing=True))]
    if proposal.changes_something:
        card = Card(msg("Imported"), _lines(proposal, parts), "success")
    else:
        nothing = msg("This file has nothing to add or to replace.")
        card = Card(msg("Nothing to import"), [nothing, "", *_lines(proposal, [])], "secret")
    return Reply(card, private=True, in_place=in_place)


def _names(proposal: Proposal, *, replacing: bool) -> Listed:
    listed = {
        kind: [change.name for change in changes if (change.old is not None) == replacing]
        for kind, changes in proposal.by_kind.items()
    }
    return {kind: names for kind, names in listed.items() if names}


def _lines(proposal: Proposal, parts: Sequence[tuple[Text, Listed]]) -> list[Text]:
    sections = [
        *(
            (heading, [joined(": ", (_KINDS[kind], _some(names))) for kind, names in listed.items()])
            for heading, listed in parts
        ),
        (
            msg("In a plan, but no NPC here or in the file"),
            [_some(proposal.unknown_foes)] if proposal.unknown_foes else [],
        ),
        (msg("Settings"), _settings(proposal.rules)),
        (msg("Left out, as changing the settings needs Manage Server"), _settings(proposal.rules_left)),
    ]
    return [line for heading, lines in sections if lines for line in ("", bold(heading), *lines)][1:]


def _some(names: list[str]) -> Text:
    return all_of((short(name, _NAME_WIDTH) for name in names), most=_NAMES_SHOWN)


def _settings(changes: Sequence[Change[object]]) -> list[Text]:
    """Under the names and with the values that /settings takes."""
    return [spaced(each.name, str(each.old).lower(), "→", str(each.new).lower()) for each in changes]
