"""Settings, and what a host is told when one is wrong."""

import asyncio
import re
import shutil
import ssl
import subprocess

import discord
import pytest

from bot import BAD_SETTING
from db.engine import schema
from tests.process.console import complaint
from tests.process.stage import Stage, until
from tests.support.heroes import archer
from tests.support.loopback import Loopback


async def test_a_character_outlives_a_kill(stage):
    await archer(stage.ann.slash)
    await stage.crash_and_restart()
    answer = await stage.ann.slash("check", skill="Bow", thrown="3 4 4")
    assert "Success · total 22 against 6" in answer.text and "Alrik" in answer.text


@pytest.mark.parametrize(
    ("setting", "value", "fix"),
    [
        ("DISCORD_TOKEN", None, "Copy it into .env"),
        ("DISCORD_TOKEN", "two\nlines", "Copy it into .env"),
        ("DATABASE_PATH", "no/such/folder.db", "a folder that exists"),
        ("DATABASE_PATH", ".", "a file in a folder"),
        ("LOG_LEVEL", "loud", "DEBUG, INFO, WARNING or ERROR"),
        ("DEV_GUILD_ID", "my server", "a whole number"),
        ("COMMANDS_PER_MINUTE", "-1", "a whole number"),
    ],
)
async def test_a_bad_setting_is_named_with_its_fix_and_costs_no_login(idle, setting, value, fix):
    line = await complaint(idle, env={setting: value})
    assert setting in line and fix in line
    assert not idle.discord.requests


async def test_a_rejected_token_is_tried_once_and_never_printed(idle):
    line = await complaint(idle, env={"DISCORD_TOKEN": "an-old-token"})
    assert "rejected DISCORD_TOKEN" in line and "an-old-token" not in line
    assert [request.route for request in idle.discord.requests] == ["login"]


async def test_a_token_that_is_reset_while_running_ends_the_bot_for_good(stage):
    stage.discord.token = "the-new-token"
    stage.discord.gateway.drop()
    assert await stage.bot.wait(30) == BAD_SETTING
    assert "rejected DISCORD_TOKEN" in stage.bot.output


async def test_an_unreachable_discord_is_worth_a_restart(idle):
    idle.faults.fail("hang up", times=None)
    assert "Could not reach Discord" in await complaint(idle, code=1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
async def test_settings_come_from_the_working_folder_and_the_environment_wins(idle, tmp_path, encoding):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={idle.discord.token}\nLOG_LEVEL=loud\n", encoding)
    await idle.start(cwd=tmp_path, env={"DISCORD_TOKEN": None, "DATABASE_PATH": None, "LOG_LEVEL": "error"})
    await archer(idle.ann.slash)
    assert idle.value("SELECT name FROM characters") == "Alrik"
    assert idle.bot.output == ""


async def test_a_settings_file_in_utf_16_is_explained(idle, tmp_path):
    (tmp_path / ".env").write_text("LOG_LEVEL=INFO\n", "utf-16")  # As Windows PowerShell's > writes it.
    assert "UTF-8" in await complaint(idle, cwd=tmp_path)


async def test_it_asks_for_no_more_than_it_needs(stage):
    await until(lambda: "Invite link" in stage.bot.output)
    scope, permissions = re.search(r"client_id=\d+&scope=(\S+)&permissions=(\d+)", stage.bot.output).groups()
    assert scope == "bot+applications.commands"
    assert int(permissions) == discord.Permissions(view_channel=True, embed_links=True).value
    assert stage.discord.gateway.identity["intents"] == discord.Intents(guilds=True).value
    assert stage.discord.gateway.identity["shard"] == [0, 1]
    assert list(stage.discord.commands) == [None]


async def test_a_second_bot_on_the_database_is_refused_under_any_name(stage, tmp_path):
    (tmp_path / "link.db").symlink_to(stage.database)
    async with Loopback() as other:
        for path in (stage.database, tmp_path / "link.db"):
            assert "already running" in await complaint(Stage(other, path))
        assert not other.requests
    assert "Total 3" in (await stage.ann.slash("roll", dice="1d1+2")).text


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
async def test_a_certificate_that_cannot_be_verified_is_not_blamed_on_the_network(idle, tmp_path):
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=loopback -keyout key.pem -out certificate.pem"
    subprocess.run(make.split(), cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "certificate.pem", tmp_path / "key.pem")
    async with await asyncio.start_server(lambda _, writer: writer.close(), "127.0.0.1", 0, ssl=context) as server:
        line = await complaint(idle, code=1, env={"TLS_PORT": server.sockets[0].getsockname()[1]})
    assert "Install Certificates.command" in line and "network" not in line


async def test_a_newer_database_is_refused_untouched_even_after_a_crash(stage):
    await archer(stage.ann.slash)
    stage.sql("PRAGMA user_version = 999")
    await stage.bot.kill()
    files = [stage.database, stage.database.with_suffix(".db-wal")]
    before = [file.read_bytes() for file in files]
    assert "newer release" in await complaint(stage)
    assert [file.read_bytes() for file in files] == before


@pytest.mark.parametrize("kind", ["newer", "foreign", "text"])
async def test_a_file_that_is_not_ours_to_use_is_left_as_it_is(idle, kind):
    if kind == "text":
        idle.database.write_text("Dear diary, " * 100)
    elif kind == "newer":
        schema.prepare(idle.database)
        idle.sql("PRAGMA user_version = 999")
    else:
        idle.sql("CREATE TABLE notes (a)")
    before = idle.database.read_bytes()
    assert "DATABASE_PATH" in await complaint(idle)
    assert idle.database.read_bytes() == before
    assert [file for file in idle.database.parent.iterdir() if file.suffix != ".lock"] == [idle.database]
