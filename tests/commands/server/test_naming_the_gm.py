async def test_a_bot_cannot_be_the_gm(table):
    robot = table.guild.add_member(table.env.create_user("robot", bot=True))
    assert "A bot cannot be the GM" in await table.gm.refused("settings", gm=robot)
    assert "anyone with Manage Server" in await table.ann("settings")


async def test_the_gm_can_be_cleared(table):
    await table.gm("settings", gm=table.ann.actor)
    assert "Manage Server" in await table.ann.refused("settings", clear_gm=True)
    assert "not both" in await table.gm.refused("settings", gm=table.bo.actor, clear_gm=True)
    assert "gm anyone with Manage Server" in await table.gm("settings", clear_gm=True)
    await table.gm("encounter start")
    assert "Only a GM" in await table.ann.refused("xp", amount=1)
