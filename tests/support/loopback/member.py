"""A person in a channel, who types commands, presses buttons and fills in forms."""

from ..limits import FILE_UPLOAD, LABEL, ROW, STRING_SELECT, TEXT_INPUT
from . import payloads
from .answer import Answer
from .options import command_data, resolve_file, resolve_mention
from .routes import AUTOCOMPLETE, COMMAND, COMPONENT, FORM_SUBMIT


class Member:
    """Each action returns an Answer, once the bot has finished it. Any number may run at once."""

    def __init__(self, discord, data, channel):
        self.data = data
        self.user = data["user"]
        self.id = int(self.user["id"])
        self.channel_id = int(channel["id"])
        self.guild_id = int(channel["guild_id"]) if "guild_id" in channel else None
        self.seconds_late = 0  # How long ago Discord took what the bot is about to be told of.
        self._discord = discord
        self._context = payloads.interaction_context(data, channel)

    def with_own_app(self):
        """From now on the member uses the app as they installed it for themselves, and the server has not."""
        self._context = self._context | {"authorizing_integration_owners": {"1": self.user["id"]}}
        return self

    async def slash(self, path, /, **options):
        data = command_data(self._discord, self._context.get("guild_id"), path, options)
        return await self._send(COMMAND, f"/{path}", data)

    async def autocomplete(self, path, option, typed="", /, **filled):
        values = filled | {option: typed}
        data = command_data(self._discord, self._context.get("guild_id"), path, values, focused=option)
        return await self._send(AUTOCOMPLETE, f"autocomplete of /{path}", data)

    async def click(self, message, label, *, finish=True):
        """Press a button as `message` shows it, however stale. Without `finish`, a deferral is enough."""
        labels = [button.get("label") for button in message.buttons]
        assert label in labels, f"no button {label!r} among {labels}"
        return await self._use(message, message.buttons[labels.index(label)], f"button {label!r}", {}, finish)

    async def select(self, message, which, values, *, finish=True):
        """Choose values or labels (or members) in the menu with this index or start of custom id."""
        menus = message.selects
        menus = menus[which:] if isinstance(which, int) else [m for m in menus if m["custom_id"].startswith(which)]
        assert menus, f"no menu {which!r} in {message.text!r}"
        chosen, key = _chosen(menus[0], values), (self.id, menus[0]["custom_id"])
        picks = self._discord.store.picks.setdefault(message.id, {})
        assert picks.get(key) != chosen["values"], "the menu still shows this pick, so the client sends nothing"
        picks[key] = chosen["values"]
        return await self._use(message, menus[0], f"menu {which!r}", chosen, finish)

    async def submit(self, answer, values):
        """Send the form that `answer` opened. Keys are labels or custom ids; other fields stay as filled."""
        assert answer.form, f"{answer} opened no form"
        unused, rows, resolved = dict(values), [], {}
        for row in answer.form["components"]:
            if row["type"] == LABEL and row["component"]["type"] == FILE_UPLOAD:
                key = row["component"]["custom_id"]
                ids = [resolve_file(self._discord, unused.pop(key), resolved)]
                rows.append({"type": LABEL, "component": {"type": FILE_UPLOAD, "custom_id": key, "values": ids}})
            elif row["type"] == LABEL:
                rows.append({"type": LABEL, "component": _filled(row["component"], row["label"], unused)})
            elif row["type"] == ROW:
                fields = [_filled(field, field.get("label"), unused) for field in row["components"]]
                rows.append({"type": ROW, "components": fields})
        assert not unused, f"the form has no {list(unused)}: {answer.text!r}"
        data = {"custom_id": answer.form["custom_id"], "components": rows} | (
            {"resolved": resolved} if resolved else {}
        )
        return await self._send(FORM_SUBMIT, f"form {answer.form['title']!r}", data, answer.source)

    async def _use(self, message, item, label, more, finish):
        assert not item.get("disabled"), f"{label} is disabled"
        owner = message.data.get("interaction_metadata", {}).get("user")
        assert not message.private or owner == self.user, "the message is private to someone else"
        data = {"custom_id": item["custom_id"], "component_type": item["type"], **more}
        return await self._send(COMPONENT, label, data, message, finish)

    async def _send(self, kind, label, data, source=None, finish=True):
        answer = Answer(self, kind, label, source)
        payload = {**self._context, "id": answer.id, "type": kind, "data": data}
        if source:
            # The snapshot, as for a press that Discord took just before an edit. Given the newer
            # message, discord.py would not find the button in it, and would drop the press.
            payload["message"] = source.data
        return await self._discord.interact(answer, payload, finish)


def _chosen(menu, values):
    values = values if isinstance(values, list) else [values]
    assert menu.get("min_values", 1) <= len(values) <= menu.get("max_values", 1), "wrong number of choices"
    if menu["type"] != STRING_SELECT:
        resolved = {}
        return {"values": [resolve_mention(value, resolved) for value in values], "resolved": resolved}
    offered = {option[key]: option["value"] for key in ("label", "value") for option in menu["options"]}
    assert set(values) <= set(offered), f"{values} is not among {list(offered)}"
    return {"values": [offered[value] for value in values]}


def _filled(field, label, unused):
    value = unused.pop(label, unused.pop(field["custom_id"], None))
    filled = {"type": field["type"], "custom_id": field["custom_id"]}
    if field["type"] == TEXT_INPUT:
        text = (field.get("value") or "") if value is None else str(value)
        assert text or not field.get("required", True), f"{label} is required"
        assert len(text) <= field.get("max_length", 4000), f"{label} is too long"
        return filled | {"value": text}
    assert field["type"] == STRING_SELECT, f"form field type {field['type']} is not supported"
    if value is None:
        return filled | {"values": [option["value"] for option in field["options"] if option.get("default")]}
    return filled | _chosen(field, value)
