"""Creating a Body/Mind/Soul character: 9 attribute points and 12 skills."""

from collections import Counter
from itertools import product

from msgspec.structs import replace

from rules.base import limits
from rules.base.errors import Refusal
from rules.base.words import Text, joined, msg, plural, spaced
from rules.characters.values import Value, assign
from rules.creation.builder import TAKE_BACK, Builder, Draft, Selection, skill_page
from rules.games.registry import SYSTEMS
from rules.sheets.library import Context
from rules.sheets.sheet import Rating, Sheet, Template

POINTS = 9
HIGHEST = 5
SLOTS = {3: 2, 2: 4, 1: 6}
_BMS = SYSTEMS["bms"]
_ATTRIBUTES = ("Body", "Mind", "Soul")
_SPLITS = {
    "/".join(map(str, split)): dict(zip(_ATTRIBUTES, split, strict=True))
    for split in product(range(HIGHEST, 0, -1), repeat=3)
    if sum(split) == POINTS
}
_SKIP_THE_BUDGET = msg("Change them, or skip the budget with /character create freeform:True.")


class BmsBuilder(Builder):
    skills_hint = msg("Levels, like Bow 3, Sneak 3, Dodge 2")

    def check(self, draft: Draft) -> None:
        if draft.chosen.life is not None:
            raise Refusal(msg("Life Points come from attributes and skills. Leave life out, or add freeform:True."))
        for name, value in draft.chosen.attributes.items():
            limits.within(msg("{attribute} of a new character", attribute=_BMS.term(name)), value, 1, HIGHEST)
        spent, unset = sum(draft.attributes.values()), 3 - len(draft.attributes)
        if draft.chosen.attributes and not spent + unset <= POINTS <= spent + unset * HIGHEST:
            refusal = msg("Body, Mind and Soul share exactly {points} points, and these add up to {spent}.")
            raise Refusal(refusal.given(points=POINTS, spent=spent), _SKIP_THE_BUDGET)
        for level, count in Counter(rating.value for rating in draft.chosen.skills.values()).items():
            if count > SLOTS.get(level, 0):
                refusal = msg(
                    "A new character has two skills at level 3, four at level 2 and six at level 1, "
                    "and this has {count} at level {level}."
                )
                raise Refusal(refusal.given(count=count, level=level), _SKIP_THE_BUDGET)

    def missing(self, draft: Draft) -> list[Text]:
        slots = [
            plural("{count} skill at level {level}", "{count} skills at level {level}", left, level=level)
            for level, left in self._open_slots(draft).items()
        ]
        return [*super().missing(draft), *slots]

    def budget(self, draft: Draft) -> list[Text]:
        points = max(0, POINTS - sum(draft.attributes.values()))
        return [
            plural("{count} attribute point left", "{count} attribute points left", points),
            plural("{count} skill left", "{count} skills left", sum(self._open_slots(draft).values())),
        ]

    def with_template(self, draft: Draft, template: Template) -> Draft:
        """A ready-made character is whole, so what was picked by hand is put aside."""
        shelved = draft.shelved
        if draft.chosen.skills or (draft.chosen.attributes and not shelved):
            shelved = draft.chosen
        return replace(draft.choosing(attributes={}, skills={}), template=template, shelved=shelved)

    def buttons(self, draft: Draft) -> list[tuple[str, Text]]:
        buttons: list[tuple[str, Text]] = [("unshelve", msg("Back to my picks"))] if draft.shelved else []
        if draft.chosen.skills:
            return [*buttons, TAKE_BACK]
        return [*buttons, ("clear", msg("Clear skills"))] if draft.base.skills else buttons

    def menus(self, draft: Draft, context: Context) -> list[Selection]:
        splits = {
            key: joined(" · ", [spaced(_BMS.term(name), value) for name, value in split.items()])
            for key, split in _SPLITS.items()
        }
        menus = [Selection("attributes", msg("Share out {points} attribute points", points=POINTS), splits)]
        if slots := self._open_slots(draft):
            level = max(slots)
            free: dict[str, Text] = {
                trait.name: msg(
                    "{skill} ({attributes})", skill=trait.label, attributes=_BMS.term(trait.skill.attributes[0])
                )
                for trait in _BMS.index(draft.chosen, context.library, "raise").values
                if trait.skill and trait.name not in draft.chosen.skills
            }
            prompt = msg("Pick {count} at level {level} ({first}–{last})", count=slots[level], level=level)
            menus.append(Selection(f"level{level}-", prompt, skill_page(draft, free), most=slots[level], long=True))
        return menus

    def choose(self, draft: Draft, key: str, picks: list[str], context: Context) -> Draft:
        if key == "clear":
            return replace(draft.choosing(skills={}, attributes=draft.attributes), template=None)
        if key == "unshelve":
            own = draft.shelved or draft.chosen
            return replace(draft.choosing(attributes=own.attributes, skills=own.skills), template=None, shelved=None)
        if key == "attributes":
            return draft.choosing(attributes=_SPLITS[picks[0]])
        # A long menu comes in parts, whose numbers follow the dash.
        menu, _, _part = key.partition("-")
        level = int(menu.removeprefix("level"))
        index = _BMS.index(draft.chosen, context.library, "raise")
        values = [Value(index.find(pick, msg("There is no skill called {typed}.")), level) for pick in picks]
        return replace(draft, chosen=assign(draft.chosen, values))

    def sheet(self, draft: Draft, context: Context) -> Sheet:
        return replace(super().sheet(draft, context), skills=self._skills(draft))

    def _skills(self, draft: Draft) -> dict[str, Rating]:
        """Chosen skills replace the template's, as the two together would pass the budget."""
        return draft.chosen.skills or draft.base.skills

    def _open_slots(self, draft: Draft) -> dict[int, int]:
        if draft.base.skills and not draft.chosen.skills:
            return {}
        return Counter(SLOTS) - Counter(rating.value for rating in draft.chosen.skills.values())
