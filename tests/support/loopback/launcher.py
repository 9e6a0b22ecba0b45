"""Run a bot against the loopback server: python launcher.py PORT TARGET [ARGUMENTS]."""

import runpy
import sys
from pathlib import Path


def point_at_loopback(port):
    from discord.asset import Asset
    from discord.gateway import DiscordWebSocket
    from discord.http import Route

    Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    Asset.BASE = f"http://127.0.0.1:{port}"
    url_class = type(DiscordWebSocket.DEFAULT_GATEWAY)
    DiscordWebSocket.DEFAULT_GATEWAY = url_class(f"ws://127.0.0.1:{port}/")


if __name__ == "__main__":
    port, *sys.argv = sys.argv[1:]
    # As `python TARGET` would have it. Done before any import, so that this folder shadows nothing.
    sys.path[0] = str(Path(sys.argv[0]).resolve().parent)
    point_at_loopback(int(port))
    runpy.run_path(sys.argv[0], run_name="__main__")
