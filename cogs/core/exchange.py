"""One interaction, from its arrival to its answer."""

import asyncio
import logging
from contextlib import suppress

import discord
from discord import Interaction

from cogs.core.boards import Boards
from cogs.core.network import NETWORK_ERRORS, twice
from cogs.core.payloads import edit_options, send_options
from cogs.ui.cards import Reply
from db.database import Database
from rules.errors import Refusal
from rules.randomness import Dice

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.5
"""Half of the 3 seconds that Discord waits, which leaves the rest for the network."""
_ALREADY_ANSWERED = 40060
_MAY_NAME_A_SECRET = ("secret", "hidden", "npc", "character", "target", "against", "values")


class Exchange:
    """Defers by itself when the answer is slow, and then still delivers it with the right privacy."""

    def __init__(self, interaction: Interaction, db: Database, dice: Dice, boards: Boards) -> None:
        self.interaction, self.db, self.dice, self.boards = interaction, db, dice, boards
        self.saved = False
        self._answered = False
        self._deferral: asyncio.Task[bool | None] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def watch_deadline(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(PATIENCE_SECONDS, self._start_deferring)

    def stop_watching(self) -> None:
        if self._timer:
            self._timer.cancel()

    async def send(self, reply: Reply) -> int | None:
        """Answers, or follows up on the answer. Returns the id of a new message."""
        self.stop_watching()
        if self._answered:
            return await self._follow_up(reply)
        message = await (self._finish(reply, await self._deferral) if self._deferral else self._respond(reply))
        # Only now: after a failure the apology is still the first answer, and must not inherit a public deferral.
        self._answered = True
        return message

    async def open_form(self, form: discord.ui.Modal) -> None:
        self.stop_watching()
        if self._deferral:
            raise Refusal("I was too slow to open the form. Please press the button again.")
        await self.interaction.response.send_modal(form)
        self._answered = True

    async def _respond(self, reply: Reply) -> int | None:
        interaction = self.interaction
        try:
            if reply.in_place:
                await twice(lambda: interaction.response.edit_message(**edit_options(reply)))
                return None
            return (await twice(lambda: interaction.response.send_message(**send_options(reply)))).message_id
        except discord.HTTPException as error:
            # Discord took the answer but reported an error, and then refused the retry.
            if error.code != _ALREADY_ANSWERED:
                raise
        with suppress(*NETWORK_ERRORS):
            return (await interaction.original_response()).id
        return None

    async def _finish(self, reply: Reply, thinking_privately: bool | None) -> int:
        """Answers after a deferral."""
        interaction = self.interaction
        # An edit notifies nobody, so a ping needs a message of its own.
        if reply.in_place or (thinking_privately == reply.private and not reply.ping):
            return (await twice(lambda: interaction.edit_original_response(**edit_options(reply)))).id
        if thinking_privately is None:
            return await self._follow_up(reply)
        # A deferral fixes its privacy, and the first follow-up would inherit it. So fill it, then remove it.
        await twice(lambda: interaction.edit_original_response(content="…"))
        message = await self._follow_up(reply)
        with suppress(*NETWORK_ERRORS):
            await interaction.delete_original_response()
        return message

    async def _follow_up(self, reply: Reply) -> int:
        return int((await self.interaction.followup.send(wait=True, **send_options(reply))).id)

    def _start_deferring(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> bool | None:
        """Whether the placeholder is private. A press is deferred silently, and has none."""
        interaction = self.interaction
        private = self._expects_privacy() if interaction.type is discord.InteractionType.application_command else None
        try:
            await twice(lambda: interaction.response.defer(ephemeral=bool(private)))
        except NETWORK_ERRORS as error:
            log.warning("Could not defer: %s", error)
        return private

    def _expects_privacy(self) -> bool:
        """A public placeholder shows the options typed, so when in doubt it is private."""
        command, options = self.interaction.command, self.interaction.namespace
        always = command is not None and command.extras.get("private")
        return bool(
            always or options.mode in ("secret", "blind") or any(getattr(options, name) for name in _MAY_NAME_A_SECRET)
        )
