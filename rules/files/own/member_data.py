"""The files that /data export gives a member."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

import msgspec
from msgspec import Raw
from msgspec.structs import asdict

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.files.base.content import MAX_BYTES
from rules.files.own.document import to_document
from rules.sheets.library import Library
from rules.sheets.sheet import Character
from rules.visibility.rolls import CheckView, ContestView, RecordView, RollView

_LISTS = ("characters", "deleted_characters", "rolls")


class OwnData(NamedTuple):
    """Everything that one server stores about one member."""

    member: int
    characters: list[Character]
    deleted: list[Character]
    macros: list[tuple[str, str]]
    parties: list[tuple[int, str]]
    rolls: list[Raw]
    """Each from `roll_entry`, which takes a tenth of the memory of the roll itself."""
    library: Library
    name: str = ""
    """Their display name, if it is stored."""
    encounters_run: Sequence[tuple[int, str]] = ()
    """The channel and the name of each encounter that has them as the GM who last acted."""
    follow_ups: Sequence[tuple[str, str]] = ()
    """The caster and the name of each spell of theirs that has left something open outside an encounter."""


def write_member_data(own: OwnData, largest: int) -> list[tuple[str, bytes]]:
    """Writes a member's data as named JSON files: one, or several that are each small enough to send and import."""
    entries = [
        *(("characters", _encoded(to_document(character, own.library))) for character in own.characters),
        *(("deleted_characters", _encoded(to_document(character, own.library))) for character in own.deleted),
        *(("rolls", roll) for roll in own.rolls),
    ]
    parts = list(_parts(own, entries, min(largest, MAX_BYTES)))
    if len(parts) == 1:
        return [("threefold-data.json", parts[0])]
    return [(f"threefold-data-{number}.json", part) for number, part in enumerate(parts, 1)]


def roll_entry(record: RecordView) -> Raw:
    return _encoded({"at": datetime.fromtimestamp(record.at, UTC), "secret": record.secret, **_roll(record.roll)})


def _parts(own: OwnData, entries: list[tuple[str, Raw]], largest: int) -> Iterator[bytes]:
    document = {
        "member": str(own.member),
        "display_name": own.name,
        "macros": dict(own.macros),
        "parties": [{"channel": str(channel), "character": name} for channel, name in own.parties],
        "encounters_as_gm": [{"channel": str(channel), "name": name} for channel, name in own.encounters_run],
        "open_spells": [{"character": caster, "spell": spell} for caster, spell in own.follow_ups],
        **{key: [entry for place, entry in entries if place == key] for key in _LISTS},
    }
    if len(data := msgspec.json.format(msgspec.json.encode(document))) <= largest:
        yield data
        return
    if len(entries) <= 1:
        raise Refusal(
            msg("Discord allows only files too small for your data here. Ask whoever hosts the bot for a copy.")
        )
    del data, document
    half = len(entries) // 2
    yield from _parts(own, entries[:half], largest)
    yield from _parts(own, entries[half:], largest)


def _encoded(value: object) -> Raw:
    return Raw(msgspec.json.encode(value))


def _roll(view: RollView) -> dict[str, object]:
    if isinstance(view, ContestView):
        return {"contest": [_roll(view.first), _roll(view.second)], "first": view.standing}
    if isinstance(view, CheckView):
        dice = {"dice": view.working.faces} if view.working else {}
        return {"character": view.name, "skill": view.skill, "outcome": asdict(view.outcome), **dice}
    return {"dice": view.text, "totals": [result.total for result in view.results]}
