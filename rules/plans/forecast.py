"""Who will win: the fight is played many times by automatic play, with the steps that the table uses."""

import dataclasses
import math
from collections import Counter
from collections.abc import Callable
from statistics import median_low
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.settings import Settings
from rules.base.words import Text, all_of, msg
from rules.encounters import automatic, defences, hits, roster, turns
from rules.encounters.events import ConditionActed, Wounded
from rules.encounters.fight import Fight
from rules.encounters.naming import reveal
from rules.encounters.state import Attack, Encounter
from rules.games.registry import system_of
from rules.reading.targets import Side
from rules.sheets.access import Actor
from rules.sheets.library import Context, Library
from rules.sheets.sheet import weapon_term

MOST_ROUNDS = 100
"""A fight that is not over after so many counts as undecided."""
_TURNS_IN_VAIN = 200
"""After so many turns of attacks on a foe that never lost life, the party counts as unable to hurt it."""
_HARM = (Wounded, ConditionActed)
_Z = 1.96
"""For a margin of error that holds 19 times in 20."""


class Setup(Struct, frozen=True):
    """What a forecast starts from. It holds plain values, so that it can be sent to another process."""

    fight: Fight
    settings: Settings
    library: Library
    rolls_initiative: bool
    """The fight has not begun, and each play of it has an order of its own."""


class Forecast(Struct, frozen=True):
    """How the fights came out."""

    fights: int
    won: int
    """By the party."""
    undecided: int
    rounds: int
    """The median of those that were decided, counting the round that is running. 0 if none was."""
    down: dict[str, int]
    """For each player character, the fights in which it went down."""

    @property
    def margin(self) -> float:
        """How far the true share of wins may lie from that counted. Wilson's interval also holds near 0 and 1."""
        share, spread = self.won / self.fights, _Z**2 / self.fights
        centre = (share + spread / 2) / (1 + spread)
        return abs(centre - share) + math.sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread)


class _Ending(NamedTuple):
    beaten: Side | None
    rounds: int
    down: set[int]


class _Unhurt:
    """The foes that have lost no life in any fight so far, each with the turns that the party spent on it."""

    def __init__(self, start: Fight) -> None:
        self._start = start
        self._turns = dict.fromkeys(start.side("foes"), 0)

    def note(self, fight: Fight, played: int | None) -> None:
        for foe in list(self._turns):
            if fight.characters[foe].damage > self._start.characters[foe].damage:
                del self._turns[foe]
            elif played is not None and fight.combatant(played).last_target == foe and not fight.life(foe).down:
                self._turns[foe] += 1

    def names(self) -> list[str]:
        return sorted(self._start.name(foe) for foe, spent in self._turns.items() if spent >= _TURNS_IN_VAIN)


def setup_of(fight: Fight, context: Context, *, rolls_initiative: bool = False) -> Setup:
    """Brings the hidden into the open, and refuses a fight that has no two sides standing."""
    for combatant in fight.encounter.combatants:
        fight = reveal(fight, combatant.id)
    if not (fight.side("party") and fight.side("foes")):
        raise Refusal(msg("A forecast needs two sides. Press Add party, or use /encounter add."))
    if fight.beaten:
        raise Refusal(msg("One side is down already, so there is nothing to forecast. /heal brings it back."))
    # A new library leaves behind the indexes that this one has built.
    return Setup(replace(fight, events=()), context.settings, dataclasses.replace(context.library), rolls_initiative)


def forecast(setup: Setup, dice: Dice, is_enough: Callable[[int], bool]) -> Forecast:
    """Plays the fight until `is_enough` says so of the number played. Refuses where a number would mislead."""
    context, start = Context(Actor(0, gm=True), setup.settings, setup.library, dice), setup.fight
    heroes = [who for who in start.side("party") if not start.characters[who].npc]
    endings: list[_Ending] = []
    unhurt = _Unhurt(start)
    while not (endings and is_enough(len(endings))):
        fight = _in_a_new_order(start, context) if setup.rolls_initiative else start
        endings.append(_play_out(fight, context, heroes, unhurt))
    if names := unhurt.names():
        refusal = msg("The party cannot hurt {names}: none of their attacks took any life. Check armour and weapons.")
        raise Refusal(refusal.given(names=all_of(names)))
    beaten = Counter(each.beaten for each in endings)
    return Forecast(
        fights=len(endings),
        won=beaten["foes"],
        undecided=beaten[None],
        rounds=median_low([each.rounds for each in endings if each.beaten] or [0]),
        down={start.name(who): sum(who in each.down for each in endings) for who in sorted(heroes, key=start.name)},
    )


def _in_a_new_order(start: Fight, context: Context) -> Fight:
    fight = Fight(start.id, Encounter(""), {})
    for who, character in start.characters.items():
        fight = roster.join(fight, context, character, roster.Entrance(ally=start.combatant(who).ally))
    return fight


def _play_out(fight: Fight, context: Context, heroes: list[int], unhurt: _Unhurt) -> _Ending:
    first = last = max(1, fight.encounter.round)
    down = {who for who in heroes if fight.life(who).down}
    fight = _answered(fight, context)
    down |= _felled(fight)
    while not (beaten := fight.beaten) and fight.encounter.round < first + MOST_ROUNDS:
        who, last = fight.encounter.turn, max(1, fight.encounter.round)
        step = turns.pass_turn if who is None else automatic.play_turn
        fight = _answered(step(replace(fight, revision=fight.revision + 1, events=()), context), context)
        unhurt.note(fight, who)
        down |= _felled(fight)
    return _Ending(beaten, last - first + 1, down)


def _felled(fight: Fight) -> set[int]:
    """Those who went down in this step. A condition may have them up again before the fight ends."""
    return {each.about[0].id for each in fight.events if isinstance(each, _HARM) and each.health == "down"}


def _answered(fight: Fight, context: Context) -> Fight:
    """Does at once what would wait for a player: each defence, and the damage of a hit that was thrown by hand."""
    while fight.encounter.attacks:
        attack = fight.encounter.attacks[0]
        if attack.hit_in is None:
            fight = defences.answer_automatically(fight, attack, context)
        elif dice := hits.dice_of(fight.characters[attack.attacker].sheet, attack):
            fight = hits.deal_typed(fight, context, attack.id, dice)
        else:
            raise Refusal(_has_no_dice(fight, attack))
    return fight


def _has_no_dice(fight: Fight, attack: Attack) -> Text:
    attacker = fight.characters[attack.attacker]
    term = system_of(attacker).term
    if attack.spell:
        refusal = msg("{name} has no damage dice for {spell}. Give them with /spell set.")
        return refusal.given(name=attacker.name, spell=term(attack.spell))
    weapon = weapon_term(attack.weapon) if attack.weapon else term(attack.skill)
    return msg("{name} has no damage dice for {weapon}. Give them with /weapon set.", name=attacker.name, weapon=weapon)
