"""A server in simcord with the real bot on it. Each action must be answered, and within Discord's limits."""

import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager

import discord
import simcord

from bot import Config, Threefold
from rules.base.errors import Refusal
from tests.support import limits
from tests.support.dice import ScriptedDice

_FIRST_ID = 1456074443980800000
_SUBCOMMAND, _UPDATE = 1, 7
_BOUNDS = ("min_value", "max_value", "min_length", "max_length")
TEXT_KEYS = ("content", "title", "description", "name", "value", "text", "label", "placeholder")


def flatten(payload, keys=True):
    """Every text that a payload shows, line by line. `keys` are the values of menus, suggestions and text boxes."""
    if isinstance(payload, list):
        return [line for item in payload for line in flatten(item, keys)]
    if not isinstance(payload, dict):
        return []
    own = [limits.as_drawn(payload[key]) for key in TEXT_KEYS if isinstance(payload.get(key), str) and payload[key]]
    if not keys and payload.get("type") == limits.TEXT_INPUT and "custom_id" in payload:
        return [payload.get("placeholder") or ""]
    if not keys and ("options" in payload or "choices" in payload):
        offered = payload.get("options") or payload.get("choices") or []
        return own + [each.get("label") or each["name"] for each in offered]
    return own + flatten(list(payload.values()), keys)


class Message:
    """A live view of one message from the bot."""

    def __init__(self, table, handle):
        self.table, self.handle, self.id = table, handle, handle.id

    @property
    def private(self):
        return self.handle.ephemeral

    @property
    def raw(self):
        """The text with its markdown."""
        embeds = [embed.to_dict() for embed in self.handle.embeds]
        return "\n".join(flatten([{"content": self.handle.content}, *embeds]))

    @property
    def text(self):
        return self.raw.replace("**", "")

    @property
    def controls(self):
        return [control for row in self.handle.components for control in row["components"]]

    @property
    def buttons(self):
        return [control["label"] for control in self.controls if control["type"] == 2 and not control.get("disabled")]

    @property
    def files(self):
        return {file.filename: self.table.env.backend.cdn.get(file.url) for file in self.handle.attachments}

    def menu(self, prompt):
        return next(control for control in self.controls if control.get("placeholder", "").startswith(prompt))


class Answer:
    """What one interaction brought. `message` is the first public one, else the first."""

    def __init__(self, table, result, requests):
        self.result, self.requests, self.form = result, requests, result.modal
        callback = next(request.json for request in requests if request.path.endswith("/callback"))
        self.redrawn = callback["type"] == _UPDATE and not limits.changes_a_message(callback.get("data") or {})
        handles = (None if self.redrawn else result.response, *result.followups)
        self.messages = [Message(table, handle) for handle in handles if handle]
        self.first = self.messages[0] if self.messages else None
        self.message = next((message for message in self.messages if not message.private), self.first)
        self.text = "\n".join(message.text for message in self.messages)
        self.public = "\n".join(message.text for message in self.messages if not message.private)
        self.private = bool(self.messages) and all(message.private for message in self.messages)
        self.refused = self.text.startswith("⚠️")

    @property
    def pinged(self):
        sent = [request.json.get("data", request.json) for request in self.requests if request.json]
        return [int(id) for body in sent for id in body.get("allowed_mentions", {}).get("users", [])]

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return self.text


class Player:
    """Calling one runs a slash command, which must not be refused. `refused` is for those that must."""

    def __init__(self, table, actor, channel):
        self.table, self.actor, self.channel, self.id = table, actor, channel, actor.id
        self.received = []

    def at(self, channel):
        elsewhere = Player(self.table, self.actor, channel)
        elsewhere.received = self.received
        return elsewhere

    async def __call__(self, command, /, **options):
        return accepted(await self._slash(command, options))

    async def refused(self, command, /, **options):
        return refusal(await self.attempt(command, **options))

    async def attempt(self, command, /, **options):
        """Sends even what is outside an option's bounds, as a client with outdated commands would."""
        with self.table.without_bounds(command):
            return await self._slash(command, options)

    async def _slash(self, command, options):
        place = () if self.channel is None else (self.channel,)
        return await self._act(self.actor.slash(*place, command, **options))

    async def press(self, where, label):
        return accepted(await self._act(self.actor.click(message_of(where).handle, label=label)))

    async def press_refused(self, where, label):
        return refusal(await self._act(self.actor.click(message_of(where).handle, label=label)))

    async def pick(self, where, prompt, *labels):
        """Picks the options whose labels start so, in the first menu whose prompt does."""
        menu = message_of(where).menu(prompt)
        values = [next(o["value"] for o in menu["options"] if o["label"].startswith(label)) for label in labels]
        return await self.use(message_of(where), menu, values)

    async def use(self, message, control, values=None):
        """Presses a button, or picks these values in a menu, whatever their labels say."""
        if values is None:
            return await self._act(self.actor.click(message.handle, custom_id=control["custom_id"]))
        return await self._act(self.actor.select(message.handle, values, custom_id=control["custom_id"]))

    async def submit(self, answer, **values):
        return await self._act(self.actor.submit_modal(answer.result, values))

    async def suggest(self, command, option, typed="", /, **filled):
        start = len(self.table.env.http_requests)
        choices = await self.actor.autocomplete(self.channel, command, option, typed, **filled)
        assert self.table.check_requests(start), "the autocomplete was not answered"
        self.received += flatten(choices)
        return [choice["value"] for choice in choices]

    async def _act(self, action):
        start = len(self.table.env.http_requests)
        result = await action
        assert result.acknowledged, "the interaction was not answered"
        answer = Answer(self.table, result, self.table.check_requests(start))
        assert "something went wrong" not in answer, "the bot logged a bug"
        self.table.note(self, answer)
        return answer

    @property
    def seen(self):
        """Everything that ever reached this member: messages, edits, forms, suggestions and files."""
        return "\n".join(self.received + self.table.public)


def message_of(where):
    return where.message if isinstance(where, Answer) else where


def accepted(answer):
    assert not answer.refused, answer.text
    return answer


def refusal(answer):
    assert answer.refused and answer.private, answer.text
    return answer.text


class Table:
    def __init__(self, env, config, dice):
        self.env, self.config, self.dice = env, config, dice
        self.public, self.messages = [], []
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        self._managers = self.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        self.gm, self.ann, self.bo = self.member("gm", manager=True), self.member("ann"), self.member("bo")

    def member(self, name, *, manager=False, roles=()):
        roles = [*roles, self._managers] if manager else list(roles)
        return Player(self, self.guild.add_member(self.env.create_user(name), roles=roles), self.channel)

    def speak(self, *, members, server):
        """The languages of every member's client, and of the server, as Discord names them."""
        self.env.bot.locales.update(locale=members, guild_locale=server)

    def another_server(self):
        return Table(self.env, self.config, self.dice)

    def in_direct_messages(self):
        return Player(self, self.env.create_user("stranger"), None)

    @property
    def tracker(self):
        return next(message for message in reversed(self.messages) if "Next turn" in message.buttons)

    async def restart(self):
        await self.env.bot.db.close()
        await self.env.restart_bot(make_bot(self.config, self.dice, self.env.bot.locales))

    def registered_commands(self):
        return [command for scope in self.env.backend.commands.values() for command in scope.values()]

    def registered_options(self):
        """Each option as Discord holds it, after its command's whole name."""
        for command in self.registered_commands():
            for part in command.get("options") or ():
                if part["type"] == _SUBCOMMAND:
                    yield from ((f"{command['name']} {part['name']}", option) for option in part.get("options") or ())
                else:
                    yield command["name"], part

    @contextmanager
    def without_bounds(self, command):
        options = [option for name, option in self.registered_options() if name == command]
        lifted = [{key: option.pop(key) for key in _BOUNDS if key in option} for option in options]
        try:
            yield
        finally:
            for option, bounds in zip(options, lifted, strict=True):
                option.update(bounds)

    def sql(self, statement, *parameters):
        with closing(sqlite3.connect(self.config.database)) as connection, connection:
            return connection.execute(statement, parameters).fetchall()

    def dump(self):
        with closing(sqlite3.connect(self.config.database)) as connection:
            return "\n".join(connection.iterdump())

    def shown(self):
        """Every text that anyone could read so far, but for the values that are sent back as typed."""
        payloads = [request.json for request in self.env.http_requests if not request.path.endswith("/commands")]
        files = [data for each in self.messages for name, data in each.files.items() if name.endswith(".txt")]
        return [*flatten(payloads, keys=False), *(data.decode() for data in files)]

    def check_requests(self, start):
        requests = self.env.http_requests[start:]
        for request in requests:
            if request.path.endswith("/callback"):
                limits.check_callback(request.json)
            elif request.json:
                limits.check_message(request.json)
            edited = request.method == "PATCH" and int(request.path.rpartition("/")[2].replace("@original", "0"))
            if any(message.id == edited and not message.private for message in self.messages):
                self.public += flatten(request.json)
        return requests

    def note(self, player, answer):
        player.received += flatten(answer.form)
        for message in answer.messages:
            texts = [
                message.raw,
                *flatten(message.controls),
                *(data.decode(errors="replace") for data in message.files.values()),
            ]
            (player.received if message.private else self.public).extend(texts)
            if all(message.id != known.id for known in self.messages):
                self.messages.append(message)


def make_bot(config, dice, locales=None):
    """`locales` may change later, and says what Discord sends as `locale` and `guild_locale`."""
    bot = Threefold(config, dice)
    bot.shard_count = 1
    bot.locales = {} if locales is None else locales
    parsers = bot._connection.parsers
    parse = parsers["INTERACTION_CREATE"]
    # simcord leaves out who installed the application.
    parsers["INTERACTION_CREATE"] = lambda data: parse(
        data | bot.locales | {"authorizing_integration_owners": {"0": data.get("guild_id", "0")}}
    )
    return bot


def _continue_ids_at(backend, number):
    """Gives the server and its members the ids that they have in the released dumps, and new messages later ones."""
    backend._sequences.clear()
    backend._reserved_ids = set(range(_FIRST_ID, _FIRST_ID + number))


@asynccontextmanager
async def open_table(database, dice=None, commands_per_minute=0):
    config, dice = Config(database=database, commands_per_minute=commands_per_minute), dice or ScriptedDice()
    env = simcord.Env(make_bot(config, dice))
    try:
        await env.start()
        _continue_ids_at(env.backend, 28)
        table = Table(env, config, dice)
        _continue_ids_at(env.backend, 1000)
        yield table
    finally:
        await env.shutdown()
        # simcord never closes the bot, and an open connection's thread would hang the exit.
        await env.bot.db.close()
    faults = [error for error in env.errors if not isinstance(getattr(error, "original", error), Refusal)]
    if faults:
        raise ExceptionGroup("The bot failed", faults)
