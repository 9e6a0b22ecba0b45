"""A bot that does nothing: what discord.py alone costs, and so the floor of every benchmark."""

import os

import discord
from discord import app_commands
from discord.ext import commands


async def no_suggestions(interaction, current):
    return []


@app_commands.command(description="Do nothing")
@app_commands.autocomplete(text=no_suggestions)
async def nothing(interaction, text: str | None = None):
    await interaction.response.send_message("Nothing.")


class IdleBot(commands.AutoShardedBot):
    async def setup_hook(self):
        self.tree.add_command(nothing)
        await self.tree.sync()


if __name__ == "__main__":
    assert not discord.utils.HAS_ORJSON, "the floor is a stock discord.py bot"
    IdleBot(commands.when_mentioned, intents=discord.Intents(guilds=True)).run(os.environ["DISCORD_TOKEN"])
