"""What the bot loads."""

from discord.ext.commands import Bot

from cogs.rolling.commands import Rolling
from cogs.rolling.contests import Contests
from cogs.rolling.groups import Groups
from cogs.rolling.history import History
from cogs.rolling.macros import Macros


async def setup(bot: Bot) -> None:
    for cog in (Rolling, Groups, Contests, History, Macros):
        await bot.add_cog(cog())
