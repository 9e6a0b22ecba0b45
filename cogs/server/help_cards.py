"""The pages of /help."""

from typing import Any, NamedTuple

from discord import app_commands

from cogs.locales import described
from cogs.server.help_examples import NEED_ABILITIES, fitted
from cogs.ui.cards import Card
from cogs.ui.forms import Field, Form, form
from cogs.ui.markup import Code, CommandName, bold, dots, stacked
from db.actions.examples import Reader
from rules.base.words import Text, msg, msg_in, spaced
from rules.games.registry import SYSTEMS, WITH_ABILITIES

Command = app_commands.Command[Any, ..., Any]

START = msg("Start a character")
TURN = msg(
    "On your turn, pick a foe from the tracker's menu. That one pick attacks with what you have readied, and passes "
    "the turn. If you are attacked, press {defend} or {take_it}, or {always} to be asked no more. For spells and "
    "abilities, press {attack}. A GM plays the NPCs with {auto}.",
    defend=bold(msg("Defend")),
    take_it=bold(msg("Take it")),
    always=bold(msg("Always defend")),
    attack=bold(msg("Attack")),
    auto=bold(msg("Auto")),
)
SPELLS = msg(
    "Say once what a spell costs and does with /spell set. Then /cast it by its name, or ready it like a weapon."
)
WEAPONS = msg("Give a weapon its dice once with /weapon set, and its damage rolls by itself. /weapon ready swaps.")
COUNTERS = msg("A counter keeps track of energy, fate points, arrows or gold. Make one with /counter set, then spend.")
CONDITIONS = msg(
    "/condition puts one on, for some rounds or until it is taken off with rounds:0. /conditions list says what "
    "Burning, Stunned and the others do."
)
REST = msg("After the fight, /rest gives back life and counters, as much as your game allows.")
PLAYING = (
    stacked(bold(msg("Your turn")), TURN),
    stacked(bold(msg("Weapons")), WEAPONS),
    stacked(bold(msg("Spells")), SPELLS),
    stacked(bold(msg("Counters")), COUNTERS),
    stacked(bold(msg("Conditions")), CONDITIONS),
    stacked(bold(msg_in("sleep", "Rest")), REST),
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
_LAST = {"character import": 1, "character rename": 2, "party leave": 1, "encounter end": 1}
"""These would spoil the examples below them, so they end their page."""


class Subject(NamedTuple):
    title: Text
    commands: list[Command]
    intro: tuple[Text, ...] = ()


def first_page(reader: Reader) -> Card:
    guided = Code(f"/character create name:{reader.free_name} system:{reader.system.key}")
    at_once = Code(fitted("character create", "name:Alrik system:bms", reader))
    lines = [
        msg(
            "1. /character create makes a character, step by step: {guided}, or at once: {at_once}",
            guided=guided,
            at_once=at_once,
        ),
        msg("2. /check rolls for it: {command}", command=Code(fitted("check", "skill:Climbing", reader))),
        msg("3. /roll throws any dice: {command}", command=Code("/roll dice:2d6+3")),
        msg("4. /group check asks the whole party: {command}", command=Code("/group check skill:Perception")),
        msg("5. As GM, /encounter start opens a fight: {command}", command=Code("/encounter start")),
    ]
    return Card(msg("Threefold in five lines"), lines)


def page(subject: Subject, reader: Reader) -> Card:
    lines: list[Text] = [line for paragraph in subject.intro for line in (paragraph, "")]
    in_order = sorted(subject.commands, key=lambda each: _LAST.get(each.qualified_name, 0))
    lines += [_example(each, reader) for each in in_order]
    if len(subject.commands) == 1:
        (only,) = subject.commands
        lines += ["", *(spaced(bold(option.name), described(option.description)) for option in only.parameters)]
        if only.qualified_name == "roll":
            lines += ["", *(dots(spaced(*map(Code, dice)), meaning) for dice, meaning in _DICE.items())]
    return Card(subject.title, lines if subject.commands else lines[:-1])


def start_form(reader: Reader) -> Form:
    games: dict[str, Text] = {key: system.title for key, system in SYSTEMS.items()}
    fields = [
        Field("name", msg("Name"), reader.free_name, required=True),
        Field("system", msg("Game"), reader.system.key, options=games),
    ]
    return form(START, fields, "help-create", reader.system.key)


def _example(command: Command, reader: Reader) -> Text:
    name = command.qualified_name
    if name in NEED_ABILITIES and reader.system is not WITH_ABILITIES:
        only = msg("{command} is for {game} only.", command=CommandName(name), game=WITH_ABILITIES.title)
        return stacked(only, described(command.description))
    example = Code(fitted(name, command.extras["example"], reader))
    return stacked(dots(CommandName(name), described(command.description)), example)
