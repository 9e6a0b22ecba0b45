"""Group rolls: one request, one result for each character, and a ranking."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Percent, Text, msg
from rules.checks import cumulative, rolls
from rules.checks.cumulative import Task, TaskState
from rules.checks.group_skills import can_roll, is_talent, settle_skill
from rules.checks.rolls import Audience, CheckRoll, FreeRoll, Roll
from rules.dice import Result, aims_low, require_dice, require_one_roll
from rules.games.interface.outcomes import Outcome, Tone
from rules.games.interface.system import System
from rules.games.interface.tests import Request
from rules.games.registry import SYSTEMS, system_of
from rules.sheets.access import Actor, require_gm
from rules.sheets.library import Context
from rules.sheets.sheet import Character, Who

Mode = Literal["open", "blind", "now", "secret"]
SkipReason = Literal["skill", "system"]
"""A character lacks the skill, or plays another system."""
_LARGEST_RESULT = 300
"""In bytes. Every press reads and writes all entries, so a larger one leaves its dice to the history."""
_NO_PARTY = msg("This channel has no party to roll for. Players join it with /party join.")
ONE_TRY_AT_A_TIME = msg("In a cumulative check, each try is one press of Roll. It is open or blind, with no opponent.")
_WITH_DIFFICULTY = next(system for system in SYSTEMS.values() if system.usual_difficulty)


class Entry(Struct, frozen=True, array_like=True, gc=False):
    """One line of the ranking. It is stored judged, so a press never judges the earlier throws again."""

    who: Who
    rank: int
    tone: Tone | None


class CheckEntry(Entry, frozen=True, tag="check"):
    outcome: Outcome
    faces: tuple[int, ...]
    chance: Percent

    @property
    def kept(self) -> int | None:
        return self.outcome.kept


class DiceEntry(Entry, frozen=True, tag="dice"):
    result: Result


class NoteEntry(Entry, frozen=True, tag="note"):
    """Finished words, from a release that stored those."""

    verdict: str
    score: str
    working: str
    kept: int | None = None


AnyEntry = CheckEntry | DiceEntry | NoteEntry


class Group(Struct, frozen=True, omit_defaults=True):
    """One group roll: what was asked for, whom it waits for, and the results so far."""

    opener: int
    request: Request = Request()
    dice: str = ""
    """Set for free dice, which need no character."""
    system: str | None = None
    """Open until the first roll when the party does not settle it."""
    mode: Mode = "open"
    against: CheckRoll | None = None
    expected: tuple[Who, ...] = ()
    entries: tuple[AnyEntry, ...] = ()
    skipped: tuple[tuple[Who, SkipReason], ...] = ()
    """Who could not be rolled for, and why."""
    closed: bool = False
    low_wins: bool = False
    """The dice have a target to stay under."""
    flaw: bool = False
    task: Task | None = None
    """Makes it a cumulative check, in which each entry is one try, by anyone."""

    @property
    def task_state(self) -> TaskState | None:
        outcomes = (entry.outcome for entry in self.entries if isinstance(entry, CheckEntry))
        return cumulative.state_of(self.task, self.ruling_system, outcomes) if self.task else None

    @property
    def audience(self) -> Audience:
        return "gm" if self.mode in ("blind", "secret") else "table"

    @property
    def missing(self) -> list[Who]:
        done = {entry.who.owner for entry in self.entries} | {who.owner for who, _ in self.skipped}
        return [who for who in self.expected if who.owner not in done]

    @property
    def full(self) -> bool:
        return len(self.entries) >= limits.GROUP_ROLL

    @property
    def complete(self) -> bool:
        """Whether there is nobody left to wait for. With no party, anyone may still come."""
        if state := self.task_state:
            return state.over
        return self.full or bool(self.expected and self.entries and not self.missing)

    @property
    def finished(self) -> bool:
        """Whether nobody can roll any more. Free dice need no seat, and whoever was skipped may mend the cause."""
        open_to_more = not self.task and bool(self.dice or self.skipped)
        return self.closed or self.full or (self.complete and not open_to_more)

    @property
    def follows_party(self) -> bool:
        return bool(self.expected) and not self.finished

    @property
    def ruling_system(self) -> System:
        """The group's system. Until that is settled, it is the one game that has difficulties."""
        return SYSTEMS[self.system] if self.system else _WITH_DIFFICULTY

    def entry_of(self, who: Who) -> Entry | None:
        """Finds the result that this member or this character already has, even if the character has changed hands."""
        for entry in self.entries:
            if entry.who.owner == who.owner or (who.id and entry.who.id == who.id):
                return entry
        return None


class Progress(NamedTuple):
    """A group roll after one step."""

    group: Group
    rolled: Sequence[tuple[Who, Roll]] = ()
    """What this step threw, for the history."""


class Opposition(NamedTuple):
    """The NPC whose one roll every hero is compared with."""

    npc: Character
    request: Request


def open_check(
    request: Request, mode: Mode, party: list[Character], against: Opposition | None, context: Context
) -> Progress:
    if mode != "open":
        require_gm(context.actor, msg("Only a GM can use the mode {mode}.", mode=mode))
    system, skill = settle_skill(request.skill, party, against.npc if against else None, context.library)
    group = Group(context.actor.id, replace(request, skill=skill), "", system, mode)
    group = expecting(_with_difficulty_read(group), party, context)
    if party and not group.missing:
        raise Refusal(_nobody_can(group), msg("Name another skill. /party show lists who plays here."))
    progress = Progress(group)
    if against:
        progress = _oppose(progress.group, against, context)
    if mode in ("now", "secret"):
        if not party:
            raise Refusal(_NO_PARTY)
        rest = roll_the_rest(progress.group, party, context)
        return Progress(replace(rest.group, closed=True), [*progress.rolled, *rest.rolled])
    return progress


def open_task(
    request: Request, mode: Mode, goal: int | None, tries: int | None, party: list[Character], context: Context
) -> Progress:
    """Opens a cumulative check."""
    if mode not in ("open", "blind"):
        raise Refusal(ONE_TRY_AT_A_TIME)
    if not party:
        raise Refusal(_NO_PARTY)
    group = open_check(request, mode, party, None, context).group
    system, skill = group.ruling_system, group.request.skill
    task = cumulative.new_task(system, goal, tries)
    if not any(is_talent(member.sheet, skill, context.library) for member in party):
        refusal = msg("{skill} leaves no points to add up. Name a talent or a spell, or leave out goal and tries.")
        raise Refusal(refusal.given(skill=system.term(skill)))
    return Progress(replace(group, task=task))


def open_roll(text: str, party: list[Character], context: Context) -> Progress:
    require_one_roll(text)
    require_dice(text)
    return Progress(Group(context.actor.id, dice=" ".join(text.split()), expected=tuple(c.who for c in party)))


def expecting(group: Group, party: list[Character], context: Context) -> Group:
    """Makes the group wait for this party. Those who cannot roll are named instead, and may still mend that."""
    waiting = [member for member in party if not group.entry_of(member.who)]
    skipped = tuple((member.who, reason) for member in waiting if (reason := _reason_to_skip(group, member, context)))
    return replace(group, expected=tuple(member.who for member in party), skipped=skipped)


def add(group: Group, who: Who, character: Character | None, context: Context) -> Progress:
    """Rolls for one more participant, and adds the result to the group. Free dice need no character."""
    _require_open(group)
    state = group.task_state
    if state and state.over:
        raise Refusal(msg("This cumulative check is over. Start another with /group check."))
    if not state and (earlier := group.entry_of(who)):
        raise Refusal(msg("{name} has already rolled, and each player rolls once.", name=earlier.who.name))
    limits.at_most(
        len(group.entries) + 1,
        limits.GROUP_ROLL,
        msg("The limit is {limit} results in a group roll. Start another one."),
    )
    made: Roll
    entry: AnyEntry
    if group.dice:
        made = rolls.free(group.dice, context.dice)
        entry = _free_entry(who, made)
        group = replace(group, low_wins=aims_low(group.dice))
    else:
        assert character is not None
        if group.system and group.system != character.sheet.system:
            raise Refusal(
                msg(
                    "{name} plays {system}, and this roll is for {other_system}. To roll, play a character of that "
                    "system here: /character use picks one, unless you are in this channel's encounter.",
                    name=who.name,
                    system=system_of(character).title,
                    other_system=SYSTEMS[group.system].title,
                )
            )
        request = cumulative.next_try(group.request, group.ruling_system, state) if state else group.request
        made = rolls.check(character, request, context)
        entry = _check_entry(who, made)
        if not group.system:
            group = replace(group, system=made.check.game, request=replace(group.request, skill=made.check.skill))
        group = replace(group, flaw=made.check.test.is_temptation)
    skipped = tuple(pair for pair in group.skipped if pair[0].owner != who.owner)
    return Progress(replace(group, entries=(*group.entries, entry), skipped=skipped), [(who, made)])


def roll_the_rest(group: Group, party: Iterable[Character], context: Context) -> Progress:
    require_gm(context.actor, msg("Only a GM can roll for the others."))
    _require_open(group)
    if group.task:
        raise Refusal(ONE_TRY_AT_A_TIME)
    waiting = [character for character in party if not group.entry_of(character.who)]
    if not waiting:
        raise Refusal(msg("Everyone in the party has rolled."))
    group = replace(group, skipped=())
    rolled: list[tuple[Who, Roll]] = []
    for character in waiting:
        if reason := _reason_to_skip(group, character, context):
            group = replace(group, skipped=(*group.skipped, (character.who, reason)))
        else:
            group, made = add(group, character.who, character, context)
            rolled += made
    return Progress(group, rolled)


def close(group: Group, actor: Actor) -> Progress:
    if actor.id != group.opener:
        require_gm(actor, msg("Only a GM can close someone else's group roll."))
    _require_open(group)
    return Progress(replace(group, closed=True))


def without(group: Group, member: int, characters: set[int]) -> Group:
    """The group as if a member had never taken part."""

    def stays(who: Who | None) -> bool:
        return who is None or (who.owner != member and who.id not in characters)

    return replace(
        group,
        opener=0 if group.opener == member else group.opener,
        against=group.against if group.against and stays(group.against.who) else None,
        expected=tuple(filter(stays, group.expected)),
        entries=tuple(entry for entry in group.entries if stays(entry.who)),
        skipped=tuple(pair for pair in group.skipped if stays(pair[0])),
    )


def _reason_to_skip(group: Group, character: Character, context: Context) -> SkipReason | None:
    if group.dice:
        return None
    system, request = system_of(character), group.request
    if group.system not in (None, system.key) or (request.difficulty is not None and not system.usual_difficulty):
        return "system"
    return None if can_roll(character.sheet, request.skill, context.library, by_prefix=not group.system) else "skill"


def _with_difficulty_read(group: Group) -> Group:
    """Turns a named difficulty into its number, so that no press has to look it up again."""
    if group.request.difficulty is None:
        return group
    difficulty = group.ruling_system.difficulty(group.request)
    return replace(group, request=replace(group.request, difficulty=str(difficulty)))


def _nobody_can(group: Group) -> Text:
    if not group.system:
        return msg("Nobody in this channel's party can roll {skill}.", skill=group.request.skill)
    system = SYSTEMS[group.system]
    refusal = msg("Nobody in this channel's party can roll {skill} in {system}.")
    return refusal.given(skill=system.term(group.request.skill), system=system.title)


def _require_open(group: Group) -> None:
    if group.closed:
        raise Refusal(msg("This group roll is closed. Start another with /group."))


def _oppose(group: Group, against: Opposition, context: Context) -> Progress:
    npc = against.npc
    if not npc.npc:
        raise Refusal(
            msg("{npc} is a player character, and against takes an NPC. Use /contest for two players.", npc=npc.name)
        )
    if npc.hidden and group.audience == "table":
        raise Refusal(msg("{npc} is hidden, and this roll would show it. Use the mode blind or secret.", npc=npc.name))
    made = rolls.check(npc, replace(against.request, skill=against.request.skill or group.request.skill), context)
    return Progress(replace(group, against=made), [(npc.who, made)])


def _check_entry(who: Who, made: CheckRoll) -> CheckEntry:
    check = made.check
    outcome = check.outcome_for_roller
    return CheckEntry(who, outcome.rank, outcome.tone, outcome, check.faces, check.chance)


def _free_entry(who: Who, made: FreeRoll) -> DiceEntry:
    (result,) = made.results
    if len(msgspec.json.encode(result)) > _LARGEST_RESULT:
        result = replace(result, pieces=(), thrown=[], label="")
    return DiceEntry(who, result.total, result.tone, result)
