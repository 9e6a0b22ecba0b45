"""The file that /data export gives a member."""

import gzip
from datetime import UTC, datetime
from typing import NamedTuple

import msgspec

from rules.files import to_document
from rules.library import Library
from rules.sheet import Character
from rules.views.rolls import CheckView, ContestView, RecordView, RollView


class OwnData(NamedTuple):
    member: int
    characters: list[Character]
    deleted: list[Character]
    macros: list[tuple[str, str]]
    parties: list[tuple[int, str]]
    rolls: list[RecordView]
    library: Library


def write_member_data(own: OwnData, largest: int) -> tuple[str, bytes]:
    """A name and JSON, compressed if it would be too large to send."""
    document = {
        "member": str(own.member),
        "characters": [to_document(character, own.library) for character in own.characters],
        "deleted_characters": [to_document(character, own.library) for character in own.deleted],
        "macros": dict(own.macros),
        "parties": [{"channel": str(channel), "character": name} for channel, name in own.parties],
        "rolls": [{"at": datetime.fromtimestamp(r.at, UTC), "secret": r.secret, **_roll(r.roll)} for r in own.rolls],
    }
    data = msgspec.json.format(msgspec.json.encode(document))
    return ("threefold-data.json", data) if len(data) <= largest else ("threefold-data.json.gz", gzip.compress(data))


def _roll(view: RollView) -> dict[str, object]:
    if isinstance(view, ContestView):
        return {"contest": [_roll(view.first), _roll(view.second)], "verdict": view.verdict}
    if isinstance(view, CheckView):
        dice = {"dice": view.working.faces} if view.working else {}
        return {"character": view.name, "skill": view.skill, "verdict": view.outcome.verdict, **dice}
    return {"dice": view.text, "totals": [result.total for result in view.results]}
