"""What the bot loads."""

from discord.ext.commands import Bot

from cogs.server.commands import Data, ServerSettings
from cogs.server.help import Help
from cogs.server.material import MaterialButtons


async def setup(bot: Bot) -> None:
    for cog in (ServerSettings, Data, MaterialButtons, Help):
        await bot.add_cog(cog())
