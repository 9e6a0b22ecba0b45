"""Who will win: the fight is played many times by automatic play, with the steps that the table uses."""

import dataclasses
import math
from collections import Counter
from collections.abc import Callable, Sequence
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


class Tally(NamedTuple):
    """What one batch of fights has brought. Several batches can be played side by side."""

    endings: list[_Ending]
    unhurt: dict[int, int]
    """The foes that have lost no life in any of them, each with the turns that the party spent on it."""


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


def play(setup: Setup, dice: Dice, is_enough: Callable[[int], bool]) -> Tally:
    """Plays the fight until `is_enough` says so of the number played. Refuses where a hit has no damage dice."""
    context, start = Context(Actor(0, gm=True), setup.settings, setup.library, dice), setup.fight
    tally = Tally([], dict.fromkeys(start.side("foes"), 0))
    while not (tally.endings and is_enough(len(tally.endings))):
        fight = _in_a_new_order(start, context) if setup.rolls_initiative else start
        tally.endings.append(_play_out(fight, context, tally.unhurt))
    return tally


def forecast_of(setup: Setup, tallies: Sequence[Tally]) -> Forecast:
    """Adds the batches up. Refuses where the party cannot hurt a foe, as any number would mislead."""
    start = setup.fight
    unhurt = [foe for foe in start.side("foes") if all(foe in each.unhurt for each in tallies)]
    if names := [start.name(foe) for foe in unhurt if sum(each.unhurt[foe] for each in tallies) >= _TURNS_IN_VAIN]:
        refusal = msg("The party cannot hurt {names}: none of their attacks took any life. Check armour and weapons.")
        raise Refusal(refusal.given(names=all_of(sorted(names))))
    endings = [ending for each in tallies for ending in each.endings]
    heroes = sorted((who for who in start.side("party") if not start.characters[who].npc), key=start.name)
    beaten = Counter(each.beaten for each in endings)
    return Forecast(
        fights=len(endings),
        won=beaten["foes"],
        undecided=beaten[None],
        rounds=median_low([each.rounds for each in endings if each.beaten] or [0]),
        down={start.name(who): sum(who in each.down for each in endings) for who in heroes},
    )


def _in_a_new_order(start: Fight, context: Context) -> Fight:
    fight = Fight(start.id, Encounter(""), {})
    for who, character in start.characters.items():
        fight = roster.join(fight, context, character, roster.Entrance(ally=start.combatant(who).ally))
    return fight


def _play_out(fight: Fight, context: Context, unhurt: dict[int, int]) -> _Ending:
    first = last = max(1, fight.encounter.round)
    start, fight = fight, _answered(fight, context)
    down = {who for who in start.characters if start.life(who).down} | _felled(fight)
    while not (beaten := fight.beaten) and fight.encounter.round < first + MOST_ROUNDS:
        who, last = fight.encounter.turn, max(1, fight.encounter.round)
        step = turns.pass_turn if who is None else automatic.play_turn
        fight = _answered(step(replace(fight, revision=fight.revision + 1, events=()), context), context)
        if unhurt:
            _note_who_is_unhurt(unhurt, start, fight, who)
        down |= _felled(fight)
    return _Ending(beaten, last - first + 1, down)


def _note_who_is_unhurt(unhurt: dict[int, int], start: Fight, fight: Fight, played: int | None) -> None:
    for foe in list(unhurt):
        if fight.characters[foe].damage > start.characters[foe].damage:
            del unhurt[foe]
    target = None if played is None else fight.combatant(played).last_target
    if target in unhurt and not fight.life(target).down:
        unhurt[target] += 1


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
