"""Discord's limits, asserted on the raw JSON that a bot sends."""

import re

ROW, BUTTON, STRING_SELECT, TEXT_INPUT, TEXT_DISPLAY, LABEL, FILE_UPLOAD = 1, 2, 3, 4, 10, 18, 19
SELECTS = {STRING_SELECT, 5, 6, 7, 8}
LAYOUT_FLAG = 1 << 15
COMMAND_MENTION = re.compile(r"(?<!\\)<(/[a-z ]+):\d+>")


def as_drawn(text):
    """A client draws the mention of a command as its name."""
    return COMMAND_MENTION.sub(r"\1", text)


def check_callback(body):
    """Check the first answer to an interaction, of any type."""
    kind, data = body["type"], body.get("data") or {}
    if kind in (4, 7):
        check_message(data, new=kind == 4)
    elif kind == 8:
        check_choices(data["choices"])
    elif kind == 9:
        check_form(data)


def check_message(payload, *, new=False):
    """Check a message or an edit of one. A `new` message must also have something in it."""
    if new:
        parts = [payload.get(key) for key in ("embeds", "components", "attachments")]
        assert any(parts) or (payload.get("content") or "").strip(), "the message is empty"
    _text("content", payload.get("content"), 0, 2000)
    _count("attachments", payload.get("attachments"), 0, 10)
    embeds = _count("embeds", payload.get("embeds"), 0, 10)
    _within("characters in all embeds", sum(map(_check_embed, embeds)), 0, 6000)
    layout = (payload.get("flags") or 0) & LAYOUT_FLAG
    _check_components(_count("rows", payload.get("components"), 0, 40 if layout else 5))


def changes_a_message(edit):
    """An edit that changes nothing only makes clients draw the message again."""
    return any(key in edit for key in ("content", "embeds", "components", "attachments"))


def check_form(payload):
    _text("form id", payload.get("custom_id"), 1, 100)
    _text("form title", payload.get("title"), 1, 45)
    _check_components(_count("form fields", payload.get("components"), 1, 5))
    assert not any("disabled" in item for item in walk_components(payload["components"])), "a form has `disabled`"


def check_choices(choices):
    for choice in _count("choices", choices, 0, 25):
        _text("choice name", choice["name"], 1, 100)
        if isinstance(choice["value"], str):
            _text("choice value", choice["value"], 0, 100)


def check_commands(tree_payload):
    """Check the list of top-level commands that a sync sends."""
    _unique("command names", [(c.get("type", 1), c["name"]) for c in _count("commands", tree_payload, 0, 100)])
    for command in tree_payload:
        if command.get("type", 1) == 1:
            _within(f"characters in /{command['name']}", _check_command(command), 0, 8000)


def walk_components(components):
    """Yield every component, however deeply it is nested."""
    for component in components or ():
        yield component
        yield from walk_components(component.get("components"))
        yield from walk_components([component[key] for key in ("component", "accessory") if key in component])


def _check_embed(embed):
    size = _text("embed title", embed.get("title"), 0, 256)
    size += _text("embed description", embed.get("description"), 0, 4096)
    size += _text("embed author", (embed.get("author") or {}).get("name"), 0, 256)
    size += _text("embed footer", (embed.get("footer") or {}).get("text"), 0, 2048)
    for field in _count("embed fields", embed.get("fields"), 0, 25):
        size += _text("field name", field.get("name"), 1, 256)
        size += _text(f"value of field {field['name']!r}", field.get("value"), 1, 1024)
    assert size or embed.get("image") or embed.get("thumbnail"), "an embed is empty"
    return size


def _check_components(components):
    everything = _count("components", list(walk_components(components)), 0, 40)
    _unique("custom ids", [item["custom_id"] for item in everything if "custom_id" in item])
    for item in everything:
        kind = item["type"]
        if "custom_id" in item:
            _text("custom id", item["custom_id"], 1, 100)
        if kind == ROW:
            only_buttons = all(child["type"] == BUTTON for child in item["components"])
            _count("components in a row", item["components"], 1, 5 if only_buttons else 1)
        elif kind == BUTTON:
            _text("button label", item.get("label"), 0 if item.get("emoji") else 1, 80)
            _text("button link", item.get("url"), 0, 512)
            assert ("custom_id" in item) != ("url" in item), "a button needs a custom id or a link"
        elif kind in SELECTS:
            _check_select(item)
        elif kind == TEXT_INPUT:
            _check_input(item)
        elif kind == LABEL:
            _text("label", item.get("label"), 1, 45)
            _text("label description", item.get("description"), 0, 100)
        elif kind == TEXT_DISPLAY:
            _text("text display", item.get("content"), 1, 4000)


def _check_select(select):
    _text("select placeholder", select.get("placeholder"), 0, 150)
    most, offered = select.get("max_values", 1), 25
    if select["type"] == STRING_SELECT:
        options = _count("select options", select.get("options"), 1, 25)
        offered = len(options)
        _unique("option values", [option["value"] for option in options])
        _count("default options", [option for option in options if option.get("default")], 0, most)
        for option in options:
            _text("option label", option["label"], 1, 100)
            _text("option value", option["value"], 1, 100)
            _text("option description", option.get("description"), 0, 100)
    _within("max_values", most, 1, offered)
    _within("min_values", select.get("min_values", 1), 0, most)


def _check_input(field):
    most = field.get("max_length", 4000)
    _within("max_length", most, 1, 4000)
    _within("min_length", field.get("min_length", 0), 0, most)
    _text("input label", field.get("label"), 0, 45)
    _text("input placeholder", field.get("placeholder"), 0, 100)
    _text("input value", field.get("value"), 0, most)


def _check_command(node):
    """Check a command, subcommand or option, and return what it counts towards the 8,000."""
    name = node["name"]
    size = _text("name", name, 1, 32) + _text(f"description of {name}", node.get("description"), 1, 100)
    assert name == name.lower() and " " not in name, f"{name!r} must be one lower-case word"
    choices = node.get("choices") or []
    check_choices(choices)
    assert not (choices and node.get("autocomplete")), f"{name} has both choices and autocomplete"
    options = _count(f"options of {name}", node.get("options"), 0, 25)
    _unique(f"options of {name}", [option["name"] for option in options])
    required = [bool(option.get("required")) for option in options]
    assert required == sorted(required, reverse=True), f"{name} has a required option after an optional one"
    size += sum(len(choice["name"]) + len(str(choice["value"])) for choice in choices)
    return size + sum(map(_check_command, options))


def _text(what, text, least, most):
    text = text or ""
    drawn = what in ("content", "embed description")
    assert drawn or as_drawn(text) == text, f"{what} would show a command's mention as its raw id: {text!r}"
    assert len(text) <= most, f"{what} has {len(text)} characters, over {most}: {text[:60]!r}"
    assert len(text.strip()) >= least, f"{what} is empty"
    return len(text)


def _count(what, items, least, most):
    _within(what, len(items or ()), least, most)
    return items or []


def _within(what, number, least, most):
    assert least <= number <= most, f"{what}: {number} is outside {least} to {most}"


def _unique(what, values):
    assert len(set(values)) == len(values), f"{what} repeat: {values}"
