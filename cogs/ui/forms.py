"""Forms. Like a button, each carries in its id all that its handler needs."""

from collections.abc import Sequence
from typing import NamedTuple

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


class Form(NamedTuple):
    id: str
    title: Text
    fields: Sequence[Field]


def form(title: Text, fields: Sequence[Field], *id: object) -> Form:
    return Form(control_id(*id), title, fields)


def modal_of(form: Form, voice: Voice) -> discord.ui.Modal:
    """Stopped, so that discord.py does not store it."""
    modal = discord.ui.Modal(title=clip(voice.say(form.title), 45), custom_id=form.id, timeout=None)
    for field in form.fields:
        box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id=field.key,
            default=voice.say(field.value)[:4000] or None,
            placeholder=clip(voice.say(field.hint), 100) or None,
            required=field.required,
            style=discord.TextStyle.paragraph if field.long else discord.TextStyle.short,
        )
        modal.add_item(discord.ui.Label(text=clip(voice.say(field.label), 45), component=box))
    modal.stop()
    return modal
