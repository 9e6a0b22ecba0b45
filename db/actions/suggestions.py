"""What to offer while a name is being typed. Each function takes the options filled in so far."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice

from db.actions import characters, lookup, macros, parties, targets, templates
from db.actions.lookup import Scope
from db.engine.transaction import Transaction
from rules.base.words import Term, Text
from rules.characters.spells import spell_names
from rules.checks.group_skills import skills_at_hand
from rules.checks.macros import is_sum
from rules.dice import reads_as_dice
from rules.encounters.readying import can_be_readied
from rules.games.interface.armament import BARE_HANDS_NAMES
from rules.games.interface.tests import Stance
from rules.games.interface.traits import Purpose
from rules.games.registry import SYSTEMS, WITH_ABILITIES, system_of
from rules.reading.names import Names, plain_names
from rules.reading.spelling import fold
from rules.sheets.abilities import ability_term
from rules.sheets.access import controls
from rules.sheets.sheet import BASE_VALUES, Sheet, counter_term, weapon_term
from rules.visibility.names import SUGGESTIONS, suggest_spells, suggest_traits

Options = Mapping[str, str]
Suggestions = Sequence[tuple[Text, str]]
"""Labels with their values. A client may send the label back, so each must work as its value does."""


def character_names(tx: Transaction, typed: str, _: Options, scope: Scope) -> Suggestions:
    """Offers characters. The scope `stored` is that of /encounter add, where a GM may also give a new name."""
    names = [who.name for who in lookup.suggest(tx, typed, scope)]
    if scope == "stored" and tx.actor.gm:
        return plain(typed_first(typed, plain_names(names).get(typed), names))
    return plain(names)


def deleted_names(tx: Transaction, typed: str, _: Options) -> Suggestions:
    return plain(who.name for who in characters.restorable(tx).matching(typed))


def combatants(tx: Transaction, typed: str, _: Options) -> Suggestions:
    return plain(plain_names(who.name for who in lookup.fighting_here(tx)).matching(typed))


def traits(tx: Transaction, typed: str, options: Options, purpose: Purpose) -> Suggestions:
    return _traits(tx, lookup.controlled(tx, options.get("character")).sheet, purpose, typed)


def spells_and_traits(tx: Transaction, typed: str, options: Options) -> Suggestions:
    """The sheet's spells, and then all that it can roll. A name that is typed in full leads."""
    sheet = lookup.controlled(tx, options.get("character")).sheet
    found = {name: label for label, name in (*_spells(sheet, typed), *_traits(tx, sheet, "roll", typed))}
    best_first = sorted(found, key=lambda name: fold(name) != fold(typed))
    return [(found[name], name) for name in best_first[:SUGGESTIONS]]


def castable(tx: Transaction, typed: str, options: Options, or_new: bool = False) -> Suggestions:
    """The sheet's spells, and then the skills that can be cast."""
    sheet = lookup.controlled(tx, options.get("character")).sheet
    spells, term = spell_names(sheet), SYSTEMS[sheet.system].term
    skills = [trait.name for trait in suggest_spells(sheet, tx.context.library, typed)]
    similar = list(dict.fromkeys([*spells.matching(typed), *skills]))
    exact = spells.get(typed) or plain_names(skills, term).get(typed)
    return _terms(map(term, typed_first(typed, exact, similar) if or_new or exact else similar))


def magic_skills(tx: Transaction, typed: str, options: Options) -> Suggestions:
    sheet = lookup.controlled(tx, options.get("character")).sheet
    return _terms(trait.label for trait in suggest_spells(sheet, tx.context.library, typed))


def spells(tx: Transaction, typed: str, options: Options) -> Suggestions:
    return _spells(lookup.controlled(tx, options.get("character")).sheet, typed)


def readiable(tx: Transaction, typed: str, options: Options) -> Suggestions:
    character = lookup.controlled(tx, options.get("character"))
    known = system_of(character).names_of(can_be_readied(character.sheet), "weapons")
    return _terms(map(weapon_term, known.matching(typed)))


def defined_conditions(tx: Transaction, typed: str, _: Options, or_new: bool = False) -> Suggestions:
    known = plain_names(_defined_conditions(tx), ability_term)
    return _or_new(typed, known, ability_term) if or_new else _terms(map(ability_term, known.matching(typed)))


def own_conditions(tx: Transaction, typed: str, _: Options) -> Suggestions:
    return _abilities_named(tx.context.library.conditions, typed)


def ability_skills(tx: Transaction, typed: str, _: Options) -> Suggestions:
    return _traits(tx, Sheet(WITH_ABILITIES.key), "roll", typed)


def combat_skills(tx: Transaction, typed: str, options: Options, stance: Stance) -> Suggestions:
    skills = [(label, name) for label, name in weapon_skills(tx, typed, options, stance) if name != BASE_VALUES]
    hands = _terms(map(weapon_term, BARE_HANDS_NAMES.matching(typed))) if stance == "attack" else []
    held = readiable if stance == "attack" else weapons
    found = [*held(tx, typed, options), *skills[: SUGGESTIONS - 1], *hands]
    return list({name: (label, name) for label, name in found}.values())[:SUGGESTIONS]


def weapon_skills(tx: Transaction, typed: str, options: Options, stance: Stance = "attack") -> Suggestions:
    character = lookup.controlled(tx, options.get("character"))
    system = system_of(character)
    found = _traits(tx, character.sheet, system.combat_purpose, typed)
    return [(label, name) for label, name in found if stance == "defence" or name not in system.evasions]


def their_skills(tx: Transaction, typed: str, options: Options) -> Suggestions:
    """Offers what the opponent can roll. A player gets the game's list, and nothing from the sheet."""
    if "against" not in options:
        return party_skills(tx, typed, options)
    opponent = lookup.find(tx, options["against"], "known")
    if tx.actor.gm:
        return _traits(tx, opponent.sheet, "roll", typed)
    return _terms(skills_at_hand([Sheet(opponent.sheet.system)], tx.context.library).matching(typed))


def party_skills(tx: Transaction, typed: str, _: Options) -> Suggestions:
    return _terms(skills_at_hand([member.sheet for member in parties.members(tx)], tx.context.library).matching(typed))


def learned_abilities(tx: Transaction, typed: str, options: Options) -> Suggestions:
    return _abilities_named(lookup.controlled(tx, options.get("character")).sheet.abilities, typed)


def abilities_of_target(tx: Transaction, typed: str, options: Options) -> Suggestions:
    return _abilities_named(lookup.controlled(tx, options.get("target")).sheet.abilities, typed)


def conditions(tx: Transaction, typed: str, options: Options) -> Suggestions:
    bearers = targets.named(tx, options.get("target"), "controlled") if "target" in options else []
    held = {name: None for each in bearers if controls(tx.actor, each) for name in each.status.conditions}
    return _or_new(typed, plain_names([*held, *_defined_conditions(tx)], ability_term), ability_term)


def weapons(tx: Transaction, typed: str, options: Options, or_new: bool = False) -> Suggestions:
    character = lookup.controlled(tx, options.get("character"))
    known = system_of(character).names_of(character.sheet.weapons, "weapons")
    return _or_new(typed, known, weapon_term) if or_new else _terms(map(weapon_term, known.matching(typed)))


def counters(tx: Transaction, typed: str, options: Options, or_new: bool = False) -> Suggestions:
    character = lookup.controlled(tx, options.get("character"))
    system = system_of(character)
    known = system.names_of([*character.sheet.counters, *(system.counters if or_new else ())], "counters")
    return _or_new(typed, known, counter_term) if or_new else _terms(map(counter_term, known.matching(typed)))


def abilities(tx: Transaction, typed: str, _: Options) -> Suggestions:
    return _terms(ability.label for ability in tx.context.library.abilities.matching(typed))


def own_abilities(tx: Transaction, typed: str, _: Options) -> Suggestions:
    return _abilities_named(
        [each.name for each in tx.context.library.own_abilities if tx.actor.gm or not each.npc], typed
    )


def own_skills(tx: Transaction, typed: str, _: Options) -> Suggestions:
    return plain(skill.name for _, skill in tx.context.library.own_skills.matching(typed))


def template_names(tx: Transaction, typed: str, options: Options) -> Suggestions:
    found = islice(templates.names(tx, options.get("system")).matching(typed), SUGGESTIONS)
    return [(listed.label, listed.name) for listed in found]


def own_templates(tx: Transaction, typed: str, _: Options) -> Suggestions:
    return plain(listed.name for listed in templates.names(tx).matching(typed) if listed.own)


def macro_names(tx: Transaction, typed: str, _: Options) -> Suggestions:
    return plain(name for name, _dice in macros.names(tx).matching(typed))


def dice(tx: Transaction, typed: str, options: Options) -> Suggestions:
    """Dice are offered back as typed, or Enter would pick a macro in their place."""
    return [(typed, typed)] if reads_as_dice(typed) or is_sum(typed) else macro_names(tx, typed, options)


def _traits(tx: Transaction, sheet: Sheet, purpose: Purpose, typed: str) -> Suggestions:
    return _terms(trait.label for trait in suggest_traits(sheet, tx.context.library, purpose, typed))


def _spells(sheet: Sheet, typed: str) -> Suggestions:
    return _terms(map(SYSTEMS[sheet.system].term, spell_names(sheet).matching(typed)))


def _defined_conditions(tx: Transaction) -> list[str]:
    """Returns the server's conditions and the shipped ones, whose names are the same in every game."""
    return [*tx.context.library.conditions, *WITH_ABILITIES.conditions]


def _abilities_named(names: Iterable[str], typed: str) -> Suggestions:
    return _terms(map(ability_term, plain_names(names, ability_term).matching(typed)))


def _or_new(typed: str, known: Names[str], term: Callable[[str], Term]) -> Suggestions:
    return _terms(map(term, typed_first(typed, known.get(typed), list(known.matching(typed)))))


def typed_first(typed: str, exact: str | None, similar: list[str]) -> list[str]:
    """Puts what was typed, or the `exact` name that it means, first. Otherwise Enter would pick a longer name."""
    if not typed.strip():
        return similar
    first = exact or typed.strip()
    return [first, *(name for name in similar if name != first)]


def _terms(terms: Iterable[Term]) -> Suggestions:
    return [(term, term.name) for term in islice(terms, SUGGESTIONS)]


def plain(names: Iterable[str]) -> Suggestions:
    """Offers names that are not translated, each as its own label."""
    return [(name, name) for name in islice(names, SUGGESTIONS)]
