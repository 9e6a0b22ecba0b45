"""What a combatant could do now, for the menus of a turn played without typing."""

from typing import NamedTuple

from rules.encounters.actions import uses_left
from rules.encounters.fight import Fight
from rules.games.bms.system import SPELLCASTING
from rules.games.interface.traits import value_of
from rules.games.registry import system_of
from rules.sheets.abilities import Roll
from rules.sheets.library import Context, Library

_FIGHTING_SKILLS = ("Melee", "Bow", SPELLCASTING)


class Choices(NamedTuple):
    fight: Fight
    who: int
    targets: dict[int, str]
    likely_target: int | None
    skills: dict[str, str]
    """Labels under their names, as are the abilities."""
    usual_skill: str
    abilities: dict[str, str]
    counts_actions: bool


def choices(fight: Fight, context: Context) -> Choices:
    """For a GM these are of whoever's turn it is, so that an absent player's can be played too."""
    who = fight.acting(fight.encounter.turn if context.actor.gm else None, context)
    character, combatant = fight.characters[who], fight.combatant(who)
    sheet, system = character.sheet, system_of(character)
    others = [id for id in fight.names(context.actor.gm).values if id != who]
    foes = [id for id in others if fight.characters[id].npc != character.npc and not fight.life(id).down]
    likely = combatant.last_target if combatant.last_target in foes else foes[0] if len(foes) == 1 else None
    traits = [
        trait
        for trait in system.combat_skills(sheet, context).values
        if trait.kind == "weapon" or trait.name in _FIGHTING_SKILLS or trait.name in sheet.skills
    ]
    traits.sort(key=lambda trait: trait.name not in _FIGHTING_SKILLS)
    return Choices(
        fight,
        who,
        {id: fight.name(id) for id in sorted(others, key=lambda id: id not in foes)},
        likely,
        {trait.name: f"{trait.label} {value_of(sheet, trait) or ''}".strip() for trait in traits},
        next((t.name for t in traits if t.label == combatant.attack_skill), system.best_skill(sheet, "attack")),
        {name: f"{name} ({uses_left(fight, who, name)}/{level})" for name, level in sheet.abilities.items()},
        system.counts_actions,
    )


def usable_abilities(fight: Fight, who: int, roll: Roll, library: Library) -> list[str]:
    known = library.abilities_of(fight.characters[who].sheet)
    return [ability.name for ability in known if ability.rides_on(roll) and uses_left(fight, who, ability.name)]
