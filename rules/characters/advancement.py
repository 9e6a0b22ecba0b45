"""Experience, and what it buys: raises and abilities."""

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Text, all_of, msg
from rules.characters.counters import with_counters_of
from rules.characters.definitions import find_ability
from rules.characters.values import Value, assign
from rules.games.interface.system import System
from rules.games.interface.traits import Trait, value_of
from rules.games.registry import SYSTEMS, WITH_ABILITIES, system_of
from rules.sheets.abilities import Ability
from rules.sheets.library import Context, Library
from rules.sheets.sheet import Character, Sheet


def award(character: Character, context: Context, amount: int) -> Character:
    experience = character.sheet.experience + amount
    if experience < 0:
        raise Refusal(
            msg(
                "{character} has only {experience} experience to take back.",
                character=character.name,
                experience=character.sheet.experience,
            )
        )
    return replace(character, sheet=replace(character.sheet, experience=experience))


def raise_value(character: Character, context: Context, name: str) -> Character:
    """Raises a value by 1, paying with a creation point for a skill while there is one, or else with experience."""
    system, sheet = system_of(character), character.sheet
    if system.holds("ability") and context.library.abilities.get(name):
        return learn(character, context, name)
    way_out = system.wording.other_raises.given(character=character.name)
    trait = system.index(sheet, context.library, "raise").find(name, system.wording.nothing_to_raise, way_out)
    value = _next_value(system, sheet, trait, context.library)
    raised = assign(sheet, [Value(trait, value)])
    if sheet.life is not None and not character.npc:
        # A typed or imported maximum still grows with what the game makes it from.
        raised = replace(
            raised, life=sheet.life + system.vitality.usual_life(raised) - system.vitality.usual_life(sheet)
        )
    if trait.kind == "skill" and sheet.points:
        return replace(character, sheet=replace(raised, points=sheet.points - 1))
    rate = context.settings.xp_skill if trait.kind == "skill" else context.settings.xp_attribute
    cost = rate * max(1, value)
    if cost > sheet.experience:
        raise Refusal(
            msg(
                "{name} {value} costs {cost} experience, and {character} has {experience}.",
                name=trait.label,
                value=value,
                cost=cost,
                character=character.name,
                experience=sheet.experience,
            ),
            msg("A GM gives experience with /xp character:{character}", character=character.name),
        )
    return with_counters_of(character, replace(raised, experience=sheet.experience - cost))


def _next_value(system: System, sheet: Sheet, trait: Trait, library: Library) -> int:
    """Returns the value that a raise would give. A skill that must be learned first starts at 0."""
    if trait.kind == "attribute":
        return sheet.attributes[trait.name] + 1
    rating = system.rating(sheet, trait, library)
    return rating.value + 1 if rating else 0


def learn(character: Character, context: Context, name: str) -> Character:
    system, sheet = system_of(character), character.sheet
    if not system.holds("ability"):
        raise Refusal(
            msg(
                "Abilities belong to {game}, and {character} plays {system}.",
                game=WITH_ABILITIES.title,
                character=character.name,
                system=system.title,
            )
        )
    ability = find_ability(name, context.library)
    if ability.npc and not character.npc:
        refusal = msg("{ability} is for NPCs alone. /ability define with npc:False opens it to players.")
        raise Refusal(refusal.given(ability=ability.label))
    level = limits.within(msg("An ability's level"), sheet.abilities.get(ability.name, 0) + 1, 1, limits.POOL_LEVEL)
    cost = ability.cost * level
    lacking = _unmet(ability, sheet, context.library)
    if cost > sheet.experience:
        lacking.append(msg("{cost} experience (has {has})", cost=cost, has=sheet.experience))
    if lacking:
        raise Refusal(
            msg(
                "For {ability} {level}, {character} still needs {lacking}.",
                ability=ability.label,
                level=level,
                character=character.name,
                lacking=all_of(lacking, most=30),
            )
        )
    learned = assign(sheet, [Value(Trait("ability", ability.name, ability.label), level)])
    return replace(character, sheet=replace(learned, experience=sheet.experience - cost))


def _unmet(ability: Ability, sheet: Sheet, library: Library) -> list[Text]:
    index = SYSTEMS[sheet.system].index(sheet, library, "set")
    unmet: list[Text] = []
    for name, least in ability.requires.items():
        trait = index.get(name)
        has = (value_of(sheet, trait) or 0) if trait else 0
        if has < least:
            unmet.append(msg("{name} {least} (has {has})", name=trait.label if trait else name, least=least, has=has))
    return unmet
