"""A server's settings."""

from typing import Literal

from msgspec import Struct

from rules.base import limits

Triples = Literal["pairs", "all"]
SERVERS_LOCALE = "auto"


class Settings(Struct, frozen=True, omit_defaults=True):
    gm_role: int | None = None
    gm_member: int | None = None
    system: str = ""
    """Empty for the first in the registry."""
    triples: Triples = "pairs"
    alpha_omega_die: int = 6
    xp_skill: int = 1
    xp_attribute: int = 3
    own_dice: bool = True
    gm_name: str = ""
    """What the role or member was called when named. Discord shows a mention as a number if it has not met them."""
    language: str = SERVERS_LOCALE


def checked(settings: Settings) -> Settings:
    limits.within("alpha_omega_die", settings.alpha_omega_die, 2, limits.ALPHA_OMEGA_SIDES)
    limits.within("xp_skill", settings.xp_skill, 0, limits.COST)
    limits.within("xp_attribute", settings.xp_attribute, 0, limits.COST)
    return settings
