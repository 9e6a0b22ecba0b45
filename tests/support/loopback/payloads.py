"""Discord's objects as JSON, with the fields that the real service sends, since parsing them is a cost."""

import itertools
import time
from datetime import UTC, datetime

from discord import Permissions

EPOCH_MS = 1_420_070_400_000
PRIVATE, LOADING = 1 << 6, 1 << 7
EVERYONE = Permissions.text().value & ~Permissions.elevated().value | Permissions(view_channel=True).value
MANAGER = EVERYONE | Permissions(manage_guild=True).value
UPLOAD_LIMIT = 10 * 1024 * 1024
JOINED = "2024-01-01T12:00:00.000000+00:00"
_serial = itertools.count()


def snowflake(seconds_ago=0):
    return str((time.time_ns() // 1_000_000 - int(1000 * seconds_ago) - EPOCH_MS) << 22 | next(_serial) % (1 << 22))


def now():
    return datetime.now(UTC).isoformat()


def user(user_id, name):
    names = {"id": user_id, "username": name.lower(), "global_name": name, "discriminator": "0"}
    unset = dict.fromkeys(["avatar", "avatar_decoration_data", "collectibles", "primary_guild"])
    return {**names, **unset, "public_flags": 0}


APPLICATION_ID = "1200000000000000000"
BOT = {**user(APPLICATION_ID, "Threefold"), "bot": True}
OWNER = user("1100000000000000000", "Owner")
APPLICATION = {
    "id": APPLICATION_ID,
    "name": "Threefold",
    "description": "",
    "icon": None,
    "bot": BOT,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": OWNER,
    "team": None,
    "verify_key": "0" * 64,
    "flags": 0,
}


def member(user, role_ids=(), permissions=EVERYONE):
    unset = dict.fromkeys(["nick", "avatar", "banner", "premium_since", "communication_disabled_until"])
    state = {"joined_at": JOINED, "deaf": False, "mute": False, "pending": False, "flags": 0}
    return {"user": user, "roles": list(role_ids), "permissions": str(permissions), **state, **unset}


def role(role_id, name, permissions=0):
    colours = {"color": 0, "colors": {"primary_color": 0, "secondary_color": None, "tertiary_color": None}}
    state = {"position": 0, "hoist": False, "managed": False, "mentionable": True, "flags": 0}
    return {"id": role_id, "name": name, "permissions": str(permissions), **colours, **state}


def channel(channel_id, name, guild_id):
    unset = dict.fromkeys(["topic", "parent_id", "last_message_id"])
    state = {"position": 0, "nsfw": False, "rate_limit_per_user": 0, "flags": 0, "permission_overwrites": []}
    return {"id": channel_id, "type": 0, "name": name, "guild_id": guild_id, **state, **unset}


def thread(thread_id, name, parent):
    state = {"archived": False, "locked": False, "auto_archive_duration": 1440, "archive_timestamp": JOINED}
    return channel(thread_id, name, parent["guild_id"]) | {
        "type": 11,
        "parent_id": parent["id"],
        "owner_id": OWNER["id"],
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": state,
    }


def guild(guild_id, name):
    empty = {key: [] for key in ("channels", "threads", "emojis", "stickers", "features", "voice_states")}
    return empty | {
        "id": guild_id,
        "name": name,
        "owner_id": OWNER["id"],
        "preferred_locale": "en-US",
        "joined_at": JOINED,
        "member_count": 8,
        "members": [member(BOT)],
        "roles": [role(guild_id, "@everyone", EVERYONE)],
    }


def message(channel_id):
    return {
        "id": snowflake(),
        "type": 0,
        "channel_id": channel_id,
        "author": BOT,
        "content": "",
        "embeds": [],
        "components": [],
        "attachments": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
        "flags": 0,
        "timestamp": now(),
        "edited_timestamp": None,
    }


def interaction_context(member, channel):
    """The part of an interaction that says who acts, and where."""
    guild_id = channel.get("guild_id")
    context = {
        "application_id": APPLICATION_ID,
        "version": 1,
        "locale": "en-US",
        "channel_id": channel["id"],
        "channel": channel,
        "app_permissions": str(EVERYONE),
        "attachment_size_limit": UPLOAD_LIMIT,
        "entitlements": [],
        "authorizing_integration_owners": {"0": guild_id or "0"},
    }
    if guild_id is None:
        return context | {"context": 1, "user": member["user"]}
    partial = {"id": guild_id, "locale": "en-US", "features": []}
    where = {"context": 0, "guild_id": guild_id, "guild": partial, "guild_locale": "en-US"}
    return context | where | {"member": member}
