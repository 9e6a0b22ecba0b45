"""A stand-in for Discord on 127.0.0.1, against which the real bot runs as its own process.

async with Loopback() as discord:
    await discord.start_bot(database=tmp_path / "bot.db")
    answer = await discord.member("Ann").slash("roll", dice="2d6")
    assert "Total" in answer.text
"""

from .answer import Answer, Unanswered
from .messages import Message
from .options import File
from .process import BotExited
from .server import Loopback

__all__ = ["Answer", "BotExited", "File", "Loopback", "Message", "Unanswered"]
