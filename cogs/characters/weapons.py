"""/weapon."""

from functools import partial

from discord import Interaction
from discord.ext.commands import GroupCog

from cogs.characters import sheet_changes
from cogs.core.calls import write
from cogs.core.commands import command
from cogs.core.options import Option, stored
from cogs.encounters.scenes import tell
from db.actions import play, suggestions
from rules.base.words import msg
from rules.characters.weapons import WeaponOrder, remove_weapon, set_weapon
from rules.sheets.sheet import Range

_WEAPON = Option("A weapon on the sheet", stored(suggestions.weapons))


class Weapons(GroupCog, name="weapon", description="What a character fights with"):
    @command(
        "name:Spear damage:1d6+3",
        name=Option("A new weapon, or one to change", stored(partial(suggestions.weapons, or_new=True))),
        skill=Option(
            "What it is used with; the one that fits its name unless given", stored(suggestions.weapon_skills)
        ),
        damage="Dice, which may name an attribute, like 1d6+Body; or none",
        attack="Added to the skill's attack",
        parry="Added to the skill's parry",
        range="Follows the skill unless given",
        ammunition=Option("A counter that each attack spends one of; or none", stored(suggestions.counters)),
    )
    async def set(
        self,
        interaction: Interaction,
        name: str,
        skill: str | None = None,
        damage: str | None = None,
        attack: int | None = None,
        parry: int | None = None,
        range: Range | None = None,
        character: str | None = None,
        ammunition: str | None = None,
    ) -> None:
        """Add or change a weapon, and ready it"""
        order = WeaponOrder(name, skill, damage, attack, parry, range, ammunition)
        await sheet_changes.change(interaction, msg("Weapon set"), character, partial(set_weapon, order=order))

    @command("name:Spear", name=_WEAPON)
    async def ready(self, interaction: Interaction, name: str, character: str | None = None) -> None:
        """Take up another weapon, in a fight too"""
        await tell(interaction, await write(interaction, play.ready_weapon, character, name))

    @command("name:Spear", name=_WEAPON)
    async def remove(self, interaction: Interaction, name: str, character: str | None = None) -> None:
        """Take a weapon off the sheet"""
        await sheet_changes.change(interaction, msg("Weapon removed"), character, partial(remove_weapon, typed=name))
