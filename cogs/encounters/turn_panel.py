"""The private panel behind the tracker's Attack button. What is picked is kept in its own menus."""

from typing import Literal, NamedTuple

import discord
from msgspec.structs import replace

from cogs.ui.cards import Card, Reply
from cogs.ui.controls import BUTTONS_IN_A_ROW, MENU_OPTIONS, Button, Control, Menu, Row, button, menu, packed, rows_of
from cogs.ui.life import HEALTH, life_line
from cogs.ui.markup import dots, short
from cogs.ui.status import condition_words, cost_words, counter_words
from cogs.ui.values import spell_words
from rules.base.words import Text, all_of, msg, plural, spaced
from rules.characters.counters import tallies
from rules.characters.spell_costs import cost_of, lacks_cost
from rules.characters.spells import spell_or_skill
from rules.encounters.choices import Choices, SpellTargets
from rules.encounters.fight import Fight
from rules.encounters.state import ACTIONS, Action
from rules.games.interface.armament import Armament
from rules.games.interface.system import System
from rules.games.registry import system_of
from rules.sheets.abilities import ability_term
from rules.sheets.sheet import Character, weapon_term

_ACTIONS: dict[Action, Text] = {"attack": msg("attack"), "defence": msg("defence"), "move": msg("move")}


_ROWS = 5


class Picks(NamedTuple):
    """What the panel's own menus show as picked."""

    target: int | None = None
    armament: str = ""


def panel(choices: Choices, picked: Picks | None = None) -> Reply:
    """Draws the panel. With earlier picks, it takes the place of the one that was pressed."""
    fight, who = choices.fight, choices.who
    character = fight.characters[who]
    notes = [condition_words(name, each, 30) for name, each in character.status.conditions.items()]
    notes += [counter_words(name, tally, 30) for name, tally in tallies(character).items()]
    lines = [life_line(fight.life(who)), *([dots(*notes)] if notes else [])]
    if system_of(character).combat.counts_actions:
        left = [_ACTIONS[action] for action in ACTIONS if action not in fight.combatant(who).spent]
        lines.append(msg("Actions left: {actions}", actions=all_of(left)) if left else msg("No actions left"))
    costless = any(lacks_cost(character, spell) for spell in choices.spells)
    # /spell set would be refused, as only a GM changes a sheet during a fight.
    below = msg("A spell is free until it has a cost. Give it once, with cost on /cast.") if costless else ""
    card = Card(msg("What does {name} do?", name=character.name), lines, "secret", below=below)
    menus = [*_picking(choices, picked or Picks()), *_doing(choices)]
    rows = [*menus, *packed([_buttons(choices, room=BUTTONS_IN_A_ROW * (_ROWS - len(menus)))])]
    return Reply(card, rows, private=True, in_place=picked is not None)


def with_pick(message: discord.Message, kind: str, value: str) -> Reply:
    def picking(control: Control) -> Control:
        of_that_kind = control.id.startswith(f"pick:{kind}:")
        return replace(control, picked=value) if isinstance(control, Menu) and of_that_kind else control

    rows = [list(map(picking, row)) for row in rows_of(message)]
    return Reply(None, rows, private=True, in_place=True, kept=message.embeds)


def picks(message: discord.Message) -> Picks:
    menus = [row[0] for row in rows_of(message) if isinstance(row[0], Menu)]
    picked = {each.id.split(":")[1]: each.picked for each in menus if each.picked}
    return Picks(int(picked["target"]) if "target" in picked else None, picked.get("skill", ""))


def read_deed(value: str) -> tuple[str, str]:
    """Splits a menu's value into its kind and an ability's or spell's name. A `skilled` ability has its own skill."""
    kind, _, name = value.partition(":")
    return kind, name


def spell_question(aimed: SpellTargets, who: int, revision: int) -> Reply:
    """Takes the panel's place, to ask whom a spell is for."""
    fight, system = aimed.fight, system_of(aimed.fight.characters[who])
    spell = fight.characters[who].sheet.spells.get(aimed.name)
    lines = [spell_words(system, aimed.name, spell)] if spell else []
    options = {f"{id}:{aimed.name}"[:100]: _target_words(fight, id) for id in aimed.targets}
    prompt = plural("On whom?", "On whom? Up to {count}", aimed.most)
    rows = [
        menu(prompt, options, "cast-at", fight.id, who, revision, most=aimed.most),
        [button(msg("Back"), "turn-again", fight.id)],
    ]
    return Reply(
        Card(msg("Cast {skill}", skill=system.term(aimed.name)), lines, "secret"), rows, private=True, in_place=True
    )


def read_spell_targets(values: list[str]) -> tuple[list[int], str]:
    """The targets that were picked in `spell_question`, and the spell's name or the start of it."""
    return [int(value.partition(":")[0]) for value in values], values[0].partition(":")[2]


def _target_words(fight: Fight, id: int) -> Text:
    return dots(short(fight.name(id), 80), HEALTH["down"] if fight.life(id).down else "")


def _picking(choices: Choices, picked: Picks) -> list[Row]:
    fight, system, rows = choices.fight, system_of(choices.fight.characters[choices.who]), []
    standing = picked.target in choices.targets and not fight.life(picked.target or 0).down
    target = picked.target if standing else choices.likely_target
    for start in range(0, len(choices.targets), MENU_OPTIONS):
        targets = {str(id): _target_words(fight, id) for id in choices.targets[start : start + MENU_OPTIONS]}
        rows.append(menu(msg("Target"), targets, "pick", "target", start, picked=str(target)))
    readied = fight.characters[choices.who].sheet.readied
    if len(choices.armaments) > 1 or any(each.weapon != readied for each in choices.armaments):
        options = {each.weapon or each.skill: _armament_words(each, system) for each in choices.armaments}
        chosen = picked.armament if picked.armament in options else next(iter(options))
        rows.append(menu(msg("Weapon or skill"), options, "pick", "skill", 0, picked=chosen))
    return rows


def _doing(choices: Choices) -> list[Row]:
    """A pick here acts at once, or asks whom a spell is for. See `read_deed` for its value."""
    fight, caster = choices.fight, choices.fight.characters[choices.who]
    system = system_of(caster)
    deeds: dict[str, Text] = {}
    for ability, (left, level) in choices.abilities:
        label = spaced(msg("Attack with {ability}", ability=ability.label), f"({left}/{level})")
        deeds[_deed("skilled" if ability.skill else "ability", ability.name)] = label
    for name in choices.recharges if len(choices.recharges) > 1 else ():
        deeds[_deed("recharge", name)] = msg("Recharge {ability}", ability=ability_term(name))
    for name in choices.spells:
        if name != system.magic.spellcasting:
            wording = msg("Give {skill}") if name in system.magic.healing_skills else msg("Cast {skill}")
            deeds[_deed("spell", name)] = dots(wording.given(skill=short(system.term(name), 50)), _cost(caster, name))
    id = ("deed", fight.id, choices.who, fight.revision, fight.encounter.round)
    return [menu(msg("Ability or spell"), deeds, *id)] if deeds else []


def _cost(caster: Character, name: str) -> Text:
    cost = cost_of(caster, spell_or_skill(caster.sheet, name))
    if cost and cost.amount:
        return cost_words(cost)
    return msg("no cost given yet") if lacks_cost(caster, name) else ""


def _buttons(choices: Choices, room: int) -> list[Button]:
    fight, who, buttons = choices.fight, choices.who, []
    if choices.armaments and choices.targets:
        buttons.append(button(msg("Roll attack"), "strike", fight.id, who, fight.revision, style="danger"))
    if system_of(fight.characters[who]).magic.spellcasting in choices.spells:
        buttons.append(button(msg("Cast"), "cast", fight.id, who, fight.revision))
    if choices.may_move:
        buttons.append(button(msg("Move"), "move", fight.id, who, fight.encounter.round))
    if len(choices.recharges) == 1:
        buttons.append(button(msg("Recharge"), "recharge", fight.id, who, fight.encounter.round))
    character = fight.characters[who]
    if character.status.always_defends:
        buttons.append(button(msg("Stop always defending"), "always-defend", fight.id, who, 0))
    elif not character.npc and len(buttons) + 2 <= room:  # The tracker has this one too.
        buttons.append(button(msg("Always defend"), "always-defend", fight.id, who, 1))
    if fight.encounter.turn == who:
        buttons.append(button(msg("End turn"), "next", fight.id, fight.turn_revision, style="main"))
    return buttons[:room]  # End turn is the first to go, as the tracker has Next turn.


def _deed(kind: Literal["ability", "skilled", "spell", "recharge"], name: str) -> str:
    """A value holds 100 characters, and the start of a longer name finds it too."""
    return f"{kind}:{name}"[:100]


def _armament_words(armament: Armament, system: System) -> Text:
    return dots(
        weapon_term(armament.weapon) if armament.weapon not in ("", armament.skill) else "", system.term(armament.skill)
    )
