"""The loopback server as tests and benchmarks see it."""

import asyncio
import os
import sys
import tempfile
from pathlib import Path

from aiohttp import web

from . import application, payloads, routes
from .answer import Unanswered
from .faults import Faults
from .gateway import Gateway
from .member import Member
from .messages import Messages, Recent
from .process import BotExited, BotProcess
from .rest import Rest
from .world import World

BOT_SCRIPT = Path(__file__).parents[3] / "bot.py"
HOME = "Tavern"


class Loopback:
    """`keep` bounds the requests, messages and interactions remembered: set it well above those in flight."""

    token = "loopback-token"

    def __init__(self, *, check_limits=True, keep=None, deadline=3):
        self.deadline = deadline
        self.commands = {}  # Guild id, or None for global, to commands by name.
        self.answers = Recent(keep)  # By interaction token.
        self.application = application.Application()
        self.private_channels = set()  # Commands work there, and the bot has no access.
        self.faults = Faults()
        self.gateway = Gateway(self)
        self.world = World(self.gateway.dispatch)
        self.store = Messages(self, keep)
        self._rest = Rest(self, keep, check_limits)
        self.requests, self.violations = self._rest.requests, self._rest.violations
        self._bots = []
        self.world.channel(HOME, "table")

    async def __aenter__(self):
        self._folder = tempfile.TemporaryDirectory()
        self._runner = web.ServerRunner(web.Server(self._serve, access_log=None), shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        self.url, self.gateway_url = f"http://127.0.0.1:{self.port}", f"ws://127.0.0.1:{self.port}/"
        return self

    async def __aexit__(self, kind, error, traceback):
        for bot in self._bots:
            await bot.close()
        await self._runner.cleanup()
        self._folder.cleanup()
        if error and self._bots:
            error.add_note(f"The bot's output ends:\n{self._bots[-1].output[-4000:]}")
        assert error or not self.violations, "\n".join(self.violations)

    async def start_bot(
        self,
        *,
        database=None,
        env=None,
        target=BOT_SCRIPT,
        python=sys.executable,
        args=(),
        cwd=None,
        timeout=30,
        wait=True,
    ):
        """Start a bot and `wait` until it can take commands. In `env`, None unsets a variable."""
        assert all(bot.exited.done() for bot in self._bots), "one bot at a time: use a second Loopback"
        folder = Path(self._folder.name)  # Also the working folder, so that no real .env is found.
        settings = {
            "DISCORD_TOKEN": self.token,
            "DATABASE_PATH": Path(database or folder / "bot.db").absolute(),
            "COMMANDS_PER_MINUTE": 0,
            "DEV_GUILD_ID": None,
            "LOG_LEVEL": None,
            "PYTHONUNBUFFERED": 1,
        }
        env = {key: str(value) for key, value in {**os.environ, **settings, **(env or {})}.items() if value is not None}
        arguments = [self.port, Path(target).absolute(), *args]
        self.gateway.drop(resumable=False)
        bot = await BotProcess.start(python, arguments, env, cwd or folder, folder / f"{len(self._bots)}.log")
        self._bots.append(bot)
        bot.exited.add_done_callback(self._abandon_answers)
        if not wait:
            return bot
        ready = asyncio.create_task(self.gateway.connected.wait())
        await asyncio.wait([ready, bot.exited], timeout=timeout, return_when=asyncio.FIRST_COMPLETED)
        ready.cancel()
        if bot.exited.done():
            raise BotExited(bot.exited.result(), bot.output)
        assert self.gateway.connected.is_set(), f"the bot was not ready in {timeout} s:\n{bot.output}"
        return bot

    def member(self, name, *, manage=False, guild=HOME, channel="table", thread=None, roles=()):
        """One name is one user everywhere. A number is taken as the id. `guild=None` is a direct message."""
        user = payloads.user(self.world.id("user", name), str(name))
        role_ids = [self.role(role, guild)["id"] for role in roles]
        data = payloads.member(user, role_ids, payloads.MANAGER if manage else payloads.EVERYONE)
        place = self.world.direct_channel(user) if guild is None else self.world.channel(guild, channel, thread)
        return Member(self, data, place)

    @property
    def calls(self):
        """How many requests the bot has made, whatever `keep` has forgotten."""
        return self._rest.calls

    def role(self, name, guild=HOME):
        return self.world.role(guild, name)

    def remove_guild(self, guild=HOME, *, unavailable=False):
        self.world.remove_guild(guild, unavailable)

    def restore_guild(self, guild=HOME):
        self.world.restore_guild(guild)

    def expire_tokens(self):
        """As if a quarter of an hour had passed since every interaction so far."""
        for answer in self.answers.values():
            answer.started -= routes.TOKEN_SECONDS

    def current(self, message):
        """The latest state of a message, or None once it is deleted."""
        return self.store.by_id[message.id]

    def messages(self, member):
        """What this member now sees in their channel, oldest first."""
        seen = [m for m in self.store.by_id.values() if m and int(m.data["channel_id"]) == member.channel_id]
        seen = [m for m in seen if not m.private or m.data["interaction_metadata"]["user"] == member.user]
        return sorted(seen, key=lambda message: message.id)

    def names_its_sender(self, message):
        """Whether a reader can tell whose command this answers. A follow-up shows that only by its first answer."""
        cause = message.data["interaction_metadata"]
        first = int(cause.get("original_response_message_id", message.id))
        return self.store.by_id[first] is not None or f"<@{cause['user']['id']}>" in message.data["content"]

    async def quiet(self, seconds=0.2, timeout=30):
        """Wait until the bot has sent nothing for `seconds`, and owes no first retry."""
        await asyncio.wait_for(self._rest.quiet(seconds), timeout)

    async def interact(self, answer, payload, finish):
        if not self._bots or self._bots[-1].exited.done():
            raise Unanswered(f"{answer.label}: the bot is not running")
        token = f"{answer.id}-{'t' * 190}"  # As long as a real one.
        self.answers[token] = answer
        if answer.source:  # Brings back a message that `keep` has pushed out.
            self.store.by_id[answer.source.id] = self.store.by_id.get(answer.source.id, answer.source)
        self.gateway.dispatch("INTERACTION_CREATE", payload | {"token": token})
        await answer.acknowledged(self.deadline)
        return await answer.finished() if finish else answer

    def _abandon_answers(self, _):
        for answer in self.answers.values():
            answer.fail(Unanswered(f"{answer.label}: the bot exited"))

    async def _serve(self, http):
        if http.path == "/":
            return await self.gateway.serve(http)
        if http.path.startswith("/attachments/"):
            content = self.store.uploads.get(http.path.split("/")[2])
            return web.Response(status=404 if content is None else 200, body=content)
        return await self._rest.serve(http)
