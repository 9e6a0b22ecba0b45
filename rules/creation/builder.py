"""A character in the making, and the builder for games with no creation budget."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.base.randomness import Dice
from rules.base.text import listed
from rules.games.registry import SYSTEMS
from rules.sheets.library import Context
from rules.sheets.sheet import Sheet, Template


class Race(Struct, frozen=True):
    name: str = ""
    modifiers: dict[str, int] = {}

    def __str__(self) -> str:
        changes = ", ".join(f"{key} {change:+}" for key, change in self.modifiers.items())
        return f"{self.name} ({changes})" if self.name and changes else self.name or changes


class Draft(Struct, frozen=True, tag="draft"):
    name: str
    chosen: Sheet
    """What was typed or picked so far. The template supplies the rest."""
    template: Template | None = None
    race: Race = Race()
    npc: bool = False

    @property
    def base(self) -> Sheet:
        return self.template.sheet if self.template else Sheet(self.chosen.system)

    @property
    def attributes(self) -> dict[str, int]:
        values = {**self.base.attributes, **self.chosen.attributes}
        return {a.key: values[a.key] for a in SYSTEMS[self.chosen.system].attributes if a.key in values}

    @property
    def needs_gm(self) -> bool:
        return self.npc or bool(self.chosen.abilities) or bool(self.template and self.template.gm_only)

    def choosing(self, **changes: object) -> "Draft":
        return replace(self, chosen=replace(self.chosen, **changes))


class Menu(NamedTuple):
    key: str
    prompt: str
    options: dict[str, str]
    """Labels under their values."""
    least: int = 1
    most: int = 1


def menus_of(key: str, prompt: str, options: dict[str, str], most: int) -> list[Menu]:
    """One long choice as two menus, since a menu holds 25 options. Anything past 50 must be typed."""
    items = sorted(options.items())[:50]
    half = (len(items) + 1) // 2
    return [
        Menu(
            f"{key}{index}",
            f"{prompt} ({part[0][0][:2]}–{part[-1][0][:2]})",
            dict(part),
            1,
            min(most, len(part)),
        )
        for index, part in enumerate((items[:half], items[half:]))
    ]


class Builder:
    """Takes final values as they are. A game with a budget overrides what differs."""

    default_template = ""
    buttons: tuple[tuple[str, str], ...] = ()
    """Keys for `choose`, with their labels."""
    skills_are_raises = False
    skills_hint = "Final values, like Climbing 5, Swimming 2"

    def check(self, draft: Draft) -> None:
        """Refuses a draft that no further choice could make legal."""

    def missing(self, draft: Draft) -> list[str]:
        lacking = [a.key for a in SYSTEMS[draft.chosen.system].attributes if a.key not in draft.attributes]
        return [f"a value for {listed(lacking)}"] if lacking else []

    def budget(self, draft: Draft) -> list[str]:
        """The points left, in words."""
        return []

    def opened(self, draft: Draft, dice: Dice) -> Draft:
        """The draft as the guided builder first shows it."""
        return draft

    def with_template(self, draft: Draft, template: Template) -> Draft:
        return replace(draft, template=template)

    def menus(self, draft: Draft, context: Context) -> list[Menu]:
        return []

    def choose(self, draft: Draft, key: str, picks: list[str], context: Context) -> Draft:
        return draft

    def sheet(self, draft: Draft, context: Context) -> Sheet:
        """The template with the choices laid over it, before race modifiers."""
        base, chosen = draft.base, draft.chosen
        return replace(
            chosen,
            attributes=draft.attributes,
            skills={**base.skills, **chosen.skills},
            flaws={**base.flaws, **chosen.flaws},
            weapons={**base.weapons, **chosen.weapons},
            abilities={**base.abilities, **chosen.abilities},
            life=chosen.life or base.life,
            armour=chosen.armour or base.armour,
            initiative=base.initiative if chosen.initiative is None else chosen.initiative,
            race=base.race,
            hero_type=draft.template.name if draft.template else "",
        )
