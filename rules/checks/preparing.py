"""The one way from a sheet to a test. Checks, contests, group rolls, attacks, defences and odds all come through."""

from collections.abc import Mapping

from rules.base.errors import Refusal
from rules.base.words import Text, msg
from rules.characters.spells import spell_names
from rules.characters.weapon_choice import usual_attack
from rules.checks.check import PreparedTest
from rules.games.interface.armament import Armament, named_armament, usual_armament
from rules.games.interface.system import System
from rules.games.interface.tests import Clash, Request, Stance
from rules.games.interface.traits import Trait
from rules.games.registry import system_of
from rules.sheets.access import controls
from rules.sheets.library import Context
from rules.sheets.sheet import Character

_SEE_SHEET = msg("/character show lists the sheet.")


def prepare(
    character: Character,
    request: Request,
    context: Context,
    clash: Clash | None = None,
    resistance: Mapping[str, int] = {},
) -> PreparedTest:
    """Sets up a character's test, with its weapon and all penalties.

    In a clash, the request may name a weapon, or nothing for the usual one. `resistance` is how much harder a spell's
    targets make it.
    """
    system, sheet = system_of(character), character.sheet
    armament = _armament(character, request.skill, clash, context) if clash else Armament(request.skill)
    trait = find_trait(character, armament.skill, context, clash)
    if not system.can_roll(sheet, trait, context.library):
        raise Refusal(_lacks(character, trait), _how_to_add(character, trait, context))
    if clash and not system.combat.may_use(trait.name, clash):
        raise Refusal(msg("{skill} is of no use against this attack. Leave skill out for the best.", skill=trait.label))
    hindrances = system.hindrances(sheet, trait, clash, armament.weapon)
    penalties = system.penalties(character, clash or _implied_clash(character, trait, context), hindrances)
    for name, points in resistance.items():
        penalties[name] = penalties.get(name, 0) + points
    if penalties:
        request = _burdened(request, sum(penalties.values()), system, trait)
    test = system.test(sheet, trait, request, context, clash)
    if armament.bonus:
        test = system.combat.with_weapon(test, armament.bonus)
    return PreparedTest(
        system,
        trait.label.name,
        test,
        armament.weapon,
        penalties,
        bool(penalties) and system.vitality.life(character).overcome,
    )


def find_trait(
    character: Character, typed: str, context: Context, clash: Clash | None = None, way_out: Text = _SEE_SHEET
) -> Trait:
    """Finds the trait that a typed name rolls. Outside a clash, a spell on the sheet stands for its skill."""
    system, sheet = system_of(character), character.sheet
    if clash:
        return system.combat.skill_named(typed, sheet, context.library, way_out)
    traits = system.index(sheet, context.library, "roll")
    if sheet.spells and not traits.get(typed) and (spell := spell_names(sheet).get(typed)):
        typed = sheet.spells[spell].skill
    return traits.find(typed, system.wording.unknown_skill, way_out)


def _armament(character: Character, typed: str, clash: Clash, context: Context) -> Armament:
    combat = system_of(character).combat
    if typed:
        return named_armament(combat, character.sheet, typed, clash.stance, context.library)
    return usual_attack(character) if clash.stance == "attack" else usual_armament(combat, character.sheet, clash)


def _implied_clash(character: Character, trait: Trait, context: Context) -> Clash | None:
    """Treats a plain check of a fighting skill as an attack or a defence, so that conditions on those count."""
    system, sheet = system_of(character), character.sheet
    if not any(each.attack or each.defence for each in character.status.conditions.values()):
        return None
    if system.combat.skill_names(sheet, context.library).get(trait.name) != trait:
        return None
    stances: tuple[Stance, ...] = ("attack", "defence")
    return next((Clash(each) for each in stances if trait.name in system.combat.fighting_values(sheet, each)), None)


def _burdened(request: Request, penalty: int, system: System, trait: Trait) -> Request:
    """Adds a penalty to the request. It makes a flaw harder to resist, so a flaw's test gets easier."""
    return request.modified_by(system.harder_by(-penalty if trait.kind == "flaw" else penalty))


def _lacks(character: Character, trait: Trait) -> Text:
    if trait.kind == "flaw":
        return msg("{name} does not have the flaw {flaw}.", name=character.name, flaw=trait.label)
    return msg("{name} has not learned {skill}.", name=character.name, skill=trait.label)


def _how_to_add(character: Character, trait: Trait, context: Context) -> Text:
    """Says how to add a lacking skill. The command names the character, as the reader's default may be another."""
    if not controls(context.actor, character):
        return msg("Name something else, or ask their player to add it.")
    command = f"/character set values:{trait.name} 4 character:{character.name}"
    if character.fight is not None and not context.actor.gm:
        return msg("During an encounter, a GM can add it with {command}", command=command)
    return msg("Add it with {command}", command=command)
