"""The dice of one term as they lie on the table, and what each modifier does to them."""

from collections.abc import Callable

from msgspec import Struct

from rules.dice.syntax import Clamp, DiceTerm, Explode, Reroll, Select

Throw = Callable[[DiceTerm, int], list[int]]
"""Throws that many of a term's dice."""


class Pool(Struct):
    """A die is known by its position in `faces`."""

    faces: list[int]
    kept: list[int]
    exploded: set[int] = set()
    before_reroll: dict[int, list[int]] = {}
    before_clamp: dict[int, int] = {}

    def showing(self, faces: range, among: list[int]) -> list[int]:
        return [die for die in among if self.faces[die] in faces]

    def value(self, hits: range | None) -> int:
        if hits is None:
            return sum(map(self.faces.__getitem__, self.kept))
        return len(self.showing(hits, self.kept))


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
