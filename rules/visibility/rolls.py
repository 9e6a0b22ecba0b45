"""Rolls as a viewer may see them."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.words import msg
from rules.checks.check import Check
from rules.checks.cumulative import TaskState
from rules.checks.groups import AnyEntry, Entry, Group
from rules.checks.rolls import CheckRoll, ContestRoll, FreeRoll, Record, Roll, rollers
from rules.games.interface.outcomes import NO_RANK, ContestOdds, Outcome, Standing, contest_odds, standing
from rules.games.interface.system import System
from rules.sheets.access import Actor
from rules.sheets.sheet import Character


class CheckView(Struct, frozen=True):
    name: str
    system: System
    skill: str
    """Empty for a test with no sheet."""
    outcome: Outcome
    by_hand: bool
    working: Check | None
    """The sheet's values, the dice and so the chance. Players do not get an NPC's."""


class ContestView(NamedTuple):
    first: CheckView
    second: CheckView

    @property
    def standing(self) -> Standing:
        return standing(self.first.outcome.rank, self.second.outcome.rank)

    @property
    def winner(self) -> CheckView | None:
        return {"win": self.first, "lose": self.second}.get(self.standing)

    @property
    def odds(self) -> ContestOdds | None:
        first, second = self.first.working, self.second.working
        return contest_odds(first.odds_for_roller, second.odds_for_roller) if first and second else None


RollView = CheckView | ContestView | FreeRoll


class RecordView(NamedTuple):
    """One entry of the history, with only what the viewer may see."""

    member: int
    secret: bool
    at: int
    roll: RollView
    undone: bool
    member_name: str


class Placing(Struct, frozen=True, gc=False):
    """One character's line in a group roll's ranking."""

    place: int | None
    """Shared by equals, and None for a failure, which has no rank."""
    entry: AnyEntry
    standing: Standing | None
    gain: int | None = None
    """What a try added to a cumulative check. Its place is then its number."""


class GroupView(NamedTuple):
    """A group roll, with only what the viewer may see."""

    group: Group
    """Without its results, which are in `ranking` where the viewer may see them."""
    against: CheckView | None
    ranking: list[Placing] | None
    rolled: list[str]
    missing: list[str]
    task_state: TaskState | None = None


def see_check(roll: CheckRoll, gm: bool) -> CheckView:
    who, check = roll.who, roll.check
    outcome = check.outcome_for_roller
    open_book = gm or not (who and who.npc)
    name = who.name if who else ""
    return CheckView(name, check.system, check.skill, outcome, check.by_hand, check if open_book else None)


def see_roll(roll: Roll, gm: bool) -> RollView:
    if isinstance(roll, ContestRoll):
        return ContestView(see_check(roll.first, gm), see_check(roll.second, gm))
    return see_check(roll, gm) if isinstance(roll, CheckRoll) else roll


def see_record(record: Record, gm: bool) -> RecordView:
    secret = record.audience != "table"
    return RecordView(record.member, secret, record.at, see_roll(record.roll, gm), record.undone, record.member_name)


def keeps_from_players(roll: Roll) -> bool:
    return any(who.npc for who in rollers(roll))


def may_see(actor: Actor, record: Record) -> bool:
    return actor.gm or record.audience == "table" or (record.audience == "roller" and record.member == actor.id)


def revealable(actor: Actor, record: Record | None, again: bool) -> Record:
    """`again` lets its roller or a GM have it once more, for when Discord never showed it."""
    if record is None or not may_see(actor, record):
        raise Refusal(msg("That roll is not yours to reveal, or is no longer kept."))
    its_revealer = actor.gm or record.member == actor.id
    if record.audience == "table" and not (again and its_revealer):
        raise Refusal(msg("That roll has already been revealed."))
    return record


def require_not_hidden(actor: Actor, roller: Character | None) -> None:
    if not (roller and roller.hidden):
        return
    if not actor.gm:
        raise Refusal(msg("That roll cannot be revealed at the moment. Ask your GM."))
    refusal = msg("{name} is still hidden. In its encounter, first use /encounter edit target:{name} hidden:False.")
    raise Refusal(refusal.given(name=roller.name))


def see_group(group: Group, gm: bool) -> GroupView:
    names = [entry.who.name for entry in group.entries]
    missing = [] if group.task else [who.name for who in group.missing]
    bare = replace(group, against=None, expected=(), entries=())
    if group.audience == "gm" and not gm:
        return GroupView(bare, None, None, names, missing)
    if state := group.task_state:
        tries = enumerate(zip(group.entries, state.gains, strict=True), 1)
        return GroupView(bare, None, [Placing(at, entry, None, gain) for at, (entry, gain) in tries], names, [], state)
    against = see_check(group.against, gm) if group.against else None
    return GroupView(bare, against, _ranking(group, against), names, missing)


def _ranking(group: Group, against: CheckView | None) -> list[Placing]:
    def merit(entry: Entry) -> tuple[bool, int]:
        on_target = bool(group.dice) and entry.tone == "success"
        return on_target, -entry.rank if group.low_wins else entry.rank

    ranking: list[Placing] = []
    place = 0
    for position, entry in enumerate(sorted(group.entries, key=merit, reverse=True), 1):
        if not ranking or ranking[-1].entry.rank != entry.rank:
            place = position
        contest = standing(entry.rank, against.outcome.rank) if against else None
        ranking.append(Placing(None if entry.rank == NO_RANK else place, entry, contest))
    return ranking
