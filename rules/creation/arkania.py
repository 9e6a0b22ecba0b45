"""Creating an Arkania hero: a type, seven virtues, and 15 points to raise talents."""

from msgspec.structs import replace

from rules.base.errors import Refusal
from rules.base.randomness import Dice
from rules.base.words import Text, msg, plural, spaced
from rules.characters.values import Value, assign
from rules.creation.builder import TAKE_BACK, Builder, Draft, Selection, skill_page
from rules.games.arkania.first_edition import CITIZEN, HERO_TYPES
from rules.games.registry import SYSTEMS
from rules.sheets.library import Context
from rules.sheets.sheet import Rating, Sheet, Template

POINTS = 15
LOWEST, HIGHEST = 8, 13
_ARKANIA = SYSTEMS["arkania"]
_VIRTUES = {attribute.key: _ARKANIA.term(attribute.name) for attribute in _ARKANIA.attributes}


def roll_virtues(dice: Dice) -> list[int]:
    """Eight times d6+7 with the lowest dropped, best first."""
    return sorted((face + 7 for face in dice(8, 6)), reverse=True)[:7]


class ArkaniaBuilder(Builder):
    starts_from_baseline = True
    skills_are_raises = True
    skills_hint = msg("Raises, like Climbing +3, Sneaking +2")

    def check(self, draft: Draft) -> None:
        for key, value in draft.chosen.attributes.items():
            if not LOWEST <= value <= HIGHEST:
                refusal = msg(
                    "Without freeform:True, a new hero's {virtue} must be from {lowest} to {highest}, not {value}."
                )
                raise Refusal(refusal.given(virtue=_VIRTUES[key], lowest=LOWEST, highest=HIGHEST, value=value))
        for name, rating in draft.chosen.skills.items():
            if rating.value < 0:
                raise Refusal(
                    msg("Creation points only raise talents, so {talent} cannot go down.", talent=_ARKANIA.term(name)),
                    msg("Leave it out, or give /character create final values with freeform:True."),
                )
        if (left := self._points_left(draft)) < 0:
            too_many = msg("A new hero has {points} points to raise talents, and these raises take {spent}.")
            raise Refusal(
                too_many.given(points=POINTS, spent=POINTS - left),
                msg("Lower some, or give /character create final values with freeform:True."),
            )

    def budget(self, draft: Draft) -> list[Text]:
        return [plural("{count} point left", "{count} points left", self._points_left(draft))]

    def opened(self, draft: Draft, dice: Dice) -> Draft:
        return draft if draft.attributes else self._dealt(draft, roll_virtues(dice))

    def with_template(self, draft: Draft, template: Template) -> Draft:
        """Rolled virtues follow the hero type, until the player has placed them."""
        draft = replace(draft, template=template)
        return self._dealt(draft, list(draft.attributes.values())) if draft.as_rolled else draft

    def buttons(self, draft: Draft) -> list[tuple[str, Text]]:
        roll = ("roll", msg("Roll virtues"))
        return [roll, TAKE_BACK] if draft.chosen.skills else [roll]

    def menus(self, draft: Draft, context: Context) -> list[Selection]:
        menus = []
        if len(draft.attributes) == len(_VIRTUES):
            virtues = {key: spaced(_VIRTUES[key], value) for key, value in draft.attributes.items()}
            menus.append(Selection("swap", msg("Swap two virtues"), virtues, 2, 2))
        if left := self._points_left(draft):
            talents = self._talents(draft, context)
            labels = {name: spaced(_ARKANIA.term(name), rating.value) for name, rating in talents.items()}
            prompt = msg("Raise talents by 1 ({first}–{last})")
            menus.append(Selection("raise", prompt, skill_page(draft, labels), most=left, long=True))
        return menus

    def choose(self, draft: Draft, key: str, picks: list[str], context: Context) -> Draft:
        if key == "roll":
            return self._dealt(draft, roll_virtues(context.dice))
        if key == "clear":
            return draft.choosing(skills={})
        if key == "swap":
            values, (first, second) = draft.attributes, picks
            swapped = {**values, first: values[second], second: values[first]}
            return replace(draft.choosing(attributes=swapped), as_rolled=False)
        raises = dict(draft.chosen.skills)
        for name, rating in self._talents(draft, context).items():
            if name in picks:
                raises[name] = replace(rating, value=raises[name].value + 1 if name in raises else 1)
        return draft.choosing(skills=raises)

    def sheet(self, draft: Draft, context: Context) -> Sheet:
        """Every talent is written down, so a later change to Citizen leaves the hero alone."""
        sheet = super().sheet(draft.choosing(skills={}), context)
        values = []
        for trait in _ARKANIA.index(sheet, context.library, "raise").values:
            if rating := _ARKANIA.rating(sheet, trait, context.library):
                raised = draft.chosen.skills.get(trait.name)
                if raised or trait.name in _ARKANIA.skills:
                    values.append(Value(trait, rating.value + (raised.value if raised else 0)))
        sheet = assign(sheet, values)
        own = {name: rating for name, rating in draft.chosen.skills.items() if name not in sheet.skills}
        return replace(sheet, skills={**sheet.skills, **own}, points=self._points_left(draft))

    def _points_left(self, draft: Draft) -> int:
        return POINTS - sum(rating.value for rating in draft.chosen.skills.values())

    def _talents(self, draft: Draft, context: Context) -> dict[str, Rating]:
        """All that can be raised, with the server's own."""
        sheet = self.sheet(draft, context)
        traits = _ARKANIA.index(sheet, context.library, "raise").values
        return {trait.name: rating for trait in traits if (rating := _ARKANIA.rating(sheet, trait, context.library))}

    def _dealt(self, draft: Draft, rolls: list[int]) -> Draft:
        """The best rolls go where the hero type needs them."""
        hero_type = HERO_TYPES.get(draft.template.name if draft.template else CITIZEN, HERO_TYPES[CITIZEN])
        virtues = dict(zip(hero_type["virtues"], sorted(rolls, reverse=True), strict=True))
        return replace(draft.choosing(attributes=virtues), as_rolled=True)
