"""/weapon."""

from functools import partial

from discord import Interaction
from discord.ext.commands import GroupCog

from cogs.characters import facts, sheet_changes
from cogs.core.calls import send, write
from cogs.core.commands import command
from cogs.core.options import Option, stored
from cogs.core.presses import picked_one, pressed
from cogs.encounters.telling import tell
from cogs.ui.cards import Card, Reply, notice
from cogs.ui.controls import menu
from db.actions import items, play, suggestions, weapons
from db.actions.characters import Changed
from db.actions.weapons import SkillQuestion
from rules.base.words import msg
from rules.characters.weapons import WeaponOrder, remove_weapon
from rules.games.registry import system_of
from rules.sheets.sheet import Range

_WEAPON = Option("A weapon on the sheet", stored(suggestions.weapons))


class Weapons(GroupCog, name="weapon", description="What a character fights with"):
    @command(
        "name:Sabre damage:1d6+3",
        name=Option("A new weapon, or one to change", stored(partial(suggestions.weapons, or_new=True))),
        skill=Option(
            "What it is used with; the one that fits its name unless given", stored(suggestions.weapon_skills)
        ),
        damage="Dice, which may name an attribute, like 1d6+Body; or none",
        attack="Added to the skill's attack",
        parry="Added to the skill's parry",
        range="Follows the skill unless given",
        ammunition=Option(
            "An item or counter that each attack spends one of; or none", stored(items.suggest_ammunition)
        ),
        two_handed="In DSA, it goes without a shield",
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
        two_handed: bool | None = None,
    ) -> None:
        """Add a weapon and ready it, or change one"""
        order = WeaponOrder(name, skill, damage, attack, parry, range, ammunition, two_handed)
        result = await write(interaction, weapons.set_or_ask, character, order)
        await (
            send(interaction, _question(result)) if isinstance(result, SkillQuestion) else _tell(interaction, result)
        )

    @pressed("weapon-skill")
    async def pick_skill(self, interaction: Interaction, id: int) -> None:
        changed = await write(interaction, weapons.answer, id, picked_one(interaction) or "")
        await send(interaction, notice(msg("Skill chosen"), in_place=True, private=True))
        await _tell(interaction, changed)

    @command(
        "name:Sabre", name=Option("A weapon, a shield, or a spell that deals damage", stored(suggestions.readiable))
    )
    async def ready(self, interaction: Interaction, name: str, character: str | None = None) -> None:
        """Take up another weapon, in a fight too"""
        await tell(interaction, await write(interaction, play.ready_weapon, character, name))

    @command("name:Sabre", name=_WEAPON)
    async def remove(self, interaction: Interaction, name: str, character: str | None = None) -> None:
        """Take a weapon off the sheet"""
        await sheet_changes.change(interaction, msg("Weapon removed"), character, partial(remove_weapon, typed=name))


def _question(question: SkillQuestion) -> Reply:
    system = system_of(question.character)
    title = msg("Which skill is {weapon} used with?", weapon=question.weapon)
    card = Card(
        title,
        [msg("For one that is not listed, run the command again with skill.")],
        "secret",
        above=question.character.name,
    )
    options = {skill: system.term(skill) for skill in question.skills}
    return Reply(card, [menu(msg("Skill"), options, "weapon-skill", question.id)], private=True)


async def _tell(interaction: Interaction, changed: Changed) -> None:
    reply = facts.changes(msg("Weapon set"), changed.old, changed.new, changed.differences)
    await sheet_changes.announce(interaction, changed, reply)
