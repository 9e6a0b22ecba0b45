"""Discord's client stops a number or a text that is out of bounds. The rules' own refusals are tested beside them."""

import pytest
from simcord.backend.errors import SetupError

from tests.support.heroes import hero
from tests.support.loopback.options import INTEGER, NUMBER, STRING

NEEDED = {INTEGER: {"min_value", "max_value"}, NUMBER: {"min_value", "max_value"}, STRING: {"max_length"}}


async def test_every_number_and_text_option_has_bounds(table):
    unbounded = [
        f"/{command} {option['name']}"
        for command, option in table.registered_options()
        if not option.get("choices") and not NEEDED.get(option["type"], set()) <= option.keys()
    ]
    assert not unbounded, "give its name bounds in cogs/core/bounds.py, or annotate it with app_commands.Range"


async def test_the_client_and_the_rules_stop_at_the_same_place(table):
    await hero(table.ann, "A" * 100)
    await table.ann("check", skill="Climbing", modifier=-99, character="A" * 100)
    for command, options in (
        ("check", {"skill": "Climbing", "modifier": -100}),
        ("pool", {"attribute": 3, "level": 21}),
        ("character rename", {"name": "A" * 101}),
        ("roll", {"dice": "1d6 " + "a" * 497}),
    ):
        with pytest.raises(SetupError, match="must be"):
            await table.ann(command, **options)
        await table.ann.refused(command, **options)
