"""A turn played with buttons: the panel behind Attack, and the answers to an attack."""

from functools import partial

from discord import Interaction
from discord.ext.commands import Cog

from cogs.core.calls import exchange, read, send, write
from cogs.core.presses import filled, picked, picked_one, pressed, pressed_message
from cogs.encounters import turn_panel
from cogs.encounters.scenes import act, tell
from db.actions import encounters, life
from rules.encounters import actions, attacks, recharge
from rules.encounters.actions import Rider
from rules.encounters.attacks import Strike
from rules.games.interface.tests import Request


class TurnButtons(Cog):
    @pressed("turn")
    async def open_panel(self, interaction: Interaction, fight: int) -> None:
        await send(interaction, turn_panel.panel(await read(interaction, encounters.offer, fight)))

    @pressed("pick")
    async def pick(self, interaction: Interaction, kind: str, _menu: int) -> None:
        await send(interaction, turn_panel.with_pick(pressed_message(interaction), kind, picked(interaction)[0]))

    @pressed("strike")
    async def press_attack(self, interaction: Interaction, fight: int, who: int, revision: int) -> None:
        target, skill, ability = turn_panel.picks(pressed_message(interaction))
        strike = Strike(who, target, Request(skill), Rider(ability), revision)
        await act(interaction, partial(attacks.attack, strike=strike), fight)

    @pressed("cast")
    async def press_cast(self, interaction: Interaction, fight: int, who: int, revision: int) -> None:
        target, _, ability = turn_panel.picks(pressed_message(interaction))
        strike = Strike(who, target, Request(), Rider(ability), revision)
        await act(interaction, partial(attacks.cast, strike=strike), fight)

    @pressed("move")
    async def press_move(self, interaction: Interaction, fight: int, who: int, round: int) -> None:
        await act(interaction, actions.in_round(round, partial(actions.move, character=who)), fight)

    @pressed("recharge")
    async def press_recharge(self, interaction: Interaction, fight: int, who: int, round: int) -> None:
        rider = Rider(turn_panel.picks(pressed_message(interaction)).ability)
        await act(interaction, actions.in_round(round, partial(recharge.recharge, character=who, rider=rider)), fight)

    @pressed("defend")
    @pressed("defend-with")
    async def press_defend(self, interaction: Interaction, fight: int, attack: int, place: str) -> None:
        step = partial(attacks.answer, attack_id=attack, rider=Rider(picked_one(interaction)))
        await act(interaction, step, fight, extend=place == "own")

    @pressed("take")
    async def take_it(self, interaction: Interaction, fight: int, attack: int, place: str) -> None:
        await act(interaction, partial(attacks.answer, attack_id=attack, rider=None), fight, extend=place == "own")

    @pressed("damage")
    async def ask_damage(self, interaction: Interaction, fight: int, attack: int, place: str) -> None:
        last_dice = await read(interaction, encounters.last_damage_dice, fight, attack)
        await exchange(interaction).open_form(turn_panel.damage_form(fight, attack, place, last_dice))

    @pressed("deal")
    async def deal_damage(self, interaction: Interaction, fight: int, attack: int, place: str) -> None:
        scene = await write(interaction, life.deal_damage, fight, attack, filled(interaction)["amount"])
        await tell(interaction, scene, extend=place == "own")
