"""Forms. Like a button, each carries in its id all that its handler needs."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import discord

from cogs.ui.controls import control_id
from rules.base.words import Text, Voice, clip


class Field(NamedTuple):
    key: str
    label: Text
    value: Text = ""
    hint: Text = ""
    required: bool = False
    long: bool = False
    options: Mapping[str, Text] | None = None
    """Makes it a menu, with `value` picked."""
    upload: bool = False
    """Makes it a place for one file, which is required."""


class Form(NamedTuple):
    id: str
    title: Text
    fields: Sequence[Field]


class _FormMenu(discord.ui.Select[discord.ui.Modal]):
    """A menu without the field `disabled`, which discord.py always sends and Discord forbids in a form."""

    def to_component_dict(self) -> Any:
        return {key: value for key, value in super().to_component_dict().items() if key != "disabled"}


def form(title: Text, fields: Sequence[Field], *id: object) -> Form:
    return Form(control_id(*id), title, fields)


def modal_of(form: Form, voice: Voice) -> discord.ui.Modal:
    """Stopped, so that discord.py does not store it."""
    modal = discord.ui.Modal(title=clip(voice.say(form.title), 45), custom_id=form.id, timeout=None)
    for field in form.fields:
        label = clip(voice.say(field.label), 45)
        # An upload has no placeholder, so its hint stands under the label.
        below = clip(voice.say(field.hint), 100) if field.upload else None
        modal.add_item(discord.ui.Label(text=label, description=below, component=_box(field, voice)))
    modal.stop()
    return modal


def _box(field: Field, voice: Voice) -> discord.ui.Item[discord.ui.Modal]:
    if field.upload:
        return discord.ui.FileUpload(custom_id=field.key)
    if field.options:
        options = [
            discord.SelectOption(label=voice.say(label), value=value, default=value == field.value)
            for value, label in field.options.items()
        ]
        return _FormMenu(custom_id=field.key, options=options, required=field.required)
    return discord.ui.TextInput(
        custom_id=field.key,
        default=voice.say(field.value)[:4000] or None,
        placeholder=clip(voice.say(field.hint), 100) or None,
        required=field.required,
        style=discord.TextStyle.paragraph if field.long else discord.TextStyle.short,
    )
