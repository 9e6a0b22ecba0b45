"""/help, made from the commands themselves."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from discord import Interaction, app_commands
from discord.ext.commands import Cog

from cogs.characters import builder
from cogs.core.calls import exchange, read, send
from cogs.core.commands import command
from cogs.core.options import Option, choices
from cogs.core.presses import filled, picked, pressed
from cogs.server import help_cards
from cogs.server.help_cards import Command, Subject
from cogs.ui.cards import Reply
from cogs.ui.controls import button, menu
from db.actions import examples
from db.actions.examples import Reader
from rules.base.errors import Refusal
from rules.base.words import Text, in_every_language, msg
from rules.creation.orders import Order
from rules.games.registry import SYSTEMS
from rules.reading.names import Names


class Topic(NamedTuple):
    title: Text
    roots: tuple[str, ...]
    """The commands and families that it covers."""


TOPICS = {
    "rolling": Topic(msg("Rolling"), ("check", "talent", "pool", "roll", "macro", "odds", "history")),
    "characters": Topic(msg("Characters"), ("character", "xp", "weapon", "spell", "counter")),
    "life": Topic(msg("Life and rest"), ("damage", "heal", "condition", "rest")),
    "groups": Topic(msg("Groups"), ("party", "group", "contest")),
    "encounters": Topic(msg("Encounters"), ("encounter", "attack", "defend", "cast", "move", "recharge")),
    "definitions": Topic(msg("Definitions"), ("ability", "conditions", "skill", "template")),
    "server": Topic(msg("Server"), ("settings", "data", "help")),
}
_MENU = {"playing": Topic(msg("How a fight goes"), ()), **TOPICS, "dice": Topic(msg("Dice"), ("roll",))}
_NAMED = {
    **_MENU,
    "combat": Topic(msg("Combat"), TOPICS["encounters"].roots),
    "turn": Topic(msg("Your turn"), ("attack", "defend")),
    "sheet": Topic(msg("The sheet"), ("character show", "character set", "character export")),
    "experience": Topic(msg("Experience"), ("xp", "character raise", "ability learn")),
    "builder": Topic(msg("The guided builder"), ("character create",)),
    **{key: Topic(system.title, ("character create", "check", "character set")) for key, system in SYSTEMS.items()},
}
_INTROS = {
    "playing": help_cards.PLAYING,
    "turn": (help_cards.TURN,),
    "attack": (help_cards.TURN,),
    "weapon": (help_cards.WEAPONS,),
    "spell": (help_cards.SPELLS,),
    "conditions": (help_cards.CONDITIONS,),
    "counter": (help_cards.COUNTERS,),
    "condition": (help_cards.CONDITIONS,),
    "rest": (help_cards.REST,),
}
_PLURALS = {
    "weapons": ("weapon", msg("Weapons")),
    "counters": ("counter", msg("Counters")),
    "spells": ("spell", msg("Spells")),
}


def commands_of(tree: app_commands.CommandTree[Any], roots: Iterable[str]) -> list[Command]:
    """Each root is a family, or one command's whole name."""
    every = [each for each in tree.walk_commands() if isinstance(each, app_commands.Command)]
    return [each for root in roots for each in every if f"{each.qualified_name} ".startswith(f"{root} ")]


def example(each: Command) -> str:
    return f"/{each.qualified_name} {each.extras['example']}".strip()


def _subjects(interaction: Interaction) -> dict[str, Subject]:
    return _subjects_of(interaction.client.tree)  # type: ignore[attr-defined]


@lru_cache(maxsize=1)
def _subjects_of(tree: app_commands.CommandTree[Any]) -> dict[str, Subject]:
    """Topics, families, single commands, and the last words of commands, such as `create`."""
    roots = [root for topic in TOPICS.values() for root in topic.roots]
    every = commands_of(tree, roots)
    topics = dict(_NAMED)
    for name in (*roots, *(each.qualified_name for each in every)):
        topics.setdefault(name, Topic(name, (name,)))
    for word in (each.name for each in every):
        topics.setdefault(word, Topic(word, tuple(each.qualified_name for each in every if each.name == word)))
    subjects = {
        key: Subject(title, commands_of(tree, covered), _INTROS.get(key, ()))
        for key, (title, covered) in topics.items()
    }
    return subjects | {key: subjects[one]._replace(title=title) for key, (one, title) in _PLURALS.items()}


def _names(interaction: Interaction) -> Names[str]:
    return _names_in(interaction.client.tree)  # type: ignore[attr-defined]


@lru_cache(maxsize=1)
def _names_in(tree: app_commands.CommandTree[Any]) -> Names[str]:
    return Names((key, (key, *in_every_language(subject.title))) for key, subject in _subjects_of(tree).items())


async def _suggest(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    subjects = _subjects(interaction)
    return choices(interaction, [(subjects[key].title, key) for key in _names(interaction).matching(typed)])


class Help(Cog):
    @app_commands.allowed_contexts(guilds=True, dms=True)
    @command("topic:attack", topic=Option("A topic or a command", _suggest))
    async def help(self, interaction: Interaction, topic: str | None = None) -> None:
        """How to start, and an example for each command"""
        await send(interaction, _page(interaction, topic, await _reader(interaction), in_place=False))

    @pressed("help")
    async def pick_topic(self, interaction: Interaction) -> None:
        reader = await _reader(interaction)
        await send(interaction, _page(interaction, picked(interaction)[0], reader, in_place=True))

    @pressed("help-start")
    async def ask_for_a_name(self, interaction: Interaction) -> None:
        await exchange(interaction).open_form(help_cards.start_form(await read(interaction, examples.reader)))

    @pressed("help-create")
    async def open_the_builder(self, interaction: Interaction, usual_system: str) -> None:
        fields = filled(interaction)
        await builder.create(interaction, Order(fields["name"], fields.get("system") or usual_system))


async def _reader(interaction: Interaction) -> Reader | None:
    """None away from a server, where nothing is stored."""
    try:
        return await read(interaction, examples.reader)
    except Refusal:
        return None


def _page(interaction: Interaction, typed: str | None, known: Reader | None, *, in_place: bool) -> Reply:
    reader, subjects = known or Reader(), _subjects(interaction)
    if typed is None:
        key, card = None, help_cards.first_page(reader)
    else:
        unknown = msg("There is no topic or command called {typed}.")
        key = _names(interaction).find(typed, unknown, msg("/help alone lists the topics."))
        card = help_cards.page(subjects[key], reader._replace(system=SYSTEMS.get(key, reader.system)))
    titles = {key: topic.title for key, topic in _MENU.items()}
    topics = menu(msg("Examples for each command"), titles, "help", picked=key)
    start = [button(help_cards.START, "help-start", style="good")] if known and typed is None else []
    return Reply(card, [topics, start], private=True, in_place=in_place)
