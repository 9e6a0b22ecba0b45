"""Letting each interaction in or turning it away, and reporting every error."""

import asyncio
import logging
import math
import time
from contextlib import suppress
from typing import Any

import discord
from discord import Interaction, app_commands

from cogs.core.calls import exchange, send
from cogs.core.exchange import PATIENCE_SECONDS, Exchange
from cogs.core.flood import FloodGate
from cogs.core.lateness import Lateness
from cogs.core.memory import Memory
from cogs.core.network import NETWORK_ERRORS
from cogs.ui.cards import refusal
from db.engine.database import Database
from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.recent import Recent
from rules.base.words import msg, plural

log = logging.getLogger(__name__)

_REMEMBERED = 4096


class Admission:
    """Decides whether an interaction is handled, and keeps track of those in flight."""

    def __init__(self, db: Database, dice: Dice, commands_per_minute: int) -> None:
        self._db, self._dice, self.memory = db, dice, Memory()
        self.lateness = Lateness()
        self._gate = FloodGate(commands_per_minute)
        self._seen: Recent[int, None] = Recent(_REMEMBERED)
        self._working: set[asyncio.Task[Any]] = set()
        self._closing = False

    async def admit(self, interaction: Interaction) -> bool:
        """False if the interaction is not to be handled, in which case it has had its answer."""
        current = interaction.extras["exchange"] = Exchange(interaction, self._db, self._dice, self.memory)
        if interaction.type is discord.InteractionType.autocomplete:
            self._track(current)
            return not self._closing
        if self._is_repeat(interaction.id):
            return False
        self._track(current)
        if self._closing:
            await report(interaction, Refusal(msg("I am restarting, and nothing was changed. Try again in a moment.")))
            return False
        if wait := self._gate.wait_for(interaction.user.id, time.monotonic()):
            await report(interaction, _too_fast(math.ceil(wait)))
            return False
        patience = PATIENCE_SECONDS - self.lateness.of(interaction)
        if patience > 0:
            current.defer_after(patience)
            return True
        # Its token may be dead. The member would then get no answer and try again, so ask before changing anything.
        if in_time := await current.acknowledge():
            self.lateness.was_in_time(interaction)
        return in_time

    async def close(self, seconds: float) -> None:
        """Turns new work away, and gives what is in flight this long to finish."""
        self._closing = True
        if self._working:
            await asyncio.wait(self._working, timeout=seconds)
        for task in self._working:
            task.cancel()

    def _is_repeat(self, id: int) -> bool:
        """A resumed gateway can deliver an event again."""
        if id in self._seen:
            return True
        self._seen[id] = None
        return False

    def _track(self, current: Exchange) -> None:
        def finished(task: asyncio.Task[Any]) -> None:
            self._working.discard(task)
            current.stop_watching()
            # The two refer to each other, and would otherwise wait for the garbage collector.
            current.interaction.extras.clear()

        if task := asyncio.current_task():
            self._working.add(task)
            task.add_done_callback(finished)


class Tree(app_commands.CommandTree[discord.Client]):
    """discord.py's command tree, with every command and its errors passed through the admission."""

    admission: Admission

    async def interaction_check(self, interaction: Interaction, /) -> bool:
        return await self.admission.admit(interaction)

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        if interaction.type is not discord.InteractionType.autocomplete:
            await report(interaction, error.original if isinstance(error, app_commands.CommandInvokeError) else error)


async def report(interaction: Interaction, error: BaseException) -> None:
    """Tells the member privately. Anything but a refusal is logged, and gets a plain apology."""
    if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        error = Refusal(msg("That command has changed. Restart Discord to get the new one."))
    if not isinstance(error, Refusal):
        if isinstance(error, NETWORK_ERRORS):
            log.warning("Discord did not take a reply: %s", error)
        else:
            log.error("A command or button failed", exc_info=error)
        saved = exchange(interaction).saved
        result = msg("It was saved, but I could not show it.") if saved else msg("Nothing was changed.")
        error = Refusal(msg("Sorry, something went wrong on my side."), result)
    with suppress(*NETWORK_ERRORS):
        await exchange(interaction).take_back_pick()
    with suppress(*NETWORK_ERRORS):
        await send(interaction, refusal(error))


def _too_fast(seconds: int) -> Refusal:
    wait = plural("Try again in {count} second.", "Try again in {count} seconds.", seconds)
    return Refusal(msg("That is faster than I take commands from one member."), wait)
