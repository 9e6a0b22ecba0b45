"""The one way from a sheet to a test. Checks, contests, group rolls, attacks, defences and odds all come through."""

from rules.base.errors import Refusal
from rules.base.words import Text, msg
from rules.checks.check import Trial
from rules.games.interface.tests import Request, Stance
from rules.games.interface.traits import Trait
from rules.games.registry import system_of
from rules.sheets.access import controls
from rules.sheets.library import Context
from rules.sheets.sheet import Character


def prepare(character: Character, request: Request, context: Context, stance: Stance | None = None) -> Trial:
    system, sheet = system_of(character), character.sheet
    trait = find_trait(character, request.skill, context, stance)
    if not system.can_roll(sheet, trait, context.library):
        raise Refusal(_lacks(character, trait), _how_to_add(character, trait, context))
    return Trial(system, trait.label.name, system.test(sheet, trait, request, context, stance))


def find_trait(character: Character, typed: str, context: Context, stance: Stance | None = None) -> Trait:
    system, sheet = system_of(character), character.sheet
    if stance and system.has_combat_values:
        unknown = msg("There is no weapon called {typed}. Leave skill out for the best one on the sheet.")
        return system.index(sheet, context.library, "fight").find(typed, unknown)
    if system.calls_skills_talents:
        unknown = msg("There is no talent called {typed}.")
    else:
        unknown = msg("There is no skill called {typed}.")
    return system.index(sheet, context.library, "roll").find(typed, unknown, msg("/character show lists the sheet."))


def _lacks(character: Character, trait: Trait) -> Text:
    if trait.kind == "flaw":
        return msg("{name} does not have the flaw {flaw}.", name=character.name, flaw=trait.label)
    return msg("{name} has not learned {skill}.", name=character.name, skill=trait.label)


def _how_to_add(character: Character, trait: Trait, context: Context) -> Text:
    """It names the character, as the reader's default may be another."""
    if not controls(context.actor, character):
        return msg("Name something else, or ask their player to add it.")
    command = f"/character set values:{trait.name} 4 character:{character.name}"
    if character.fight is not None and not context.actor.gm:
        return msg("During an encounter, a GM can add it with {command}", command=command)
    return msg("Add it with {command}", command=command)
