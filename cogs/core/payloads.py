"""A `Reply` as the options that discord.py takes."""

from io import BytesIO
from typing import Any

import discord

from cogs.ui.cards import Reply
from cogs.ui.controls import view_of


def edit_options(reply: Reply) -> dict[str, Any]:
    options = _shared_options(reply)
    if reply.file:
        options["attachments"] = [_file(*reply.file)]
    return {"view": None, **options}


def send_options(reply: Reply) -> dict[str, Any]:
    options = _shared_options(reply)
    if reply.file:
        options["file"] = _file(*reply.file)
    return {"ephemeral": reply.private, **options}


def _shared_options(reply: Reply) -> dict[str, Any]:
    options: dict[str, Any] = {"embeds": reply.embeds}
    if reply.content is not None:
        options["content"] = reply.content or None
    if any(reply.rows):
        options["view"] = view_of(reply.rows)
    if reply.ping:
        options["allowed_mentions"] = discord.AllowedMentions(users=[discord.Object(reply.ping)])
    return options


def _file(name: str, data: bytes) -> discord.File:
    return discord.File(BytesIO(data), filename=name)
