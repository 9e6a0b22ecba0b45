"""Making rolls: load the sheets, throw, and write the result into the history."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from db.actions import history, lookup, macros, questions
from db.engine.transaction import Transaction
from db.tables import characters, pending
from db.tables import rolls as stored_rolls
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.checks import fate, odds, rolls
from rules.checks.rolls import Challenge, FreeRoll, Record, Roll
from rules.games.interface.system import System
from rules.games.interface.tests import Request
from rules.sheets.access import controls, require_control
from rules.sheets.library import Context

_AGAIN = "/contest"


class Rolled(NamedTuple):
    """A roll that was just made, as it stands in the history."""

    record: Record
    gm: bool
    """Whether a GM asked, who may also see an NPC's working."""
    open_to_fate: bool = False


class Challenged(NamedTuple):
    """A contest that waits for the other side's roll."""

    id: int
    challenge: Challenge
    system: System


def make(tx: Transaction, rule: Callable[[Context], Roll], secret: bool) -> Rolled:
    return _keep(tx, rule(tx.context), secret)


def check(tx: Transaction, character: str | None, request: Request, secret: bool) -> Rolled:
    roller = lookup.controlled(tx, character)
    made = rolls.check(roller, request, tx.context)
    return _keep(tx, made, secret, open_to_fate=fate.is_available(roller, made.check))


def free(tx: Transaction, typed: str, secret: bool) -> Rolled:
    macro, dice = macros.find(tx, typed)
    return _keep(tx, rolls.free(dice, tx.context.dice, macro), secret)


def free_again(tx: Transaction, dice: str, earlier: int, secret: bool) -> Rolled:
    """The same dice, whatever the macro has become, under its name for as long as the earlier roll is kept."""
    record = stored_rolls.by_id(tx, earlier)
    macro = record.roll.macro if record and isinstance(record.roll, FreeRoll) else ""
    return _keep(tx, rolls.free(dice, tx.context.dice, macro), secret)


def contest(
    tx: Transaction, character: str | None, request: Request, against: str, theirs: Request, secret: bool
) -> Rolled | Challenged:
    first, second = lookup.controlled(tx, character), lookup.find(tx, against, "known")
    if second.npc or controls(tx.actor, second):
        return _keep(tx, rolls.contest(first, request, second, theirs, tx.context), secret)
    ours, their_prepared = rolls.opposed(first, request, second, theirs, tx.context)
    if secret:
        raise Refusal(
            msg("{name}'s player must press Roll, so this cannot be secret. Ask a GM to roll it.", name=second.name)
        )
    challenge = Challenge(
        first.who,
        Request(ours.skill, request.modifier),
        second.who,
        Request(their_prepared.skill, theirs.modifier),
    )
    return Challenged(questions.ask(tx, challenge, [first.who, second.who]), challenge, ours.system)


def answer_challenge(tx: Transaction, id: int) -> Rolled:
    challenge = questions.asked(tx, id, Challenge, _AGAIN)
    first, second = lookup.existing(tx, challenge.first.id), lookup.existing(tx, challenge.second.id)
    require_control(tx.actor, second)
    if first.who.owner != challenge.first.owner:
        raise Refusal(
            msg(
                "{name} has a new player, who did not ask for this contest. Start another with /contest.",
                name=first.name,
            )
        )
    if record := stored_rolls.by_id(tx, challenge.result):
        return Rolled(record, tx.actor.gm)
    rolled = _keep(tx, rolls.contest(first, challenge.request, second, challenge.their_request, tx.context), False)
    pending.update(tx, id, replace(challenge, result=rolled.record.id))
    return rolled


def decline_challenge(tx: Transaction, id: int) -> Challenge:
    challenge = questions.asked(tx, id, Challenge, _AGAIN)
    first, second = (characters.by_id(tx, who.id) or who for who in (challenge.first, challenge.second))
    if not controls(tx.actor, first):
        require_control(tx.actor, second)
    if challenge.result:
        raise Refusal(msg("This contest has already been rolled. Press Roll to see it."))
    pending.drop(tx, id)
    return challenge


def odds_report(
    tx: Transaction, character: str | None, request: Request, against: str | None, theirs: Request
) -> odds.OddsReport:
    opponent = None if against is None else lookup.find(tx, against, "known")
    return odds.report(lookup.controlled(tx, character), request, opponent, theirs, tx.context)


def _keep(tx: Transaction, roll: Roll, secret: bool, *, open_to_fate: bool = False) -> Rolled:
    return Rolled(history.record(tx, roll, "roller" if secret else "table"), tx.actor.gm, open_to_fate)
