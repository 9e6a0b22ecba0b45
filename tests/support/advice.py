"""Doing what a message advises."""

import re


async def follow(player, text, **more):
    """Runs the last command that the text spells out with options, such as `/xp character:Alrik`."""
    *_, (command, typed) = re.findall(r"/(\w+(?: \w+)?) (\w+:.*)", str(text))
    _, *parts = re.split(r" ?\b([a-z_]+):", typed)
    return await player(command, **dict(zip(parts[::2], parts[1::2], strict=True)), **more)
