"""The REST endpoints that a bot calls while it starts."""

import re

from .. import limits
from . import payloads
from .routes import route


class Application:
    """What the developer portal holds."""

    def __init__(self):
        self.data = dict(payloads.APPLICATION)


@route("PUT", r"/applications/\d+(/guilds/\d+)?/commands", limits.check_commands)
def sync(discord, request):
    stamp = {"application_id": payloads.APPLICATION_ID, "version": payloads.snowflake()}
    commands = [{"description": "", **command, **stamp, "id": payloads.snowflake()} for command in request.body]
    scope = re.search(r"/guilds/(\d+)", request.path)
    discord.commands[scope and scope[1]] = {command["name"]: command for command in commands}
    return commands


@route("GET", "/users/@me")
def login(discord, request):
    return payloads.BOT


@route("GET", "(/oauth2)?/applications/@me")
def application(discord, request):
    return discord.application.data


@route("GET", "/gateway/bot")
def gateway(discord, request):
    limit = {"total": 1000, "remaining": 999, "reset_after": 0, "max_concurrency": 1}
    return {"url": discord.gateway_url, "shards": 1, "session_start_limit": limit}
