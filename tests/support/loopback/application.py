"""The REST endpoints that a bot calls while it starts."""

import re

from .. import limits
from . import payloads
from .errors import ApiError
from .routes import route

GUILD_INSTALL, USER_INSTALL = 0, 1
GUILD, BOT_DM, PRIVATE_CHANNEL = 0, 1, 2


class Application:
    """What the developer portal holds."""

    def __init__(self):
        self.data = dict(payloads.APPLICATION)
        self.allow_installs(GUILD_INSTALL)

    def allow_installs(self, *kinds):
        """Ticks these on the Installation page, and no others."""
        self.data["integration_types_config"] = {str(kind): {} for kind in kinds}

    def check(self, command):
        """A command may name only the kinds of install that the application has."""
        named = set(command.get("integration_types") or ())
        if PRIVATE_CHANNEL in (command.get("contexts") or ()):
            named.add(USER_INSTALL)
        if not named <= set(map(int, self.data["integration_types_config"])):
            raise ApiError(400, 50035, "Invalid Form Body")


@route("PUT", r"/applications/\d+(/guilds/\d+)?/commands", limits.check_commands)
def sync(discord, request):
    for command in request.body:
        discord.application.check(command)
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
