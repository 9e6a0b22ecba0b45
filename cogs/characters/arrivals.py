"""What an imported character brought, in a few short lines."""

from collections import Counter

from cogs.ui.markup import dots, short
from cogs.ui.status import Notated, counter_words
from rules.base.words import Text, msg, plural, spaced
from rules.characters.counters import tallies
from rules.games.registry import system_of
from rules.sheets.sheet import Character, Sheet, weapon_term

_NAME_WIDTH = 30


def arrival_lines(character: Character) -> list[Text]:
    counters = dots(*(counter_words(name, tally, _NAME_WIDTH) for name, tally in tallies(character).items()))
    return [line for line in (_learned(character), counters, _equipment(character.sheet)) if line]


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
    others = len(sheet.weapons.keys() - {sheet.readied})
    if weapon := sheet.weapons.get(sheet.readied):
        dice = short(Notated(weapon.damage), _NAME_WIDTH) if weapon.damage else None
        facts.append(msg("Readied: {weapon}", weapon=spaced(short(weapon_term(sheet.readied), _NAME_WIDTH), dice)))
        if others:
            facts.append(plural("{count} more weapon", "{count} more weapons", others))
    elif others:
        facts.append(plural("{count} weapon", "{count} weapons", others))
    if sheet.armour:
        facts.append(msg("Armour {armour}", armour=sheet.armour))
    return dots(*facts)
