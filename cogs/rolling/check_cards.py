"""A check's working, die by die. A kind of test that registers none of its own shows its dice."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import singledispatch

from cogs.ui.markup import bold, dots, italic
from cogs.ui.status import penalties_line
from rules.base.words import Text, joined, msg, plural, spaced
from rules.checks.check import Check, Fate
from rules.games.arkania.dsa5 import Dsa5
from rules.games.arkania.editions import quality
from rules.games.arkania.talent_test import TalentTest
from rules.games.arkania.virtue_test import VirtueTest
from rules.games.bms import success_table
from rules.games.bms.pool import PoolTest, doubled
from rules.games.bms.system import BodyMindSoul
from rules.games.interface.system import System
from rules.games.interface.tests import Test

_DIE_COLOURS = "🔴🔵🟡"
_IMPOSSIBLE = msg("A value is at 0 or less, so this cannot be done.")
_OVERCOME = bold(msg("In this much pain, one cannot act unless the table allows it."))
_POOL_LABELS = {"triumph": msg("Extraordinary success!"), "disaster": msg("Critical failure!")}


def subject(system: System, skill: str) -> Text:
    if skill:
        return system.term(skill)
    return dots(msg("Talent test"), system.title) if system.calls_skills_talents else msg("Dice pool")


def working(check: Check | None, by_hand: bool, *, attack: bool = False) -> list[Text]:
    """Players get no check of an NPC's, only that it was entered by hand."""
    lines = []
    if check:
        chance = msg("Chance {chance}, before the defence") if attack else msg("Chance {chance}")
        conditions = [penalties_line(check.penalties)] if check.penalties else []
        conditions += [_OVERCOME] if check.overcome else []
        last = _fate_line(check.fate) if check.fate else chance.given(chance=check.chance)
        lines = [*dice_lines(check.test, check), *conditions, last]
    return [*lines, italic(msg("entered by hand"))] if by_hand else lines


def _fate_line(fate: Fate) -> Text:
    if not fate.rerolled:
        return msg("A fate point added a quality level")
    return msg("A fate point rerolled {dice}", dice=coloured_faces(fate.first_faces, fate.rerolled))


def coloured_faces(faces: Sequence[int], dice: Iterable[int]) -> Text:
    return spaced(*(spaced(_DIE_COLOURS[die], faces[die]) for die in dice))


def modifier(value: int, system: System) -> Text:
    if not value:
        return ""
    easier = (value > 0) == system.plus_is_easier
    return (msg("{modifier:+} easier") if easier else msg("{modifier:+} harder")).given(modifier=value)


@singledispatch
def dice_lines(test: Test, check: Check) -> list[Text]:
    return [spaced("🎲", *map(bold, check.faces))]


@singledispatch
def terms(test: Test, system: System) -> Text:
    """The values that a test starts from."""
    return ""


@singledispatch
def named_difficulty(system: System, difficulty: int) -> Text:
    return difficulty


@singledispatch
def kept_together(system: System, kept: list[int]) -> Text:
    """What a group's successes add up to."""
    return msg("{points} kept together", points=sum(kept))


@singledispatch
def kept_heading(system: System) -> Text:
    return msg("Points kept")


@named_difficulty.register
def _row_of_the_success_table(system: BodyMindSoul, difficulty: int) -> Text:
    return success_table.describe(difficulty)


@kept_together.register
def _quality_together(system: Dsa5, kept: list[int]) -> Text:
    return plural("{count} quality level together", "{count} quality levels together", sum(map(quality, kept)))


@kept_heading.register
def _skill_points_heading(system: Dsa5) -> Text:
    return msg("Skill points kept")


@terms.register
def _talent_terms(test: TalentTest, system: System) -> Text:
    return dots(joined("/", test.virtues), _talent_value(test), modifier(test.modifier, system))


@dice_lines.register
def _talent_dice(test: TalentTest, check: Check) -> list[Text]:
    system, lines = check.system, []
    for colour, label, face, target in zip(
        _DIE_COLOURS, test.labels or ("",) * 3, check.faces, test.targets, strict=True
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


@terms.register
def _virtue_terms(test: VirtueTest, system: System) -> Text:
    return dots(spaced(system.term(test.label), test.value), modifier(test.modifier, system))


@dice_lines.register
def _virtue_dice(test: VirtueTest, check: Check) -> list[Text]:
    value = terms(test, check.system)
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
    if test.flaw:
        lines.append(msg("The flaw takes over.") if check.outcome.success else msg("The flaw is kept in check."))
    return lines


@terms.register
def _pool_terms(test: PoolTest, system: System) -> Text:
    pool = msg("{attribute} + {level}d6 against {difficulty}", level=test.level, difficulty=test.difficulty)
    return dots(pool.given(attribute=_pool_attribute(test, system)), modifier(test.modifier, system))


@dice_lines.register
def _pool_dice(test: PoolTest, check: Check) -> list[Text]:
    faces, outcome, counts = check.faces, check.outcome, Counter(check.faces)
    parts = [_pool_attribute(test, check.system)]
    for face, count in sorted(counts.items()):
        if twice := doubled(count, test.triples):
            parts.append(f"({'+'.join([str(face)] * twice)})×2")
        parts += [face] * (count - twice)
    to_mark = {face: doubled(count, test.triples) for face, count in counts.items()}
    dice: list[Text] = [bold(face) if faces[:at].count(face) < to_mark[face] else face for at, face in enumerate(faces)]
    lines = [
        spaced("🎲", *(dice or [msg("No dice: untrained")])),
        spaced(joined(" + ", parts), modifier(test.modifier, check.system), "=", bold(outcome.points)),
    ]
    if level := success_table.reached(outcome.points):
        lines.append(msg("Enough for a task rated “{level}”", level=level))
    return [bold(_POOL_LABELS[outcome.tone]), *lines] if outcome.tone in _POOL_LABELS else lines


def _against(face: int, value: Text) -> Text:
    return msg("{face} against {value}", face=bold(face), value=value)


def _gap(over: int, *, counts_under: bool) -> Text:
    if over > 0:
        return msg("{points} over", points=over)
    return msg("{points} under", points=-over) if counts_under else ""


def _talent_value(test: TalentTest) -> Text:
    return (msg("Skill rating {value}") if test.has_quality else msg("TaP {value}")).given(value=test.tap)


def _talent_modifier(test: TalentTest, system: System) -> Text:
    if not test.modifier:
        return ""
    if system.plus_is_easier:
        return msg("{modified} on each attribute", modified=modifier(test.modifier, system))
    return msg("{modified} makes {value}", modified=modifier(test.modifier, system), value=test.effective)


def _pool_attribute(test: PoolTest, system: System) -> Text:
    return spaced(system.term(test.label) if test.label else msg("Attribute"), test.attribute)
