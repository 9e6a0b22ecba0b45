"""/encounter."""

from functools import partial

from discord import Interaction
from discord.app_commands import Choice
from discord.ext.commands import GroupCog
from msgspec.structs import replace

from cogs.core.calls import read, send, write
from cogs.core.commands import command
from cogs.core.options import COMBATANTS, CONTROLLED, Autocomplete, Option, SystemKey, stored
from cogs.encounters import event_cards, plan_cards, plans, telling
from cogs.encounters.forecaster import Forecaster
from cogs.encounters.summary import end_encounter
from cogs.encounters.tracker_cards import tracker
from db.actions import encounters, foes, roster, suggestions
from db.actions import plans as plan_actions
from rules.encounters import turns
from rules.encounters.abilities import Rider
from rules.encounters.npcs import Reinforcements
from rules.encounters.roster import Correction, Entrance, edit
from rules.plans.plan import ROLES
from rules.visibility.fights import see_tracker


def _as_shown(suggest: Autocomplete) -> Autocomplete:
    """Sends each suggestion back in the member's language, since a shipped foe takes the name that it is given."""

    async def autocomplete(interaction: Interaction, typed: str) -> list[Choice[str]]:
        return [Choice(name=each.name, value=each.name) for each in await suggest(interaction, typed)]

    return autocomplete


_FOE_LISTS = _as_shown(stored(foes.suggest_list))


class Encounters(GroupCog, name="encounter", description="Track a fight in this channel"):
    def __init__(self, forecaster: Forecaster) -> None:
        self._forecaster = forecaster

    @command(
        "name:Ambush at the ford", name=Option("What to call it, or the plan to start", stored(plan_actions.suggest))
    )
    async def start(self, interaction: Interaction, name: str | None = None) -> None:
        """GM: start an encounter, and post its tracker"""
        await telling.post_tracker(interaction, await write(interaction, plan_actions.start_named, name))

    @command(
        "name:The ford foes:Wolf 3, Ogre",
        name=Option("The plan to show or change; named after its foes unless given", stored(plan_actions.suggest)),
        foes=Option("Stored NPCs or shipped foes, like Goblin 3, Ogre", _FOE_LISTS),
        hidden=Option("Foes that players see nothing of until they attack", _FOE_LISTS),
        allies=Option("NPCs who fight on the players' side", _FOE_LISTS),
    )
    async def plan(
        self,
        interaction: Interaction,
        name: str | None = None,
        foes: str | None = None,
        hidden: str | None = None,
        allies: str | None = None,
    ) -> None:
        """GM: prepare a fight and see who will win it, or list your plans"""
        lists = {role: typed for role, typed in zip(ROLES, (foes, hidden, allies), strict=True) if typed is not None}
        if lists:
            await plans.show(interaction, await write(interaction, plan_actions.save, name, lists), self._forecaster)
        elif name is not None:
            await plans.show(interaction, await read(interaction, plan_actions.look, name), self._forecaster)
        else:
            await plans.list_all(interaction, None)

    @command("", initiative="Your initiative, if you rolled it at the table")
    async def join(
        self,
        interaction: Interaction,
        character: str | None = None,
        ability: str | None = None,
        initiative: int | None = None,
        alpha: int | None = None,
        omega: int | None = None,
    ) -> None:
        """Roll initiative and join"""
        scene = await write(interaction, roster.join, character, Entrance(initiative, Rider(ability, alpha, omega)))
        await telling.joined(interaction, scene)

    @command(
        "name:Goblin count:3 life:12 damage:1d6+1",
        name=Option("A stored NPC or a shipped foe, or with life a new name", _as_shown(stored(foes.suggest))),
        count="How many",
        life="Each one's life",
        initiative="Their initiative; rolled for each unless given",
        attack="bms: the level in Melee. 3d20: the attack value",
        defence="bms: the level in Dodge. 3d20: the parry value",
        damage="The damage of their weapon, like 1d6+1",
        hidden="Players see nothing of it until it attacks",
        system="For a quick NPC in an empty encounter; the party's unless given",
        ally="They fight on the players' side",
    )
    async def add(
        self,
        interaction: Interaction,
        name: str,
        count: int | None = None,
        life: int | None = None,
        initiative: int | None = None,
        attack: int | None = None,
        defence: int | None = None,
        damage: str | None = None,
        hidden: bool = False,
        system: SystemKey | None = None,
        ally: bool = False,
    ) -> None:
        """GM: add NPCs"""
        order = Reinforcements(name, count, life, initiative, attack, defence, damage, hidden, system, ally)
        await telling.tell(interaction, await write(interaction, roster.add, order))

    @command("")
    async def next(self, interaction: Interaction) -> None:
        """Pass the turn on. The first one begins round 1"""
        await telling.act(interaction, turns.next_turn)

    @command("", target=Option("Only this combatant, in full and privately", COMBATANTS))
    async def show(self, interaction: Interaction, target: str | None = None) -> None:
        """Post the tracker again. A GM also gets what is hidden"""
        # In the writer's order, so that the new tracker is never older than a change already shown.
        scene, only = await write(interaction, encounters.look, target)
        own_view = see_tracker(scene.fight, scene.gm)
        if only:
            return await send(interaction, tracker(own_view, private=True, only=only), event_cards.untold(scene))
        more = own_view != see_tracker(scene.fight, gm=False)
        for_gm = replace(tracker(own_view, private=True), rows=[plan_cards.forecast_row(scene.fight)]) if more else None
        return await telling.post_tracker(interaction, scene, for_gm)

    @command(
        "target:Goblin 1 initiative:9",
        initiative="The new initiative",
        hidden="Hide or show an NPC",
        ability=Option("The ability whose uses to set", stored(suggestions.abilities_of_target)),
        uses="Uses left; all unless given",
        refresh="Give this round's actions back",
        ally="Put an NPC on the players' side, or back among their foes",
    )
    async def edit(
        self,
        interaction: Interaction,
        target: str,
        initiative: int | None = None,
        hidden: bool | None = None,
        ability: str | None = None,
        uses: int | None = None,
        refresh: bool = False,
        ally: bool | None = None,
    ) -> None:
        """GM: correct a combatant"""
        step = partial(edit, target=target, correction=Correction(initiative, hidden, ability, uses, refresh, ally))
        await telling.tell(interaction, await write(interaction, encounters.act, step))

    @command("target:Goblin 2", target=Option("A combatant, here or in any other channel", CONTROLLED))
    async def remove(self, interaction: Interaction, target: str) -> None:
        """GM: take a combatant out"""
        await telling.tell(interaction, await write(interaction, roster.remove, target))

    @command("")
    async def undo(self, interaction: Interaction) -> None:
        """GM: take back the last change, up to 20 deep"""
        await telling.tell(interaction, await write(interaction, encounters.undo))

    @command("")
    async def end(self, interaction: Interaction) -> None:
        """GM: end the encounter, with a summary and the log"""
        await end_encounter(interaction, await write(interaction, encounters.act, turns.end))
