"""What each modifier does to the dice of a term."""

from collections.abc import Callable

from rules.dice.result import Pool
from rules.dice.syntax import Clamp, DiceTerm, Explode, Reroll, Select

Throw = Callable[[DiceTerm, int], list[int]]
"""Throws that many of a term's dice."""


def modified_pool(term: DiceTerm, faces: list[int], throw: Throw) -> Pool:
    pool = Pool(faces, list(range(len(faces))))
    for modifier in term.modifiers:
        if isinstance(modifier, Select):
            _select(pool, modifier)
        elif isinstance(modifier, Explode):
            _explode(pool, modifier, term, throw)
        elif isinstance(modifier, Reroll):
            _reroll(pool, modifier, term, throw)
        else:
            _clamp(pool, modifier)
    if term.hits is not None:
        pool.hits = pool.showing(term.hits, pool.kept)
    return pool


def _select(pool: Pool, select: Select) -> None:
    ranked = sorted(pool.kept, key=pool.faces.__getitem__, reverse=True)
    pool.kept = sorted(ranked[select.survivors(len(ranked))])


def _explode(pool: Pool, explode: Explode, term: DiceTerm, throw: Throw) -> None:
    candidates = [die for die in pool.kept if die not in pool.exploded] if pool.exploded else pool.kept
    while exploding := pool.showing(explode.on, candidates):
        pool.exploded.update(exploding)
        candidates = list(range(len(pool.faces), len(pool.faces) + len(exploding)))
        pool.faces += throw(term, len(exploding))
        pool.kept += candidates


def _reroll(pool: Pool, reroll: Reroll, term: DiceTerm, throw: Throw) -> None:
    dice = pool.kept
    while dice := pool.showing(reroll.on, dice):
        for die, face in zip(dice, throw(term, len(dice)), strict=True):
            pool.before_reroll.setdefault(die, []).append(pool.before_clamp.pop(die, pool.faces[die]))
            pool.faces[die] = face
        if reroll.once:
            break


def _clamp(pool: Pool, clamp: Clamp) -> None:
    for die in pool.showing(clamp.on, pool.kept):
        pool.before_clamp.setdefault(die, pool.faces[die])
        pool.faces[die] = clamp.to
