"""Writes docs/commands.md from the command tree: `make docs`."""

import asyncio
from pathlib import Path

from bot import Config, Threefold
from cogs.server.help import manual_of
from cogs.server.help_cards import covered
from cogs.server.help_topics import TOPICS

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
INTRO = """# Commands

Generated from the command tree by `make docs`. Options in brackets are optional.
The [player's guide](players.md) explains how names and lists can be typed.
"""


def reference(tree):
    lines = [INTRO]
    for topic in TOPICS.values():
        lines += [f"## {topic.title}", ""]
        for command in covered(manual_of(tree).commands, topic.roots):
            lines += describe(command)
    return "\n".join(lines)


def describe(command):
    usage = " ".join([command.qualified_name, *(p.name if p.required else f"[{p.name}]" for p in command.parameters)])
    lines = [f"### `/{usage}`", "", f"{command.description}.", ""]
    if command.parameters:
        lines += ["| Option | Meaning |", "|---|---|", *map(option_row, command.parameters), ""]
    example = command.extras["example"]
    return [*lines, f"Example: `/{command.qualified_name} {example}`", ""] if example else lines


def option_row(option):
    choices = f" ({', '.join(f'`{choice.value}`' for choice in option.choices)})" if option.choices else ""
    return f"| `{option.name}`{choices} | {option.description} |"


async def main():
    bot = Threefold(Config())
    await bot.add_commands()
    PAGE.write_text(reference(bot.tree), encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
