"""A character in the making, and the builder for games with no creation budget."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.base.randomness import Dice
from rules.base.words import Message, Text, all_of, msg, spaced
from rules.characters.races import Race
from rules.games.registry import SYSTEMS
from rules.sheets.fields import laid_over
from rules.sheets.library import Context
from rules.sheets.sheet import Sheet, Template

MORE = "\N{HORIZONTAL ELLIPSIS}"
"""The option that turns to the next page of skills."""
TAKE_BACK = ("take-back", msg("Take back"))
_SKILLS_A_PAGE = 50


class Draft(Struct, frozen=True, tag="draft"):
    """A character in the making, as it is stored between two presses."""

    name: str
    chosen: Sheet
    """What was typed or picked so far. The template supplies the rest."""
    template: Template | None = None
    race: Race = Race()
    npc: bool = False
    step: int = 0
    """Counts the changes, so that a menu is good for one pick."""
    page: int = 0
    """Of the skills on offer."""
    as_rolled: bool = False
    """The attributes lie where the builder put them."""
    shelved: Sheet | None = None
    """What was chosen before a template took its place."""
    refused: dict[str, str] = {}
    """A form's fields as they were typed, for another try."""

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


class Selection(NamedTuple):
    """One menu of the guided builder."""

    key: str
    prompt: Message
    options: dict[str, Text]
    """Labels under their values."""
    least: int = 1
    most: int = 1
    long: bool = False
    """It takes two menus, and its prompt gets the fields `first` and `last`."""


def skill_page(draft: Draft, options: dict[str, Text]) -> dict[str, Text]:
    """As many as two menus hold, beginning with the server's own."""
    if len(options) <= _SKILLS_A_PAGE:
        return options
    shipped = SYSTEMS[draft.chosen.system].skills
    names = sorted(options, key=lambda name: (name in shipped, name))
    size = _SKILLS_A_PAGE - 1
    starts = range(0, len(names), size)
    start = starts[draft.page % len(starts)]
    return {**{name: options[name] for name in names[start : start + size]}, MORE: msg("More…")}


class Builder:
    """Takes final values as they are. A game with a budget overrides what differs."""

    starts_from_baseline = False
    skills_are_raises = False
    skills_hint = msg("Final values, like Climbing 5, Max life 30, Armour 2")

    def check(self, draft: Draft) -> None:
        """Refuses a draft that no further choice could make legal."""

    def missing(self, draft: Draft) -> list[Text]:
        system = SYSTEMS[draft.chosen.system]
        lacking = [system.term(a.key) for a in system.attributes if a.key not in draft.attributes]
        return [msg("a value for {attributes}", attributes=all_of(lacking))] if lacking else []

    def budget(self, draft: Draft) -> list[Text]:
        """What is left to spend."""
        return []

    def opened(self, draft: Draft, dice: Dice) -> Draft:
        """The draft as the guided builder first shows it."""
        return draft

    def with_template(self, draft: Draft, template: Template) -> Draft:
        return replace(draft, template=template)

    def menus(self, draft: Draft, context: Context) -> list[Selection]:
        return []

    def buttons(self, draft: Draft) -> list[tuple[str, Text]]:
        """Keys for `choose`, with their labels. There is room for two."""
        return []

    def choose(self, draft: Draft, key: str, picks: list[str], context: Context) -> Draft:
        return draft

    def to_take_back(self, draft: Draft) -> list[Selection]:
        system, sign = SYSTEMS[draft.chosen.system], "+" if self.skills_are_raises else ""
        chosen = {name: spaced(system.term(name), f"{r.value:{sign}}") for name, r in draft.chosen.skills.items()}
        return [Selection("drop", msg("Pick what to take back"), chosen, most=len(chosen))] if chosen else []

    def sheet(self, draft: Draft, context: Context) -> Sheet:
        """The template with the choices laid over it, before race modifiers."""
        hero_type = draft.template.name if draft.template else ""
        return replace(laid_over(draft.base, draft.chosen), attributes=draft.attributes, hero_type=hero_type)
