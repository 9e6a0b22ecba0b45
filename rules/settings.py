"""A server's settings."""

from typing import Literal

from msgspec import Struct

Triples = Literal["pairs", "all"]
SystemKey = Literal["arkania", "bms", "dsa41", "dsa5"]


class Settings(Struct, frozen=True, omit_defaults=True):
    gm_role: int | None = None
    gm_member: int | None = None
    system: SystemKey = "arkania"
    triples: Triples = "pairs"
    alpha_omega_die: int = 6
    xp_skill: int = 1
    xp_attribute: int = 3
    own_dice: bool = True
