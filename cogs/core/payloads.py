"""A `Reply` as the options that discord.py takes."""

from io import BytesIO
from typing import Any

import discord

from cogs.ui.cards import Reply
from cogs.ui.controls import view_of
from cogs.ui.embeds import ROOM, embeds_of
from rules.base.words import Voice, clip

_CONTENT = 2000


def edit_options(reply: Reply, voice: Voice) -> dict[str, Any]:
    options = _shared_options(reply, voice)
    if reply.file:
        options["attachments"] = [_file(*reply.file)]
    return {"view": None, **options}


def send_options(reply: Reply, voice: Voice) -> dict[str, Any]:
    options = _shared_options(reply, voice)
    if reply.file:
        options["file"] = _file(*reply.file)
    return {"ephemeral": reply.private, **options}


def _shared_options(reply: Reply, voice: Voice) -> dict[str, Any]:
    new = embeds_of(reply.card, voice, ROOM - sum(map(len, reply.kept))) if reply.card else []
    options: dict[str, Any] = {} if reply.only_controls else {"embeds": [*reply.kept, *new]}
    if reply.content is not None:
        options["content"] = clip(voice.say(reply.content), _CONTENT) or None
    if any(reply.rows):
        options["view"] = view_of(reply.rows, voice.plain)
    if reply.ping:
        options["allowed_mentions"] = discord.AllowedMentions(users=list(map(discord.Object, reply.ping)))
    return options


def _file(name: str, data: bytes) -> discord.File:
    return discord.File(BytesIO(data), filename=name)
