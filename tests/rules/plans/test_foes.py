"""The shipped foes are what the GM's guide says of them."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from rules.characters.bounds import checked
from rules.plans.foes import shipped_foes
from tests.support.forecasts import STARTING_PARTIES, planned, played, shipped, starting_party

GUIDE = (Path(__file__).parents[3] / "docs" / "gm.md").read_text(encoding="utf-8")
MATCHES = re.findall(r"^\| (\w+) \| (\d+) against (\d+) \| (\d+), .* \| (\d+), .* \|$", GUIDE, re.MULTILINE)


@pytest.mark.parametrize("system", STARTING_PARTIES)
def test_the_guide_lists_every_foe_with_its_life(system):
    lives = [(name, int(bms if system == "bms" else arkania)) for name, _, _, bms, arkania in MATCHES]
    assert lives == [(foe.label.name, checked(foe.sheet).life) for foe in shipped_foes(system)]


@pytest.mark.parametrize("system", STARTING_PARTIES)
@pytest.mark.parametrize(("name", "foes", "heroes"), [match[:3] for match in MATCHES])
def test_a_fair_match_is_mostly_won_and_sometimes_lost(system, name, foes, heroes):
    twice = enumerate(starting_party(system) * 2, 1)
    party = [replace(hero, id=id, name=f"Hero {id}") for id, hero in twice][: int(heroes)]
    assert 65 <= played(planned(party, shipped(system, name), int(foes)), 100).won <= 95
