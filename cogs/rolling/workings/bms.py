"""The working of Body/Mind/Soul."""

from collections import Counter

from cogs.rolling.workings.plain import Working, modifier
from cogs.ui.markup import bold, dots
from rules.base.words import Text, joined, msg, spaced
from rules.checks.check import Check
from rules.games.bms import success_table
from rules.games.bms.pool import PoolTest, doubled
from rules.games.interface.system import System
from rules.games.interface.tests import Test

_POOL_LABELS = {"triumph": msg("Extraordinary success!"), "disaster": msg("Critical failure!")}


class PoolWorking(Working):
    def dice_lines(self, check: Check) -> list[Text]:
        test = check.test
        assert isinstance(test, PoolTest)
        faces, outcome, counts = check.faces, check.outcome, Counter(check.faces)
        parts = [_pool_attribute(test, check.system)]
        for face, count in sorted(counts.items()):
            if twice := doubled(count, test.triples):
                parts.append(f"({'+'.join([str(face)] * twice)})×2")
            parts += [face] * (count - twice)
        to_mark = {face: doubled(count, test.triples) for face, count in counts.items()}
        dice: list[Text] = [
            bold(face) if faces[:at].count(face) < to_mark[face] else face for at, face in enumerate(faces)
        ]
        lines = [
            spaced("🎲", *(dice or [msg("No dice: untrained")])),
            spaced(joined(" + ", parts), modifier(test.modifier, check.system), "=", bold(outcome.points)),
        ]
        return [bold(_POOL_LABELS[outcome.tone]), *lines] if outcome.tone in _POOL_LABELS else lines

    def task_lines(self, check: Check) -> list[Text]:
        level = success_table.reached(check.outcome.points)
        return [msg("Enough for a task rated “{level}”", level=level)] if level else []

    def terms(self, test: Test, system: System) -> Text:
        assert isinstance(test, PoolTest)
        pool = msg("{attribute} + {level}d6 against {difficulty}", level=test.level, difficulty=test.difficulty)
        return dots(pool.given(attribute=_pool_attribute(test, system)), modifier(test.modifier, system))


def _pool_attribute(test: PoolTest, system: System) -> Text:
    return spaced(system.term(test.label) if test.label else msg("Attribute"), test.attribute)
