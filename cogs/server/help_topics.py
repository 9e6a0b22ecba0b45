"""The topics of /help. A new command belongs in one of `TOPICS`."""

from typing import NamedTuple

from cogs.server import help_guides as guides
from rules.base.words import Text, msg
from rules.games.registry import SYSTEMS


class Example(NamedTuple):
    """One use of a command, to be fitted to its reader. Without `options`, it is the command's own example."""

    command: str
    options: str | None = None
    purpose: Text | None = None
    """Stands in for the command's description."""


class Topic(NamedTuple):
    """One page of /help: its paragraphs, its chosen examples, and an example for each command that it covers."""

    title: Text
    roots: tuple[str, ...] = ()
    """The commands and families that it covers."""
    task: Text = ""
    """What a reader wants to do, which is the page's label in the menu."""
    intro: tuple[Text, ...] = ()
    examples: tuple[Example, ...] = ()


PLAYERS_FIVE = (
    Example("character create", purpose=msg("Make a character")),
    Example("character show", purpose=msg("Read your sheet")),
    Example("check", "skill:Climbing", msg("Test a skill")),
    Example("roll", "dice:2d6+3", msg("Roll any dice")),
    Example("rest", purpose=msg("Recover overnight")),
)
GMS_FIVE = (
    Example("group check", "skill:Perception", msg("Test the whole party")),
    Example("encounter start", "", msg("Open a fight")),
    Example("encounter add", "name:Goblin count:2 life:12", msg("Bring in foes")),
    Example("damage", "amount:1d6 target:party", msg("Spring a trap")),
    Example("xp", purpose=msg("Give experience")),
)

TOPICS = {
    "rolling": Topic(
        msg("Rolling"), ("check", "talent", "pool", "roll", "macro", "odds", "history"), msg("Roll a check or dice")
    ),
    "characters": Topic(msg("Characters"), ("character", "xp"), msg("Make or change a character")),
    "equipment": Topic(msg("Equipment and spells"), ("weapon", "spell", "counter"), msg("Keep equipment and spells")),
    "items": Topic(msg("Items"), ("item",), msg("Keep gold and loot")),
    "life": Topic(msg("Life and rest"), ("damage", "heal", "condition", "rest"), msg("Take damage, heal or rest")),
    "groups": Topic(msg("Groups"), ("party", "group", "contest"), msg("Roll together, or against each other")),
    "turn": Topic(
        msg("Your turn"),
        ("attack", "defend", "cast", "move", "recharge"),
        msg("Take a turn in a fight"),
        (guides.TURN,),
    ),
    "encounters": Topic(msg("Encounters"), ("encounter",), msg("Run a fight as GM"), (guides.RUNNING,)),
    "definitions": Topic(
        msg("Definitions"), ("ability", "conditions", "skill", "template"), msg("Add rules of your own")
    ),
    "server": Topic(msg("Server"), ("settings", "data", "help"), msg("Set up the server, or take your data")),
}
"""Each command is in exactly one of these. They are also the chapters of docs/commands.md."""

MENU = {
    **TOPICS,
    "playing": Topic(msg("How a fight goes"), task=msg("Learn how a fight goes"), intro=guides.PLAYING),
    "dice": Topic(msg("Dice"), ("roll",), msg("Write any dice")),
}

_MACRO_IN_USE = (
    Example("macro save"),
    Example("roll", "dice:sword", msg("Roll it")),
    Example("roll", "dice:sword+2", msg("Add to it")),
)
NAMED = {
    **MENU,
    "combat": Topic(msg("Combat"), (*TOPICS["encounters"].roots, *TOPICS["turn"].roots)),
    "sheet": Topic(msg("The sheet"), ("character show", "character set", "character export")),
    "experience": Topic(msg("Experience"), ("xp", "character raise", "ability learn")),
    "builder": Topic(
        msg("The guided builder"),
        intro=(guides.BUILDER,),
        examples=(Example("character create", "name:Alrik system:bms", msg("Open the builder")),),
    ),
    "macro": Topic(msg("Macros"), ("macro list", "macro delete"), intro=(guides.MACROS,), examples=_MACRO_IN_USE),
    "forecast": Topic(msg("Forecasts"), ("encounter plan",), intro=(guides.FORECAST,)),
    "secret": Topic(
        msg("Secret rolls"),
        intro=(guides.SECRET,),
        examples=(
            Example("check", "skill:Perception secret:True"),
            Example("group check", "skill:Perception mode:secret"),
        ),
    ),
    "blind": Topic(
        msg("Blind rolls"), intro=(guides.BLIND,), examples=(Example("group check", "skill:Perception mode:blind"),)
    ),
    "backup": Topic(
        msg("Saving and moving a GM's work"),
        ("data import",),
        intro=(guides.MOVING,),
        examples=(Example("data export", "server:True", msg("Get the server's file")),),
    ),
    "modifier": Topic(msg("Modifiers"), intro=(guides.MODIFIER,), examples=(Example("check"),)),
    "difficulty": Topic(msg("Difficulty"), intro=(guides.DIFFICULTY,), examples=(Example("pool"),)),
    "attack": Topic("attack", ("attack",), intro=(guides.TURN,)),
    "weapon": Topic(msg("Weapons"), ("weapon",), intro=(guides.WEAPONS,)),
    "spell": Topic(msg("Spells"), ("spell",), intro=(guides.SPELLS,)),
    "counter": Topic(msg("Counters"), ("counter",), intro=(guides.COUNTERS,)),
    "condition": Topic("condition", ("condition",), intro=(guides.CONDITIONS,)),
    "conditions": Topic(msg("Conditions"), ("conditions",), intro=(guides.CONDITIONS,)),
    "rest": Topic("rest", ("rest",), intro=(guides.REST,)),
    **{key: Topic(system.title, ("character create", "check", "character set")) for key, system in SYSTEMS.items()},
}
"""All pages that are written out. Each family and each command has a page too."""
