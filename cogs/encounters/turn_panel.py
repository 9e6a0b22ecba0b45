"""The private panel behind the tracker's Attack button. What is picked is kept in its own menus."""

from typing import NamedTuple

import discord

from cogs.ui.cards import Reply, card, life_line
from cogs.ui.controls import MENU_OPTIONS, Control, Field, Menu, button, form, menu, rows_of
from rules.base.text import listed
from rules.encounters.choices import Choices
from rules.encounters.state import ACTIONS

_NO_ABILITY = "-"


class Picks(NamedTuple):
    target: int | None
    skill: str
    ability: str | None


def panel(offer: Choices) -> Reply:
    fight, who = offer.fight, offer.who
    combatant = fight.combatant(who)
    targets = [(str(id), name) for id, name in offer.targets.items()]
    rows = [
        menu(
            "Target",
            dict(targets[start : start + MENU_OPTIONS]),
            "pick",
            "target",
            start,
            picked=str(offer.likely_target),
        )
        for start in range(0, len(targets), MENU_OPTIONS)
    ]
    if len(offer.skills) > 1:
        rows.append(menu("Skill", offer.skills, "pick", "skill", 0, picked=offer.usual_skill))
    if offer.abilities:
        rows.append(menu("Ability", {_NO_ABILITY: "No ability", **offer.abilities}, "pick", "ability", 0))
    lines = [life_line(fight.life(who))]
    buttons = [button("Roll attack", "strike", fight.id, who, fight.revision, style="danger")]
    if offer.counts_actions:
        lines.append(f"Actions left: {listed(a for a in ACTIONS if a not in combatant.spent) or 'none'}")
        buttons += [
            button("Cast", "cast", fight.id, who, fight.revision),
            button("Move", "move", fight.id, who, fight.encounter.round),
        ]
    if offer.abilities:
        buttons.append(button("Recharge", "recharge", fight.id, who, fight.encounter.round))
    if fight.encounter.turn == who:
        buttons.append(button("End turn", "next", fight.id, fight.turn_revision, style="main"))
    return Reply(card(f"What does {fight.name(who)} do?", lines, "secret"), [*rows, buttons], private=True)


def with_pick(message: discord.Message, kind: str, value: str) -> Reply:
    def picking(control: Control) -> Control:
        of_that_kind = control.id.startswith(f"pick:{kind}:")
        return control._replace(picked=value) if isinstance(control, Menu) and of_that_kind else control

    return Reply(message.embeds, [list(map(picking, row)) for row in rows_of(message)], private=True, in_place=True)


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
        menu("Join with an ability", {name: name for name in abilities}, "join-with", fight),
        [button("Join without", "join-now", fight, style="good")],
    ]
    return Reply(
        card("An ability can ride on your initiative roll", ["It takes this round's move."], "secret"),
        rows,
        private=True,
    )


def damage_form(fight: int, attack: int, place: str, last_dice: str) -> discord.ui.Modal:
    field = Field("amount", "Dice or a number; armour comes off", last_dice or "1d6", "1d6+2", required=True)
    return form("Damage", [field], "deal", fight, attack, place)
