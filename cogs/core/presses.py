"""Routing buttons, menus and forms by the first part of their id."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord
from discord import Interaction

from cogs.core.desk import Desk, report
from rules.errors import Refusal

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])
_handlers: dict[str, tuple[Callable[..., Awaitable[None]], list[type]]] = {}


def pressed(key: str) -> Callable[[Handler], Handler]:
    """The handler gets the id's further parts, as the types that its parameters name."""

    def register(handler: Handler) -> Handler:
        _, *parameters = inspect.signature(handler).parameters.values()
        _handlers[key] = handler, [str if parameter.annotation is str else int for parameter in parameters]
        return handler

    return register


async def route(interaction: Interaction, desk: Desk) -> None:
    if not await desk.admit(interaction):
        return
    try:
        key, *parts = _data(interaction)["custom_id"].split(":")
        if key not in _handlers or len(parts) != len(_handlers[key][1]):
            raise Refusal("That button is from an older version of me. Run the command again.")
        handler, types = _handlers[key]
        await handler(interaction, *(convert(part) for convert, part in zip(types, parts, strict=True)))
    except Exception as error:
        await report(interaction, error)


def picked(interaction: Interaction) -> list[str]:
    """A menu's values. A button has none."""
    return list(_data(interaction).get("values", ()))


def picked_one(interaction: Interaction) -> str | None:
    return next(iter(picked(interaction)), None)


def filled(interaction: Interaction) -> dict[str, str]:
    """A form's fields."""
    boxes = [box for row in _data(interaction)["components"] for box in row.get("components") or [row["component"]]]
    return {box["custom_id"]: box.get("value") or "" for box in boxes}


def pressed_message(interaction: Interaction) -> discord.Message:
    assert interaction.message is not None
    return interaction.message


def _data(interaction: Interaction) -> Any:
    return interaction.data
