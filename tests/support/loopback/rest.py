"""Takes each HTTP request through the record, the faults and the limits, to its route."""

import asyncio
import time
from collections import deque
from dataclasses import dataclass, field

from aiohttp import web
from msgspec import json

from . import payloads
from .answer import Answer
from .errors import UNAUTHORIZED, ApiError
from .routes import ROUTES

# discord.py wants this exact type, and takes a 429 without Via for a ban.
HEADERS = {"Content-Type": "application/json", "Via": "1.1 google"}


@dataclass
class Request:
    route: str
    path: str
    ids: dict
    answer: Answer | None
    body: object = None
    files: dict = field(default_factory=dict)
    status: int | None = None
    at: float = field(default_factory=time.perf_counter)


class Rest:
    def __init__(self, discord, keep, check_limits):
        self.requests = deque(maxlen=keep)
        self.violations = []
        self.calls = 0
        self._discord = discord
        self._check_limits = check_limits
        self._in_flight = 0
        self._busy_until = 0

    async def quiet(self, seconds):
        self._busy_until = max(self._busy_until, time.perf_counter())
        while self._in_flight or time.perf_counter() < self._busy_until + seconds:
            await asyncio.sleep(seconds / 10)

    async def serve(self, http):
        self._in_flight += 1
        try:
            status, body = await self._answer(http)
        except ConnectionError:  # The bot was killed in the middle of its request.
            status, body = 400, None
        finally:
            self._in_flight -= 1
            self._busy_until = max(self._busy_until, time.perf_counter())
        if not status:
            http.transport.abort()
            return web.Response()
        if body is None:
            return web.Response(status=status)
        return web.Response(status=status, body=json.encode(body), headers=HEADERS)

    async def _answer(self, http):
        request = self._match(http)
        if request is None:
            self.violations.append(f"the loopback server has no route for {http.method} {http.path}")
            return 404, {"code": 0, "message": "404: Not Found"}
        await _read(http, request)
        self.requests.append(request)
        self.calls += 1
        try:
            if "token" not in request.ids and http.headers.get("Authorization") != f"Bot {self._discord.token}":
                raise ApiError(*UNAUTHORIZED)
            faults = self._discord.faults.take(request.route)
            await self._strike(faults, applied=False)
            body = self._apply(request)
            await self._strike(faults, applied=True)
            request.status = 204 if body is None else 200
        except ApiError as error:
            request.status, body = error.status, error.body
        return request.status, body

    def _match(self, http):
        for name, (method, pattern, _, _) in ROUTES.items():
            if method == http.method and (match := pattern.fullmatch(http.path)):
                ids = match.groupdict()
                return Request(name, http.path, ids, self._discord.answers.get(ids.get("token")))
        return None

    async def _strike(self, faults, applied):
        for fault in faults:
            if fault.applied == applied:
                await asyncio.sleep(fault.seconds())
                if fault.error:
                    self._busy_until = max(self._busy_until, time.perf_counter() + fault.retry_after)
                    raise fault.api_error()

    def _apply(self, request):
        _, _, handler, check = ROUTES[request.route]
        try:
            assert all(len(file) <= payloads.UPLOAD_LIMIT for file in request.files.values()), "a file is too large"
            if check and self._check_limits:
                check(request.body)
            return handler(self._discord, request)
        except AssertionError as error:
            self.violations.append(f"{request.answer.label if request.answer else request.route}: {error}")
            if request.answer:
                request.answer.fail(error)
            raise ApiError(400, 50035, f"Invalid Form Body: {error}") from None


async def _read(http, request):
    if http.headers.get("Content-Type", "").startswith("multipart/"):
        async for part in await http.clone(client_max_size=2 * payloads.UPLOAD_LIMIT).multipart():
            if part.name == "payload_json":
                request.body = json.decode(await part.read())
            else:
                request.files[part.filename] = bytes(await part.read())
    elif content := await http.read():
        request.body = json.decode(content)
