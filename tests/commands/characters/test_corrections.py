"""What a correction's card tells."""

from rules.base import limits
from tests.support.heroes import ambush, archer


async def test_a_new_race_shows_the_life_that_it_changes(table):
    await archer(table.ann)
    card = await table.ann("character set", race="Dwarf: Body +1")
    assert "Race none → Dwarf (Body +1)" in card and "Body 3 → 4" in card and "66/66" in card


async def test_a_race_given_to_a_copy_says_so(table):
    await ambush(table)
    card = await table.gm("character set", character="Goblin 1", race="Hobgoblin")
    assert "Race none → Hobgoblin" in card and "Only this encounter's copy" in card and "Nothing changed" not in card


async def test_the_description_of_delete_names_the_days_kept(table):
    delete = table.env.bot.tree.get_command("character").get_command("delete")
    assert f"for {limits.DAYS_DELETED} days" in delete.description
