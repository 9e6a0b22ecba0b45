"""/help, made from the commands themselves."""

from collections.abc import Iterable
from typing import Any

from discord import Interaction, app_commands
from discord.ext.commands import Cog

from cogs.core.calls import send
from cogs.core.commands import command
from cogs.core.options import Option, choices
from cogs.core.presses import picked, pressed
from cogs.ui.cards import Reply
from cogs.ui.controls import menu
from cogs.ui.legacy import card
from rules.base.text import escape
from rules.base.words import msg
from rules.reading.names import plain_names

Command = app_commands.Command[Any, ..., Any]

TOPICS = {
    "Rolling": ("check", "talent", "pool", "roll", "macro", "odds", "history"),
    "Characters": ("character", "xp", "damage", "heal"),
    "Groups": ("party", "group", "contest"),
    "Encounters": ("encounter", "attack", "defend", "cast", "move", "recharge"),
    "Definitions": ("ability", "skill", "template"),
    "Server": ("settings", "data", "help"),
}
_START = (
    "1. Make a character: `/character create name:Alrik system:bms template:Ranger`",
    "2. Roll with it: `/check skill:Bow`",
    "3. Roll anything: `/roll dice:2d6+3`",
    "4. Ask the whole party: `/group check skill:Perception`",
    "5. As GM, run a fight: `/encounter start`",
)
_DICE = (
    "`2d6+3` `3W20` `d%` `4dF` · dice, with + - × / ( )",
    "`4d6kh3` `2d20kl1` `4d6dl1` · keep or drop",
    "`3d6!` `d10!>8` · explode",
    "`2d6ro<3` `d6rr1` `d6mi2` `d6ma5` · reroll, minimum, maximum",
    "`6d10t7` · how many dice reach 7",
    "`1d20+5 >= 15` · against a target",
    "`6#4d6kh3` `1d20; 2d6` · several rolls",
    "`1d20+6 dex save` `2d6 [fire]` · labels",
)


def commands_of(tree: app_commands.CommandTree[Any], roots: Iterable[str]) -> list[Command]:
    found = [tree.get_command(root) for root in roots]
    nested = [each for root in found for each in (root.commands if isinstance(root, app_commands.Group) else [root])]
    return [each for each in nested if isinstance(each, app_commands.Command)]


def example(each: Command) -> str:
    return f"/{each.qualified_name} {each.extras['example']}".strip()


def _subjects(interaction: Interaction) -> dict[str, list[Command]]:
    """Topics, families and single commands, each with the commands that it covers."""
    tree: app_commands.CommandTree[Any] = interaction.client.tree  # type: ignore[attr-defined]
    subjects = {topic: commands_of(tree, roots) for topic, roots in TOPICS.items()}
    for root in (root for roots in TOPICS.values() for root in roots):
        subjects[root] = commands_of(tree, [root])
        subjects |= {each.qualified_name: [each] for each in subjects[root]}
    return {**subjects, "Dice": subjects["roll"], "Combat": subjects["Encounters"]}


async def _suggest(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return choices(interaction, [(name, name) for name in plain_names(_subjects(interaction)).matching(typed)])


class Help(Cog):
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @command("topic:attack", topic=Option("A topic or a command", _suggest))
    async def help(self, interaction: Interaction, topic: str | None = None) -> None:
        """How to start, and an example for each command"""
        await send(interaction, _page(interaction, topic, in_place=False))

    @pressed("help")
    async def pick_topic(self, interaction: Interaction) -> None:
        await send(interaction, _page(interaction, picked(interaction)[0], in_place=True))


def _page(interaction: Interaction, typed: str | None, *, in_place: bool) -> Reply:
    title, lines = "Threefold in five lines", list(_START)
    if typed is not None:
        subjects = _subjects(interaction)
        title = plain_names(subjects).find(
            typed, msg("There is no topic or command called {typed}."), msg("/help alone lists the topics.")
        )
        lines = [f"`{example(each)}`\n{each.description}" for each in subjects[title]]
        if len(subjects[title]) == 1:
            (only,) = subjects[title]
            lines += ["", *(f"**{escape(option.name)}** {escape(option.description)}" for option in only.parameters)]
            lines += ["", *_DICE] if only.qualified_name == "roll" else []
    topics = menu("Examples for each command", {name: name for name in (*TOPICS, "Dice")}, "help")
    return Reply(card(title, lines), [topics], private=True, in_place=in_place)
