"""Channels where commands work, and the bot has no access of its own."""

from tests.process.stage import refused, until
from tests.support.heroes import archer


async def test_a_whole_fight_with_every_channel_edit_refused(stage):
    discord = stage.discord
    discord.private_channels.add(stage.ann.channel_id)
    await stage.fight()
    attack = await stage.ann.slash("attack", target="Goblin", thrown="6 6 6")
    await stage.ann.submit(await stage.ann.click(attack.message, "Damage"), {"amount": 60})
    await stage.tracker_shows("badly wounded")
    await stage.ann.click(stage.tracker, "Next turn")
    await stage.hit(5)
    await stage.tracker_shows("Life 55/60")
    assert stage.requests("edit_message") == []

    for life in (50, 45):
        frozen = stage.tracker.id
        discord.expire_tokens()
        await stage.hit(5)
        await stage.tracker_shows(f"Life {life}/60")
        assert stage.tracker.id > frozen
    assert [request.status for request in stage.requests("edit_message")] == [403]

    await stage.crash_and_restart()
    pressed = stage.tracker
    await stage.gm.click(pressed, "Undo")
    await stage.hit(100, "Goblin")
    await stage.tracker_shows("Unconscious")
    assert stage.tracker.id == pressed.id, "a press gives a new token"
    assert "2 standing, 1 down" in (await stage.gm.slash("encounter end")).text
    await until(lambda: discord.current(pressed).buttons == [])


async def test_a_short_fight_leaves_one_tracker_live(stage):
    stage.discord.private_channels.add(stage.ann.channel_id)
    await stage.fight()
    for _ in range(3):
        await stage.gm.click(stage.tracker, "Next turn")
        await stage.gm.slash("encounter next")
        await stage.hit()
    await stage.tracker_shows("Life 57/60")
    assert len(stage.trackers) == 1
    assert {request.status for request in stage.requests("edit_reply")} == {200}


async def test_a_tracker_that_followed_a_deferral_is_edited_by_its_id(stage):
    stage.discord.private_channels.add(stage.ann.channel_id)
    await stage.fight()
    (posted,) = await stage.slowly(stage.gm.slash("encounter next"))
    await stage.hit()
    await stage.tracker_shows("Life 59/60")
    assert [tracker.id for tracker in stage.trackers] == [posted.message.id]


async def test_with_access_an_old_tracker_is_edited_through_the_channel(stage):
    await stage.fight()
    tracker = stage.tracker.id
    stage.discord.expire_tokens()
    await stage.hit(5)
    await stage.tracker_shows("Life 55/60")
    assert stage.tracker.id == tracker


async def test_a_group_roll_fills_long_after_its_command(stage):
    stage.discord.private_channels.add(stage.ann.channel_id)
    board = (await stage.gm.slash("group roll", dice="1d1")).message
    for player in (stage.ann, stage.bo):
        stage.discord.expire_tokens()
        await player.click(board, "Roll")
    assert "2 rolled" in stage.discord.current(board).text and stage.requests("edit_message") == []


async def test_a_gm_role_counts_where_the_servers_roles_are_unknown(stage):
    discord = stage.discord
    owner = discord.member("owner", manage=True, guild="Elsewhere")
    master = discord.member("master", guild="Elsewhere", roles=["Masters"])
    await owner.slash("settings", gm=discord.role("Masters", "Elsewhere"))
    discord.remove_guild("Elsewhere")
    assert not refused(await master.slash("encounter start"))
    assert refused(await owner.slash("encounter end"))


async def test_as_a_members_own_app_it_rolls_and_stores_nothing(stage):
    guest = stage.discord.member("guest", guild="Foreign").with_own_app()
    rolled = await guest.slash("roll", dice="1d1+6")
    assert "Total 7" in (await guest.click(rolled.message, "Roll again")).text
    assert "Success · 0 kept" in (await guest.slash("talent", virtues="12/10/10", tap=-5, thrown="10/8/9")).text
    assert "total 24" in (await guest.slash("pool", attribute=3, level=4, thrown="3 4 4 2", secret=True)).text
    assert not refused(await guest.slash("help")) and refused(await archer(guest.slash))
    assert stage.sql("SELECT * FROM guilds") == []
