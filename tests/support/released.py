"""The databases that releases wrote, and the messages that they left on Discord."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import discord
from simcord.results import ResponseMessage

from tests.support.table import Message

FIXTURES = Path(__file__).parents[1] / "fixtures"
FIRST_RELEASE, SECOND_RELEASE = FIXTURES / "first-release", FIXTURES / "second-release"


def load_dump(dump, database):
    """Makes the database file from a dump, in the format that the dump has."""
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    return database


def left_behind(player, name):
    """Puts one of the second release's messages, with its buttons and menus, into the player's channel."""
    stored = json.loads((SECOND_RELEASE / "messages.json").read_text(encoding="utf-8"))[name]
    env = player.table.env
    author = {"id": str(player.id), "username": "member", "discriminator": "0", "avatar": None}
    message = env.backend.create_message(
        player.channel.id,
        env.bot.user.id,
        components=stored["components"],
        flags=discord.MessageFlags(ephemeral=stored["private"]).value,
        interaction_metadata={
            "id": str(env.backend.snowflake()),
            "type": 2,
            "user": author,
            "authorizing_integration_owners": {},
        },
        broadcast=False,
    )
    return Message(player.table, ResponseMessage(env, message))
