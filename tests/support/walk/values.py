"""What the members type. `{name}` is filled in from the game's row in `games.py`, or by the walker."""

from tests.support.walk.files import FILES
from tests.support.walk.secrets import NPC, NPC_TEMPLATE

BAD_TEXTS = ["?", "0", "-", "@everyone **x** `", "‮ß💥", "x" * 101, "word " * 1200, "'; --", "1d0", "9" * 30]
BAD_NUMBERS = [0, -1, 100, -100, 10**6, 2**53 - 1, -(2**53) + 1]

PICKED = {
    *["secret", "freeform", "npc", "hidden", "refresh", "share", "own_dice", "rest", "hostile", "armour", "spreads"],
    *["clear_gm", "server", "ally", "stuns", "two_handed"],
    *["system", "mode", "format", "roll", "scales", "recharge", "triples", "range", "on", "language"],
}
"""Options whose values Discord offers, so that they come from the command tree."""

_HEROES = ["{own}", "{own}", "Alrik", "Bea", "Kira"]
_FOES = [NPC, NPC, "Goblin 1", "Goblin 2", "{hidden}", "{hidden}"]
_SKILLS = ["{skill}", "{skill}", "{weapon}", "{attribute}", "Juggling"]
_ABILITIES = ["Fire Arrow", "Rain of Fire", "Feint", "Iron Guard", "First Strike", "Battle Cry", "Dazzle"]
_DICE = ["1d6+2", "2W6", "7", "sword", "4d6kh3 >= 12 luck", "20#50d1000", "1d20+5 adv"]
_SMALL = [1, 2, 3]
_TARGETS = ["Alrik", "Bea", *_FOES]
_SEVERAL = [*_TARGETS, "party", "foes", "Alrik, Bea", f"Goblin 1, {NPC}, Alrik"]
_WEAPONS = ["Spear", "Spear", "Sling", "Old *iron*"]
_COUNTERS = ["Arrows", "Arrows", "Mana", "Gold *coins*"]
_CONDITIONS = ["Stunned", "On *fire*", "Burning", "Shielded", "Regenerating", "Prone"]
_SPELLS = ["Spark", "Spark", "Mend", "Old *hex*"]

# By option or form field. An entry for a command's own option comes before the shared one.
PLAUSIBLE = {
    "character": _HEROES + _FOES,
    "target": _TARGETS,
    **{f"{command} target": _SEVERAL for command in ("damage", "heal", "condition", "rest", "cast")},
    "against": _TARGETS,
    "skill": _SKILLS,
    **{f"{command} skill": [*_SKILLS, "Spear"] for command in ("attack", "defend")},
    "cast skill": ["{spell}", "{spell}", "First aid", *_SPELLS, *_SKILLS],
    "spell name": _SPELLS,
    "spell skill": ["{spell}", "{spell}", "{skill}"],
    "spell cost": ["2", "2 Mana", "none"],
    "ability skill": ["Bow", "Melee", "none"],
    "healing": ["1d6", "3", "none"],
    "targets": _SMALL,
    "conditions name": _CONDITIONS,
    "conditions armour": [-1, 2],
    **{f"{form} rounds": ["1", "1d3"] for form in ("spell", "purposed")},
    "weapon skill": ["{weapon}", "{weapon}", "{skill}"],
    "their_skill": _SKILLS,
    "ability": _ABILITIES,
    "modifier": [-3, 2, 7],
    "their_modifier": [-3, 2],
    "goal": [3, 10],
    "tries": [1, 5],
    "difficulty": ["hard", "4"],
    "thrown": ["{thrown}", "{thrown}", "{swing}", "1", "20/20/20", "6 6 6"],
    "alpha": [2, 6],
    "omega": [1, 5],
    "virtues": ["12/10/10", "MU 14 KL 9 IN 11"],
    "tap": [-5, 0, 7],
    "attribute": _SMALL,
    "level": _SMALL,
    "dice": _DICE,
    "amount": _DICE,
    "heal amount": [*_DICE, "full"],
    "counter amount": ["1", "1", "1d6", "99"],
    "item amount": ["1", "3", "1d6", "all", "999999"],
    "item name": [*_COUNTERS, "Gold", "Gold", "Rope"],
    "item add character": _SEVERAL,
    "item list character": [*_TARGETS, "party"],
    "to": _TARGETS,
    "xp amount": [5, 40, -2],
    "attributes": ["{attributes}"],
    "skill define attributes": ["{tested}"],
    "skills": ["{skills}"],
    "template": ["{template}", "Knight"],
    "race": ["Dwarf: Body +1, Soul -1", "Elf"],
    "life": [8, 30],
    "values": ["{skill} 3", "Armour 2", "Fire Arrow 2", "Max life 40", "Juggling 2", "{attribute} 5", "Attacks 2"],
    "member": ["gm", "ann", "bo"],
    "gm": ["gm"],
    "file": list(FILES),
    "data import file": ["server.json", "server.json", "cut.json", "party.csv", "photo.png"],
    "initiative": [1, 9, 25],
    "count": _SMALL,
    "attack": [2, 12],
    "defence": [1, 8],
    "damage": ["1d6+1", "2W6"],
    "weapon damage": ["1d6+1", "1d6+{attribute}", "none"],
    "ability damage": ["margin", "1d6+margin"],
    "parry": [-1, 2],
    "ammunition": [*_COUNTERS, "none"],
    "max": [1, 20],
    "value": [0, 5],
    "condition": _CONDITIONS,
    "penalty": [-2, 1, 4],
    "rounds": [0, 1, 2],
    "uses": [0, 1],
    "description": ["A flash of *light*."],
    "min_total": ["hard", "8"],
    "min_margin": [0, 2],
    "requires": ["Melee 1", "Fire Arrow 1"],
    "cost": _SMALL,
    "cast cost": ["2", "2 Mana", "99"],
    "alpha_omega_die": [6, 20],
    "xp_skill": _SMALL,
    "xp_attribute": _SMALL,
    "topic": ["attack", "roll", "encounter add"],
    "macro name": ["sword", "fire_ball"],
    "character create name": ["{own}", "Kira", "Jörg *the* Bold"],
    **{f"{form} name": ["{own}", "Kira", "Jörg *the* Bold"] for form in ("build-typed", "help-create")},
    "character import name": ["Kira", "Zoe"],
    "character rename name": ["Nameless", "Ælfrun II"],
    "character raise name": _SKILLS,
    "encounter start name": ["Ambush", "The *ford*"],
    "encounter plan name": ["Ambush", "The *ford*", "The ford"],
    **{
        f"encounter plan {role}": [NPC, f"2 {NPC}, Goblin", "Wolf 3, Ogre", "none"]
        for role in ("foes", "hidden", "allies")
    },
    "encounter add name": [NPC, "Goblin", "Wolf"],
    "condition name": _CONDITIONS,
    "weapon name": _WEAPONS,
    "counter name": _COUNTERS,
    "ability name": _ABILITIES,
    "skill name": ["Juggling", "Whittling"],
    "template name": ["Knight", "Juggler"],
    "template delete name": ["Knight", "Juggler", NPC_TEMPLATE],
    # A GM may hand out an NPC's sheet on purpose, which the walk could not tell from a leak.
    "character give character": _HEROES,
    "template save character": _HEROES,
}
ALWAYS_GIVEN = {"character give character"}


def plausible(command, option):
    """The values for an option of this command, of its group or of any command. None if the walk has none."""
    keys = (f"{command} {option}", f"{command.split()[0]} {option}", option)
    return next((PLAUSIBLE[key] for key in keys if key in PLAUSIBLE), None)


def can_name_an_npc(command, option):
    return option not in PICKED and "{hidden}" in plausible(command, option)
