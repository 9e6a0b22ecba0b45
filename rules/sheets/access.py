"""Who may do what. Actions apply these inside the transaction that makes the change."""

from collections.abc import Container

from msgspec import Struct

from rules.base.errors import Refusal
from rules.base.settings import Settings
from rules.base.words import Text, msg
from rules.sheets.sheet import Character, Condition, Who


class Actor(Struct, frozen=True):
    """The member who acts, and whether they are a GM."""

    id: int
    gm: bool


def is_gm(settings: Settings, member: int, roles: Container[int], manages_server: bool) -> bool:
    if settings.gm_role is not None:
        return settings.gm_role in roles
    if settings.gm_member is not None:
        return settings.gm_member == member
    return manages_server


def gm_is_a_named_member(settings: Settings) -> bool:
    """Then nobody's roles or permissions matter."""
    return settings.gm_role is None and settings.gm_member is not None


def require_gm(actor: Actor, refusal: Text, way_out: Text = "") -> None:
    if not actor.gm:
        raise Refusal(refusal, way_out or msg("Ask yours; /settings shows who that is."))


def require_may_change_settings(manages_server: bool) -> None:
    if not manages_server:
        raise Refusal(msg("Changing the settings needs the Manage Server permission. /settings alone shows them."))


def may_overwrite(actor: Actor, character: Character) -> bool:
    """With a file. Not even a GM replaces a player's character."""
    return actor.gm if character.npc else character.owner == actor.id


def may_change_condition(actor: Actor, condition: Condition) -> bool:
    return actor.gm or not condition.is_imposed


def controls(actor: Actor, character: Character | Who) -> bool:
    return actor.gm or (character.owner == actor.id and not character.npc)


def require_control(actor: Actor, character: Character | Who) -> None:
    if controls(actor, character):
        return
    if character.hidden:
        raise Refusal(msg("That character belongs to the GM. /character list shows yours."))
    if character.npc:
        raise Refusal(msg("{name} belongs to the GM. /character list shows yours.", name=character.name))
    raise Refusal(msg("{name} belongs to another player. /character list shows yours.", name=character.name))


def require_editable(actor: Actor, character: Character) -> None:
    require_control(actor, character)
    if character.fight is not None and not actor.gm:
        raise Refusal(
            msg(
                "{character} is in an encounter, so only a GM can change the sheet until it ends.",
                character=character.name,
            )
        )


def require_own_dice(actor: Actor, settings: Settings, *typed: object) -> None:
    if not (settings.own_dice or actor.gm) and any(value is not None for value in typed):
        raise Refusal(msg("Typed dice and initiative are turned off on this server. Leave them out, and I will roll."))
