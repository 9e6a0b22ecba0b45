"""The gateway: one shard's websocket, with a session that outlives a dropped connection."""

import asyncio
import contextlib
import zlib
from collections import deque

from aiohttp import WSMsgType, web
from msgspec import json

from . import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11


class Gateway:
    def __init__(self, discord):
        self.identifies = 0
        self.resumes = 0
        self.identity = None  # What the bot last identified with: its intents, for one.
        self.connected = asyncio.Event()  # Set once the bot has read everything up to its guilds.
        self._discord = discord
        self._session = None
        self._sequence = 0
        self._backlog = deque(maxlen=2000)
        self._live = None

    def dispatch(self, event, data):
        """Send an event. One that finds the connection down is replayed when the bot resumes."""
        self._sequence += 1
        frame = {"t": event, "s": self._sequence, "op": DISPATCH, "d": data}
        self._backlog.append(frame)
        if self._live:
            self._live.send(frame)

    def repeat(self):
        """Deliver the last event once more."""
        self.dispatch(self._backlog[-1]["t"], self._backlog[-1]["d"])

    def drop(self, *, resumable=True):
        """Cut the connection without a goodbye. If not `resumable`, the bot must identify again."""
        if not resumable:
            self._session = None
        self.connected.clear()
        connection, self._live = self._live, None
        if connection:
            connection.transport.abort()

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        connection = _Connection(request, socket)
        connection.send({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(connection, json.decode(frame.data))
        finally:
            connection.writer.cancel()
            if self._live is connection:
                self._live = None
                self.connected.clear()
        return socket

    async def _receive(self, connection, frame):
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            connection.send({"op": HEARTBEAT_ACK})
            if self._live is connection:
                self.connected.set()
        elif op in (IDENTIFY, RESUME):
            if data["token"] != self._discord.token:
                await connection.socket.close(code=4004)
            elif op == IDENTIFY:
                self._identify(connection, data)
            else:
                self._resume(connection, data)
            if self._live is connection:
                # The bot answers in order, so its heartbeat proves that it has read all the above.
                connection.send({"op": HEARTBEAT})

    def _identify(self, connection, data):
        self.identifies += 1
        self.identity, self._live = data, connection
        self._session, self._sequence = payloads.snowflake(), 0
        self._backlog.clear()
        guilds = self._discord.world.joined()
        ready = {
            "v": 10,
            "user": payloads.BOT,
            "application": {"id": payloads.APPLICATION_ID, "flags": 0},
            "guilds": [{"id": guild["id"], "unavailable": True} for guild in guilds],
            "session_id": self._session,
            "resume_gateway_url": self._discord.gateway_url,
            "shard": data.get("shard", [0, 1]),
        }
        self.dispatch("READY", ready)
        for guild in guilds:
            if not guild.get("unavailable"):
                self.dispatch("GUILD_CREATE", guild | {"unavailable": False})

    def _resume(self, connection, data):
        if data["session_id"] != self._session:
            connection.send({"op": INVALID_SESSION, "d": False})
            return
        self.resumes += 1
        self._live = connection
        for frame in self._backlog:
            if frame["s"] > data["seq"]:
                connection.send(frame)
        self.dispatch("RESUMED", {})


class _Connection:
    """Writes frames in order, and compresses them as Discord does, since unpacking costs the bot CPU."""

    def __init__(self, request, socket):
        self.socket = socket
        self.transport = request.transport
        self._zlib = zlib.compressobj(1) if request.query.get("compress") == "zlib-stream" else None
        self._outbox = asyncio.Queue()
        self.writer = asyncio.create_task(self._write())

    def send(self, frame):
        self._outbox.put_nowait(json.encode(frame))

    async def _write(self):
        with contextlib.suppress(ConnectionError):
            while data := await self._outbox.get():
                if self._zlib:
                    await self.socket.send_bytes(self._zlib.compress(data) + self._zlib.flush(zlib.Z_SYNC_FLUSH))
                else:
                    await self.socket.send_str(data.decode())
