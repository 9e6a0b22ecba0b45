"""Random fights through the real stores, on SQLite in memory."""

import sqlite3
from functools import partial

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from db.actions import characters, drafts, encounters, play, roster, scenes
from db.actions.beginning import begin
from db.engine import format_3, schema
from db.engine.transaction import Caller
from rules.base.errors import Refusal
from rules.characters import corrections, counters, weapons
from rules.creation.orders import Order
from rules.encounters import actions, attacks, defences, hits, recharge, turns
from rules.encounters.abilities import Rider
from rules.encounters.npcs import Reinforcements
from rules.encounters.roster import Correction, Entrance, edit
from rules.encounters.spells import CastOrder
from rules.games.interface.tests import Request
from tests.support.dice import ScriptedDice

HEROES = ("Ada", "Bert", "Cleo")
anyone = st.integers(0, 50)
take_back = st.sampled_from([False, False, False, True])


def turns_ended(fight, id):
    state = fight.encounter
    return max(1, state.round) + fight.combatant(id).had_turn - (state.turn == id)


class Fights(RuleBasedStateMachine):
    @initialize()
    def start(self):
        self.db, self.dice = sqlite3.connect(":memory:", isolation_level=None), ScriptedDice()
        format_3.register(self.db)
        self.db.executescript("PRAGMA foreign_keys = ON;" + "".join(schema.migrations()))
        self.run(encounters.start, None)
        for name in HEROES:
            self.run(drafts.create, Order(name, "bms", template="Ranger"))
            self.run(characters.change, name, partial(corrections.correct, typed="Fire Arrow 2, Battle Cry 1"))
            arrows = partial(counters.set_counter, typed="Arrows", most=5, value=None, refills=None)
            self.run(characters.change, name, arrows)
            bow = weapons.WeaponOrder("Longbow", ammunition="Arrows", damage="none" if name == "Ada" else None)
            self.run(characters.change, name, partial(weapons.set_weapon, order=bow))
            self.run(roster.join, name, Entrance())
        self.dazed = {}
        """How many of their turns each has to go."""
        self.turns = []
        """Whose turn it has been in this round."""
        self.excused = set()
        """Who was down, hidden or not there, at some time in this round."""

    def run(self, store, *arguments):
        with self.db:
            self.db.execute("BEGIN")
            return store(begin(self.db, Caller(1, 1, 1, 1, (), True, 0), self.dice, writing=True), *arguments)

    @property
    def fight(self):
        return self.run(scenes.running).fight

    def name(self, index):
        fight = self.fight
        combatants = fight.encounter.combatants
        return fight.name(combatants[index % len(combatants)].id) if combatants else "Nobody"

    def state(self):
        return (
            self.fight.encounter,
            self.db.execute("SELECT damage, fight_id, hidden FROM characters WHERE NOT npc").fetchall(),
            self.fight.characters,
        )

    def attempt(self, undo, store, *arguments, passes_turn=False):
        before, earlier = self.fight, self.state()
        try:
            self.run(store, *arguments)
        except Refusal:
            assert self.state() == earlier
            return False
        if undo:
            self.run(encounters.undo)
            assert self.state() == earlier
        else:
            self.follow_turns(before, self.fight, passes_turn)
            self.follow_dazes(before, self.fight)
        return not undo

    def follow_dazes(self, before, after):
        """A turn counts when it ends, and so does one that is passed over."""
        for id in list(self.dazed):
            if not after.has(id):
                del self.dazed[id]
                continue
            turns = turns_ended(after, id) - turns_ended(before, id)
            self.dazed[id] = max(0, self.dazed[id] - turns)

    def follow_turns(self, before, after, passes_turn):
        old, new = before.encounter, after.encounter
        if not passes_turn and (old.turn is None or after.has(old.turn)):
            assert (new.round, new.turn) == (old.round, old.turn)
        if old.round and new.round > old.round:
            assert new.round == old.round + 1
            assert {c.id for c in new.combatants} <= {*self.turns, *self.excused}, "a turn was skipped"
        if new.round > old.round:
            self.turns, self.excused = [], set()
        if new.turn is not None and (new.round, new.turn) != (old.round, old.turn):
            assert new.turn not in self.turns, "a turn was repeated"
            assert not after.life(new.turn).down and not after.combatant(new.turn).hidden
            self.turns.append(new.turn)
        newcomers = {c.id for c in new.combatants if not before.has(c.id)}
        self.turns = [id for id in self.turns if id not in newcomers]
        self.excused |= newcomers | {c.id for c in new.combatants if c.hidden or after.life(c.id).down}

    def step(self, undo, step, **options):
        self.attempt(undo, encounters.act, partial(step, **options))

    @rule(undo=take_back, times=st.integers(1, 4))
    def next_turn(self, undo, times):
        for _ in range(times):
            self.attempt(undo, encounters.act, turns.next_turn, passes_turn=True)

    @rule(undo=take_back, who=anyone, foe=anyone, ability=st.sampled_from([None, "Fire Arrow", "Battle Cry"]))
    def attack(self, undo, who, foe, ability):
        self.step(
            undo,
            attacks.attack,
            strike=attacks.Strike(self.name(who), self.name(foe), Request("Bow"), Rider(ability)),
        )

    @rule(undo=take_back, ability=st.sampled_from([None, "Battle Cry"]))
    def defend(self, undo, ability):
        self.step(undo, defences.defend, character=None, request=Request(), rider=Rider(ability))

    @rule(undo=take_back, amount=st.sampled_from(["3", "4d6", "100"]))
    def deal_damage(self, undo, amount):
        for attack in self.fight.encounter.attacks[:1]:
            self.step(undo, hits.deal_typed, attack_id=attack.id, typed=amount)

    @rule(undo=take_back, who=anyone, amount=st.sampled_from(["7", "55", "200"]), healing=st.booleans())
    def change_life(self, undo, who, amount, healing):
        if healing:
            self.attempt(undo, play.heal, self.name(who), amount)
        else:
            self.attempt(undo, play.take_life, f"{self.name(who)}, {self.name(who + 1)}", amount, False)

    @rule(undo=take_back, who=anyone, amount=st.sampled_from(["1", "3", "2d6"]), spending=st.booleans())
    def count(self, undo, who, amount, spending):
        self.attempt(undo, play.count, self.name(who), "Arrows", amount, spending)

    @rule(undo=take_back, who=anyone, other=anyone, cost=st.sampled_from(["1 Arrows", "5 Arrows"]))
    def cast(self, undo, who, other, cost):
        order = CastOrder(0, self.name(other), Request("Elementary Magic"), cost, "1d6")
        self.attempt(undo, play.cast, self.name(who), order)

    @rule(undo=take_back, who=anyone)
    def recharge_or_move(self, undo, who):
        self.step(undo, recharge.recharge, character=self.name(who), rider=Rider("Fire Arrow"))
        self.step(undo, actions.move, character=self.name(who))

    @rule(undo=take_back, who=anyone, rounds=st.integers(0, 2))
    def daze(self, undo, who, rounds):
        name = self.name(who)
        if self.attempt(undo, play.condition, name, "Dazed", 2, rounds):
            id = next(id for id, each in self.fight.characters.items() if each.name == name)
            self.dazed[id] = rounds + (rounds > 0 and self.fight.encounter.turn == id)

    @rule(undo=take_back, initiative=st.integers(0, 12), hidden=st.booleans())
    def add(self, undo, initiative, hidden):
        self.attempt(undo, roster.add, Reinforcements("Rat", life=9, initiative=initiative, hidden=hidden))

    @rule(undo=take_back, name=st.sampled_from(HEROES))
    def rejoin(self, undo, name):
        self.attempt(undo, roster.join, name, Entrance())

    @rule(undo=take_back, who=anyone)
    def remove(self, undo, who):
        self.attempt(undo, roster.remove, self.name(who))

    @rule(undo=take_back, who=anyone, initiative=st.integers(0, 12))
    def re_sort(self, undo, who, initiative):
        self.step(undo, edit, target=self.name(who), correction=Correction(initiative))

    @invariant()
    def uses_and_life_stay_in_range(self):
        fight = self.fight
        for combatant in fight.encounter.combatants:
            character = fight.characters[combatant.id]
            assert all(0 <= used <= character.sheet.abilities[name] for name, used in combatant.used.items())
            assert 0 <= character.damage <= fight.life(combatant.id).most
            assert all(
                0 < spent <= character.sheet.counters[name].most for name, spent in character.status.spent.items()
            )
            daze = character.status.conditions.get("Dazed")
            assert (daze.rounds + daze.fresh if daze else 0) == self.dazed.get(combatant.id, 0)
            assert len(set(combatant.spent)) == len(combatant.spent)


TestFights = Fights.TestCase
TestFights.settings = settings(max_examples=40, stateful_step_count=40)
