"""One interaction, and everything that the bot has answered to it."""

import asyncio
import time

from . import payloads
from .messages import flatten

PLACEHOLDER = "…"


class Unanswered(AssertionError):
    """The bot missed the deadline, never finished a deferred answer, or exited."""


class Answer:
    def __init__(self, member, kind, label, source):
        self.id = payloads.snowflake(member.seconds_late)
        self.member = member
        self.kind = kind
        self.label = label
        self.source = source  # The message whose button, menu or form this came from.
        self.original_id = None  # What "@original" means for this interaction.
        self.deferred = False
        self.message = None  # The reply or the updated message, as this interaction last left it.
        self.followups = []  # Further messages, after `message`.
        self.form = None
        self.choices = None
        self.seconds = None  # Until the first answer, which may be a deferral.
        self.total_seconds = None  # Until the real one.
        self.started = time.perf_counter() - member.seconds_late
        self.followup_ids = set()  # The messages that its token can edit by their id.
        self._error = None
        self._acknowledged = asyncio.Event()
        self._finished = asyncio.Event()

    def __repr__(self):
        return f"<Answer to {self.label}: {self.text!r}>"

    @property
    def private(self):
        return self.message is not None and self.message.private

    @property
    def updated(self):
        """Whether the answer changed the message that was clicked, and not sent a new one."""
        return None not in (self.message, self.source) and self.message.id == self.source.id

    @property
    def text(self):
        lines = [message.text for message in (self.message, *self.followups) if message]
        lines += flatten(self.form or [])
        return "\n".join(lines + [choice["name"] for choice in self.choices or ()])

    @property
    def files(self):
        messages = [message for message in (self.message, *self.followups) if message]
        return {name: content for message in messages for name, content in message.files.items()}

    async def acknowledged(self, timeout):
        return await self._wait(self._acknowledged, timeout, "was not answered")

    async def finished(self, timeout=15):
        return await self._wait(self._finished, timeout, "was deferred, and not finished")

    async def _wait(self, event, timeout, complaint):
        if not event.is_set():
            try:
                async with asyncio.timeout(timeout):
                    await event.wait()
            except TimeoutError:
                raise Unanswered(f"{self.label} {complaint} within {timeout} s") from None
        if self._error:
            raise self._error
        return self

    def acknowledge(self):
        self.seconds = time.perf_counter() - self.started
        self._acknowledged.set()

    def receive(self, message):
        """Take a message that was sent or edited through this interaction."""
        if self.message is None:
            # A deferral with the wrong privacy is edited to a placeholder, and the answer follows it.
            if not (self.deferred and message.text == PLACEHOLDER):
                self.message = message
                self.finish()
        elif message.id == self.message.id:
            self.message = message
        elif message.id in (ids := [followup.id for followup in self.followups]):
            self.followups[ids.index(message.id)] = message
        else:
            self.followups.append(message)

    def finish(self):
        self.total_seconds = time.perf_counter() - self.started
        self._finished.set()

    def fail(self, error):
        if not self._finished.is_set():
            self._error = error
            self._acknowledged.set()
            self._finished.set()
