"""What an import would do to a server's characters."""

import hashlib
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.characters.counters import with_counters_of
from rules.characters.differences import Difference
from rules.files.adoption import Adopted
from rules.files.base.coverage import Contents
from rules.files.base.reading import Imported
from rules.games.registry import SYSTEMS
from rules.sheets.access import Actor, may_change_condition, may_overwrite, require_editable
from rules.sheets.fields import laid_over
from rules.sheets.links import spelled_as_in
from rules.sheets.sheet import Character, Sheet, Status


class Arrival(NamedTuple):
    """A character from a file, and the one that it would replace."""

    new: Imported
    """With the sheet and the status as they would be stored."""
    old: Character | None


class Plan(NamedTuple):
    """A file's characters, each beside the one that it would replace."""

    reading: Adopted
    arrivals: list[Arrival]

    @property
    def replacements(self) -> list[tuple[Character, Imported]]:
        return [(old, new) for new, old in self.arrivals if old]

    @property
    def grants(self) -> list[tuple[str, list[Difference]]]:
        """Lists the gains that a player could not give by command, under the name of each character that gets any."""
        gains = ((new.name, _grants(old.sheet if old else None, new.sheet)) for new, old in self.arrivals)
        return [(name, gained) for name, gained in gains if gained]

    @property
    def fingerprint(self) -> str:
        """Tells apart the sheets that a yes was for. Damage and status are no part of it, as play goes on meanwhile."""
        if not self.replacements:
            return ""
        sheets = [(new.sheet, old and (old.id, old.sheet)) for new, old in self.arrivals]
        # With the names that format 2 stored, so that a question from before the upgrade still holds.
        text = msgspec.json.encode(sheets).replace(b'"weapons":', b'"gear":').replace(b'"techniques":', b'"weapons":')
        return hashlib.sha256(text).hexdigest()


def arrival(importer: Actor, reading: Contents, new: Imported, old: Character | None, *, npc: bool) -> Arrival:
    """Works out what a file's character becomes, beside the one that it replaces. `npc` is the command's option."""
    is_npc = old.npc if old else npc or (new.npc and importer.gm)
    new = reading.merged(old.sheet, new) if old else new
    sheet = new.sheet
    if not is_npc and sheet.attacks > (old.sheet.attacks if old else 1):
        refusal = msg("{name} is no NPC, and only an NPC has several attacks a round. Take Attacks out of the file.")
        raise Refusal(refusal.given(name=new.name))
    status = _status(importer, with_counters_of(old, sheet).status if old else Status(), new)
    return Arrival(replace(new, npc=is_npc, status=status), old)


def require_replaceable(importer: Actor, old: Character, new: Imported, *, npc: bool, alone: bool) -> None:
    """Refuses an import that may not replace the old character. `alone` says that the file holds no other."""
    way_out = msg("Give another with the name option.") if alone else msg("Give it another name in the file.")
    if not may_overwrite(importer, old):
        raise Refusal(msg("The name {name} is taken on this server, and not by you.", name=new.name), way_out)
    require_editable(importer, old)
    if old.fight is not None and old.sheet.system != new.sheet.system:
        raise Refusal(msg("{name} is in an encounter, and cannot change system until it ends.", name=old.name))
    if npc and not old.npc:
        raise Refusal(msg("{name} is your player character, so an NPC cannot have that name.", name=old.name), way_out)


def _status(importer: Actor, old: Status, new: Imported) -> Status:
    """Lays the file's status over the old one. A player's import leaves a GM's condition as it is."""
    conditions, held = {}, SYSTEMS[new.sheet.system].names_of(old.conditions)
    for typed, condition in new.status.conditions.items():
        name = held.get(typed)
        if name is None or may_change_condition(importer, old.conditions[name]):
            conditions[name or typed] = condition
    status = laid_over(old, replace(new.status, conditions=conditions))
    too_many = msg("{name} would have over {limit} conditions. Take some out of the file.", name=new.name)
    limits.at_most(len(status.conditions), limits.CONDITIONS, too_many)
    spent = ((spelled_as_in(new.sheet, ("counters",), name), amount) for name, amount in status.spent.items())
    return replace(status, spent={name: amount for name, amount in dict(spent).items() if amount})


def _grants(old: Sheet | None, new: Sheet) -> list[Difference]:
    """Experience, creation points and abilities beyond those of the sheet that is replaced.

    A deleted sheet counts for nothing: it can be restored, so what it holds would be had twice.
    """
    held = old or Sheet(new.system)
    gains = []
    if new.experience > held.experience:
        gains.append(Difference(new.system, "experience", "", held.experience, new.experience))
    if new.points > held.points:
        gains.append(Difference(new.system, "points", "", held.points, new.points))
    for name, level in new.abilities.items():
        if level > (had := held.abilities.get(name, 0)):
            gains.append(Difference(new.system, "abilities", name, had, level))
    return gains
