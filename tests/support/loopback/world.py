"""Guilds, channels and roles, each made when it is first named."""

from collections import defaultdict

from . import payloads


class World:
    def __init__(self, dispatch):
        self._dispatch = dispatch
        self._ids = defaultdict(payloads.snowflake)
        self._guilds = {}
        self._without_bot = set()

    def id(self, *path):
        """The lasting id of a named thing. A number is its own id, to match rows made beforehand."""
        return str(path[-1]) if isinstance(path[-1], int) else self._ids[path]

    def joined(self):
        return [guild for guild_id, guild in self._guilds.items() if guild_id not in self._without_bot]

    def guild(self, name):
        guild_id = self.id("guild", name)
        if guild_id not in self._guilds:
            self._guilds[guild_id] = payloads.guild(guild_id, str(name))
            self._dispatch("GUILD_CREATE", self._guilds[guild_id])
        return self._guilds[guild_id]

    def install_commands_only(self, name):
        """As the portal's own link does: commands work there, but the gateway never tells of the server."""
        guild_id = self.id("guild", name)
        self._guilds[guild_id] = payloads.guild(guild_id, str(name))
        self._without_bot.add(guild_id)

    def channel(self, guild_name, name, thread=None):
        guild = self.guild(guild_name)
        channel = payloads.channel(self.id("channel", guild["id"], name), str(name), guild["id"])
        if channel not in guild["channels"]:
            guild["channels"].append(channel)
            self._tell(guild, "CHANNEL_CREATE", channel)
        if thread is None:
            return channel
        return payloads.thread(self.id("thread", channel["id"], thread), str(thread), channel)

    def direct_channel(self, user):
        return {"id": self.id("direct", user["id"]), "type": 1, "recipients": [user], "flags": 0}

    def role(self, guild_name, name):
        guild = self.guild(guild_name)
        role = payloads.role(self.id("role", guild["id"], name), str(name))
        if role not in guild["roles"]:
            guild["roles"].append(role)
            self._tell(guild, "GUILD_ROLE_CREATE", {"guild_id": guild["id"], "role": role})
        return role

    def remove_guild(self, name, unavailable):
        guild = self.guild(name)
        if unavailable:
            guild["unavailable"] = True
            self._dispatch("GUILD_DELETE", {"id": guild["id"], "unavailable": True})
        else:
            self._without_bot.add(guild["id"])
            self._dispatch("GUILD_DELETE", {"id": guild["id"]})

    def restore_guild(self, name):
        guild = self.guild(name)
        self._without_bot.discard(guild["id"])
        # Only the end of an outage carries the key: that is how a bot tells it from a new invitation.
        outage = {"unavailable": False} if guild.pop("unavailable", False) else {}
        self._dispatch("GUILD_CREATE", guild | outage)

    def _tell(self, guild, event, data):
        if guild["id"] not in self._without_bot:
            self._dispatch(event, data)
