"""What a combatant could do now, for the menus of a turn played without typing."""

from typing import NamedTuple

from rules.encounters.actions import uses
from rules.encounters.events import Uses
from rules.encounters.fight import Fight
from rules.games.interface.tests import Stance
from rules.games.interface.traits import Trait, value_of
from rules.games.registry import system_of
from rules.sheets.abilities import Carrier
from rules.sheets.library import Context, Library


class Choices(NamedTuple):
    fight: Fight
    who: int
    targets: list[int]
    likely_target: int | None
    skills: list[tuple[Trait, int | None]]
    """Each with its value."""
    usual_skill: str
    abilities: dict[str, Uses]
    counts_actions: bool


def choices(fight: Fight, context: Context) -> Choices:
    """For a GM these are of whoever's turn it is, so that an absent player's can be played too."""
    who = fight.acting(fight.encounter.turn if context.actor.gm else None, context)
    character = fight.characters[who]
    sheet, system = character.sheet, system_of(character)
    others = [id for id in fight.names(context.actor.gm).values if id != who]
    foes = [id for id in others if fight.characters[id].npc != character.npc and not fight.life(id).down]
    fighting = {*system.fighting_values(sheet, "attack"), system.spellcasting}
    traits = system.index(sheet, context.library, system.combat_purpose).values
    offered = [trait for trait in traits if trait.name in fighting or trait.name in sheet.skills]
    return Choices(
        fight,
        who,
        sorted(others, key=lambda id: id not in foes),
        _likely_target(fight.combatant(who).last_target, foes),
        [(trait, value_of(sheet, trait)) for trait in sorted(offered, key=lambda trait: trait.name not in fighting)],
        usual_skill(fight, who, "attack", context.library),
        {name: uses(fight, who, name) for name in sheet.abilities},
        system.counts_actions,
    )


def usual_skill(fight: Fight, who: int, stance: Stance, library: Library) -> str:
    """The last one that was named, else the best."""
    character, combatant = fight.characters[who], fight.combatant(who)
    system = system_of(character)
    last = combatant.attack_skill if stance == "attack" else combatant.defence_skill
    trait = system.index(character.sheet, library, system.combat_purpose).get(last) if last else None
    return trait.name if trait else system.best_skill(character.sheet, stance)


def usable_abilities(fight: Fight, who: int, roll: Carrier, library: Library) -> list[str]:
    known = library.abilities_of(fight.characters[who].sheet)
    return [ability.name for ability in known if ability.rides_on(roll) and uses(fight, who, ability.name).left]


def _likely_target(last: int | None, foes: list[int]) -> int | None:
    if last in foes:
        return last
    return foes[0] if len(foes) == 1 else None
