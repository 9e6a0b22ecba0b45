"""The private panel behind the tracker's Attack button. What is picked is kept in its own menus."""

from typing import Literal, NamedTuple

import discord
from msgspec.structs import replace

from cogs.ui.cards import Card, Reply
from cogs.ui.controls import MENU_OPTIONS, Button, Control, Menu, Row, button, menu, rows_of
from cogs.ui.life import HEALTH, life_line
from cogs.ui.markup import dots, short
from cogs.ui.status import condition_words, counter_words
from rules.base.words import Text, all_of, msg, spaced
from rules.characters.counters import tallies
from rules.encounters.choices import Choices
from rules.encounters.hits import routine
from rules.encounters.state import ACTIONS, Action
from rules.games.interface.armament import Armament
from rules.games.interface.system import System
from rules.games.registry import SYSTEMS, system_of
from rules.sheets.abilities import ability_term
from rules.sheets.sheet import Sheet, counter_term, weapon_term

_ACTIONS: dict[Action, Text] = {"attack": msg("attack"), "defence": msg("defence"), "move": msg("move")}


class Picks(NamedTuple):
    target: int | None = None
    means: str = ""


def panel(offer: Choices, picked: Picks | None = None) -> Reply:
    """With earlier picks, it takes the place of the panel that was pressed."""
    fight, who = offer.fight, offer.who
    character = fight.characters[who]
    notes = [condition_words(name, each, 30) for name, each in character.status.conditions.items()]
    notes += [counter_words(name, tally, 30) for name, tally in tallies(character).items()]
    lines = [life_line(fight.life(who)), *([dots(*notes)] if notes else [])]
    if system_of(character).combat.counts_actions:
        left = [_ACTIONS[action] for action in ACTIONS if action not in fight.combatant(who).spent]
        lines.append(msg("Actions left: {actions}", actions=all_of(left)) if left else msg("No actions left"))
    costless = any(_lacks_cost(character.sheet, spell) for spell in offer.spells)
    below = msg("A spell is free until you have given its cost once, like /cast cost:8") if costless else ""
    card = Card(msg("What does {name} do?", name=character.name), lines, "secret", below=below)
    rows = [*_picking(offer, picked or Picks()), *_doing(offer), _buttons(offer)]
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
    """Its kind, and the name of the ability or spell."""
    kind, _, name = value.partition(":")
    return kind, name


def _picking(offer: Choices, picked: Picks) -> list[Row]:
    fight, system, rows = offer.fight, system_of(offer.fight.characters[offer.who]), []
    standing = picked.target in offer.targets and not fight.life(picked.target or 0).down
    target = picked.target if standing else offer.likely_target
    for start in range(0, len(offer.targets), MENU_OPTIONS):
        targets = {
            str(id): dots(short(fight.name(id), 80), HEALTH["down"] if fight.life(id).down else "")
            for id in offer.targets[start : start + MENU_OPTIONS]
        }
        rows.append(menu(msg("Target"), targets, "pick", "target", start, picked=str(target)))
    readied = fight.characters[offer.who].sheet.readied
    if len(offer.means) > 1 or any(each.weapon != readied for each in offer.means):
        means = {each.weapon or each.skill: _means(each, system) for each in offer.means}
        chosen = picked.means if picked.means in means else next(iter(means))
        rows.append(menu(msg("Weapon or skill"), means, "pick", "skill", 0, picked=chosen))
    return rows


def _doing(offer: Choices) -> list[Row]:
    """A pick here acts at once. See `read_deed` for its value."""
    caster = offer.fight.characters[offer.who]
    system, sheet = system_of(caster), caster.sheet
    deeds: dict[str, Text] = {}
    for name, (left, level) in offer.abilities.items():
        deeds[_deed("ability", name)] = spaced(
            msg("Attack with {ability}", ability=ability_term(name)), f"({left}/{level})"
        )
    for name in offer.recharges if len(offer.recharges) > 1 else ():
        deeds[_deed("recharge", name)] = msg("Recharge {ability}", ability=ability_term(name))
    for name in offer.spells:
        if name != system.magic.spellcasting:
            wording = msg("Give {skill}") if name in system.magic.healing_skills else msg("Cast {skill}")
            deeds[_deed("spell", name)] = dots(wording.given(skill=short(system.term(name), 50)), _cost(sheet, name))
    fight = offer.fight
    return (
        [menu(msg("Ability or spell"), deeds, "deed", fight.id, offer.who, fight.revision, fight.encounter.round)]
        if deeds
        else []
    )


def _cost(sheet: Sheet, spell: str) -> Text:
    kept = routine(sheet, spell)
    if kept.cost:
        return spaced(kept.cost, counter_term(kept.counter))
    return msg("no cost given yet") if _lacks_cost(sheet, spell) else ""


def _lacks_cost(sheet: Sheet, spell: str) -> bool:
    system = SYSTEMS[sheet.system]
    return (
        not routine(sheet, spell).cost
        and spell not in system.magic.healing_skills
        and bool(system.magic.energy(sheet, spell))
    )


def _buttons(offer: Choices) -> list[Button]:
    fight, who, buttons = offer.fight, offer.who, []
    if offer.means and offer.targets:
        buttons.append(button(msg("Roll attack"), "strike", fight.id, who, fight.revision, style="danger"))
    if system_of(fight.characters[who]).magic.spellcasting in offer.spells:
        buttons.append(button(msg("Cast"), "cast", fight.id, who, fight.revision))
    if offer.may_move:
        buttons.append(button(msg("Move"), "move", fight.id, who, fight.encounter.round))
    if len(offer.recharges) == 1:
        buttons.append(button(msg("Recharge"), "recharge", fight.id, who, fight.encounter.round))
    if fight.encounter.turn == who:
        buttons.append(button(msg("End turn"), "next", fight.id, fight.turn_revision, style="main"))
    return buttons


def _deed(kind: Literal["ability", "spell", "recharge"], name: str) -> str:
    """A value holds 100 characters, and the start of a longer name finds it too."""
    return f"{kind}:{name}"[:100]


def _means(means: Armament, system: System) -> Text:
    return dots(weapon_term(means.weapon) if means.weapon not in ("", means.skill) else "", system.term(means.skill))
