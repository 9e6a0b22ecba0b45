"""How large things may grow, and how long they are kept."""

from typing import Literal

from rules.base.errors import Refusal
from rules.base.words import Message, Number, Text, msg

NAME_LENGTH = 100
DESCRIPTION_LENGTH = 1000
CHARACTERS_PER_MEMBER = 50
CHARACTERS_PER_GM = 500
SKILLS_PER_SHEET = 500
FLAWS_PER_SHEET = 50
TECHNIQUES_PER_SHEET = 50
ABILITIES_PER_SHEET = 24
DEFINITIONS_PER_SERVER = 500
MACROS_PER_MEMBER = 100
PARTY = 100
GROUP_ROLL = 100
COMBATANTS = 50
WEAPONS_PER_SHEET = 20
COUNTERS_PER_SHEET = 10
ITEMS_PER_SHEET = 200
SPELLS_PER_SHEET = 200
SPELL_TARGETS = 25
CONDITIONS = 10
DICE_LENGTH = 100
ATTACKS = 10
COUNTER = 1_000_000
WAITING_ATTACKS = 100
UNDO_DEPTH = 20
LOG_STEPS = 5000
PENDING_PER_MEMBER = 25
PENDING_BYTES_PER_MEMBER = 4 * 2**20
ROLLS_PER_MEMBER = 10_000
HISTORY_SHOWN = 500

VALUE = 99
POOL_LEVEL = 20
DIFFICULTY = 999
INITIATIVE = 999
COST = 999
LIFE = 100_000
EXPERIENCE = 1_000_000
ROUNDS = 999
GOAL = 999
ALPHA_OMEGA_SIDES = 100

DAY = 24 * 60 * 60
DAYS_DELETED = 30
KEEP_DELETED = DAYS_DELETED * DAY
KEEP_HISTORY = 90 * DAY
KEEP_PENDING = 7 * DAY
KEEP_REMOVED_SERVER = 30 * DAY


def characters_for(gm: bool) -> int:
    return CHARACTERS_PER_GM if gm else CHARACTERS_PER_MEMBER


def within(what: Text, value: int, lowest: int, highest: int) -> int:
    """`what` is a name, or the subject of a sentence."""
    if not lowest <= value <= highest:
        numbers = {"lowest": Number(lowest), "highest": Number(highest), "value": Number(value)}
        raise Refusal(msg("{what} must be from {lowest} to {highest}, not {value}.", what=what, **numbers))
    return value


def at_most(count: int, limit: int, refusal: Message) -> None:
    """The refusal gets the field `limit`."""
    if count > limit:
        raise Refusal(refusal.given(limit=limit))


Counted = Literal["skills", "abilities", "conditions", "templates", "plans"]
_SERVER_IS_FULL: dict[Counted, Message] = {
    "skills": msg("The limit is {limit} skills on a server. Make room with /skill delete."),
    "abilities": msg("The limit is {limit} abilities on a server. Make room with /ability delete."),
    "conditions": msg("The limit is {limit} conditions on a server. Make room with /conditions delete."),
    "templates": msg("The limit is {limit} templates on a server. Make room with /template delete."),
    "plans": msg("The limit is {limit} plans on a server. Show one with /encounter plan, and press Delete."),
}


def require_room_on_server(kind: Counted, count: int, note: Text = "") -> None:
    """Refuses to let a server have this many. `note` follows the refusal."""
    if count > DEFINITIONS_PER_SERVER:
        raise Refusal(_SERVER_IS_FULL[kind].given(limit=DEFINITIONS_PER_SERVER), note)
