"""Who may do what. Stores apply these inside the transaction that makes the change."""

from collections.abc import Container
from typing import NamedTuple

from rules.base.errors import Refusal
from rules.base.settings import Settings
from rules.sheets.sheet import Character, Who


class Actor(NamedTuple):
    id: int
    gm: bool


def is_gm(settings: Settings, member: int, roles: Container[int], manages_server: bool) -> bool:
    if settings.gm_role is not None:
        return settings.gm_role in roles
    if settings.gm_member is not None:
        return settings.gm_member == member
    return manages_server


def require_gm(actor: Actor, to: str) -> None:
    if not actor.gm:
        raise Refusal(f"Only a GM can {to}. Ask yours; /settings shows who that is.")


def controls(actor: Actor, character: Character | Who) -> bool:
    return actor.gm or (character.owner == actor.id and not character.npc)


def require_control(actor: Actor, character: Character | Who) -> None:
    if not controls(actor, character):
        owner = "the GM" if character.npc else "another player"
        name = "That character" if character.hidden else character.name
        raise Refusal(f"{name} belongs to {owner}. /character list shows yours.")


def require_editable(actor: Actor, character: Character) -> None:
    require_control(actor, character)
    if character.fight is not None and not actor.gm:
        raise Refusal(f"{character.name} is in an encounter, so only a GM can change the sheet until it ends.")


def require_own_dice(actor: Actor, settings: Settings, *typed: object) -> None:
    if not (settings.own_dice or actor.gm) and any(value is not None for value in typed):
        raise Refusal("Typed dice and initiative are turned off on this server. Leave them out, and I will roll.")
