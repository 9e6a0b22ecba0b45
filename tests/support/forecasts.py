"""Forecasts with no bot around them."""

from cogs.encounters.forecast_child import seeded_dice
from rules.base.settings import Settings
from rules.games.registry import SYSTEMS, system_of
from rules.plans.foes import shipped_foes
from rules.plans.forecast import forecast_of, play, setup_of
from rules.plans.lineup import Lineup, on_paper
from rules.plans.plan import Squad
from rules.sheets.access import Actor
from rules.sheets.library import NO_DEFINITIONS, Context
from rules.sheets.sheet import Character

GM = Context(Actor(1, gm=True), Settings(), NO_DEFINITIONS, seeded_dice(0))
STARTING_PARTIES = {"bms": ("Ranger", "Soldier", "Scholar", "Rogue"), "arkania": ("Warrior", "Thief", "Elf", "Dwarf")}


def starting_party(system):
    """Four heroes as their templates make them, with ordinary attributes where a template has none."""
    game = SYSTEMS[system]
    sheets = {template.name: game.ordinary(template.sheet) for template in game.templates}
    return [Character(id, id, name, sheets[name]) for id, name in enumerate(STARTING_PARTIES[system], 1)]


def shipped(system, name):
    return next(foe for foe in shipped_foes(system) if foe.label.name == name).as_typed(name)


def planned(party, foe, count=1, role="foes"):
    lineup = Lineup(party, system_of(foe), [(Squad(foe.name, count, role), foe)])
    return setup_of(on_paper(lineup, GM), GM, rolls_initiative=True)


def played(setup, fights, seed=0):
    return forecast_of(setup, [play(setup, seeded_dice(seed), lambda so_far: so_far >= fights)])
