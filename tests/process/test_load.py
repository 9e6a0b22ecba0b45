"""Bursts, floods and large files leave room for everyone else."""

import asyncio

from tests.process.stage import accepted, refused
from tests.support.heroes import archer
from tests.support.loopback import File


async def test_a_burst_on_a_slow_disk_is_deferred_and_keeps_its_secrets(stage):
    players = [stage.discord.member(f"P{number}") for number in range(90)]
    kinds = [{"dice": "1d1+100"}, {"dice": "1d1+200", "secret": True}, {"dice": "2d6+"}]
    answers = await stage.slowly(*(player.slash("roll", **kinds[n % 3]) for n, player in enumerate(players)))
    assert all("Total 101" in answer.text and not answer.private for answer in answers[0::3])
    assert all("Total 201" in answer.text and answer.private for answer in answers[1::3])
    assert all(map(refused, answers[2::3]))
    rolled = "used /roll\nTotal 101\n1d1 (1) + 100\n1d1+100\nRoll again"
    assert sorted(stage.public) == sorted(f"<@{player.id}> {rolled}" for player in players[0::3])


async def test_a_flood_is_slowed_and_the_others_are_served(idle):
    # So few a minute that none comes back during the test.
    await idle.start(env={"COMMANDS_PER_MINUTE": 3})
    others = [idle.discord.member(f"P{number}") for number in range(10)]
    members = [member for other in others for member in (*[idle.ann] * 15, other)]
    answers = await asyncio.gather(*(member.slash("roll", dice="1d6") for member in members))
    assert [answer.member for answer in accepted(answers)] == [idle.ann] * 3 + others
    assert all("Try again in" in answer.text for answer in answers if refused(answer))
    assert idle.value("SELECT count(*) FROM rolls") == 13


async def test_the_default_limit_is_far_above_real_play(idle):
    await idle.start(env={"COMMANDS_PER_MINUTE": None})
    assert len(accepted(await asyncio.gather(*(idle.ann.slash("roll", dice="1d6") for _ in range(100))))) == 100


async def test_commands_are_answered_during_a_large_import(stage):
    await archer(stage.bo.slash, "Bea")
    attributes = ["Mut", "Klugheit", "Intuition", "Charisma", "Fingerfertigkeit", "Gewandtheit", "Konstitution"]
    values = "".join(f'<eigenschaft name="{name}" value="12" mod="0"/>' for name in [*attributes, "Körperkraft"])
    diary = f'<ereignis text="{"Abenteuer " * 10}" alt="1" neu="2"/>' * 60_000
    hero = f'<helden><held name="Rondra"><eigenschaften>{values}</eigenschaften><ereignisse>{diary}</ereignisse>'
    file = File("rondra.xml", f"{hero}</held></helden>".encode())
    importing = asyncio.create_task(stage.ann.slash("character import", file=file))
    meanwhile = 0
    while not importing.done():
        assert "Bea" in (await stage.bo.slash("check", skill="Bow")).text
        meanwhile += 1
    assert not refused(await importing), importing.result()
    assert stage.value("SELECT owner_id FROM characters WHERE name = 'Rondra'") == stage.ann.id
    assert meanwhile > 1


async def test_one_members_files_do_not_hold_up_anothers(stage):
    def table(name, filler=0):
        rows = "".join(f"Lore {number} (Mind),1\n" for number in range(filler))
        return File("hero.csv", f",{name}\nBody,3\nMind,3\nSoul,3\nBow,2\n{rows}".encode())

    imports = [stage.ann.slash("character import", file=table(f"Ann {number}", 400)) for number in range(12)]
    answers = await asyncio.gather(*imports, stage.bo.slash("character import", file=table("Bea")))
    assert len(accepted(answers)) == 13
    assert stage.value("SELECT count(*) FROM characters WHERE id < (SELECT id FROM characters WHERE name = 'Bea')") < 6
