"""/help, made from the commands themselves."""

from functools import lru_cache
from typing import Any, NamedTuple

from discord import Interaction, app_commands
from discord.ext.commands import Cog

from cogs.characters import builder, files
from cogs.core.calls import exchange, read, send
from cogs.core.commands import command
from cogs.core.options import Option, choices
from cogs.core.presses import filled, picked, pressed, uploaded
from cogs.server import help_cards
from cogs.server.help_cards import Commands
from cogs.server.help_topics import MENU, NAMED, TOPICS, Topic
from cogs.ui.cards import Reply
from cogs.ui.controls import menu
from db.actions import examples
from db.actions.examples import Reader
from rules.base.errors import Refusal
from rules.base.words import in_every_language, msg
from rules.creation.orders import Order
from rules.games.registry import SYSTEMS
from rules.reading.names import Names

_WITH_FIRST_STEPS = (None, "builder")


class Manual(NamedTuple):
    """All that /help can show for one command tree, and the names that find each topic."""

    commands: Commands
    topics: dict[str, Topic]
    names: Names[str]


@lru_cache(maxsize=1)
def manual_of(tree: app_commands.CommandTree[Any]) -> Manual:
    """Besides the written topics, each family and command is one, and so is a command's last word, such as `create`."""
    commands = {each.qualified_name: each for each in tree.walk_commands() if isinstance(each, app_commands.Command)}
    topics = dict(NAMED)
    for name in (*(root for topic in TOPICS.values() for root in topic.roots), *commands):
        topics.setdefault(name, Topic(name, (name,)))
    for word in (each.name for each in commands.values()):
        topics.setdefault(word, Topic(word, tuple(name for name, each in commands.items() if each.name == word)))
    names = Names((key, (key, *in_every_language(topic.title))) for key, topic in topics.items())
    return Manual(commands, topics, names)


def _manual(interaction: Interaction) -> Manual:
    return manual_of(interaction.client.tree)  # type: ignore[attr-defined]


async def _suggest(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    _, topics, names = _manual(interaction)
    return choices(interaction, [(topics[key].title, key) for key in names.matching(typed)])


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

    @pressed("help-import")
    async def ask_for_a_file(self, interaction: Interaction) -> None:
        await exchange(interaction).open_form(help_cards.import_form())

    @pressed("help-file")
    async def import_the_file(self, interaction: Interaction) -> None:
        await files.import_characters(interaction, uploaded(interaction, "file"), system=None, npc=False, name=None)


async def _reader(interaction: Interaction) -> Reader | None:
    """None away from a server, where nothing is stored."""
    try:
        return await read(interaction, examples.reader)
    except Refusal:
        return None


def _page(interaction: Interaction, typed: str | None, known: Reader | None, *, in_place: bool) -> Reply:
    reader, (commands, topics, names) = known or Reader(), _manual(interaction)
    if typed is None:
        key, card = None, help_cards.first_page(commands, reader)
    else:
        unknown = msg("There is no topic or command called {typed}.")
        key = names.find(typed, unknown, msg("/help alone lists the topics."))
        card = help_cards.page(topics[key], commands, reader._replace(system=SYSTEMS.get(key, reader.system)))
    tasks = menu(msg("What do you want to do?"), {key: topic.task for key, topic in MENU.items()}, "help", picked=key)
    buttons = help_cards.first_steps(reader) if known and key in _WITH_FIRST_STEPS else []
    return Reply(card, [buttons, tasks], private=True, in_place=in_place)
