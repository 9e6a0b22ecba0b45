"""Conditions in results and odds."""

import re
from itertools import product

import pytest

from rules.base.words import Percent
from tests.support.heroes import archer, hero


def talent_succeeds(targets, points, margin_needed=0):
    def succeeds(faces):
        if faces.count(1) >= 2 or faces.count(20) >= 2:
            return faces.count(1) >= 2
        gaps = [face - target for face, target in zip(faces, targets, strict=True)]
        return sum(max(0, gap) for gap in gaps) <= points and sum(max(0, -gap) for gap in gaps) >= margin_needed

    return succeeds


def bow_succeeds(faces):
    pairs = sum(2 * face for face in set(faces) if faces.count(face) > 1)
    return 3 + sum(faces) + pairs - 5 >= 6


# A rating of 3, made 5 harder, as each game's rules have it.
GAMES = {
    "arkania": ("Climbing", 20, talent_succeeds((12, 13, 11), 0, margin_needed=2)),
    "dsa41": ("Klettern", 20, talent_succeeds((10, 10, 10), 0)),
    "dsa5": ("Climbing", 20, talent_succeeds((7, 7, 7), 3)),
    "bms": ("Bow", 6, bow_succeeds),
}


@pytest.mark.parametrize("system", GAMES)
async def test_the_chance_under_a_condition_is_that_of_all_throws(table, system):
    skill, sides, succeeds = GAMES[system]
    if system == "bms":
        await archer(table.ann)
    elif system == "arkania":
        await hero(table.ann)
    else:
        await table.ann("character create", name="Alrik", system=system, attributes="12 " * 8, skills=f"{skill} 3")
    await table.gm("condition", target="Alrik", name="Dazed", penalty=5)
    throws = list(product(range(1, sides + 1), repeat=3))
    chance = str(Percent(sum(map(succeeds, throws)), len(throws)))
    for command in ("odds", "check"):
        answer = await table.ann(command, skill=skill)
        assert re.findall(r"Chance (\S+%)", answer.text) == [chance] and "Includes Dazed 5 harder" in answer


async def test_on_a_flaw_harder_always_means_harder_to_resist(table):
    await hero(table.ann, skills="Greed 7")
    eased = await table.ann("check", skill="Greed", modifier=2, thrown="6")
    assert eased.text.startswith("The flaw is kept in check") and "+2 easier to resist makes 5" in eased
    await table.ann("condition", target="Alrik", name="Drunk", penalty=2)
    assert "-2 harder to resist makes 9" in await table.ann("check", skill="Greed", thrown="6")
    assert "Chance to give in 45.0%" in await table.ann("odds", skill="Greed")
