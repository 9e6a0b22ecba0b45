"""One interaction, from its arrival to its answer."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Literal

import discord
from discord import Interaction
from msgspec.structs import replace

from cogs.core.memory import Memory
from cogs.core.network import NETWORK_ERRORS, twice
from cogs.core.payloads import edit_options, send_options
from cogs.core.posts import TOKEN_SECONDS, Post
from cogs.locales import ENGLISH, voice_of
from cogs.ui.cards import Reply
from cogs.ui.forms import Form, modal_of
from cogs.ui.markup import CommandName, mention, stacked
from db.engine.database import Database
from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.words import Voice, msg

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.5
"""Half of the 3 seconds that Discord waits, which leaves the rest for the network."""
_QUICK_UPLOAD = 100_000
_ALREADY_ANSWERED = 40060

Placeholder = Literal["private", "public", "none"]


class Exchange:
    """Answers one interaction. It defers by itself when the answer is slow, and still keeps the right privacy."""

    def __init__(self, interaction: Interaction, db: Database, dice: Dice, memory: Memory) -> None:
        self.interaction, self.db, self.dice, self.memory = interaction, db, dice, memory
        self.saved = False
        self.expired = False
        """Discord no longer takes an answer, so nothing may change."""
        self.language = memory.languages.get(interaction.guild_id)
        """The server's setting. Every transaction brings it up to date."""
        self._token_dies = time.monotonic() + TOKEN_SECONDS - 5
        self._answered = False
        self._deferral: asyncio.Task[Placeholder] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def voice(self, private: bool) -> Voice:
        """What only the member sees is in their own language, and all else in the server's."""
        interaction = self.interaction
        own = voice_of(interaction.locale) if private or interaction.guild_locale is None else None
        voice = own or voice_of(self.language) or voice_of(interaction.guild_locale) or ENGLISH
        return self.memory.command_links.linking(voice)

    def _voice_for(self, reply: Reply) -> Voice:
        pressed = self.interaction.message
        return self.voice(pressed.flags.ephemeral if reply.in_place and pressed else reply.private)

    async def edit(self, post: Post, reply: Reply) -> bool:
        """Replaces an earlier message, or returns False if that is out of reach."""
        options = edit_options(reply, self.voice(post.private))
        return await self.memory.editor.edit(self.interaction.client, post, options) is not None

    async def fetch(self, post: Post) -> discord.Message | None:
        """Gets an earlier message by an empty edit, which unlike reading it needs no further permission."""
        return await self.memory.editor.edit(self.interaction.client, post, {})

    def defer_after(self, seconds: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(seconds, self._start_deferring)

    def stop_watching(self) -> None:
        if self._timer:
            self._timer.cancel()

    async def acknowledge(self) -> bool:
        """Defers now, and says whether Discord took that."""
        await self._start_deferring()
        return not self.expired

    async def send(self, reply: Reply) -> Post | None:
        """Answers, or follows up on the answer."""
        self.stop_watching()
        if self._answered:
            return await self._follow_up(reply)
        if reply.file and len(reply.file[1]) > _QUICK_UPLOAD:
            self._start_deferring(private=reply.private)
        post = await (self._finish(reply, await self._deferral) if self._deferral else self._respond(reply))
        # Only now: after a failure the apology is still the first answer.
        self._answered = True
        return post

    async def open_form(self, form: Form) -> None:
        self.stop_watching()
        if self._deferral:
            raise Refusal(msg("I was too slow to open the form. Please press the button again."))
        await self.interaction.response.send_modal(modal_of(form, self.voice(private=True).plain))
        self._answered = True

    async def take_back_pick(self) -> None:
        """Makes the client forget a menu's pick, as it sends nothing when the pick that it shows is made again.

        An empty edit does that, and cannot undo a change that someone else has made to the message meanwhile.
        """
        interaction = self.interaction
        if self._answered or "values" not in (interaction.data or {}):
            return
        self.stop_watching()
        if self._deferral:
            await self._deferral
        await twice(interaction.edit_original_response if self._deferral else interaction.response.edit_message)
        self._answered = True

    def _post(self, message: int, edit: Callable[..., Awaitable[discord.Message]], reply: Reply) -> Post:
        return Post(message, self.interaction.channel_id or 0, edit, self._token_dies, reply.private)

    def _original(self, message: int | None, reply: Reply) -> Post | None:
        """Returns the post of the first answer, or of the message that a press has updated."""
        return self._post(message, self.interaction.edit_original_response, reply) if message else None

    async def _respond(self, reply: Reply) -> Post | None:
        interaction, voice = self.interaction, self._voice_for(reply)
        try:
            if reply.in_place:
                await twice(lambda: interaction.response.edit_message(**edit_options(reply, voice)))
                return self._original(interaction.message.id if interaction.message else None, reply)
            sent = await twice(lambda: interaction.response.send_message(**send_options(reply, voice)))
            return self._original(sent.message_id, reply)
        except discord.HTTPException as error:
            # Discord took the answer but reported an error, and then refused the retry.
            if error.code != _ALREADY_ANSWERED:
                raise
        with suppress(*NETWORK_ERRORS):
            return self._original((await interaction.original_response()).id, reply)
        return None

    async def _finish(self, reply: Reply, placeholder: Placeholder) -> Post | None:
        """Answers after a deferral."""
        interaction, voice = self.interaction, self._voice_for(reply)
        fits = placeholder == ("private" if reply.private else "public")
        # An edit notifies nobody, so a ping needs a message of its own.
        if reply.in_place or (fits and not reply.ping):
            edited = await twice(lambda: interaction.edit_original_response(**edit_options(reply, voice)))
            return self._original(edited.id, reply)
        if placeholder == "none":
            return await self._follow_up(reply)
        # A deferral fixes its privacy, and the first follow-up would inherit it. So fill it, then remove it.
        await twice(lambda: interaction.edit_original_response(content="…"))
        post = await self._follow_up(reply if reply.private else self._signed(reply))
        with suppress(*NETWORK_ERRORS):
            await interaction.delete_original_response()
        return post

    def _signed(self, reply: Reply) -> Reply:
        """Adds who used the command. Discord says that only above the first answer, which is about to be removed."""
        member, command = self.interaction.user.id, self.interaction.command
        name = CommandName(command.qualified_name) if command else ""
        used = msg("{member} used {command}", member=mention(member), command=name)
        return replace(reply, content=stacked(used, reply.content))

    async def _follow_up(self, reply: Reply) -> Post:
        webhook = self.interaction.followup
        message = await webhook.send(wait=True, **send_options(reply, self._voice_for(reply)))
        return self._post(message.id, partial(webhook.edit_message, message.id), reply)

    def _start_deferring(self, *, private: bool = True) -> "asyncio.Task[Placeholder]":
        """A public placeholder shows the options typed, so it is private until the answer is known to be public."""
        self._deferral = self._deferral or asyncio.create_task(self._defer(private))
        return self._deferral

    async def _defer(self, private: bool) -> Placeholder:
        interaction = self.interaction
        is_command = interaction.type is discord.InteractionType.application_command
        try:
            await twice(lambda: interaction.response.defer(ephemeral=is_command and private))
        except NETWORK_ERRORS as error:
            log.warning("Could not defer: %s", error)
            self.expired = getattr(error, "code", 0) != _ALREADY_ANSWERED
        if not is_command:
            return "none"
        return "private" if private else "public"
