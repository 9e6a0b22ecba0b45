"""What the bot loads."""

from discord.ext.commands import Bot

from cogs.encounters.combat import Combat
from cogs.encounters.commands import Encounters
from cogs.encounters.tracker_buttons import TrackerButtons
from cogs.encounters.turn_buttons import TurnButtons


async def setup(bot: Bot) -> None:
    for cog in (Combat, Encounters, TrackerButtons, TurnButtons):
        await bot.add_cog(cog())
