"""What an imported character brought, in a few short lines."""

from collections import Counter

from cogs.ui.markup import dots, short
from cogs.ui.status import Notated, counter_words
from rules.base.words import Text, msg, plural, spaced
from rules.characters.counters import tallies
from rules.games.registry import SYSTEMS, system_of
from rules.sheets.sheet import Character, Sheet, weapon_term

_NAME_WIDTH = 30


def arrival_lines(character: Character) -> list[Text]:
    counters = dots(*(counter_words(name, tally, _NAME_WIDTH) for name, tally in tallies(character).items()))
    return [line for line in (_learned(character), counters, _equipment(character.sheet), _casting(character)) if line]


def _learned(character: Character) -> Text:
    groups = Counter(rating.group for rating in character.sheet.skills.values())
    spells, liturgies = groups["spells"], groups["liturgies"]
    others = groups.total() - spells - liturgies
    return dots(
        system_of(character).wording.skill_count(others),
        plural("{count} spell", "{count} spells", spells) if spells else None,
        plural("{count} liturgy", "{count} liturgies", liturgies) if liturgies else None,
    )


def _equipment(sheet: Sheet) -> Text:
    facts: list[Text] = []
    others = len(sheet.weapons.keys() - {sheet.readied, sheet.shield})
    if weapon := sheet.weapons.get(sheet.readied):
        dice = short(Notated(weapon.damage), _NAME_WIDTH) if weapon.damage else None
        facts.append(msg("Readied: {weapon}", weapon=spaced(short(weapon_term(sheet.readied), _NAME_WIDTH), dice)))
        if sheet.shield:
            facts.append(short(weapon_term(sheet.shield), _NAME_WIDTH))
        if others:
            facts.append(plural("{count} more weapon", "{count} more weapons", others))
    elif others:
        facts.append(plural("{count} weapon", "{count} weapons", others))
    if sheet.armour:
        facts.append(msg("Armour {armour}", armour=sheet.armour))
    if encumbrance := sheet.extras.get("Encumbrance"):
        facts.append(spaced(SYSTEMS[sheet.system].term("Encumbrance"), encumbrance))
    if sheet.items:
        facts.append(plural("{count} item", "{count} items", len(sheet.items)))
    return dots(*facts)


def _casting(character: Character) -> Text:
    """How to cast, shown with the character's best spell."""
    system, skills = system_of(character), character.sheet.skills
    spells = [name for name, rating in skills.items() if rating.group in ("spells", "liturgies")]
    if not spells:
        return ""
    best = system.term(max(spells, key=lambda name: skills[name].value))
    return msg("Cast with /cast skill:{spell} character:{name}", spell=best, name=character.name)
