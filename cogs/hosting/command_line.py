"""`threefold`, and its commands for the database."""

import argparse
import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from cogs.hosting.config import BAD_SETTING, BadSetting, Config
from cogs.hosting.serving import MakeBot, serve
from db.actions import forgetting
from db.engine import restoring, schema
from db.engine.database import Database, NotSaved
from db.engine.lock import sole_use
from db.tables import application, traces

_IDS = range(10**15, 2**63)


def run(make_bot: MakeBot) -> None:
    arguments = _parser().parse_args()
    try:
        config = Config.from_environment()
        if arguments.command:
            print(arguments.command(config.database, arguments.value))
        else:
            serve(make_bot, config)
    except (BadSetting, schema.UnusableDatabase) as error:
        print(error, file=sys.stderr)
        sys.exit(BAD_SETTING)
    except NotSaved:
        sys.exit("The database is full or busy. Check the disk's free space, and try again.")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="threefold", description="Runs the bot. Settings come from the environment or .env."
    )
    parser.set_defaults(command=None)
    commands = parser.add_subparsers()
    for name, command, value, kind, summary in (
        ("backup", _backup, "FILE", Path, "copy the database, even while the bot runs"),
        ("restore", _restore, "FILE", Path, "put a backup in the database's place, and keep the file that was there"),
        ("forget", _forget, "USER_ID", _discord_id, "erase a user on every server, even while the bot runs"),
        ("move", _move, "APPLICATION_ID", _discord_id, "hand the database to another Discord application"),
    ):
        subparser = commands.add_parser(name, help=summary, description=summary)
        subparser.add_argument("value", metavar=value, type=kind)
        subparser.set_defaults(command=command)
    return parser


def _discord_id(text: str) -> int:
    if not (text.isdecimal() and int(text) in _IDS):
        raise argparse.ArgumentTypeError(f"{text} is not a Discord id. Copy the whole number, of about 18 digits.")
    return int(text)


def _backup(path: Path, file: Path) -> str:
    schema.backup(path, file)
    return f"Copied {path} to {file}."


def _restore(path: Path, file: Path) -> str:
    if kept := restoring.restore(path, file):
        return f"Restored {file} to {path}. The database that it replaced is now {kept}."
    return f"Restored {file} to {path}."


def _forget(path: Path, user: int) -> str:
    async def forget() -> int:
        async with _opened(path) as db:
            servers = await db.read(partial(traces.servers_knowing, user=user))
            for guild in servers:  # A transaction each, so that the running bot gets its turns.
                await db.write(partial(forgetting.erase, guild=guild, user=user))
            return len(servers)

    schema.require_current(path)
    if erased := asyncio.run(forget()):
        servers = "1 server" if erased == 1 else f"{erased} servers"
        return f"Erased user {user} on {servers}. Backups keep their data until you delete them."
    return f"Nothing is stored about user {user}. Check that this is their id."


def _move(path: Path, application_id: int) -> str:
    async def move() -> None:
        async with _opened(path) as db:
            await db.write(partial(application.move, application=application_id))

    schema.require_file(path)
    with sole_use(path):
        asyncio.run(move())
    return f"{path} now belongs to application {application_id}. Start the bot, and invite it to each server."


@asynccontextmanager
async def _opened(path: Path) -> AsyncIterator[Database]:
    db = Database(path)
    try:
        await db.open()
        yield db
    finally:
        await db.close()
