"""What the bot loads."""

from discord.ext.commands import Bot

from cogs.definitions.abilities import Abilities
from cogs.definitions.conditions import Conditions
from cogs.definitions.skills import Skills
from cogs.definitions.templates import Templates


async def setup(bot: Bot) -> None:
    for cog in (Abilities, Conditions, Skills, Templates):
        await bot.add_cog(cog())
