"""The working of the 3d20 games."""

from cogs.rolling.workings.plain import Working, modifier
from cogs.ui.markup import bold, dots
from rules.base.words import Text, joined, msg, plural, spaced
from rules.checks.check import Check
from rules.games.arkania.editions import quality
from rules.games.arkania.talent_test import TalentTest
from rules.games.arkania.virtue_test import VirtueTest
from rules.games.interface.system import System
from rules.games.interface.tests import Test
from rules.sheets.abilities import ability_term

DIE_COLOURS = "🔴🔵🟡"
_IMPOSSIBLE = msg("A value is at 0 or less, so this cannot be done.")


class ThreeD20Working(Working):
    def sheetless_title(self, system: System) -> Text:
        return dots(msg("Talent test"), system.title)

    def dice_lines(self, check: Check) -> list[Text]:
        if isinstance(check.test, TalentTest):
            lines = _resisted_dice(check.test, check) if check.resisted_with else _talent_dice(check.test, check)
            lucky = msg("The double 1 adds {points} from a d6, and halves the cost", points=check.test.extra_points)
            return [*lines, lucky] if check.test.extra_points else lines
        assert isinstance(check.test, VirtueTest)
        return _virtue_dice(check.test, check)

    def terms(self, test: Test, system: System) -> Text:
        if isinstance(test, TalentTest):
            return _talent_terms(test, system)
        assert isinstance(test, VirtueTest)
        return _virtue_terms(test, system)


class Dsa5Working(ThreeD20Working):
    kept_heading = msg("Skill points kept")

    def kept_together(self, kept: list[int]) -> Text:
        return plural("{count} quality level together", "{count} quality levels together", sum(map(quality, kept)))


def _talent_terms(test: TalentTest, system: System) -> Text:
    return dots(joined("/", test.virtues), _talent_value(test), modifier(test.modifier, system))


def _talent_dice(test: TalentTest, check: Check) -> list[Text]:
    system, lines = check.system, []
    for colour, label, face, target in zip(
        DIE_COLOURS, test.labels or ("",) * 3, check.faces, test.targets, strict=True
    ):
        against = _against(face, spaced(label and system.term(label), target))
        lines.append(dots(spaced(colour, against), _gap(face - target, counts_under=test.deficit > 0)))
    lines.append(dots(_talent_value(test), _talent_modifier(test, system)))
    if test.impossible:
        lines.append(_IMPOSSIBLE)
    elif test.deficit:
        lines.append(msg("Needs {points} under in all, and none over", points=test.deficit))
    elif test.effective < 0:
        lines.append(msg("Each attribute counts {points} lower", points=-test.effective))
    return lines


def _resisted_dice(test: TalentTest, check: Check) -> list[Text]:
    """Only the faces, as what they were thrown against would show an NPC's resistance."""
    faces = dots(*(spaced(colour, bold(face)) for colour, face in zip(DIE_COLOURS, check.faces, strict=True)))
    return [faces, dots(_talent_value(test), msg("Resisted with {value}", value=ability_term(check.resisted_with)))]


def _virtue_terms(test: VirtueTest, system: System) -> Text:
    return dots(spaced(system.term(test.label), test.value), modifier(test.modifier, system, flaw=test.flaw))


def _virtue_dice(test: VirtueTest, check: Check) -> list[Text]:
    value = _virtue_terms(test, check.system)
    if test.modifier or test.halved:
        modified = dots(value, msg("halved by the attack's 1") if test.halved else "")
        value = msg("{modified} makes {value}", modified=modified, value=test.target)
    first, *again = check.faces
    lines = [spaced("🎲", _against(first, value))]
    lines += [
        spaced("🎲", msg("{face} against {value}, to confirm", face=bold(face), value=test.target)) for face in again
    ]
    if test.impossible:
        lines.append(_IMPOSSIBLE)
    return lines


def _against(face: int, value: Text) -> Text:
    return msg("{face} against {value}", face=bold(face), value=value)


def _gap(over: int, *, counts_under: bool) -> Text:
    if over > 0:
        return msg("{points} over", points=over)
    return msg("{points} under", points=-over) if counts_under else ""


def _talent_value(test: TalentTest) -> Text:
    if test.has_spell_points:
        return msg("ZfW {value}", value=test.tap)
    return (msg("Skill rating {value}") if test.has_quality else msg("TaP {value}")).given(value=test.tap)


def _talent_modifier(test: TalentTest, system: System) -> Text:
    if not test.modifier:
        return ""
    if test.plus_is_easier:
        return msg("{modified} on each attribute", modified=modifier(test.modifier, system))
    return msg("{modified} makes {value}", modified=modifier(test.modifier, system), value=test.effective)
