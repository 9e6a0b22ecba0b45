"""One interaction, from its arrival to its answer."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import Literal

import discord
from discord import Interaction

from cogs.core.memory import Memory
from cogs.core.network import NETWORK_ERRORS, twice
from cogs.core.payloads import edit_options, send_options
from cogs.core.posts import TOKEN_SECONDS, Post
from cogs.locales import ENGLISH, voice_of
from cogs.ui.cards import Reply
from cogs.ui.forms import Form, modal_of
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
    """Defers by itself when the answer is slow, and then still delivers it with the right privacy."""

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
        return own or voice_of(self.language) or voice_of(interaction.guild_locale) or ENGLISH

    def _voice_for(self, reply: Reply) -> Voice:
        pressed = self.interaction.message
        return self.voice(pressed.flags.ephemeral if reply.in_place and pressed else reply.private)

    async def edit(self, post: Post, reply: Reply) -> bool:
        """Replaces an earlier message. False if that is out of reach."""
        options = edit_options(reply, self.voice(post.private))
        return await self.memory.editor.edit(self.interaction.client, post, options)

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
            return self._post(await self._follow_up(reply), reply)
        if reply.file and len(reply.file[1]) > _QUICK_UPLOAD:
            self._start_deferring(private=reply.private)
        message = await (self._finish(reply, await self._deferral) if self._deferral else self._respond(reply))
        # Only now: after a failure the apology is still the first answer.
        self._answered = True
        return self._post(message, reply)

    async def open_form(self, form: Form) -> None:
        self.stop_watching()
        if self._deferral:
            raise Refusal(msg("I was too slow to open the form. Please press the button again."))
        await self.interaction.response.send_modal(modal_of(form, self.voice(private=True).plain))
        self._answered = True

    def _post(self, message: int | None, reply: Reply) -> Post | None:
        if message is None:
            return None
        interaction = self.interaction
        return Post(message, interaction.channel_id or 0, interaction.token, self._token_dies, reply.private)

    async def _respond(self, reply: Reply) -> int | None:
        interaction = self.interaction
        try:
            if reply.in_place:
                await twice(lambda: interaction.response.edit_message(**edit_options(reply, self._voice_for(reply))))
                return interaction.message.id if interaction.message else None
            return (
                await twice(lambda: interaction.response.send_message(**send_options(reply, self._voice_for(reply))))
            ).message_id
        except discord.HTTPException as error:
            # Discord took the answer but reported an error, and then refused the retry.
            if error.code != _ALREADY_ANSWERED:
                raise
        with suppress(*NETWORK_ERRORS):
            return (await interaction.original_response()).id
        return None

    async def _finish(self, reply: Reply, placeholder: Placeholder) -> int:
        """Answers after a deferral."""
        interaction = self.interaction
        fits = placeholder == ("private" if reply.private else "public")
        # An edit notifies nobody, so a ping needs a message of its own.
        if reply.in_place or (fits and not reply.ping):
            return (
                await twice(lambda: interaction.edit_original_response(**edit_options(reply, self._voice_for(reply))))
            ).id
        if placeholder == "none":
            return await self._follow_up(reply)
        # A deferral fixes its privacy, and the first follow-up would inherit it. So fill it, then remove it.
        await twice(lambda: interaction.edit_original_response(content="…"))
        message = await self._follow_up(reply)
        with suppress(*NETWORK_ERRORS):
            await interaction.delete_original_response()
        return message

    async def _follow_up(self, reply: Reply) -> int:
        return int((await self.interaction.followup.send(wait=True, **send_options(reply, self._voice_for(reply)))).id)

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
