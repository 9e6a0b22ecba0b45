"""A check's working, die by die, for each kind of test."""

from collections import Counter

from rules.base.text import escape
from rules.checks.check import Test
from rules.games.arkania.talent_test import TalentTest
from rules.games.arkania.virtue_test import VirtueTest
from rules.games.bms import success_table
from rules.games.bms.pool import PoolTest, doubled
from rules.visibility.rolls import CheckView

_DIE_COLOURS = "🔴🔵🟡"
_IMPOSSIBLE = "A value is at 0 or less, so this cannot be done."
_POOL_LABELS = {"triumph": "Extraordinary success!", "disaster": "Critical failure!"}


def heading(view: CheckView) -> str:
    return f"{view.name} · {view.skill}" if view.name else view.skill


def working(view: CheckView, *, attack: bool = False) -> list[str]:
    lines = []
    if check := view.working:
        match check.test:
            case TalentTest():
                lines = _talent(check.test, check.faces)
            case VirtueTest():
                lines = _virtue(check.test, check.faces[0], check.outcome.success)
            case PoolTest():
                lines = _pool(check.test, check.faces, _POOL_LABELS.get(view.outcome.tone, ""))
        lines.append(f"Chance {check.chance}, before the defence" if attack else f"Chance {check.chance}")
    return [*lines, "*entered by hand*"] if view.by_hand else lines


def modifier(value: int, plus_is_easier: bool) -> str:
    return f"{value:+} {'easier' if (value > 0) == plus_is_easier else 'harder'}"


def terms(test: Test) -> str:
    """The values that a test starts from."""
    match test:
        case TalentTest():
            start = f"{'/'.join(map(str, test.virtues))} · TaP {test.tap}"
        case VirtueTest():
            start = f"{escape(test.label)} {test.value}"
        case PoolTest():
            start = f"{test.label or 'Attribute'} {test.attribute} + {test.level}d6 against {test.difficulty}"
    return f"{start} · {modifier(test.modifier, test.plus_is_easier)}" if test.modifier else start


def _talent(test: TalentTest, faces: tuple[int, ...]) -> list[str]:
    lines = []
    for colour, label, face, target in zip(_DIE_COLOURS, test.labels or ("",) * 3, faces, test.targets, strict=True):
        gap = f" · {face - target} over" if face > target else f" · {target - face} under" if test.deficit else ""
        lines.append(f"{colour} **{face}** against {f'{label} {target}'.lstrip()}{gap}")
    points = f"TaP {test.tap}"
    if test.modifier:
        result = "on each attribute" if test.plus_is_easier else f"makes {test.effective}"
        points += f" · {modifier(test.modifier, test.plus_is_easier)} {result}"
    lines.append(points)
    if test.impossible:
        lines.append(_IMPOSSIBLE)
    elif test.deficit:
        lines.append(f"Needs {test.deficit} under in all, and none over")
    elif test.effective < 0:
        lines.append(f"Each attribute counts {-test.effective} lower")
    return lines


def _virtue(test: VirtueTest, face: int, success: bool) -> list[str]:
    lines = [f"🎲 **{face}** against {terms(test)}" + (f" makes {test.target}" if test.modifier else "")]
    if test.impossible:
        lines.append(_IMPOSSIBLE)
    if test.flaw:
        lines.append("The flaw takes over." if success else "The flaw is kept in check.")
    return lines


def _pool(test: PoolTest, faces: tuple[int, ...], label: str) -> list[str]:
    counts = Counter(faces)
    parts = [f"{test.label or 'Attribute'} {test.attribute}"]
    for face, count in sorted(counts.items()):
        if twice := doubled(count, test.triples):
            parts.append(f"({'+'.join([str(face)] * twice)})×2")
        parts += [str(face)] * (count - twice)
    dice = " ".join(f"**{face}**" if counts[face] > 1 else str(face) for face in faces)
    shift = f" {modifier(test.modifier, True)}" if test.modifier else ""
    lines = [f"🎲 {dice or 'No dice: untrained'}", f"{' + '.join(parts)}{shift} = **{test.total(faces)}**"]
    if level := success_table.reached(test.total(faces)):
        lines.append(f"Enough for a task rated “{level}”")
    return [f"**{label}**", *lines] if label else lines
