"""Declaring a slash command, with its example and its options."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any

from discord import Interaction, app_commands

from cogs.core.desk import report
from cogs.core.options import COMMON, Option
from rules.base.errors import Refusal


def command(
    example: str, /, *, named: str = "", **options: Option | str
) -> Callable[[Any], app_commands.Command[Any, ..., None]]:
    """The docstring is the description."""

    def declare(callback: Any) -> app_commands.Command[Any, ..., None]:
        _, _, *names = inspect.signature(callback).parameters
        given = [options.get(name) or COMMON[name] for name in names]
        described = {
            name: Option(each) if isinstance(each, str) else each for name, each in zip(names, given, strict=True)
        }
        declared: app_commands.Command[Any, ..., None] = app_commands.command(
            name=named or callback.__name__, extras={"example": example}
        )(_answering_refusals(callback))
        app_commands.describe(**{name: option.description for name, option in described.items()})(declared)
        for name, option in described.items():
            if option.autocomplete:
                declared.autocomplete(name)(option.autocomplete)
        return declared

    return declare


def _answering_refusals(callback: Any) -> Any:
    """A refusal is an ordinary answer, so the tree's error handler is left with the bugs."""

    @wraps(callback)
    async def run(cog: object, interaction: Interaction, **options: object) -> None:
        try:
            await callback(cog, interaction, **options)
        except Refusal as refusal:
            await report(interaction, refusal)

    return run
