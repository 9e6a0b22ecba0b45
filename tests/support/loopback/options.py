"""Builds a slash command's data from the synced commands, refusing what Discord's client would."""

from typing import NamedTuple

SUBCOMMAND, GROUP, STRING, INTEGER, BOOLEAN, USER, ROLE, MENTIONABLE, NUMBER, FILE = (
    1,
    2,
    3,
    4,
    5,
    6,
    8,
    9,
    10,
    11,
)
PLAIN_TYPES = {STRING: str, INTEGER: int, BOOLEAN: bool, NUMBER: int | float}


class File(NamedTuple):
    name: str
    content: bytes


def command_data(discord, guild_id, path, values, focused=None):
    name, *subcommands = path.split()
    scope = guild_id if name in discord.commands.get(guild_id, ()) else None
    commands = discord.commands.get(scope, {})
    assert name in commands, f"/{name} is not among the synced commands: {list(commands)}"
    spec = commands[name]
    resolved = {}
    data = node = {"id": spec["id"], "name": name, "type": 1} | ({"guild_id": scope} if scope else {})
    for word in subcommands:
        spec = _child(spec, word)
        node["options"] = [{"name": word, "type": spec["type"]}]
        node = node["options"][0]
    for option in spec.get("options", ()):
        assert option["type"] not in (SUBCOMMAND, GROUP), f"/{path} needs a subcommand"
        missing = option.get("required") and option["name"] not in values
        assert focused or not missing, f"/{path} needs {option['name']}"

    node["options"] = []
    for key, value in values.items():
        option = _child(spec, key)
        given = {"name": key, "type": option["type"]}
        if key == focused:
            assert option.get("autocomplete"), f"{key} of /{path} does not autocomplete"
            given |= {"value": value, "focused": True}
        elif option["type"] in PLAIN_TYPES:
            given["value"] = _plain(option, value)
        else:
            given["value"] = _resolve(discord, option, value, resolved)
        node["options"].append(given)
    return data | {"resolved": resolved} if resolved else data


def resolve_mention(target, resolved):
    """Add a member or a role to an interaction's `resolved`, and return its id."""
    if isinstance(target, dict):
        resolved.setdefault("roles", {})[target["id"]] = target
        return target["id"]
    user_id = target.user["id"]
    resolved.setdefault("users", {})[user_id] = target.user
    if target.guild_id:
        resolved.setdefault("members", {})[user_id] = {k: v for k, v in target.data.items() if k != "user"}
    return user_id


def _child(spec, name):
    for option in spec.get("options", ()):
        if option["name"] == name:
            return option
    raise AssertionError(f"{spec['name']} has no {name!r}")


def _plain(option, value):
    name = option["name"]
    if choices := option.get("choices"):
        offered = {choice["name"]: choice["value"] for choice in choices}
        value = value if value in offered.values() else offered.get(value, value)
        assert value in offered.values(), f"{name} must be one of {offered}"
    assert isinstance(value, PLAIN_TYPES[option["type"]]), f"{name} cannot take {value!r}"
    size, unit = (len(value), "length") if isinstance(value, str) else (value, "value")
    assert option.get(f"min_{unit}", size) <= size <= option.get(f"max_{unit}", size), f"{name} is out of range"
    return value


def _resolve(discord, option, value, resolved):
    if option["type"] in (USER, ROLE, MENTIONABLE):
        return resolve_mention(value, resolved)
    assert option["type"] == FILE, f"option type {option['type']} is not supported"
    return resolve_file(discord, value, resolved)


def resolve_file(discord, value, resolved):
    """Add a File or a Path to an interaction's `resolved`, and return its id."""
    file = value if isinstance(value, tuple) else (value.name, value.read_bytes())
    attachment = discord.store.attach(*file)
    resolved.setdefault("attachments", {})[attachment["id"]] = attachment
    return attachment["id"]
