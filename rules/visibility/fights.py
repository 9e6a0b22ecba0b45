"""Encounters as a viewer may see them."""

from typing import NamedTuple

from msgspec import Struct

from rules.base.words import Term
from rules.characters.counters import Tally, tallies
from rules.characters.life import is_stunned
from rules.characters.weapon_choice import usual_attack
from rules.encounters.actions import has_attack_left
from rules.encounters.events import Uses
from rules.encounters.fight import Fight
from rules.encounters.state import ACTIONS, Action, Attack, Combatant
from rules.encounters.usual_turn import most_targets, readied_spell
from rules.games.registry import system_of
from rules.reading.targets import Side
from rules.sheets.life import Health, Life
from rules.sheets.sheet import Character, Condition, weapon_term


class CombatantView(Struct, frozen=True):
    """One combatant's entry in the tracker. What the viewer may not know is None or empty."""

    id: int
    name: str
    current: bool
    hidden: bool
    initiative: int | None
    life: Life | None
    health: Health
    actions: tuple[Action, ...] | None
    uses: tuple[tuple[str, Uses], ...]
    conditions: tuple[tuple[str, Condition], ...]
    counters: tuple[tuple[str, Tally], ...]
    recharging: bool
    ally: bool


class Waiting(NamedTuple):
    """An attack that waits for a defence or for damage."""

    attack: Attack
    attacker: str
    target: str


class TrackerView(NamedTuple):
    """All that a tracker shows, and what its controls need."""

    id: int
    name: str
    round: int
    ended: bool
    revision: int
    turn_revision: int
    combatants: list[CombatantView]
    attacks: list[Waiting]
    player: int | None
    """The member whose turn it is."""
    turn: int | None
    targets: dict[int, str]
    """Whom the one whose turn it is can attack with one pick."""
    most_targets: int
    weapon: Term | None
    """What with, unless that is an NPC's."""
    round_waits: bool
    beaten: Side | None


def see_tracker(fight: Fight, gm: bool) -> TrackerView:
    state, characters = fight.encounter, fight.characters
    seen, turn = set(fight.known(gm)), None if state.ended else state.turn
    known = [_see(c, characters[c.id], c.id == turn, gm) for c in state.combatants if c.id in seen]
    names = {combatant.id: combatant.name for combatant in known}
    attacks = [
        Waiting(attack, names[attack.attacker], names[attack.target])
        for attack in state.attacks
        if attack.attacker in names and attack.target in names
    ]
    current = characters.get(state.turn or 0)
    player = current.owner if current and not current.npc else None
    may_attack = current and fight.can_act(current.id) and has_attack_left(fight, current.id)
    targets = {id: names[id] for id in fight.foes(current.id)} if current and may_attack else {}
    return TrackerView(
        id=fight.id,
        name=state.name,
        round=state.round,
        ended=state.ended,
        revision=fight.revision,
        turn_revision=fight.turn_revision,
        combatants=known,
        attacks=attacks,
        player=player,
        turn=state.turn,
        targets=targets,
        most_targets=most_targets(current) if current and player and targets else 1,
        weapon=_usual(current) if current and player and targets else None,
        round_waits=state.round_waits,
        beaten=fight.beaten,
    )


def see_conditions(character: Character, gm: bool) -> dict[str, Condition]:
    """Of an NPC's, players know those that they saw put on, and not what they do."""
    conditions = character.status.conditions
    if gm or not character.npc:
        return conditions
    return {name: Condition(rounds=each.rounds) for name, each in conditions.items() if each.public}


def _usual(character: Character) -> Term:
    term = system_of(character).term
    if spell := readied_spell(character):
        return term(spell)
    usual = usual_attack(character)
    return weapon_term(usual.weapon) if usual.weapon else term(usual.skill)


def _see(combatant: Combatant, character: Character, current: bool, gm: bool) -> CombatantView:
    system = system_of(character)
    life = system.vitality.life(character)
    open_book = gm or not character.npc
    abilities = character.sheet.abilities if open_book else {}
    counts_actions = open_book and system.combat.counts_actions and not (life.down or is_stunned(character))
    return CombatantView(
        character.id,
        character.name,
        current,
        combatant.hidden,
        # Where initiative is not rolled, it is a number from the sheet.
        combatant.initiative if open_book or system.combat.rolls_initiative else None,
        life if open_book else None,
        life.health,
        tuple([action for action in ACTIONS if action not in combatant.spent]) if counts_actions else None,
        tuple([(name, Uses(combatant.uses_left(name, level), level)) for name, level in abilities.items()]),
        tuple(see_conditions(character, gm).items()),
        tuple(tallies(character).items()) if open_book else (),
        bool(combatant.recharging) and not combatant.attacked,
        combatant.ally,
    )
