"""What the bot loads."""

from discord.ext.commands import Bot

from cogs.encounters.answer_buttons import Answers
from cogs.encounters.combat import Combat
from cogs.encounters.commands import Encounters
from cogs.encounters.fate_points import FatePoints
from cogs.encounters.forecaster import Forecaster
from cogs.encounters.life import LifeCommands
from cogs.encounters.panel_buttons import Panel
from cogs.encounters.plans import PlanButtons
from cogs.encounters.tracker_buttons import TrackerButtons


async def setup(bot: Bot) -> None:
    forecaster = Forecaster()
    await bot.add_cog(Encounters(forecaster))
    await bot.add_cog(PlanButtons(forecaster))
    for cog in (Combat, LifeCommands, TrackerButtons, Panel, Answers, FatePoints):
        await bot.add_cog(cog())
