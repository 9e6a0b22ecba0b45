"""What the bot loads."""

from discord.ext.commands import Bot

from cogs.encounters.combat import Combat
from cogs.encounters.commands import Encounters
from cogs.encounters.fate_points import FatePoints
from cogs.encounters.life import LifeCommands
from cogs.encounters.tracker_buttons import TrackerButtons
from cogs.encounters.turn_buttons import Answers, Panel


async def setup(bot: Bot) -> None:
    for cog in (Encounters, Combat, LifeCommands, TrackerButtons, Panel, Answers, FatePoints):
        await bot.add_cog(cog())
