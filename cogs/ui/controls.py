"""Buttons, menus and forms. All that a press needs is in its id, so they outlive a restart.

discord.py is told to keep none of them: `cogs.core.presses` routes every press by the first part of its id.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

import discord

from rules.text import clip

Control = dict[str, Any]
Row = Sequence[Control]
Style = Literal["main", "plain", "good", "danger"]

MENU_OPTIONS = 25
_STYLES: dict[Style, int] = {"main": 1, "plain": 2, "good": 3, "danger": 4}


def control_id(*parts: object) -> str:
    return ":".join(map(str, parts))


def button(label: str, *id: object, style: Style = "plain", enabled: bool = True) -> Control:
    return {
        "type": 2,
        "style": _STYLES[style],
        "label": clip(label, 80),
        "custom_id": control_id(*id),
        "disabled": not enabled,
    }


def menu(
    prompt: str, options: Mapping[str, str], *id: object, picked: str | None = None, least: int = 1, most: int = 1
) -> Row:
    """A menu fills its row. `options` has the labels under their values."""
    listed = [
        {"label": clip(label, 100), "value": value, "default": value == picked}
        for value, label in list(options.items())[:MENU_OPTIONS]
    ]
    limits = {"min_values": least, "max_values": min(most, len(listed))}
    return [{"type": 3, "custom_id": control_id(*id), "placeholder": clip(prompt, 150), "options": listed, **limits}]


def rows_of(message: discord.Message) -> list[list[Control]]:
    rows: list[Any] = [row.to_dict() for row in message.components]
    return [row["components"] for row in rows]


class Controls(discord.ui.View):
    """Hands ready rows to discord.py, and counts as finished so that it is not stored."""

    def __init__(self, rows: Sequence[Row]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": 1, "components": list(row)} for row in self._rows if row]


class Field(NamedTuple):
    key: str
    label: str
    value: str = ""
    hint: str = ""
    required: bool = False
    long: bool = False


def form(title: str, fields: Sequence[Field], *id: object) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=clip(title, 45), custom_id=control_id(*id), timeout=None)
    for field in fields:
        box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id=field.key,
            default=field.value[:4000] or None,
            placeholder=field.hint or None,
            required=field.required,
            style=discord.TextStyle.paragraph if field.long else discord.TextStyle.short,
        )
        modal.add_item(discord.ui.Label(text=field.label, component=box))
    modal.stop()
    return modal


def pager(page: int, more: bool, *id: object) -> Row:
    """Previous and Next, unless everything is on one page."""
    if not (page or more):
        return []
    return [button("Previous", *id, page - 1, enabled=page > 0), button("Next", *id, page + 1, enabled=more)]
