"""A character in the making, and the builder for games with no creation budget."""

from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.base.randomness import Dice
from rules.base.words import Message, Text, all_of, msg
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


class Selection(NamedTuple):
    key: str
    prompt: Text
    options: dict[str, Text]
    """Labels under their values."""
    least: int = 1
    most: int = 1


def in_two_halves(key: str, prompt: Message, options: dict[str, Text], most: int) -> list[Selection]:
    """Short enough for a menu each. Anything past 50 must be typed. The prompt gets the fields `first` and `last`."""
    names = sorted(options)[:50]
    half = (len(names) + 1) // 2
    selections = []
    for number, part in enumerate((names[:half], names[half:])):
        titled = prompt.given(first=part[0][:2], last=part[-1][:2])
        labels = {name: options[name] for name in part}
        selections.append(Selection(f"{key}{number}", titled, labels, most=min(most, len(part))))
    return selections


class Builder:
    """Takes final values as they are. A game with a budget overrides what differs."""

    starts_from_baseline = False
    buttons: tuple[tuple[str, Text], ...] = ()
    """Keys for `choose`, with their labels."""
    skills_are_raises = False
    skills_hint = msg("Final values, like Climbing 5, Swimming 2")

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
            techniques={**base.techniques, **chosen.techniques},
            abilities={**base.abilities, **chosen.abilities},
            life=chosen.life or base.life,
            armour=chosen.armour or base.armour,
            initiative=base.initiative if chosen.initiative is None else chosen.initiative,
            weapons=base.weapons,
            readied=base.readied,
            counters=base.counters,
            routines=base.routines,
            extras={**base.extras, **chosen.extras},
            attacks=max(chosen.attacks, base.attacks),
            race=base.race,
            hero_type=draft.template.name if draft.template else "",
        )
