"""/spell."""

from functools import partial

from discord import Interaction
from discord.ext.commands import GroupCog

from cogs.characters import facts, sheet_changes
from cogs.core.calls import write
from cogs.core.commands import command
from cogs.core.options import Option, stored
from cogs.ui.status import condition_words
from db.actions import spells, suggestions
from rules.base.words import msg
from rules.characters.spells import SpellOrder, remove_spell


class Spells(GroupCog, name="spell", description="What a character's spells cost and do"):
    @command(
        "name:Fireball damage:2d6 condition:Burning rounds:2 targets:2",
        name=Option("A new spell, or one to change", stored(partial(suggestions.castable, or_new=True))),
        skill=Option(
            "What it rolls; the skill of that name, else the game's for spells, unless given",
            stored(suggestions.magic_skills),
        ),
        cost="Like 6, or 6 Mana; or none",
        damage="Dice for a foe, like 2d6+Mind or 2d6+QL; or none",
        healing="Dice for a friend; or none",
        condition=Option("A defined condition that it puts on; or none", stored(suggestions.defined_conditions)),
        rounds="How many of the bearer's turns that lasts: a number or dice; 1 unless given",
        armour="False lets its damage pass armour",
        targets="How many it can be cast on at once; 1 unless given",
    )
    async def set(
        self,
        interaction: Interaction,
        name: str,
        skill: str | None = None,
        cost: str | None = None,
        damage: str | None = None,
        healing: str | None = None,
        condition: str | None = None,
        rounds: str | None = None,
        armour: bool | None = None,
        targets: int | None = None,
        character: str | None = None,
    ) -> None:
        """Add a spell, or change what one costs and does"""
        order = SpellOrder(name, skill, cost, damage, healing, condition, rounds, armour, targets)
        changed, put_on = await write(interaction, spells.set_spell, character, order)
        brings = [msg("It puts on {condition}", condition=condition_words(*put_on))] if put_on else []
        reply = facts.changes(msg("Spell set"), changed.old, changed.new, changed.differences, last=brings)
        await sheet_changes.announce(interaction, changed, reply)

    @command("name:Fireball", name=Option("A spell on the sheet", stored(suggestions.spells)))
    async def remove(self, interaction: Interaction, name: str, character: str | None = None) -> None:
        """Take a spell off the sheet. Its skill stays"""
        await sheet_changes.change(interaction, msg("Spell removed"), character, partial(remove_spell, typed=name))
