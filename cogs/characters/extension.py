"""What the bot loads."""

from discord.ext.commands import Bot

from cogs.characters.builder import BuilderButtons
from cogs.characters.commands import Characters
from cogs.characters.counters import Counters
from cogs.characters.experience import Experience
from cogs.characters.files import FilesButtons
from cogs.characters.gifts import GiftsButtons
from cogs.characters.items import Items
from cogs.characters.party import Party
from cogs.characters.spells import Spells
from cogs.characters.weapons import Weapons


async def setup(bot: Bot) -> None:
    for cog in (
        BuilderButtons,
        Characters,
        Counters,
        FilesButtons,
        GiftsButtons,
        Items,
        Party,
        Spells,
        Experience,
        Weapons,
    ):
        await bot.add_cog(cog())
