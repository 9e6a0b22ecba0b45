"""The pages of /help, and the forms that its buttons open."""

from collections.abc import Iterable, Mapping
from typing import Any

from discord import app_commands

from cogs.locales import described
from cogs.server import help_guides
from cogs.server.help_examples import NEED_ABILITIES, fitted
from cogs.server.help_topics import GMS_FIVE, PLAYERS_FIVE, Example, Topic
from cogs.ui.cards import Card
from cogs.ui.controls import Row, button
from cogs.ui.forms import Field, Form, form
from cogs.ui.markup import Code, CommandName, bold, dots, stacked
from db.actions.examples import Reader
from rules.base.words import Text, msg, spaced
from rules.games.registry import SYSTEMS, WITH_ABILITIES

Command = app_commands.Command[Any, ..., Any]
Commands = Mapping[str, Command]
"""Every command under its whole name, such as `character create`."""

_START = msg("Start a character")
_IMPORT = msg("Import a file")
_LAST = {"character import": 1, "character rename": 2, "party leave": 1, "encounter end": 1}
"""These would spoil the examples below them, so they end their page."""


def covered(commands: Commands, roots: Iterable[str]) -> list[Command]:
    """Returns the commands under these roots. A root is a family, or one command's whole name."""
    return [each for root in roots for name, each in commands.items() if f"{name} ".startswith(f"{root} ")]


def first_page(commands: Commands, reader: Reader) -> Card:
    """A GM reads the GM's five first."""
    groups = [(msg("A player needs five commands"), PLAYERS_FIVE), (msg("A GM needs five commands"), GMS_FIVE)]
    paragraphs: list[Text] = []
    for heading, examples in reversed(groups) if reader.gm else groups:
        first, *others = (_entry(each, commands, reader) for each in examples)
        paragraphs += [stacked(bold(heading), first), *others]
    return Card(msg("Getting started"), _apart(paragraphs))


def page(topic: Topic, commands: Commands, reader: Reader) -> Card:
    """A page on a single command also explains its options."""
    own = sorted(covered(commands, topic.roots), key=lambda each: _LAST.get(each.qualified_name, 0))
    examples = [*topic.examples, *(Example(each.qualified_name) for each in own)]
    paragraphs = [*topic.intro, *(_entry(each, commands, reader) for each in examples)]
    if len(own) == 1:
        paragraphs += [spaced(bold(option.name), described(option.description)) for option in own[0].parameters]
    if topic.roots == ("roll",):
        paragraphs.append(help_guides.DICE)
    return Card(topic.title, _apart(paragraphs))


def first_steps(reader: Reader) -> Row:
    """The buttons that lead to a character, and for a GM to a fight."""
    buttons = [button(_START, "help-start", style="good"), button(_IMPORT, "help-import")]
    return [*buttons, button(msg("Start a first fight"), "help-fight", style="danger")] if reader.gm else buttons


def start_form(reader: Reader) -> Form:
    games: dict[str, Text] = {key: system.title for key, system in SYSTEMS.items()}
    fields = [
        Field("name", msg("Name"), reader.free_name, required=True),
        Field("system", msg("Game"), reader.system.key, options=games),
    ]
    return form(_START, fields, "help-create", reader.system.key)


def import_form() -> Form:
    kinds = msg("From Helden-Software, Optolith, a spreadsheet or Threefold")
    return form(_IMPORT, [Field("file", msg("Your character's file"), hint=kinds, upload=True)], "help-file")


def _apart(paragraphs: Iterable[Text]) -> list[Text]:
    """Leaves a gap after each paragraph, since on a phone wrapped lines run together."""
    return [line for paragraph in paragraphs for line in (paragraph, "")]


def _entry(example: Example, commands: Commands, reader: Reader) -> Text:
    """The command to tap, what it is for, and a line to copy if it takes options."""
    name, command = example.command, commands[example.command]
    purpose = example.purpose or described(command.description)
    if name in NEED_ABILITIES and reader.system is not WITH_ABILITIES:
        only = msg("{command} is for {game} only.", command=CommandName(name), game=WITH_ABILITIES.title)
        return stacked(only, purpose)
    line = fitted(name, command.extras["example"] if example.options is None else example.options, reader)
    return stacked(dots(CommandName(name), purpose), Code(line) if line else None)
