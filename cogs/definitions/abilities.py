"""/ability."""

from functools import partial

from discord import Interaction
from discord.ext.commands import GroupCog

from cogs.characters import sheet_changes
from cogs.core.calls import read, send, write
from cogs.core.commands import command
from cogs.core.options import Option, difficulties, stored
from cogs.core.presses import pressed
from cogs.definitions.ability_cards import ability_card, ability_line
from cogs.ui.cards import notice
from cogs.ui.pages import listing
from db.actions import definitions, suggestions
from rules.base.words import msg
from rules.characters import advancement
from rules.characters.definitions import find_ability
from rules.games.interface.tests import Request
from rules.games.registry import WITH_ABILITIES
from rules.sheets.abilities import Bearer, Carrier, Recharge, Scales, ability_term

_ABILITY = Option("An ability", stored(suggestions.abilities))


class Abilities(GroupCog, name="ability", description="Body/Mind/Soul abilities"):
    @command(
        "name:Shield Bash roll:attack requires:Melee 2 recharge:round",
        name="The ability's name; an existing one keeps what you leave out",
        description="What it does, in your words",
        roll="The roll that it rides on; any unless given",
        min_total=Option("The total that the roll must reach: a number or a name; 6 unless given", difficulties),
        min_margin="How far Alpha must lie above Omega; 0 unless given, so a tie triggers",
        scales="What the margin sets; none unless given",
        recharge="What recharging takes; never unless given",
        requires="Prerequisites, like Bow 2, Elementary Magic 1; or none",
        cost="Experience for a level, times that level; 2 unless given",
        damage="Dice that it adds to the hit, like margin or 1d6+Soul; or none",
        condition=Option(
            "A condition that it puts on, for the margin's rounds if it scales by duration; or none",
            stored(partial(suggestions.defined_conditions, or_new=True)),
        ),
        penalty="How much harder the condition makes each test; a minus helps",
        on="Who gets the condition; the target if it hinders, and else its user, unless given",
        spreads="The attacker picks others, who take its damage too",
        healing="Dice that heal its user, like 1d6+margin; or none",
        skill=Option("The one skill that it rides on, like Bow; or none", stored(suggestions.ability_skills)),
        npc="For NPCs alone: players learn only its name, when it triggers",
    )
    async def define(
        self,
        interaction: Interaction,
        name: str,
        description: str | None = None,
        roll: Carrier | None = None,
        min_total: str | None = None,
        min_margin: int | None = None,
        scales: Scales | None = None,
        recharge: Recharge | None = None,
        requires: str | None = None,
        cost: int | None = None,
        damage: str | None = None,
        condition: str | None = None,
        penalty: int | None = None,
        on: Bearer | None = None,
        spreads: bool | None = None,
        healing: str | None = None,
        skill: str | None = None,
        npc: bool | None = None,
    ) -> None:
        """GM: define an ability, or change one"""
        given = {option: value for option, value in interaction.namespace if option not in ("name", "requires")}
        if min_total is not None:
            given["min_total"] = WITH_ABILITIES.difficulty(Request(difficulty=min_total))
        ability, replaced, library = await write(interaction, definitions.define_ability, name, given, requires)
        above = msg("Ability changed") if replaced else msg("Ability defined")
        await send(interaction, ability_card(ability, library, above, replaced))

    @command("name:Fire Arrow", name=_ABILITY)
    async def learn(self, interaction: Interaction, name: str, character: str | None = None) -> None:
        """Buy an ability's next level with experience"""
        await sheet_changes.change(interaction, msg("Learned"), character, partial(advancement.learn, name=name))

    @command("")
    async def list(self, interaction: Interaction) -> None:
        """The abilities that can be learned here"""
        await self._list_abilities(interaction, None)

    @command("name:Fire Arrow", name=_ABILITY)
    async def show(self, interaction: Interaction, name: str) -> None:
        """What an ability does, needs and costs"""
        library = await read(interaction, definitions.library)
        await send(interaction, ability_card(find_ability(name, library), library, msg("Ability")))

    @command("name:Shield Bash", name=Option("An ability", stored(suggestions.own_abilities)))
    async def delete(self, interaction: Interaction, name: str) -> None:
        """GM: delete an ability that nobody has or needs"""
        deleted = await write(interaction, definitions.delete_ability, name)
        await send(interaction, notice(msg("Deleted {name}", name=ability_term(deleted)), private=True))

    @pressed("abilities")
    async def _list_abilities(self, interaction: Interaction, page: int | None) -> None:
        known = (await read(interaction, definitions.library)).abilities.values
        await send(
            interaction, listing(msg("Abilities"), [ability_line(each) for each in known], "", "abilities", page)
        )
