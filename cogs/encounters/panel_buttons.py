"""The presses of the private panel behind Attack."""

from functools import partial

from discord import Interaction
from discord.ext.commands import Cog

from cogs.core.calls import read, send, write
from cogs.core.presses import picked, pressed, pressed_message
from cogs.encounters import turn_panel
from cogs.encounters.telling import tell
from db.actions import encounters
from rules.encounters import actions, attacks, defences, recharge, spells
from rules.encounters.abilities import Rider
from rules.encounters.attacks import Strike
from rules.encounters.choices import choices
from rules.encounters.fight import Step
from rules.encounters.spells import CastOrder
from rules.games.interface.tests import Request


class Panel(Cog):
    @pressed("turn")
    async def open_panel(self, interaction: Interaction, fight: int) -> None:
        await send(interaction, turn_panel.panel(await read(interaction, encounters.choices, fight)))

    @pressed("turn-again")
    async def back_to_the_panel(self, interaction: Interaction, fight: int) -> None:
        await send(
            interaction, turn_panel.panel(await read(interaction, encounters.choices, fight), turn_panel.Picks())
        )

    @pressed("pick")
    async def pick(self, interaction: Interaction, kind: str, _menu: int) -> None:
        await send(interaction, turn_panel.with_pick(pressed_message(interaction), kind, picked(interaction)[0]))

    @pressed("strike")
    async def attack(self, interaction: Interaction, fight: int, who: int, revision: int) -> None:
        target, armament = turn_panel.picks(pressed_message(interaction))
        strike = Strike(who, target, Request(armament), shown_at=revision)
        await _act(interaction, fight, who, partial(attacks.attack, strike=strike))

    @pressed("cast")
    async def cast(self, interaction: Interaction, fight: int, who: int, revision: int) -> None:
        await _cast_or_ask(interaction, fight, who, revision, "")

    @pressed("cast-at")
    async def cast_at(self, interaction: Interaction, fight: int, who: int, revision: int) -> None:
        targets, spell = turn_panel.read_spell_targets(picked(interaction))
        await _act(
            interaction,
            fight,
            who,
            partial(spells.cast, order=CastOrder(who, targets, Request(spell), shown_at=revision)),
        )

    @pressed("move")
    async def move(self, interaction: Interaction, fight: int, who: int, round: int) -> None:
        await _act(interaction, fight, who, actions.in_round(round, partial(actions.move, character=who)))

    @pressed("recharge")
    async def recharge(self, interaction: Interaction, fight: int, who: int, round: int) -> None:
        await _act(interaction, fight, who, _recharge(who, round, None))

    @pressed("always-defend")
    async def always_defend(self, interaction: Interaction, fight: int, who: int, on: int) -> None:
        await _act(interaction, fight, who, partial(defences.set_always_defend, who=who, on=bool(on)))

    @pressed("deed")
    async def deed(self, interaction: Interaction, fight: int, who: int, revision: int, round: int) -> None:
        kind, name = turn_panel.read_deed(picked(interaction)[0])
        if kind == "spell":
            return await _cast_or_ask(interaction, fight, who, revision, name)
        if kind == "recharge":
            return await _act(interaction, fight, who, _recharge(who, round, name))
        target, armament = turn_panel.picks(pressed_message(interaction))
        strike = Strike(who, target, Request("" if kind == "skilled" else armament), Rider(name), revision)
        return await _act(interaction, fight, who, partial(attacks.attack, strike=strike))


async def _act(interaction: Interaction, fight: int, who: int, step: Step) -> None:
    """Applies the step, and draws the panel again with what is left to do."""
    scene = await write(interaction, encounters.act, step, fight)
    left = choices(scene.fight, who, scene.gm, scene.library)
    await tell(interaction, scene, first=turn_panel.panel(left, turn_panel.picks(pressed_message(interaction))))


async def _cast_or_ask(interaction: Interaction, fight: int, who: int, revision: int, spell: str) -> None:
    """A spell that harms one foe goes at the one who is picked. For any other, a menu asks whom it is for."""
    aimed, target = (
        await read(interaction, encounters.spell_targets, fight, who, spell),
        turn_panel.picks(pressed_message(interaction)).target,
    )
    if not (aimed.harms and aimed.most == 1 and target and target in aimed.fight.foes(who)):
        return await send(interaction, turn_panel.spell_question(aimed, who, revision))
    order = CastOrder(who, [target], Request(aimed.name), shown_at=revision)
    return await _act(interaction, fight, who, partial(spells.cast, order=order))


def _recharge(who: int, round: int, ability: str | None) -> Step:
    return actions.in_round(round, partial(recharge.recharge, character=who, rider=Rider(ability)))
