"""Counts the ways for one term of dice, modifiers included."""

from collections.abc import Callable

from rules.dice.counting import Budget, Uncountable, Ways, size, summed
from rules.dice.ranked_ways import extreme_die, ranked_sum
from rules.dice.syntax import Clamp, DiceTerm, Explode, Reroll, Select


def explodes(term: DiceTerm) -> bool:
    return bool(term.modifiers) and isinstance(term.modifiers[-1], Explode)


def term_ways(term: DiceTerm, budget: Budget, ceiling: int | None = None) -> Ways:
    """Exploding dice have no highest total, so they need a `ceiling` above which all totals are alike."""
    passes = len(term.modifiers) + (term.hits is not None)
    budget.spend(len(term.faces) * (1 + 3 * passes))
    die = dict.fromkeys(term.faces, 1)
    ranks = all_ranks = range(term.count)
    score = _scoring(term.hits)
    for position, modifier in enumerate(term.modifiers, 1):
        if isinstance(modifier, Select):
            ranks = ranks[modifier.survivors(len(ranks))]
        elif isinstance(modifier, Clamp):
            # This never reorders dice, so it may as well come before any keeping or dropping.
            die = _clamped(die, modifier)
        elif ranks != all_ranks:
            raise Uncountable  # The dice that are left are no longer independent.
        elif isinstance(modifier, Reroll):
            die = _rerolled(die, modifier, term.faces)
        elif ceiling is None or position < len(term.modifiers):
            raise Uncountable
        else:
            chain = _exploded(die, modifier, term.faces, score, ceiling, budget)
            return summed([(chain, term.count)], budget)
    if ranks != all_ranks:
        if ranks not in (all_ranks[:1], all_ranks[-1:]):
            return ranked_sum(die, score, term.count, ranks, budget)
        die = extreme_die(die, term.count, budget, highest=ranks.start == 0)
    if term.hits is not None:
        die = _mapped(die, score)
    return die if len(ranks) == 1 else summed([(die, term.count)], budget)


def _scoring(hits: range | None) -> Callable[[int], int]:
    return int if hits is None else lambda face: int(face in hits)


def _mapped(die: Ways, change: Callable[[int], int]) -> Ways:
    changed: Ways = {}
    for face, ways in die.items():
        value = change(face)
        changed[value] = changed.get(value, 0) + ways
    return changed


def _clamped(die: Ways, clamp: Clamp) -> Ways:
    return _mapped(die, lambda face: clamp.to if face in clamp.on else face)


def _rerolled(die: Ways, reroll: Reroll, faces: range) -> Ways:
    final_faces = [face for face in faces if reroll.once or face not in reroll.on]
    rerolls = sum(ways for face, ways in die.items() if face in reroll.on)
    if not rerolls:
        return die
    after = {face: ways * len(final_faces) for face, ways in die.items() if face not in reroll.on}
    for face in final_faces:
        after[face] = after.get(face, 0) + rerolls
    return after


def _exploded(
    die: Ways, explode: Explode, faces: range, score: Callable[[int], int], ceiling: int, budget: Budget
) -> Ways:
    """One die and all that it sets off. A run is followed only until it reaches the ceiling."""
    fresh = dict.fromkeys(faces, 1)
    if any(score(face) < (1 if face in explode.on else 0) for face in die | fresh):
        raise Uncountable  # A run could fall back below the ceiling, or never reach it.
    ended: Ways = {}
    running = {0: 1}
    while running:
        budget.spend((10 + len(ended) + 4 * len(running) * len(die)) * size(ended))
        outcomes = sum(die.values())
        ended = {total: ways * outcomes for total, ways in ended.items()}
        previous, running = running, {}
        for so_far, ways in previous.items():
            for face, face_ways in die.items():
                total = min(so_far + score(face), ceiling)
                tally = running if face in explode.on and total < ceiling else ended
                tally[total] = tally.get(total, 0) + ways * face_ways
        die = fresh
    return ended
