"""Routing buttons, menus and forms by the first part of their id."""

import inspect
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, NamedTuple, TypeVar

import discord
from discord import Interaction, app_commands
from discord.ext.commands import Cog

from cogs.core.admission import Admission, report
from rules.base.errors import Refusal
from rules.base.words import msg

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])
_KEYS = "press_keys"


def pressed(key: str) -> Callable[[Handler], Handler]:
    """Marks a cog's method. It gets the id's further parts, as the types that its parameters name."""

    def mark(handler: Handler) -> Handler:
        setattr(handler, _KEYS, (key, *getattr(handler, _KEYS, ())))
        return handler

    return mark


class Route(NamedTuple):
    """The method that handles a press, and the types of the arguments that its custom id carries."""

    handler: Callable[..., Awaitable[None]]
    types: list[type]


class Router:
    """Hands each button, menu and form to the method that is marked `@pressed` with its key."""

    def __init__(self, admission: Admission) -> None:
        self._admission = admission
        self.routes: dict[str, Route] = {}

    def add(self, cogs: Iterable[Cog]) -> None:
        for cog in cogs:
            for _, method in inspect.getmembers(cog, inspect.ismethod):
                for key in getattr(method, _KEYS, ()):
                    _, *parameters = inspect.signature(method).parameters.values()
                    self.routes[key] = Route(method, [str if each.annotation is str else int for each in parameters])

    async def route(self, interaction: Interaction) -> None:
        if not await self._admission.admit(interaction):
            return
        try:
            key, *parts = _data(interaction)["custom_id"].split(":")
            route = self.routes.get(key)
            if route is None or len(parts) < len(route.types):
                raise Refusal(msg("That button is from an older version of me. Run the command again."))
            await route.handler(interaction, *(read(part) for read, part in zip(route.types, parts, strict=False)))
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
    return {box["custom_id"]: box.get("value") or "".join(box.get("values", ())) for box in boxes}


def uploaded(interaction: Interaction, key: str) -> discord.Attachment:
    """Returns the file in a form's field. Discord sends it as it sends a command's attachment, so it is read as one."""
    option: Any = {
        "name": key,
        "type": discord.AppCommandOptionType.attachment.value,
        "value": filled(interaction)[key],
    }
    file: discord.Attachment = app_commands.Namespace(interaction, _data(interaction)["resolved"], [option])[key]
    return file


def pressed_message(interaction: Interaction) -> discord.Message:
    assert interaction.message is not None
    return interaction.message


def _data(interaction: Interaction) -> Any:
    return interaction.data
