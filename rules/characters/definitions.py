"""A server's own skills and abilities: what a GM may define."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Message, Text, all_of, msg
from rules.characters.conditions import ability_condition, condition_called
from rules.characters.sheet_dice import read_dice
from rules.games.interface.traits import Trait
from rules.games.registry import SYSTEMS, WITH_ABILITIES
from rules.reading import lists
from rules.reading.spelling import clean_name, fold, means_none
from rules.sheets.abilities import Ability, needs_itself
from rules.sheets.access import require_gm
from rules.sheets.library import Context, Library
from rules.sheets.sheet import Character, Sheet, Skill, Template

_MOST_PREREQUISITES = 10
_ONLY_A_NUMBER = re.compile(r"[\W\d_]*")


def define_skill(name: str, system_key: str, attributes: str, context: Context) -> Skill:
    require_gm(context.actor, msg("Only a GM can define skills."))
    system, name = SYSTEMS[system_key], _listable_name(name)
    taken = _lookup(system_key, name, context.library)
    if taken and taken.skill not in context.library.skills.get(system_key, ()):
        raise Refusal(msg("{system} already has {taken}. Pick another name.", system=system.title, taken=taken.label))
    return Skill(taken.name if taken else name, system.read_attributes(attributes))


def replaced_by(skill: Skill, system: str, library: Library) -> Skill | None:
    """Returns the server's skill that a new definition replaces, if any, and refuses if it is another game's."""
    found = library.own_skills.get(skill.name)
    if found is None:
        return None
    its_system, replaced = found
    if its_system != system:
        refusal = msg("{skill} is already defined for {system}. Pick another name.")
        raise Refusal(refusal.given(skill=skill.name, system=SYSTEMS[its_system].title))
    return replaced


def define_ability(draft: Ability, requires: str | None, context: Context) -> Ability:
    """Checks a definition. A name that is defined again keeps its spelling, which sheets hold."""
    require_gm(context.actor, msg("Only a GM can define abilities."))
    library = context.library
    name = _listable_name(draft.name)
    taken = _lookup(WITH_ABILITIES.key, name, library)
    if taken and taken.kind != "ability":
        raise Refusal(
            msg("{system} already has {taken}. Pick another name.", system=WITH_ABILITIES.title, taken=taken.label)
        )
    limits.at_most(
        len(draft.description),
        limits.DESCRIPTION_LENGTH,
        msg("The limit is {limit} characters in a description. Shorten it."),
    )
    limits.within("min_margin", draft.min_margin, 0, context.settings.alpha_omega_die - 1)
    limits.within("cost", draft.cost, 0, limits.COST)
    needed = draft.requires if requires is None else _prerequisites(requires, library)
    ability = replace(_with_effects(draft, library), name=taken.name if taken else name, requires=needed)
    if needs_itself(ability, library.abilities.get):
        raise Refusal(
            msg("{ability} would need itself, so nobody could learn it. Change requires.", ability=ability.name)
        )
    _require_secret_kept(ability, library)
    return ability


def find_ability(typed: str, library: Library) -> Ability:
    return library.abilities.find(
        typed, msg("There is no ability called {typed}."), msg("/ability list shows them all.")
    )


def skill_to_delete(typed: str, context: Context) -> tuple[str, Skill]:
    """Returns the server's skill of this whole name, with its system."""
    require_gm(context.actor, msg("Only a GM can delete skills."))
    unknown = msg("There is no skill of this server called {typed}.")
    return context.library.own_skills.find_whole(typed, unknown, msg("/skill list shows them."))


def ability_to_delete(typed: str, context: Context) -> Ability:
    require_gm(context.actor, msg("Only a GM can delete abilities."))
    unknown = msg("There is no ability called {typed}.")
    ability = context.library.abilities.find_whole(typed, unknown, msg("/ability list shows them all."))
    if ability not in context.library.own_abilities:
        refusal = msg("{ability} comes with Threefold. Replace it by defining your own under that name.")
        raise Refusal(refusal.given(ability=ability.label))
    return ability


def with_known_abilities(sheet: Sheet, library: Library) -> tuple[Sheet, list[str]]:
    """The sheet with its abilities spelled as this server does, and those that it had to lose."""
    found = {name: library.every_ability.get(name) for name in sheet.abilities}
    levels = {ability.name: sheet.abilities[name] for name, ability in found.items() if ability}
    return replace(sheet, abilities=levels), [name for name, ability in found.items() if not ability]


def without_npc_abilities(sheet: Sheet, library: Library) -> Sheet:
    secret = {ability.name for ability in library.abilities_of(sheet) if ability.npc}
    return replace(sheet, abilities={name: level for name, level in sheet.abilities.items() if name not in secret})


def redefined(sheet: Sheet, skills: Mapping[tuple[str, str], Skill]) -> Sheet:
    """Gives the sheet's skills the attributes of their new definitions, which are keyed by system and name."""
    ratings = {
        name: replace(rating, attributes=skill.attributes)
        for name, rating in sheet.skills.items()
        if (skill := skills.get((sheet.system, name))) and skill.attributes != rating.attributes
    }
    return replace(sheet, skills=sheet.skills | ratings) if ratings else sheet


def abilities_needing(name: str, library: Library) -> list[Ability]:
    return [a for a in library.abilities.values if fold(name) in map(fold, (*a.requires, a.skill))]


def require_unused(name: str, characters: list[Character], templates: list[Template], needing: list[Ability]) -> None:
    users: list[Text] = [character.name for character in characters]
    users += [msg("the template {name}", name=template.name) for template in templates]
    users += [msg("the ability {name}", name=ability.label) for ability in needing]
    if users:
        in_use = msg("{name} is still used by {users}.", name=name, users=all_of(users, most=4))
        raise Refusal(in_use, _how_to_free(name, characters, templates, needing))


def _how_to_free(name: str, characters: list[Character], templates: list[Template], needing: list[Ability]) -> Message:
    """Says how to take a definition off its first user. Following the advice each time leaves it unused."""
    if characters and characters[0].copy:
        return msg(
            "{character} is a copy in a running encounter. Wait until that has ended.", character=characters[0].name
        )
    if characters:
        way_out = msg("Take it off first: /character set character:{character} values:remove {name}")
        return way_out.given(character=characters[0].name, name=name)
    if templates:
        way_out = msg(
            "Save that template again from a character without it, or give it up: /template delete name:{name}"
        )
        return way_out.given(name=templates[0].name)
    ability = needing[0]
    if fold(ability.skill) == fold(name):
        return msg("Take it off first: /ability define name:{name} skill:none", name=ability.name)
    rest = "; ".join(f"{other} {least}" for other, least in ability.requires.items() if fold(other) != fold(name))
    return msg("Take it off first: /ability define name:{name} requires:{rest}", name=ability.name, rest=rest or "none")


def _require_secret_kept(ability: Ability, library: Library) -> None:
    """Refuses to let a players' ability require one for NPCs alone, as players read its prerequisites."""
    if ability.npc:
        pairs = [(each, ability) for each in abilities_needing(ability.name, library) if not each.npc]
    else:
        pairs = [(ability, each) for name in ability.requires if (each := library.abilities.get(name)) and each.npc]
    if pairs:
        refusal = msg("{ability} needs {needed}, so players would read the name of an ability for NPCs alone.")
        way_out = msg("Give both the same npc, or change requires.")
        raise Refusal(refusal.given(ability=pairs[0][0].label, needed=pairs[0][1].label), way_out)


def _with_effects(draft: Ability, library: Library) -> Ability:
    limits.within("penalty", draft.penalty, -limits.VALUE, limits.VALUE)
    damage, healing = (
        "" if means_none(dice) else read_dice(Sheet(WITH_ABILITIES.key), dice, margin=1)
        for dice in (draft.damage, draft.healing)
    )
    condition = "" if means_none(draft.condition) else clean_name(draft.condition)
    condition, _ = condition_called(condition, WITH_ABILITIES, library)
    ability = replace(
        draft, damage=damage, healing=healing, condition=condition, skill=_carrying_skill(draft.skill, library)
    )
    if damage and ability.roll not in ("attack", "any"):
        raise Refusal(msg("Only an attack deals damage. Give roll:attack, or damage:none."))
    if ability.spreads and not damage:
        raise Refusal(msg("It needs damage to spread. Give damage, or spreads:False."))
    if ability.roll == "initiative" and ability.skill:
        raise Refusal(msg("An initiative roll has no skill. Give skill:none, or another roll."))
    if (
        ability.roll == "initiative"
        and ability.effect
        and ability.bearer(ability_condition(ability, library)[1]) == "target"
    ):
        raise Refusal(msg("An initiative roll has no target. Give on:self, or another roll."))
    return ability


def _carrying_skill(typed: str, library: Library) -> str:
    if means_none(typed):
        return ""
    skills = WITH_ABILITIES.index(Sheet(WITH_ABILITIES.key), library, "roll")
    trait = skills.find(typed, msg("There is no skill called {typed}."))
    if trait.name == WITH_ABILITIES.magic.spellcasting:
        raise Refusal(msg("{skill} is spellcasting, and a spell cannot carry an ability.", skill=trait.label))
    return trait.label.name


def _prerequisites(typed: str, library: Library) -> dict[str, int]:
    if means_none(typed):
        return {}
    index = WITH_ABILITIES.index(Sheet(WITH_ABILITIES.key), library, "set")
    needed = {}
    for entry in lists.entries(typed, index.get):
        trait = index.find(entry.name, msg("There is no attribute, skill or ability called {typed}."))
        if trait.kind not in ("attribute", "skill", "ability") or entry.second is not None:
            raise Refusal(msg("A prerequisite is an attribute, a skill or an ability with one number, like Bow 2."))
        needed[trait.name] = limits.within(trait.label, entry.value, 1, limits.VALUE)
    limits.at_most(len(needed), _MOST_PREREQUISITES, msg("The limit is {limit} prerequisites. Leave some out."))
    return needed


def _lookup(system: str, name: str, library: Library) -> Trait | None:
    return SYSTEMS[system].index(Sheet(system), library, "set").get(name)


def _listable_name(typed: str) -> str:
    name = clean_name(typed)
    if _ONLY_A_NUMBER.fullmatch(name) or ";" in name:
        raise Refusal(msg("This name must work in a list like Bow 2; Sneak 1. Give it a letter and no semicolon."))
    return name
