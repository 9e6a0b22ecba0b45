"""What /help explains in its own words, above the examples."""

from cogs.ui.markup import Code, bold, dots, stacked
from rules.base.words import msg, msg_in, spaced

BUILDER = msg(
    "The builder makes a character from menus that only you see. Pick attributes and skills while it counts your "
    "points, or press {type_values}. Nothing is final until you press {create}. Open it with the button below, or "
    "with only a name and a game:",
    type_values=bold(msg("Type values")),
    create=bold(msg("Create")),
)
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
COUNTERS = msg(
    "A counter keeps track of energy, fate points or anything else that has a maximum. Make one with /counter set. "
    "Gold and arrows are items: /item add."
)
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

MOVING = msg(
    "A GM saves the server's skills, abilities, conditions, templates, NPCs, plans and rule settings in one file, as "
    "a backup or for another server. An import lists what it would add and replace, and waits for {button}.",
    button=bold(msg("Import")),
)
RUNNING = msg(
    "Prepare a fight with /encounter plan and press {start}, or open an empty one with /encounter start. From then "
    "on the tracker's buttons are enough: {auto} plays the NPCs, and {undo} takes back a slip.",
    start=bold(msg("Start")),
    auto=bold(msg("Auto")),
    undo=bold(msg("Undo")),
)
FORECAST = msg(
    "A plan shows how likely this channel's party is to win, by playing the fight many times with the real rules. "
    "During a fight, a GM finds {forecast} under /encounter show.",
    forecast=bold(msg("Forecast")),
)
MACROS = msg("A macro is a roll that you have named. Its name works wherever dice do, also in a sum.")
SECRET = msg(
    "A secret roll is shown to you alone, until you press {reveal}. The GM can read it in /history. A GM can also "
    "roll for the whole party without their knowing.",
    reveal=bold(msg("Reveal")),
)
BLIND = msg(
    "In a blind roll, the players roll but do not learn how they did. A GM calls it, and reads the results behind "
    "{results}.",
    results=bold(msg("Results")),
)
MODIFIER = msg(
    "A modifier makes one roll harder or easier. A plus is harder in Arkania and DSA 4.1, and easier in DSA5 and "
    "Body/Mind/Soul. The result says which it was. Conditions count by themselves, so leave them out."
)
DIFFICULTY = msg(
    "In Body/Mind/Soul, the difficulty is the total that a roll must reach. Give a number, or a name such as hard. "
    "It is 6 unless you give one. The other games use a modifier."
)

_NOTATION = {
    ("2d6+3", "3W20", "d%", "4dF"): msg("dice, with + - × / ( )"),
    ("4d6kh3", "2d20kl1", "4d6dl1"): msg("keep or drop"),
    ("3d6!", "d10!>8"): msg("explode"),
    ("2d6ro<3", "d6rr1", "d6mi2", "d6ma5"): msg("reroll, minimum, maximum"),
    ("6d10t7",): msg("how many dice reach 7"),
    ("1d20+5 >= 15",): msg("against a target"),
    ("6#4d6kh3", "1d20; 2d6"): msg("several rolls"),
    ("1d20+6 dex save", "2d6 [fire]"): msg("labels"),
}
DICE = stacked(*(dots(spaced(*map(Code, dice)), meaning) for dice, meaning in _NOTATION.items()))
