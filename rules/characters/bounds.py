"""How much a sheet holds."""

from rules.base import limits
from rules.base.words import msg
from rules.games.registry import SYSTEMS
from rules.sheets.abilities import ability_term
from rules.sheets.sheet import Sheet, Technique, Weapon

_COUNTS = {
    "skills": (limits.SKILLS_PER_SHEET, msg("The limit is {limit} skills on a sheet. Leave some out.")),
    "flaws": (limits.FLAWS_PER_SHEET, msg("The limit is {limit} flaws on a sheet. Leave some out.")),
    "techniques": (limits.TECHNIQUES_PER_SHEET, msg("The limit is {limit} weapon skills on a sheet. Leave some out.")),
    "abilities": (limits.ABILITIES_PER_SHEET, msg("The limit is {limit} abilities on a sheet. Leave some out.")),
    "weapons": (limits.WEAPONS_PER_SHEET, msg("The limit is {limit} weapons on a sheet. Take some off.")),
    "counters": (limits.COUNTERS_PER_SHEET, msg("The limit is {limit} counters on a sheet. Take some off.")),
    "routines": (limits.ROUTINES_PER_SHEET, msg("The limit is {limit} spells with dice or a cost. Leave some out.")),
}


def require_room_for(part: str, count: int) -> None:
    """`part` is a field of `Sheet`. A file's lists are counted before they are read, which is the slow part."""
    limits.at_most(count, *_COUNTS[part])


def checked(sheet: Sheet) -> Sheet:
    """The sheet, once every number and count on it is within its limits."""
    system = SYSTEMS[sheet.system]
    for part in _COUNTS:
        require_room_for(part, len(getattr(sheet, part)))
    for name, value in (*sheet.attributes.items(), *sheet.flaws.items()):
        limits.within(system.term(name), value, 1, limits.VALUE)
    lowest, highest = system.skill_range
    for name, rating in sheet.skills.items():
        if not lowest <= rating.value <= highest:  # Asked first, as a term for each of 500 skills takes time.
            limits.within(system.term(name), rating.value, lowest, highest)
    armed: list[tuple[str, Technique | Weapon]] = [*sheet.techniques.items(), *sheet.weapons.items()]
    for name, held in armed:
        limits.within(msg("The attack of {weapon}", weapon=system.term(name)), held.attack, -limits.VALUE, limits.VALUE)
        limits.within(
            msg("The parry of {weapon}", weapon=system.term(name)), held.parry or 0, -limits.VALUE, limits.VALUE
        )
    for name, level in sheet.abilities.items():
        limits.within(ability_term(name), level, 1, limits.POOL_LEVEL)
    for name, value in sheet.extras.items():
        limits.within(system.term(name), value, 0, limits.VALUE)
    for name, counter in sheet.counters.items():
        limits.within(msg("The maximum of {counter}", counter=name), counter.most, 1, limits.COUNTER)
    for name, routine in sheet.routines.items():
        limits.within(msg("The cost of {spell}", spell=system.term(name)), routine.cost, 0, limits.COUNTER)
    limits.within(msg("Attacks"), sheet.attacks, 1, limits.ATTACKS)
    limits.within(msg("Max life"), 1 if sheet.life is None else sheet.life, 1, limits.LIFE)
    limits.within(msg("Armour"), sheet.armour, 0, limits.VALUE)
    limits.within(msg("Initiative"), sheet.initiative or 0, -limits.VALUE, limits.VALUE)
    limits.within(msg("Creation points"), sheet.points, 0, limits.VALUE)
    limits.within(msg("Experience"), sheet.experience, 0, limits.EXPERIENCE)
    return sheet
