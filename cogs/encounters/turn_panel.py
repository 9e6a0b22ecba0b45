"""The private panel behind the tracker's Attack button. What is picked is kept in its own menus."""

from typing import NamedTuple

import discord

from cogs.ui.cards import Card, Reply
from cogs.ui.controls import MENU_OPTIONS, Control, Menu, Row, button, menu, rows_of
from cogs.ui.forms import Field, Form, form
from cogs.ui.life import life_line
from rules.base.words import Text, all_of, msg, spaced
from rules.encounters.choices import Choices
from rules.encounters.state import ACTIONS, Action
from rules.sheets.abilities import ability_term

_NO_ABILITY = "-"
_ACTIONS: dict[Action, Text] = {"attack": msg("attack"), "defence": msg("defence"), "move": msg("move")}


class Picks(NamedTuple):
    target: int | None
    skill: str
    ability: str | None


def panel(offer: Choices) -> Reply:
    fight, who = offer.fight, offer.who
    lines = [life_line(fight.life(who))]
    buttons = [button(msg("Roll attack"), "strike", fight.id, who, fight.revision, style="danger")]
    if offer.counts_actions:
        left = [_ACTIONS[action] for action in ACTIONS if action not in fight.combatant(who).spent]
        lines.append(msg("Actions left: {actions}", actions=all_of(left)) if left else msg("No actions left"))
        buttons += [
            button(msg("Cast"), "cast", fight.id, who, fight.revision),
            button(msg("Move"), "move", fight.id, who, fight.encounter.round),
        ]
    if offer.abilities:
        buttons.append(button(msg("Recharge"), "recharge", fight.id, who, fight.encounter.round))
    if fight.encounter.turn == who:
        buttons.append(button(msg("End turn"), "next", fight.id, fight.turn_revision, style="main"))
    card = Card(msg("What does {name} do?", name=fight.name(who)), lines, "secret")
    return Reply(card, [*_menus(offer), buttons], private=True)


def _menus(offer: Choices) -> list[Row]:
    rows = []
    for start in range(0, len(offer.targets), MENU_OPTIONS):
        targets = {str(id): offer.fight.name(id) for id in offer.targets[start : start + MENU_OPTIONS]}
        rows.append(menu(msg("Target"), targets, "pick", "target", start, picked=str(offer.likely_target)))
    if len(offer.skills) > 1:
        skills = {trait.name: spaced(trait.label, value or "") for trait, value in offer.skills}
        rows.append(menu(msg("Skill"), skills, "pick", "skill", 0, picked=offer.usual_skill))
    if offer.abilities:
        known = {
            name: spaced(ability_term(name), f"({left}/{level})") for name, (left, level) in offer.abilities.items()
        }
        rows.append(menu(msg("Ability"), {_NO_ABILITY: msg("No ability"), **known}, "pick", "ability", 0))
    return rows


def with_pick(message: discord.Message, kind: str, value: str) -> Reply:
    def picking(control: Control) -> Control:
        of_that_kind = control.id.startswith(f"pick:{kind}:")
        return control._replace(picked=value) if isinstance(control, Menu) and of_that_kind else control

    return Reply(
        None, [list(map(picking, row)) for row in rows_of(message)], private=True, in_place=True, kept=message.embeds
    )


def picks(message: discord.Message) -> Picks:
    menus = [row[0] for row in rows_of(message) if isinstance(row[0], Menu)]
    picked = {each.id.split(":")[1]: each.picked for each in menus if each.picked}
    ability = picked.get("ability", _NO_ABILITY)
    return Picks(
        int(picked["target"]) if "target" in picked else None,
        picked.get("skill", ""),
        None if ability == _NO_ABILITY else ability,
    )


def initiative_choice(fight: int, abilities: list[str]) -> Reply:
    rows = [
        menu(msg("Join with an ability"), {name: ability_term(name) for name in abilities}, "join-with", fight),
        [button(msg("Join without"), "join-now", fight, style="good")],
    ]
    card = Card(msg("An ability can ride on your initiative roll"), [msg("It takes this round's move.")], "secret")
    return Reply(card, rows, private=True)


def damage_form(fight: int, attack: int, place: str, last_dice: str) -> Form:
    field = Field("amount", msg("Dice or a number; armour comes off"), last_dice or "1d6", "1d6+2", required=True)
    return form(msg("Damage"), [field], "deal", fight, attack, place)
