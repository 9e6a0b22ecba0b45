"""Buttons and menus. All that a press needs is in its id, so they outlive a restart.

discord.py is told to keep none of them: `cogs.core.presses` routes every press by the first part of its id.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Literal

import discord
from msgspec import Struct

from rules.base.words import Text, Voice, clip, msg

Style = Literal["main", "plain", "good", "danger"]

MENU_OPTIONS = 25
BUTTONS_IN_A_ROW = 5
_STYLES: dict[Style, discord.ButtonStyle] = {
    "main": discord.ButtonStyle.primary,
    "plain": discord.ButtonStyle.secondary,
    "good": discord.ButtonStyle.success,
    "danger": discord.ButtonStyle.danger,
}


class Button(Struct, frozen=True):
    id: str
    label: Text
    style: discord.ButtonStyle
    enabled: bool


class Menu(Struct, frozen=True):
    id: str
    prompt: Text
    options: Mapping[str, Text]
    """Labels under their values."""
    picked: str | None
    least: int
    most: int
    hint: Text = ""
    """What a pick does. It stands under each option, as a phone shows only the start of a prompt."""


Control = Button | Menu
Row = Sequence[Control]


def control_id(*parts: object) -> str:
    return ":".join(map(str, parts))


def button(label: Text, *id: object, style: Style = "plain", enabled: bool = True) -> Button:
    return Button(control_id(*id), label, _STYLES[style], enabled)


def menu(
    prompt: Text,
    options: Mapping[str, Text],
    *id: object,
    picked: str | None = None,
    least: int = 1,
    most: int = 1,
    hint: Text = "",
) -> Row:
    """A menu fills its row."""
    listed = dict(islice(options.items(), MENU_OPTIONS))
    return [Menu(control_id(*id), prompt, listed, picked, least, min(most, len(listed)), hint)]


def packed(rows: Iterable[Row]) -> list[Row]:
    """Each control once: the buttons in as few rows as hold them, and then the menus."""
    controls = {control.id: control for row in rows for control in row}.values()
    buttons = [control for control in controls if isinstance(control, Button)]
    button_rows = [buttons[start : start + BUTTONS_IN_A_ROW] for start in range(0, len(buttons), BUTTONS_IN_A_ROW)]
    return [*button_rows, *([control] for control in controls if isinstance(control, Menu))]


def rows_of(message: discord.Message) -> list[Row]:
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
    return [[control for part in row.children if (control := _control(part))] for row in rows]


def view_of(rows: Sequence[Row], voice: Voice) -> discord.ui.View:
    """Stopped, so that discord.py does not store it."""
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(filter(None, rows)):
        for control in row:
            view.add_item(_item(control, number, voice))
    view.stop()
    return view


def _item(control: Control, row: int, voice: Voice) -> discord.ui.Item[discord.ui.View]:
    if isinstance(control, Button):
        label = clip(voice.say(control.label), 80)
        return discord.ui.Button(
            custom_id=control.id, label=label, style=control.style, disabled=not control.enabled, row=row
        )
    hint = clip(voice.say(control.hint), 100) or None
    options = [
        discord.SelectOption(
            label=clip(voice.say(text), 100), value=value, description=hint, default=value == control.picked
        )
        for value, text in control.options.items()
    ]
    return discord.ui.Select(
        custom_id=control.id,
        placeholder=clip(voice.say(control.prompt), 150),
        options=options,
        min_values=control.least,
        max_values=control.most,
        row=row,
    )


def _control(part: discord.Component) -> Control | None:
    if isinstance(part, discord.Button):
        return Button(part.custom_id or "", part.label or "", part.style, not part.disabled)
    if isinstance(part, discord.SelectMenu):
        options = {option.value: option.label for option in part.options}
        picked = next((option.value for option in part.options if option.default), None)
        hint = part.options[0].description or ""
        return Menu(part.custom_id, part.placeholder or "", options, picked, part.min_values, part.max_values, hint)
    return None


def pager(page: int, more: bool, *id: object) -> Row:
    """Previous and Next, unless everything is on one page."""
    if not (page or more):
        return []
    return [button(msg("Previous"), *id, page - 1, enabled=page > 0), button(msg("Next"), *id, page + 1, enabled=more)]
