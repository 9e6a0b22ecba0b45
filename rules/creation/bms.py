"""Creating a Body/Mind/Soul character: 9 attribute points and 12 skills."""

from collections import Counter
from itertools import product

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.text import counted
from rules.base.words import msg
from rules.characters.values import Value, assign
from rules.creation.builder import Builder, Draft, Menu, menus_of
from rules.games.registry import SYSTEMS
from rules.sheets.library import Context
from rules.sheets.sheet import Rating, Sheet, Template

POINTS = 9
HIGHEST = 5
SLOTS = {3: 2, 2: 4, 1: 6}
_SPREAD = "A new character has two skills at level 3, four at level 2 and six at level 1"
_ATTRIBUTES = ("Body", "Mind", "Soul")
_SPLITS = {
    "/".join(map(str, split)): dict(zip(_ATTRIBUTES, split, strict=True))
    for split in product(range(HIGHEST, 0, -1), repeat=3)
    if sum(split) == POINTS
}


class BmsBuilder(Builder):
    buttons = (("clear", "Clear skills"),)
    skills_hint = "Levels, like Bow 3, Sneak 3, Dodge 2"

    def check(self, draft: Draft) -> None:
        if draft.chosen.life is not None:
            raise Refusal(msg("Life Points come from attributes and skills. Leave life out, or add freeform:True."))
        for name, value in draft.chosen.attributes.items():
            limits.within(f"{name} of a new character", value, 1, HIGHEST)
        spent, unset = sum(draft.attributes.values()), 3 - len(draft.attributes)
        if draft.chosen.attributes and not spent + unset <= POINTS <= spent + unset * HIGHEST:
            raise Refusal(
                msg(
                    "Body, Mind and Soul share exactly {points} points, and these add up to {spent}. Change them, or "
                    "skip the budget with /character create freeform:True.",
                    points=POINTS,
                    spent=spent,
                )
            )
        for level, count in Counter(rating.value for rating in draft.chosen.skills.values()).items():
            if count > SLOTS.get(level, 0):
                raise Refusal(
                    msg(
                        "{spread}, and this has {count} at level {level}. Change them, or skip the budget with /character"
                        " create freeform:True.",
                        spread=_SPREAD,
                        count=count,
                        level=level,
                    )
                )

    def missing(self, draft: Draft) -> list[str]:
        slots = [f"{counted(left, 'skill')} at level {level}" for level, left in self._open_slots(draft).items()]
        return super().missing(draft) + slots

    def budget(self, draft: Draft) -> list[str]:
        points = max(0, POINTS - sum(draft.attributes.values()))
        skills = sum(self._open_slots(draft).values())
        return [f"{counted(points, 'attribute point')} left", f"{counted(skills, 'skill')} left"]

    def with_template(self, draft: Draft, template: Template) -> Draft:
        """A ready-made character is whole, so picking one starts over."""
        return replace(draft.choosing(attributes={}, skills={}), template=template)

    def menus(self, draft: Draft, context: Context) -> list[Menu]:
        splits = {key: " · ".join(f"{name} {value}" for name, value in split.items()) for key, split in _SPLITS.items()}
        menus = [Menu("attributes", f"Share out {POINTS} attribute points", splits)]
        if slots := self._open_slots(draft):
            level = max(slots)
            skills = [trait.skill for trait in SYSTEMS["bms"].index(draft.chosen, context.library, "raise").values]
            free = {s.name: f"{s.name} ({s.attributes[0]})" for s in skills if s and s.name not in draft.chosen.skills}
            menus += menus_of(f"level{level}-", f"Pick {slots[level]} at level {level}", free, slots[level])
        return menus

    def choose(self, draft: Draft, key: str, picks: list[str], context: Context) -> Draft:
        if key == "clear":
            return replace(draft.choosing(skills={}, attributes=draft.attributes), template=None)
        if key == "attributes":
            return draft.choosing(attributes=_SPLITS[picks[0]])
        level = int(key.removeprefix("level")[0])
        index = SYSTEMS["bms"].index(draft.chosen, context.library, "raise")
        return replace(
            draft,
            chosen=assign(
                draft.chosen,
                [Value(index.find(pick, msg("There is no skill called {typed}.")), level) for pick in picks],
            ),
        )

    def sheet(self, draft: Draft, context: Context) -> Sheet:
        return replace(super().sheet(draft, context), skills=self._skills(draft))

    def _skills(self, draft: Draft) -> dict[str, Rating]:
        """Chosen skills replace the template's, as the two together would pass the budget."""
        return draft.chosen.skills or draft.base.skills

    def _open_slots(self, draft: Draft) -> dict[int, int]:
        if draft.base.skills and not draft.chosen.skills:
            return {}
        return Counter(SLOTS) - Counter(rating.value for rating in draft.chosen.skills.values())
