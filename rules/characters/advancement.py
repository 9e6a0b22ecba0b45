"""Experience, and what it buys: raises and abilities."""

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import all_of, msg
from rules.characters.values import Value, assign, checked
from rules.games.interface.traits import Trait, value_of
from rules.games.registry import SYSTEMS, system_of
from rules.sheets.abilities import Ability
from rules.sheets.access import require_gm
from rules.sheets.library import Context, Library
from rules.sheets.sheet import Character, Sheet


def award(character: Character, context: Context, amount: int) -> Character:
    require_gm(context.actor, msg("Only a GM can give experience."))
    experience = character.sheet.experience + amount
    if experience < 0:
        raise Refusal(
            msg(
                "{character} has only {experience} experience to take back.",
                character=character.name,
                experience=character.sheet.experience,
            )
        )
    return replace(character, sheet=checked(replace(character.sheet, experience=experience)))


def raise_value(character: Character, context: Context, name: str) -> Character:
    """Buys +1, with a creation point while a talent can have one, else with experience."""
    system, sheet = system_of(character), character.sheet
    if system.has_abilities and context.library.abilities.get(name):
        return learn(character, context, name)
    if system.has_abilities:
        way_out = f"Abilities take /ability learn character:{character.name}"
    else:
        way_out = f"Weapons take /character set character:{character.name}"
    trait = system.index(sheet, context.library, "raise").find(name, f"{system.skill_noun} or attribute", way_out)
    rating = system.rating(sheet, trait, context.library)
    now = rating.value if rating else sheet.attributes.get(trait.name, -1)
    raised = assign(sheet, [Value(trait, now + 1)])
    if sheet.life is not None and not character.npc:
        # A typed or imported maximum still grows with what the game makes it from.
        raised = replace(raised, life=sheet.life + system.usual_life(raised) - system.usual_life(sheet))
    if trait.kind == "skill" and sheet.points:
        return replace(character, sheet=replace(raised, points=sheet.points - 1))
    rate = context.settings.xp_skill if trait.kind == "skill" else context.settings.xp_attribute
    cost = rate * max(1, now + 1)
    if cost > sheet.experience:
        raise Refusal(
            f"{trait.label} {now + 1} costs {cost} experience, and {character.name} has {sheet.experience}. "
            f"A GM gives experience with /xp character:{character.name}"
        )
    return replace(character, sheet=replace(raised, experience=sheet.experience - cost))


def learn(character: Character, context: Context, name: str) -> Character:
    system, sheet = system_of(character), character.sheet
    if not system.has_abilities:
        raise Refusal(
            msg(
                "Abilities belong to Body/Mind/Soul, and {character} plays {system}.",
                character=character.name,
                system=system.title,
            )
        )
    ability = context.library.abilities.find(
        name, msg("There is no ability called {typed}."), msg("/ability list shows them all.")
    )
    level = limits.within(msg("An ability's level"), sheet.abilities.get(ability.name, 0) + 1, 1, limits.POOL_LEVEL)
    cost = ability.cost * level
    lacking = _unmet(ability, sheet, context.library)
    if cost > sheet.experience:
        lacking.append(f"{cost} experience (has {sheet.experience})")
    if lacking:
        raise Refusal(
            msg(
                "For {ability} {level}, {character} still needs {lacking}.",
                ability=ability.name,
                level=level,
                character=character.name,
                lacking=all_of(lacking, most=30),
            )
        )
    learned = assign(sheet, [Value(Trait("ability", ability.name, ability.name), level)])
    return replace(character, sheet=replace(learned, experience=sheet.experience - cost))


def _unmet(ability: Ability, sheet: Sheet, library: Library) -> list[str]:
    index = SYSTEMS[sheet.system].index(sheet, library, "set")
    unmet = []
    for name, least in ability.requires.items():
        trait = index.get(name)
        if (has := (trait and value_of(sheet, trait)) or 0) < least:
            unmet.append(f"{name} {least} (has {has})")
    return unmet
