"""Running the bot until a signal stops it, and saying why it could not start."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

import aiohttp
import discord

from cogs.core.network import NETWORK_ERRORS
from cogs.hosting.config import BadSetting, Config
from db.engine import schema
from db.engine.lock import sole_use

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

MakeBot = Callable[[Config], discord.Client]

_GATEWAY_REJECTS_TOKEN = 4004
_OBJECTS_BETWEEN_COLLECTIONS = 10_000
_TOKEN_HELP = "Copy it into .env from your application's Bot page at https://discord.com/developers/applications."


def serve(make_bot: MakeBot, config: Config) -> None:
    if not config.token:
        raise BadSetting(f"DISCORD_TOKEN is not set. {_TOKEN_HELP}")
    if not config.token.isprintable():
        raise BadSetting(f"DISCORD_TOKEN is not one line of text. {_TOKEN_HELP}")
    # Before logging in, so that a bad path costs none of the day's logins.
    with sole_use(config.database), suppress(KeyboardInterrupt):
        schema.prepare(config.database)
        logging.basicConfig(level=config.log_level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        try:
            run(_run(make_bot, config))
        except aiohttp.ClientConnectorCertificateError as error:
            # Worth a restart: a machine that has just booted may not know the date yet.
            sys.exit(
                f"Python could not verify Discord's certificate: {error.certificate_error}. "
                "On macOS, run Install Certificates.command in Python's folder under Applications. "
                "Elsewhere, install the ca-certificates package, and check this machine's date."
            )
        except (*NETWORK_ERRORS, discord.GatewayNotFound, discord.ConnectionClosed) as error:
            sys.exit(f"Could not reach Discord: {error}. Check the network, and start the bot again.")


async def _run(make_bot: MakeBot, config: Config) -> None:
    stop = asyncio.Event()
    with suppress(NotImplementedError):  # Windows has only Ctrl+C, which cancels this task.
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    bot = make_bot(config)
    # What is loaded by now stays for good. Frozen, it is not walked again, which paused commands for tens of ms.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    running, stopping = asyncio.create_task(bot.start(config.token)), asyncio.create_task(stop.wait())
    try:
        await asyncio.wait((running, stopping), return_when=asyncio.FIRST_COMPLETED)
        if running.done():
            running.result()
    except (discord.LoginFailure, discord.ConnectionClosed) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code != _GATEWAY_REJECTS_TOKEN:
            raise
        raise BadSetting(f"Discord rejected DISCORD_TOKEN. Reset the token. {_TOKEN_HELP}") from None
    finally:
        # A start that is still under way must not go on to open what is being closed.
        running.cancel()
        await asyncio.wait((running,))
        await bot.close()
