"""A turn played with buttons: the panel behind Attack, and what follows an attack or a spell."""

from functools import partial

from discord import Interaction
from discord.ext.commands import Cog

from cogs.core.calls import exchange, read, send, write
from cogs.core.presses import filled, picked, picked_one, pressed, pressed_message
from cogs.encounters import questions, turn_panel
from cogs.encounters.scenes import act, tell
from db.actions import encounters, play
from rules.base.errors import Refusal
from rules.base.words import msg
from rules.encounters import actions, attacks, hits, recharge, spells
from rules.encounters.abilities import Rider
from rules.encounters.attacks import Strike
from rules.encounters.choices import choices
from rules.encounters.fight import Step
from rules.encounters.spells import Spell
from rules.games.interface.tests import Request


class Panel(Cog):
    @pressed("turn")
    async def open_panel(self, interaction: Interaction, fight: int) -> None:
        await send(interaction, turn_panel.panel(await read(interaction, encounters.offer, fight)))

    @pressed("pick")
    async def pick(self, interaction: Interaction, kind: str, _menu: int) -> None:
        await send(interaction, turn_panel.with_pick(pressed_message(interaction), kind, picked(interaction)[0]))

    @pressed("strike")
    async def attack(self, interaction: Interaction, fight: int, who: int, revision: int) -> None:
        await _act(interaction, fight, who, _attack(interaction, who, revision, None))

    @pressed("cast")
    async def cast(self, interaction: Interaction, fight: int, who: int, revision: int) -> None:
        await _act(interaction, fight, who, _cast(interaction, who, revision, ""))

    @pressed("move")
    async def move(self, interaction: Interaction, fight: int, who: int, round: int) -> None:
        await _act(interaction, fight, who, actions.in_round(round, partial(actions.move, character=who)))

    @pressed("recharge")
    async def recharge(self, interaction: Interaction, fight: int, who: int, round: int) -> None:
        await _act(interaction, fight, who, _recharge(who, round, None))

    @pressed("deed")
    async def deed(self, interaction: Interaction, fight: int, who: int, revision: int, round: int) -> None:
        kind, name = turn_panel.read_deed(picked(interaction)[0])
        if kind == "ability":
            step = _attack(interaction, who, revision, name)
        elif kind == "spell":
            step = _cast(interaction, who, revision, name)
        else:
            step = _recharge(who, round, name)
        await _act(interaction, fight, who, step)


class Answers(Cog):
    @pressed("defend")
    @pressed("defend-with")
    async def defend(self, interaction: Interaction, fight: int, attack: int, place: str) -> None:
        step = partial(attacks.answer, attack_id=attack, rider=Rider(picked_one(interaction)))
        await act(interaction, step, fight, extend=place == "own")

    @pressed("take")
    async def take_it(self, interaction: Interaction, fight: int, attack: int, place: str) -> None:
        await act(interaction, partial(attacks.answer, attack_id=attack, rider=None), fight, extend=place == "own")

    @pressed("damage")
    async def ask_damage(self, interaction: Interaction, fight: int, attack: int, place: str) -> None:
        question = await read(interaction, encounters.damage_question, fight, attack)
        await exchange(interaction).open_form(questions.damage_form(fight, place, question))

    @pressed("deal")
    async def deal_damage(self, interaction: Interaction, fight: int, attack: int, place: str) -> None:
        fields = filled(interaction)
        ignores_armour = fields["armour"] == "ignored" if fields.get("armour") else None
        scene = await write(interaction, play.deal_damage, fight, attack, fields["amount"], ignores_armour)
        await tell(interaction, scene, extend=place == "own")

    @pressed("spread")
    async def spread(self, interaction: Interaction, fight: int, offer: int) -> None:
        step = partial(hits.spread, offer_id=offer, picked=list(map(int, picked(interaction))))
        await act(interaction, step, fight, extend=True)

    @pressed("heal")
    async def ask_healing(self, interaction: Interaction, fight: int, offer: int) -> None:
        kept = (await read(interaction, play.offered, fight, offer)).dice
        await exchange(interaction).open_form(questions.heal_form(fight, offer, kept))

    @pressed("healed")
    async def heal(self, interaction: Interaction, fight: int, offer: int) -> None:
        scene = await write(interaction, play.heal_by_spell, fight, offer, filled(interaction)["amount"])
        await tell(interaction, scene, extend=True)


async def _act(interaction: Interaction, fight: int, who: int, step: Step) -> None:
    """The panel then shows what is left to do."""
    scene = await write(interaction, encounters.act, step, fight)
    offer = choices(scene.fight, who, scene.gm, scene.library)
    await tell(interaction, scene, first=turn_panel.panel(offer, turn_panel.picks(pressed_message(interaction))))


def _attack(interaction: Interaction, who: int, revision: int, ability: str | None) -> Step:
    target, means = turn_panel.picks(pressed_message(interaction))
    return partial(attacks.attack, strike=Strike(who, target, Request(means), Rider(ability), revision))


def _cast(interaction: Interaction, who: int, revision: int, spell: str) -> Step:
    target = turn_panel.picks(pressed_message(interaction)).target
    if target is None:
        raise Refusal(msg("Pick a target first. For a spell on nobody, use /cast."))
    return partial(spells.cast, strike=Strike(who, target, Request(spell), offered_at=revision), spell=Spell())


def _recharge(who: int, round: int, ability: str | None) -> Step:
    return actions.in_round(round, partial(recharge.recharge, character=who, rider=Rider(ability)))
