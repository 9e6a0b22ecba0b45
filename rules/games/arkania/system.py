"""What the three editions of the 3d20 game share as systems."""

from msgspec.structs import replace

from rules.base import limits
from rules.base.tables import aliases, table
from rules.base.words import Term
from rules.games.arkania.combat import LABELS, ORDINARY_VIRTUE, ThreeD20Combat
from rules.games.arkania.editions import EDITIONS
from rules.games.arkania.magic import SPELL_GROUPS
from rules.games.arkania.talent_test import TalentTest
from rules.games.arkania.virtue_test import VirtueTest
from rules.games.arkania.wording import ThreeD20Wording
from rules.games.interface.cumulative import CumulativeRules
from rules.games.interface.magic import Magic
from rules.games.interface.system import Chart, System
from rules.games.interface.tests import Clash, Request, Test
from rules.games.interface.traits import Trait
from rules.games.interface.vitality import Vitality
from rules.sheets.library import Context
from rules.sheets.sheet import BASE_VALUES, Rating, Sheet

_IMPORTED_GROUPS = (*SPELL_GROUPS, "languages", "other")


class ThreeD20(System):
    combat: ThreeD20Combat
    tests = (TalentTest, VirtueTest)
    cumulative = CumulativeRules()
    flaws = {row["name"]: aliases(row) for row in table("rules.games.arkania", "flaws.tsv")}  # noqa: RUF012
    wording = ThreeD20Wording()
    skill_range = (-limits.VALUE, limits.VALUE)
    attributes_per_skill = 3
    ordinary_attribute = ORDINARY_VIRTUE
    has_combat_values = True
    has_initiative_value = True
    confirms_attribute_tests = False
    """A 1 or a 20 is thrown again."""

    def __init__(self, combat: ThreeD20Combat, vitality: Vitality, magic: Magic) -> None:
        self.combat, self.vitality, self.magic = combat, vitality, magic
        self.has_quality = EDITIONS[self.key].has_quality
        self.plus_is_easier = EDITIONS[self.key].modifier_on_attributes
        self.other_terms = [*self.other_terms, *(Term(self.key, name) for name in (BASE_VALUES, *_IMPORTED_GROUPS))]

    def test(self, sheet: Sheet, trait: Trait, request: Request, context: Context, clash: Clash | None) -> Test:
        self.require_no_difficulty(request)
        if trait.kind == "attribute":
            confirms = self.confirms_attribute_tests
            return VirtueTest(self.key, sheet.attributes[trait.name], request.modifier, trait.name, confirms=confirms)
        if trait.kind == "flaw":
            return VirtueTest(self.key, sheet.flaws[trait.name], request.modifier, trait.name, flaw=True)
        if trait.kind != "skill":
            return self.combat.combat_test(sheet, trait, request.modifier, clash or self.usual_clash(trait))
        rating = self.rating(sheet, trait, context.library)
        assert rating is not None
        return self.talent_test(sheet, trait.name, rating, request.modifier)

    def talent_test(self, sheet: Sheet, name: str, rating: Rating, modifier: int) -> TalentTest:
        virtues = tuple([sheet.attributes[key] for key in rating.attributes])
        return TalentTest(self.key, virtues, rating.value, modifier, rating.attributes)

    def chart(self, test: Test) -> Chart:
        assert isinstance(test, TalentTest | VirtueTest)
        steps = (3, 2, 1, 0, -1, -2, -3, -5) if self.plus_is_easier else (-6, -4, -2, 0, 2, 4, 6, 8)
        modifiers = [test.modifier + step for step in steps]
        return Chart("modifier", {modifier: replace(test, modifier=modifier) for modifier in modifiers})

    def derived(self, sheet: Sheet) -> dict[str, int]:
        return {LABELS[stance]: value for stance, (_, value) in self.combat.shown(sheet).items()}
