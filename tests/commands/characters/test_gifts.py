"""A gift holds only while its giver may still give it."""

import pytest

from tests.support.heroes import archer


@pytest.fixture
async def masters(table):
    """The GM role, which Cy has. Ann plays Alrik."""
    role = table.guild.create_role("Masters")
    await table.gm("settings", gm=role)
    table.cy = table.member("cy", roles=[role])
    await archer(table.ann)
    return role


async def offer(table, giver, receiver):
    return await giver("character give", member=receiver.actor, character="Alrik")


async def test_a_name_stands_beside_each_mention(table):
    await archer(table.ann)
    gift = await offer(table, table.ann, table.bo)
    assert f"From ann (<@{table.ann.id}>) to bo (<@{table.bo.id}>)" in gift
    assert f"bo (<@{table.bo.id}>)" in await table.bo.press(gift, "Accept")


@pytest.mark.parametrize("giver", ["gm", "cy"])
async def test_a_gm_hands_a_character_on(table, giver):
    await archer(table.ann)
    table.cy = table.member("cy", roles=[role := table.guild.create_role("Masters")])
    if giver == "cy":
        await table.gm("settings", gm=role)
    await table.bo.press(await offer(table, getattr(table, giver), table.bo), "Accept")
    assert "Alrik" in await table.bo("character list")


@pytest.mark.parametrize("receiver", ["cy", "bo"])
@pytest.mark.parametrize("loss", ["role taken away", "another member is GM", "another role is GM"])
async def test_a_former_gms_gift_is_void(table, masters, receiver, loss):
    receiver = getattr(table, receiver)
    gift = await offer(table, table.cy, receiver)
    if loss == "role taken away":
        table.env.backend.remove_member_role(table.guild.id, table.cy.id, masters.id)
    else:
        await table.gm("settings", gm=table.gm.actor if "member" in loss else table.guild.create_role("New"))
    assert "still a GM" in await receiver.press_refused(gift, "Accept")
    assert "Alrik" in await table.ann("character list")
    assert "stays" in await table.ann.press(gift, "Decline")


async def test_the_gift_of_a_gm_who_has_left_is_void(table, masters):
    gift = await offer(table, table.cy, table.bo)
    table.guild.remove_member(table.cy.actor)
    assert "still a GM" in await table.bo.press_refused(gift, "Accept")


async def test_where_discord_does_not_tell_a_gms_gift_holds_for_a_quarter_of_an_hour(table, masters, monkeypatch):
    old, new = await offer(table, table.cy, table.bo), await offer(table, table.cy, table.bo)
    table.sql(
        "UPDATE pending SET body = json_set(body, '$.offered_at', created_at - 901)"
        " WHERE id = (SELECT min(id) FROM pending)"
    )
    monkeypatch.setattr(table.env.bot, "get_guild", lambda _: None)
    assert "cannot confirm" in await table.bo.press_refused(old, "Accept")
    assert "Alrik has a new player" in await table.bo.press(new, "Accept")


async def test_a_gifted_npc_becomes_a_hero(table):
    await table.gm("character create", name="Alrik", system="dsa5", npc=True)
    await table.gm("character set", character="Alrik", values="Attacks 3")
    await table.bo.press(await offer(table, table.gm, table.bo), "Accept")
    sheet = await table.bo("character show")
    assert "attacks a round" not in sheet and "Fate points 3/3" in sheet
    assert "Nothing changed" in await table.bo("character set", values="Attacks 1")
    assert "Only an NPC" in await table.bo.refused("character set", values="Attacks 2")
