"""Messages: snapshots for tests to read, and the store of their current state."""

from collections import OrderedDict
from dataclasses import dataclass

from ..limits import BUTTON, SELECTS, as_drawn, walk_components
from . import payloads
from .errors import UNKNOWN_MESSAGE, ApiError

WORDED = ("content", "title", "description", "name", "value", "text", "label", "placeholder")
NESTING = ("author", "fields", "footer", "components", "component", "accessory", "options")


def flatten(nodes):
    """Yield the words in embeds, components or a form."""
    for node in nodes if isinstance(nodes, list) else [nodes]:
        yield from (as_drawn(str(node[key])) for key in WORDED if node.get(key))
        for key in NESTING:
            yield from flatten(node.get(key) or [])


@dataclass(frozen=True)
class Message:
    """A message at one moment. It never changes: `Loopback.current` gives its latest state."""

    data: dict
    files: dict  # Filename to bytes.

    @property
    def id(self):
        return int(self.data["id"])

    @property
    def private(self):
        return bool(self.data["flags"] & payloads.PRIVATE)

    @property
    def loading(self):
        return bool(self.data["flags"] & payloads.LOADING)

    @property
    def text(self):
        parts = [{"content": self.data["content"]}, *self.data["embeds"], *self.data["components"]]
        return "\n".join(flatten(parts))

    @property
    def buttons(self):
        return [item for item in walk_components(self.data["components"]) if item["type"] == BUTTON]

    @property
    def selects(self):
        return [item for item in walk_components(self.data["components"]) if item["type"] in SELECTS]


class Recent(OrderedDict):
    """A mapping that forgets what was written longest ago, so that a long run stays small."""

    def __init__(self, keep):
        super().__init__()
        self._keep = keep

    def __setitem__(self, key, value):
        super().__setitem__(key, value)
        self.move_to_end(key)
        if self._keep is not None and len(self) > self._keep:
            self.popitem(last=False)


class Messages:
    def __init__(self, discord, keep):
        self.by_id = Recent(keep)  # A deleted message is None.
        self.uploads = Recent(keep)
        self.picks = Recent(keep)  # By message: what each member's menus show as picked, until it is drawn again.
        self._discord = discord

    def get(self, message_id):
        message = self.by_id.get(int(message_id))
        if message is None:
            raise ApiError(*UNKNOWN_MESSAGE)
        return message

    def create(self, channel_id, body, files, **more):
        data = payloads.message(channel_id) | more | {"flags": body.get("flags") or 0}
        return self._write(data, {}, body, files)

    def edit(self, message_id, body, files):
        old = self.get(message_id)
        self.picks.pop(old.id, None)
        # An edit ends the "thinking" state, and cannot change who sees the message.
        changes = {"flags": old.data["flags"] & ~payloads.LOADING, "edited_timestamp": payloads.now()}
        return self._write(old.data | changes, old.files, body, files)

    def delete(self, message_id):
        self.by_id[self.get(message_id).id] = None

    def attach(self, filename, content):
        attachment_id = payloads.snowflake()
        self.uploads[attachment_id] = content
        url = f"{self._discord.url}/attachments/{attachment_id}"
        return {"id": attachment_id, "filename": filename, "size": len(content), "url": url, "proxy_url": url}

    def _write(self, data, old_files, body, files):
        if "content" in body:
            data["content"] = body["content"] or ""
        if "embeds" in body:
            data["embeds"] = body["embeds"] or []
        if "components" in body:
            data["components"] = body["components"] or []
        if "attachments" in body:
            kept = {str(attachment["id"]) for attachment in body["attachments"] or ()}
            data["attachments"] = [old for old in data["attachments"] if old["id"] in kept]
        old_files = {old["filename"]: old_files[old["filename"]] for old in data["attachments"]}
        data["attachments"] = data["attachments"] + [self.attach(*file) for file in files.items()]
        message = Message(data, old_files | files)
        self.by_id[message.id] = message
        return message
