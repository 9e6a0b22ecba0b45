"""The presses that answer an attack, give a hit its damage, or take up a follow-up."""

from functools import partial
from typing import cast

from discord import Interaction
from discord.ext.commands import Cog

from cogs.core.calls import exchange, read, write
from cogs.core.presses import filled, picked, pressed
from cogs.encounters import questions
from cogs.encounters.telling import act, catching_up, tell
from db.actions import encounters, play, stepping
from rules.encounters import defences, hits, spells, turns
from rules.encounters.abilities import Rider


class Answers(Cog):
    @pressed("defend")
    async def defend(self, interaction: Interaction, fight: int, attack: int) -> None:
        await act(interaction, partial(defences.answer, attack_id=attack, how="defend"), fight, extend=True)

    @pressed("always")
    async def always_defend(self, interaction: Interaction, fight: int, attack: int) -> None:
        await act(interaction, partial(defences.answer, attack_id=attack, how="always"), fight, extend=True)

    @pressed("take")
    async def take_it(self, interaction: Interaction, fight: int, attack: int) -> None:
        await act(interaction, partial(defences.answer, attack_id=attack, how="take"), fight, extend=True)

    @pressed("answer")
    async def answer_oldest(self, interaction: Interaction, fight: int, revision: int, how: str) -> None:
        step = partial(defences.answer_oldest, how=cast(defences.Answer, how), shown_at=revision)
        await act(interaction, step, fight, extend=True)

    @pressed("defend-ability")
    async def defend_with_an_ability(self, interaction: Interaction, fight: int) -> None:
        attack, _, ability = picked(interaction)[0].partition(":")
        step = partial(defences.answer, attack_id=int(attack), how="defend", rider=Rider(ability))
        await act(interaction, step, fight, extend=True)

    @pressed("damage")
    async def ask_damage(self, interaction: Interaction, fight: int, attack: int) -> None:
        async with catching_up(interaction, fight):
            question = await read(interaction, encounters.damage_question, fight, attack)
        await exchange(interaction).open_form(questions.damage_form(fight, question))

    @pressed("deal")
    async def deal_damage(self, interaction: Interaction, fight: int, attack: int) -> None:
        fields = filled(interaction)
        ignores_armour = fields["armour"] == "ignored" if fields.get("armour") else None
        scene = await write(interaction, play.deal_damage, fight, attack, fields["amount"], ignores_armour)
        await tell(interaction, scene, extend=True)

    @pressed("spread")
    async def spread(self, interaction: Interaction, fight: int, follow_up: int) -> None:
        step = partial(hits.spread, follow_up=follow_up, picked=list(map(int, picked(interaction))))
        await act(interaction, turns.then_finish(step), fight, extend=True)

    @pressed("heal")
    async def ask_healing(self, interaction: Interaction, fight: int, follow_up: int) -> None:
        waiting = await read(interaction, stepping.follow_up_of, fight, follow_up)
        await exchange(interaction).open_form(questions.heal_form(fight, waiting))

    @pressed("healed")
    async def heal(self, interaction: Interaction, fight: int, follow_up: int) -> None:
        scene = await write(interaction, play.heal_by_spell, fight, follow_up, filled(interaction)["amount"])
        await tell(interaction, scene, extend=True)

    @pressed("purpose")
    async def ask_purpose(self, interaction: Interaction, fight: int, follow_up: int) -> None:
        waiting = await read(interaction, stepping.follow_up_of, fight, follow_up)
        await exchange(interaction).open_form(questions.purpose_form(fight, waiting))

    @pressed("purposed")
    async def say_purpose(self, interaction: Interaction, fight: int, follow_up: int) -> None:
        step = partial(spells.say_purpose, follow_up=follow_up, order=questions.purpose_given(filled(interaction)))
        await tell(interaction, await write(interaction, stepping.take_up, fight, follow_up, step), extend=True)

    @pressed("on-myself")
    async def take_oneself(self, interaction: Interaction, fight: int, follow_up: int) -> None:
        step = partial(spells.take_oneself, follow_up=follow_up)
        await tell(interaction, await write(interaction, stepping.take_up, fight, follow_up, step), extend=True)
