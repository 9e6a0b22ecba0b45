"""/skill, /template and /ability: what a server defines for itself."""

from functools import partial

import discord
from discord import Interaction
from discord.ext.commands import GroupCog

from cogs import files, sheet_changes
from cogs.core.calls import read, send, write
from cogs.core.commands import command
from cogs.core.options import CONTROLLED, Option, difficulties, stored
from cogs.core.presses import pressed
from cogs.ui.cards import bold, notice
from cogs.ui.listings import ability_card, listing
from db import definitions, suggestions, templates
from rules import advancement
from rules.bms.abilities import Recharge, Roll, Scales
from rules.bms.success_table import read_difficulty
from rules.settings import SystemKey
from rules.systems import SYSTEMS

_ABILITY = Option("An ability", stored(suggestions.abilities))


class Skills(GroupCog, name="skill", description="This server's own skills and talents"):
    @command(
        "name:Juggling system:bms attributes:Body",
        name="The new skill, talent or spell",
        attributes="One for bms (Body), three for the 3d20 games (CO/AG/ST)",
    )
    async def define(self, interaction: Interaction, name: str, system: SystemKey, attributes: str) -> None:
        """GM: define a skill or talent, or change one of your own"""
        skill = await write(interaction, definitions.define_skill, name, system, attributes)
        await send(
            interaction, notice(f"Defined {skill.name}", f"{SYSTEMS[system].title} · {'/'.join(skill.attributes)}")
        )

    @command("", private=True)
    async def list(self, interaction: Interaction) -> None:
        """The skills and talents that this server has defined"""
        await _list_skills(interaction, None)

    @command("name:Juggling", name=Option("One of this server's skills", stored(suggestions.own_skills)))
    async def delete(self, interaction: Interaction, name: str) -> None:
        """GM: delete a skill that nobody uses"""
        await send(interaction, notice(f"Deleted {await write(interaction, definitions.delete_skill, name)}"))


class Templates(GroupCog, name="template", description="Hero types to create characters from"):
    @command(
        "name:Knight character:Alrik",
        private=True,
        name="The hero type's name; an existing one is replaced",
        character=Option("The character to copy", CONTROLLED),
        share="Let players use it even though it was made from an NPC",
    )
    async def save(self, interaction: Interaction, name: str, character: str, share: bool = False) -> None:
        """GM: save a character's values as a hero type"""
        template = await write(interaction, templates.save, name, character, share)
        who = (
            "It shows an NPC's sheet, so only GMs can use it. Save it with share:True for players."
            if template.gm_only
            else "Anyone can use it in /character create."
        )
        await send(interaction, notice(f"Saved the template {template.name}", who, private=True))

    @command(
        "file:hero-types.csv",
        named="import",
        file="A CSV with talents in the first column and one hero type in each further one",
        system="The game, where the table does not show it",
    )
    async def import_(
        self, interaction: Interaction, file: discord.Attachment, system: SystemKey | None = None
    ) -> None:
        """GM: bring hero types from a spreadsheet"""
        await files.import_templates(interaction, file, system)

    @command("", private=True)
    async def list(self, interaction: Interaction) -> None:
        """The hero types and ready-made characters on offer"""
        await _list_templates(interaction, None)

    @command(
        "name:Knight", private=True, name=Option("One of this server's templates", stored(suggestions.template_names))
    )
    async def delete(self, interaction: Interaction, name: str) -> None:
        """GM: delete a template. Characters made from it keep their values"""
        await send(interaction, notice(f"Deleted {await write(interaction, templates.delete, name)}", private=True))


class Abilities(GroupCog, name="ability", description="Body/Mind/Soul abilities"):
    @command(
        "name:Shield Bash roll:attack requires:Melee 2 recharge:round",
        private=True,
        name="The ability's name; an existing one keeps what you leave out",
        description="What it does, in your words",
        roll="The roll that it rides on; any unless given",
        min_total=Option("The total that the roll must reach: a number or a name; 6 unless given", difficulties),
        min_margin="How far Alpha must lie above Omega; 0 unless given, so a tie triggers",
        scales="What the margin sets; none unless given",
        recharge="What recharging takes; never unless given",
        requires="Prerequisites, like Bow 2, Elementary Magic 1; or none",
        cost="Experience for a level, times that level; 2 unless given",
    )
    async def define(
        self,
        interaction: Interaction,
        name: str,
        description: str | None = None,
        roll: Roll | None = None,
        min_total: str | None = None,
        min_margin: int | None = None,
        scales: Scales | None = None,
        recharge: Recharge | None = None,
        requires: str | None = None,
        cost: int | None = None,
    ) -> None:
        """GM: define an ability, or change one"""
        given = {option: value for option, value in interaction.namespace if option not in ("name", "requires")}
        if min_total is not None:
            given["min_total"] = read_difficulty(min_total)
        ability, existed = await write(interaction, definitions.define_ability, name, given, requires)
        await send(
            interaction, ability_card(ability, "Ability changed" if existed else "Ability defined", private=True)
        )

    @command("name:Fire Arrow", name=_ABILITY)
    async def learn(self, interaction: Interaction, name: str, character: str | None = None) -> None:
        """Buy an ability's next level with experience"""
        await sheet_changes.change(interaction, "Learned", character, partial(advancement.learn, name=name))

    @command("", private=True)
    async def list(self, interaction: Interaction) -> None:
        """The abilities that can be learned here"""
        await _list_abilities(interaction, None)

    @command("name:Fire Arrow", private=True, name=_ABILITY)
    async def show(self, interaction: Interaction, name: str) -> None:
        """What an ability does, needs and costs"""
        ability = (await read(interaction, definitions.library)).abilities.find(
            name, "ability", "/ability list shows them."
        )
        await send(interaction, ability_card(ability, "Ability", private=True))

    @command("name:Shield Bash", private=True, name=_ABILITY)
    async def delete(self, interaction: Interaction, name: str) -> None:
        """GM: delete an ability that nobody has or needs"""
        await send(
            interaction, notice(f"Deleted {await write(interaction, definitions.delete_ability, name)}", private=True)
        )


@pressed("skills")
async def _list_skills(interaction: Interaction, page: int | None) -> None:
    own = (await read(interaction, definitions.library)).own_skills.values
    lines = [f"{bold(skill.name)} · {'/'.join(skill.attributes)} · {system}" for system, skill in own]
    empty = "None yet; each game's own are built in. A GM adds more with /skill define."
    await send(interaction, listing("This server's skills", lines, empty, "skills", page))


@pressed("templates")
async def _list_templates(interaction: Interaction, page: int | None) -> None:
    found = (await read(interaction, templates.names)).values
    lines = [
        f"{bold(t.name)} · {t.system}" + (" · GM only" if t.gm_only else " · this server's" if t.own else "")
        for t in found
    ]
    await send(interaction, listing("Templates", lines, "", "templates", page))


@pressed("abilities")
async def _list_abilities(interaction: Interaction, page: int | None) -> None:
    known = (await read(interaction, definitions.library)).abilities.values
    lines = [f"{bold(ability.name)} · {ability.roll} roll · cost {ability.cost}" for ability in known]
    await send(interaction, listing("Abilities", lines, "", "abilities", page))
