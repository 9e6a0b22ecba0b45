"""A sheet's spells: /spell, finding one by name, what it costs, and whom it is for."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Phrase, Text, Voice, clip, msg, spaced
from rules.characters.conditions import condition_called, find_condition
from rules.characters.counters import tally
from rules.characters.life import rolled
from rules.characters.sheet_dice import dice_for, read_dice
from rules.characters.spell_costs import Cost, cost_of, read_cost
from rules.characters.weapons import still_armed
from rules.games.interface.traits import Trait
from rules.games.registry import SYSTEMS, system_of
from rules.reading.names import Names, plain_names
from rules.reading.spelling import clean_name, means_none
from rules.sheets.library import Context, Library
from rules.sheets.sheet import Character, Condition, Sheet, Spell, healing_twin


class SpellOrder(NamedTuple):
    """The options of /spell set. What is left out stays as it is."""

    name: str
    skill: str | None = None
    cost: str | None = None
    damage: str | None = None
    healing: str | None = None
    condition: str | None = None
    rounds: str | None = None
    armour: bool | None = None
    targets: int | None = None


class Reach(NamedTuple):
    """Whether a spell does anything to a foe, and whether it does anything for a friend."""

    harms: bool
    helps: bool


def set_spell(character: Character, context: Context, order: SpellOrder) -> Character:
    sheet, system = character.sheet, system_of(character)
    trait = system.index(sheet, context.library, "roll").get(order.name)
    held = spell_names(sheet).get(order.name)
    # A new spell called Melee would take the place of that skill in /attack and /odds.
    own_skill = _castable(character, trait) if trait and not held else ""
    name = held or own_skill or clean_name(order.name)
    if name not in sheet.spells and system.names_of(sheet.weapons, "weapons").get(name):
        raise Refusal(msg("{name} is a weapon on this sheet. Give the spell another name.", name=name))
    spell = sheet.spells.get(name) or Spell(own_skill or system.magic.spellcasting)
    if order.skill is not None or not spell.skill:
        typed_skill = order.skill or name
        way_out = _how_to_give_a_skill(character, typed_skill, is_named=bool(order.skill))
        spell = replace(spell, skill=_castable_skill(character, typed_skill, context, way_out))
    if order.cost is not None:
        amount, counter = (None, "") if means_none(order.cost) else read_cost(character, spell, order.cost)
        spell = replace(spell, cost=amount, counter=counter)
    for option in ("damage", "healing", "rounds"):
        if (typed := getattr(order, option)) is not None:
            spell = replace(spell, **{option: "" if means_none(typed) else read_dice(sheet, typed)})
    if order.condition is not None:
        condition = "" if means_none(order.condition) else find_condition(order.condition, system, context.library)[0]
        spell = replace(spell, condition=condition)
    if order.armour is not None:
        spell = replace(spell, ignores_armour=not order.armour)
    if order.targets is not None:
        spell = replace(spell, targets=limits.within("targets", order.targets, 1, limits.SPELL_TARGETS))
    return with_spell(character, name, _with_duration(spell, order))


def remove_spell(character: Character, context: Context, typed: str) -> Character:
    sheet = character.sheet
    unknown = msg("{name} has no spell called {typed}. /spell set adds one.", name=character.name)
    name = spell_names(sheet).find_whole(typed, unknown)
    spells = {other: spell for other, spell in sheet.spells.items() if other != name}
    return replace(character, sheet=still_armed(replace(sheet, spells=spells)))


def with_spell(character: Character, name: str, spell: Spell) -> Character:
    sheet = character.sheet
    return replace(character, sheet=still_armed(replace(sheet, spells={**sheet.spells, name: spell})))


def has_room_for(sheet: Sheet, name: str) -> bool:
    return name in sheet.spells or len(sheet.spells) < limits.SPELLS_PER_SHEET


def spell_names(sheet: Sheet) -> Names[str]:
    return plain_names(sheet.spells, SYSTEMS[sheet.system].term)


def spell_named(character: Character, typed: str, context: Context) -> str:
    """The name of a spell on the sheet, or of a skill that can be cast."""
    sheet, typed = character.sheet, typed or system_of(character).magic.spellcasting
    if typed in sheet.spells:
        return typed
    spells, skills = spell_names(sheet), system_of(character).index(sheet, context.library, "roll")
    if exact := spells.get(typed):
        return exact
    if not skills.get(typed) and spells.any_starts_with(typed):
        twins = set(map(healing_twin, sheet.spells))
        both = Names(
            [
                *(each for each in spells.entries if each[0] not in twins),
                *((trait.name, names) for trait, names in skills.entries),
            ]
        )
        typed = both.find(typed, msg("There is no skill called {typed}."))
    return typed if typed in sheet.spells else _castable_skill(character, typed, context, _HowToAdd(character, typed))


def spell_for_aim(sheet: Sheet, name: str, *, helps: bool) -> str:
    """Returns the healing twin of a spell that is cast on friends, if the sheet has one, and else the name itself."""
    twin = healing_twin(name)
    return twin if helps and twin in sheet.spells else name


def spell_or_skill(sheet: Sheet, name: str) -> Spell:
    """The sheet's spell, or for a skill that it has no entry for, a spell with nothing set."""
    return sheet.spells.get(name) or Spell(name)


def castable(character: Character) -> list[str]:
    """What can be cast now: the sheet's spells, and then its other magic skills with the best first."""
    sheet, system = character.sheet, system_of(character)
    skills = [name for name in sheet.skills if name not in sheet.spells and system.magic.is_spell(sheet, name)]
    skills.sort(key=lambda name: -sheet.skills[name].value)
    every = [*sheet.spells, *(name for name in skills if system.magic.can_cast(system.trait("skill", name)))]
    return [name for name in every if can_cast_now(character, name)]


def can_cast_now(character: Character, name: str) -> bool:
    """Whether the sheet has the spell's skill, and enough energy."""
    spell = spell_or_skill(character.sheet, name)
    amount, counter = cost_of(character, spell) or Cost(0, "")
    can_pay = not amount or (bool(counter) and tally(character, counter).left >= amount)
    return can_pay and spell.skill in character.sheet.skills


def reach_of(character: Character, name: str, library: Library) -> Reach:
    spell, system = spell_or_skill(character.sheet, name), system_of(character)
    if not spell.does_something:
        return Reach(False, spell.skill in system.magic.healing_skills)
    _, values = condition_called(spell.condition, system, library) if spell.condition else ("", None)
    on_foes, on_friends = (values is not None and _goes_on(spell, values, harms=harms) for harms in (True, False))
    return Reach(bool(spell.damage) or on_foes, bool(spell.healing) or on_friends)


def require_known_condition(character: Character, spell: Spell, library: Library) -> None:
    if spell.condition:
        find_condition(spell.condition, system_of(character), library)


def spell_condition(
    sheet: Sheet, spell: Spell, quality: int, context: Context, *, harms: bool
) -> tuple[str, Condition] | None:
    """The condition that a spell puts on a foe or on a friend, with its rounds thrown."""
    name, values = condition_called(spell.condition, SYSTEMS[sheet.system], context.library)
    if values is None or not _goes_on(spell, values, harms=harms):
        return None
    thrown = rolled(dice_for(sheet, spell.rounds, quality=quality), context)
    rounds = thrown.points if thrown else 1
    return name, replace(values, rounds=max(1, min(limits.ROUNDS, rounds)))


def _castable_skill(character: Character, typed: str, context: Context, way_out: Text) -> str:
    system = system_of(character)
    skills = system.index(character.sheet, context.library, "roll")
    return _castable(character, skills.find(typed, system.wording.unknown_skill, way_out))


def _castable(character: Character, trait: Trait) -> str:
    if not system_of(character).magic.can_cast(trait):
        raise Refusal(
            msg("{skill} is no spell. Use /attack to fight with it, or /check to test it.", skill=trait.label)
        )
    return trait.name


def _how_to_give_a_skill(character: Character, typed: str, *, is_named: bool) -> Text:
    """The way out for /spell set, where the sheet lacks the skill that was named, or one of the spell's name."""
    system = system_of(character)
    if usual := system.magic.spellcasting:
        return msg("Leave skill out, and it rolls {skill}.", skill=system.term(usual))
    adding = _HowToAdd(character, typed, clip(typed, 40))
    return adding if is_named else spaced(msg("A spell rolls the talent of its name, or the one in skill."), adding)


def _goes_on(spell: Spell, values: Condition, *, harms: bool) -> bool:
    """A condition goes where the spell's damage or healing goes. With both or neither, its own values decide."""
    if bool(spell.damage) != bool(spell.healing):
        return harms == bool(spell.damage)
    if values.hinders == values.helps:
        return True
    return harms == values.hinders


def _with_duration(spell: Spell, order: SpellOrder) -> Spell:
    """A condition lasts one turn unless rounds are given, and the sheet says so."""
    if spell.condition:
        if spell.rounds.lstrip("+-−").isdecimal():
            limits.within("rounds", int(spell.rounds.replace("−", "-")), 1, limits.ROUNDS)
        return replace(spell, rounds=spell.rounds or "1")
    if order.rounds is not None and spell.rounds:
        raise Refusal(msg("rounds says how long a condition lasts. Give a condition too."))
    return replace(spell, rounds="")


class _HowToAdd(Phrase, frozen=True):
    """The way out of an unknown spell. Only a refusal shows it, so the book is searched only then."""

    caster: Character
    typed: str
    called: Text = msg("Name")
    """What the example calls a talent that is not in the book."""

    def say(self, voice: Voice) -> str:
        system = system_of(self.caster)
        if system.magic.spellcasting:
            return voice.say(msg("Add a spell with /spell set name:{spell}", spell=clip(self.typed, 40)))
        known = system.magic.spell_book.get(self.typed)
        spell = known.name if known else msg("{name} ({example})", name=self.called, example=system.example_attributes)
        adding = msg("Add a spell with /character set values:{spell} 2 character:{name}")
        return voice.say(adding.given(spell=spell, name=self.caster.name))
