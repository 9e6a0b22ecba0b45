"""Run a bot against the loopback server: python launcher.py PORT TARGET [ARGUMENTS].

CLOCK_AHEAD makes the host's clock wrong by so many seconds. TLS_PORT sends requests to that loopback port, by HTTPS.
WITHOUT_MODULES hides these installed modules. With SKIP_SECONDS, each SIGUSR1 lets that much time pass at once.
"""

import os
import runpy
import signal
import sys
import time
from datetime import UTC, datetime
from pathlib import Path


def point_at_loopback(port):
    from discord.asset import Asset
    from discord.gateway import DiscordWebSocket
    from discord.http import Route

    Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    if tls_port := os.environ.get("TLS_PORT"):
        Route.BASE = f"https://127.0.0.1:{int(tls_port)}/api/v10"
    Asset.BASE = f"http://127.0.0.1:{port}"
    url_class = type(DiscordWebSocket.DEFAULT_GATEWAY)
    DiscordWebSocket.DEFAULT_GATEWAY = url_class(f"ws://127.0.0.1:{port}/")


def put_clock_ahead(seconds):
    import discord.utils

    true_time = time.time
    time.time = lambda: true_time() + seconds
    discord.utils.utcnow = lambda: datetime.fromtimestamp(time.time(), UTC)


def skip_time_on_signal(seconds):
    def skip(*_):
        put_clock_ahead(seconds)
        earlier = time.monotonic
        time.monotonic = lambda: earlier() + seconds

    signal.signal(signal.SIGUSR1, skip)


if __name__ == "__main__":
    port, *sys.argv = sys.argv[1:]
    # As `python TARGET` would have it. Done before any import, so that this folder shadows nothing.
    sys.path[0] = str(Path(sys.argv[0]).resolve().parent)
    sys.modules.update(dict.fromkeys(os.environ.get("WITHOUT_MODULES", "").split()))
    point_at_loopback(int(port))
    if seconds := os.environ.get("SKIP_SECONDS"):
        skip_time_on_signal(int(seconds))
    if seconds := os.environ.get("CLOCK_AHEAD"):
        put_clock_ahead(int(seconds))
    runpy.run_path(sys.argv[0], run_name="__main__")
