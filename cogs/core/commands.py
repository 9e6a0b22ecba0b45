"""Declaring a slash command, with its example and its options."""

import inspect
from collections.abc import Callable
from typing import Any

from discord import app_commands

from cogs.core.bounds import bounded
from cogs.core.options import COMMON, Option


def command(
    example: str, /, *, named: str = "", **options: Option | str
) -> Callable[[Any], app_commands.Command[Any, ..., None]]:
    """Declares a slash command. Its docstring is the description, and its options get their bounds by name."""

    def declare(callback: Any) -> app_commands.Command[Any, ..., None]:
        _, _, *names = inspect.signature(callback).parameters
        for name in names:
            callback.__annotations__[name] = bounded(name, callback.__annotations__[name])
        given = [options.get(name) or COMMON[name] for name in names]
        described = {
            name: Option(each) if isinstance(each, str) else each for name, each in zip(names, given, strict=True)
        }
        declared: app_commands.Command[Any, ..., None] = app_commands.command(
            name=named or callback.__name__, extras={"example": example}
        )(callback)
        descriptions = {name: app_commands.locale_str(option.description) for name, option in described.items()}
        app_commands.describe(**descriptions)(declared)
        for name, option in described.items():
            if option.autocomplete:
                declared.autocomplete(name)(option.autocomplete)
        return declared

    return declare
