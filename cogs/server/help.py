"""/help, made from the commands themselves."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from discord import Interaction, app_commands
from discord.ext.commands import Cog

from cogs.core.calls import send
from cogs.core.commands import command
from cogs.core.options import Option, choices
from cogs.core.presses import picked, pressed
from cogs.ui.cards import Card, Reply
from cogs.ui.controls import menu
from cogs.ui.markup import Code, bold, dots, stacked
from rules.base.words import Text, msg, spaced
from rules.reading.names import plain_names

Command = app_commands.Command[Any, ..., Any]


class Topic(NamedTuple):
    title: Text
    roots: tuple[str, ...]
    """The commands and families that it covers."""


TOPICS = {
    "rolling": Topic(msg("Rolling"), ("check", "talent", "pool", "roll", "macro", "odds", "history")),
    "characters": Topic(msg("Characters"), ("character", "xp", "weapon", "counter")),
    "life": Topic(msg("Life and rest"), ("damage", "heal", "condition", "rest")),
    "groups": Topic(msg("Groups"), ("party", "group", "contest")),
    "encounters": Topic(msg("Encounters"), ("encounter", "attack", "defend", "cast", "move", "recharge")),
    "definitions": Topic(msg("Definitions"), ("ability", "skill", "template")),
    "server": Topic(msg("Server"), ("settings", "data", "help")),
}
_MENU = {**TOPICS, "dice": Topic(msg("Dice"), ("roll",))}
_NAMED = {**_MENU, "combat": Topic(msg("Combat"), TOPICS["encounters"].roots)}
_START = (
    msg("1. Make a character: {command}", command=Code("/character create name:Alrik system:bms template:Ranger")),
    msg("2. Roll with it: {command}", command=Code("/check skill:Bow")),
    msg("3. Roll anything: {command}", command=Code("/roll dice:2d6+3")),
    msg("4. Ask the whole party: {command}", command=Code("/group check skill:Perception")),
    msg("5. As GM, run a fight: {command}", command=Code("/encounter start")),
)
_DICE = {
    ("2d6+3", "3W20", "d%", "4dF"): msg("dice, with + - × / ( )"),
    ("4d6kh3", "2d20kl1", "4d6dl1"): msg("keep or drop"),
    ("3d6!", "d10!>8"): msg("explode"),
    ("2d6ro<3", "d6rr1", "d6mi2", "d6ma5"): msg("reroll, minimum, maximum"),
    ("6d10t7",): msg("how many dice reach 7"),
    ("1d20+5 >= 15",): msg("against a target"),
    ("6#4d6kh3", "1d20; 2d6"): msg("several rolls"),
    ("1d20+6 dex save", "2d6 [fire]"): msg("labels"),
}


def commands_of(tree: app_commands.CommandTree[Any], roots: Iterable[str]) -> list[Command]:
    found = [tree.get_command(root) for root in roots]
    nested = [each for root in found for each in (root.commands if isinstance(root, app_commands.Group) else [root])]
    return [each for each in nested if isinstance(each, app_commands.Command)]


def example(each: Command) -> str:
    return f"/{each.qualified_name} {each.extras['example']}".strip()


def _subjects(interaction: Interaction) -> dict[str, list[Command]]:
    """Topics, families and single commands, each with the commands that it covers."""
    tree: app_commands.CommandTree[Any] = interaction.client.tree  # type: ignore[attr-defined]
    subjects = {key: commands_of(tree, topic.roots) for key, topic in _NAMED.items()}
    for root in (root for topic in TOPICS.values() for root in topic.roots):
        subjects[root] = commands_of(tree, [root])
        subjects |= {each.qualified_name: [each] for each in subjects[root]}
    return subjects


def _title(subject: str) -> Text:
    return _NAMED[subject].title if subject in _NAMED else subject


async def _suggest(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    return choices(interaction, [(_title(key), key) for key in plain_names(_subjects(interaction)).matching(typed)])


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
    card = Card(msg("Threefold in five lines"), _START) if typed is None else _examples(_subjects(interaction), typed)
    topics = menu(msg("Examples for each command"), {key: topic.title for key, topic in _MENU.items()}, "help")
    return Reply(card, [topics], private=True, in_place=in_place)


def _examples(subjects: dict[str, list[Command]], typed: str) -> Card:
    unknown = msg("There is no topic or command called {typed}.")
    subject = plain_names(subjects).find(typed, unknown, msg("/help alone lists the topics."))
    lines = [stacked(Code(example(each)), each.description) for each in subjects[subject]]
    if len(subjects[subject]) == 1:
        (only,) = subjects[subject]
        lines += ["", *(spaced(bold(option.name), option.description) for option in only.parameters)]
        if only.qualified_name == "roll":
            lines += ["", *(dots(spaced(*map(Code, dice)), meaning) for dice, meaning in _DICE.items())]
    return Card(_title(subject), lines)
