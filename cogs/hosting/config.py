"""The host's settings, from the environment and .env."""

import logging
import os
from dataclasses import dataclass
from pathlib import Path

from dotenv import find_dotenv, load_dotenv

BAD_SETTING = 78
"""The exit status that tells a supervisor not to restart: 1,000 logins in a day would reset the token."""


class BadSetting(Exception):
    """Says what is wrong, and the fix."""


@dataclass(frozen=True)
class Config:
    token: str = ""
    database: Path = Path("threefold.db")
    dev_guild: int = 0
    log_level: str = "INFO"
    commands_per_minute: int = 300

    @classmethod
    def from_environment(cls) -> "Config":
        file = find_dotenv(usecwd=True)
        try:
            load_dotenv(file, encoding="utf-8-sig")
        except (OSError, ValueError):
            raise BadSetting(f"{file} cannot be read. Save it as UTF-8 text that this user may read.") from None
        level = _setting("LOG_LEVEL").upper() or cls.log_level
        if level not in logging.getLevelNamesMapping():
            raise BadSetting(f"LOG_LEVEL is {level}. Set it to DEBUG, INFO, WARNING or ERROR.")
        return cls(
            _setting("DISCORD_TOKEN"),
            Path(_setting("DATABASE_PATH") or cls.database).expanduser(),
            _number("DEV_GUILD_ID", cls.dev_guild),
            level,
            _number("COMMANDS_PER_MINUTE", cls.commands_per_minute),
        )


def _setting(name: str) -> str:
    return os.environ.get(name, "").strip()


def _number(name: str, default: int) -> int:
    text = _setting(name)
    if text and not text.isdecimal():
        raise BadSetting(f"{name} is {text}. Set it to a whole number, or leave it out.")
    return int(text or default)
