"""/attack, /defend, /cast, /move and /recharge."""

from functools import partial

from discord import Interaction
from discord.ext.commands import Cog

from cogs.core.calls import write
from cogs.core.commands import command
from cogs.core.options import Option, stored
from cogs.encounters.telling import act, tell
from db.actions import play, suggestions, targets
from rules.encounters import actions, defences, recharge, usual_turn
from rules.encounters.abilities import Rider
from rules.encounters.attacks import Strike
from rules.encounters.spells import CastOrder
from rules.games.interface.tests import Request

_ATTACKING = Option(
    "A weapon or skill; the readied weapon, or else the best skill, unless named",
    stored(partial(suggestions.combat_skills, stance="attack")),
)
_DEFENDING = Option(
    "A weapon or skill; the best against this attack unless named",
    stored(partial(suggestions.combat_skills, stance="defence")),
)


class Combat(Cog):
    @command("target:Goblin 1 skill:Bow ability:Fire Arrow", skill=_ATTACKING)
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
        await act(interaction, partial(usual_turn.attack, strike=strike))

    @command("skill:Dodge", skill=_DEFENDING)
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
        await act(interaction, partial(defences.defend, character=character, request=request, rider=rider))

    @command(
        "skill:Elementary Magic target:Goblin 1",
        skill=Option("A spell, a liturgy or a skill", stored(suggestions.castable)),
        target=Option(
            "A foe to attack or a friend to help, or a list of them", stored(partial(targets.suggest, scope="known"))
        ),
        cost="Like 8, or 2 Mana; it counts once, unless the spell has no cost yet",
        dice="Its damage, or on a friend its healing; they count once, unless the spell has nothing set",
        hostile="Make it an attack, even on your own side",
    )
    async def cast(
        self,
        interaction: Interaction,
        skill: str,
        target: str | None = None,
        cost: str | None = None,
        modifier: int = 0,
        difficulty: str | None = None,
        character: str | None = None,
        thrown: str | None = None,
        dice: str | None = None,
        hostile: bool | None = None,
    ) -> None:
        """Cast a spell, in a fight or outside one"""
        order = CastOrder(0, target, Request(skill, modifier, difficulty, thrown), cost, dice, hostile)
        await tell(interaction, await write(interaction, play.cast, character, order))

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
