"""/attack, /defend, /cast, /move and /recharge."""

from functools import partial

from discord import Interaction
from discord.ext.commands import Cog

from cogs.core.commands import command
from cogs.core.options import COMBATANTS, Option, stored
from cogs.encounters.scenes import act
from db.actions import suggestions
from rules.encounters import actions, attacks, recharge
from rules.encounters.actions import Rider
from rules.encounters.attacks import Strike
from rules.games.interface.tests import Request

_SKILL = Option("The skill or weapon; the last one named, else the sheet's best", stored(suggestions.combat_skills))


class Combat(Cog):
    @command("target:Goblin 1 skill:Bow ability:Fire Arrow", skill=_SKILL)
    async def attack(
        self,
        interaction: Interaction,
        target: str,
        skill: str = "",
        ability: str | None = None,
        modifier: int = 0,
        difficulty: str | None = None,
        character: str | None = None,
        thrown: str | None = None,
        alpha: int | None = None,
        omega: int | None = None,
    ) -> None:
        """Attack a combatant"""
        strike = Strike(character, target, Request(skill, modifier, difficulty, thrown), Rider(ability, alpha, omega))
        await act(interaction, partial(attacks.attack, strike=strike))

    @command("skill:Dodge", skill=_SKILL)
    async def defend(
        self,
        interaction: Interaction,
        skill: str = "",
        ability: str | None = None,
        modifier: int = 0,
        character: str | None = None,
        thrown: str | None = None,
        alpha: int | None = None,
        omega: int | None = None,
    ) -> None:
        """Answer the oldest open attack on your character"""
        request, rider = Request(skill, modifier, None, thrown), Rider(ability, alpha, omega)
        await act(interaction, partial(attacks.defend, character=character, request=request, rider=rider))

    @command("skill:Elementary Magic target:Goblin 1", target=Option("Whom it attacks, if anyone", COMBATANTS))
    async def cast(
        self,
        interaction: Interaction,
        skill: str,
        target: str | None = None,
        modifier: int = 0,
        difficulty: str | None = None,
        character: str | None = None,
        thrown: str | None = None,
    ) -> None:
        """Cast a spell. Aiming it at someone attacks them"""
        strike = Strike(character, target, Request(skill, modifier, difficulty, thrown))
        await act(interaction, partial(attacks.cast, strike=strike))

    @command("")
    async def move(self, interaction: Interaction, character: str | None = None) -> None:
        """Take your move action"""
        await act(interaction, partial(actions.move, character=character))

    @command(
        "ability:Fire Arrow", ability=Option("The ability that is missing a use", stored(suggestions.learned_abilities))
    )
    async def recharge(
        self,
        interaction: Interaction,
        ability: str,
        character: str | None = None,
        alpha: int | None = None,
        omega: int | None = None,
    ) -> None:
        """Try to win back a use of an ability by the end of the round"""
        await act(interaction, partial(recharge.recharge, character=character, rider=Rider(ability, alpha, omega)))
