import re

import discord

from rules.base.limits import CHARACTERS_PER_MEMBER, DAY
from tests.support.advice import follow
from tests.support.heroes import archer, hero

NASTY = "**@everyone** <@1> `x` [a](b) ||'; DROP TABLE characters"


async def test_show_pages_by_group_and_can_be_shared(table):
    await hero(table.ann)
    sheet = await table.ann("character show")
    assert sheet.private and "Page 1 of 3" in sheet and "Climbing 3" in sheet
    await table.ann.press(sheet, "Next")
    assert "Sensitivity 1" in await table.ann.press(sheet, "Next")
    assert "Sensitivity 1" in (await table.ann.press(sheet, "Show the table")).public


async def test_a_sheet_of_500_long_skills_can_be_read(table):
    await table.ann("character create", name="Sage", system="dsa41", attributes="12 12 12 12 12 12 12 12")
    names = [f"{'*_' * 45} {chr(97 + a)}{chr(97 + b)}" for a in range(20) for b in range(25)]
    for start in range(0, 500, 50):
        await table.ann("character set", values=", ".join(f"{name} (KL/KL/IN) 3" for name in names[start : start + 50]))
    assert "500 skills" in await table.ann.refused("character set", values="Klettern 1")
    sheet, count = await table.ann("character show"), 0
    while True:
        count += len(re.findall(r" [a-y]{2} 3 · \*KL/KL/IN", sheet.message.text))
        if "Next" not in sheet.message.buttons:
            break
        await table.ann.press(sheet, "Next")
    assert count == 500
    assert len(await table.ann.suggest("check", "skill", "*")) == 25


async def test_which_character_is_the_default(table):
    other = table.guild.create_text_channel("other")
    await archer(table.ann)
    await archer(table.ann.at(other), "Bea")
    assert "Alrik" in await table.ann("check", skill="Bow")
    assert "Bea" in await table.ann.at(table.guild.create_text_channel("third"))("check", skill="Bow")
    await table.gm("encounter start")
    await table.ann("encounter join")
    await table.ann("character use", character="bea")
    assert "Alrik" in await table.ann("check", skill="Bow")
    await table.gm("encounter end")
    assert "Bea · active here" in await table.ann("character list")


async def test_set_posts_old_and_new_values(table):
    await hero(table.ann)
    await table.ann("damage", amount="4")
    answer = await table.ann("character set", values="KK 13; klettern=-1 Max life 34, Armor 2, Swords 12/9, Jähzorn 5")
    for change in (
        "Strength 11 → 13",
        "Climbing 3 → -1",
        "Max life 30 → 34",
        "Armour 0 → 2",
        "Swords none → 12/9",
        "Irascibility none → 5",
        "Life 30/34",
    ):
        assert change in answer.public
    assert "corrected" in await table.ann("character show")


async def test_a_bad_value_changes_nothing(table):
    await hero(table.ann)
    before = table.dump()
    assert "Did you mean Max life" in await table.ann.refused("character set", values="Climbing 9, Life 12")
    assert "from 1 to 99" in await table.ann.refused("character set", values="Climbing 9, CO 0")
    assert table.dump() == before


async def test_experience_buys_levels_and_life(table):
    await archer(table.ann)
    await archer(table.bo, "Bea")
    assert "Only a GM" in await table.ann.refused("xp", amount=5)
    assert "Bea · Experience 16" in await table.gm("xp", amount=16)
    await table.ann("damage", amount="8")
    raised = await table.ann("character raise", name="bow")
    assert "Bow 3 → 4" in raised and "Experience 16 → 12" in raised and "Life 55/63" in raised
    assert "costs 15 experience, and Alrik has 12" in await table.ann.refused("character raise", name="Mind")
    assert "Life 62/70" in await table.ann("character raise", name="Body")
    assert "only 0 experience" in await table.gm.refused("xp", amount=-1, character="Alrik")
    await table.gm("settings", xp_skill=5)
    assert "Experience 16 → 11" in await table.bo("character raise", name="Law")


async def test_damage_and_healing(table):
    await archer(table.ann)
    assert "Life 11/60" in (answer := await table.ann("damage", amount="49")) and "Unconscious" not in answer
    assert "Life 10/60 · Unconscious" in await table.gm("damage", amount="1", target="Alrik")
    assert "Life 0/60" in await table.ann("damage", amount="500")
    table.dice.script(3, 4, 1)
    assert "Life 9/60" in await table.ann("heal", amount="2d6+2")
    assert "Life 9/60" in await table.ann("damage", amount="1d6-3")
    assert "Life 60/60" in await table.ann("heal", amount="99")
    assert "/heal" in await table.ann.refused("damage", amount="-3")
    assert "another player" in await table.bo.refused("damage", amount="3", target="Alrik")


async def test_each_system_has_its_own_down(table):
    for system, life, down in (("arkania", 4, "Unconscious"), ("dsa41", 5, "Unconscious"), ("dsa5", 0, "Dying")):
        values = " ".join(["12"] * (7 if system == "arkania" else 8))
        await table.ann("character create", name=system, system=system, attributes=values, life=30)
        assert down not in await table.ann("damage", amount=str(29 - life))
        assert down in await table.ann("damage", amount="1")


async def test_rename(table):
    await archer(table.ann)
    await archer(table.bo, "Bea")
    assert "is taken" in await table.ann.refused("character rename", name="BEA")
    assert "Alrik is now ALRIK" in await table.ann("character rename", name="ALRIK")


async def test_a_gift_must_be_accepted(table):
    await archer(table.ann)
    offer = await table.ann("character give", member=table.bo.actor)
    assert offer.pinged == [table.bo.id]
    await table.bo.refused("check", skill="Bow")
    assert "for someone else" in await table.ann.press_refused(offer, "Accept")
    second = await table.ann("character give", member=table.gm.actor)
    await table.restart()
    await table.bo.press(offer, "Accept")
    assert "Alrik" in await table.bo("check", skill="Bow")
    await table.ann.refused("check", skill="Bow")
    assert "no longer on offer" in await table.gm.press_refused(second, "Accept")
    assert "stays" in await table.gm.press(second, "Decline")


async def test_delete_and_restore(table):
    await archer(table.ann)
    await table.ann("damage", amount="8")
    await table.ann("character delete", character="Alrik")
    assert "Nobody plays here" in await table.ann("party show")
    await table.bo.refused("character restore", character="Alrik")
    await archer(table.bo, "alrik")
    await table.bo("character delete", character="Alrik")
    assert await table.ann.suggest("character restore", "character") == ["Alrik"]
    await table.ann("character restore", character="Alrik")
    assert "Life 52/60" in await table.ann("party show")


async def test_restoring_ends_after_30_days(table):
    await archer(table.ann)
    await table.ann("character delete", character="Alrik")
    table.sql("UPDATE characters SET deleted_at = deleted_at - ?", 30 * DAY + 1)
    assert "kept for 30 days" in await table.ann.refused("character restore", character="Alrik")


async def test_the_party_is_shared_with_threads(table):
    await archer(table.ann)
    await table.ann("party leave")
    assert "not in this channel's party" in await table.ann.refused("party leave")
    await table.env.bot.get_channel(table.channel.id).create_thread(name="side", type=discord.ChannelType.public_thread)
    await table.ann.at(table.channel.threads[0])("party join")
    assert "▰▰▰▰▰▰▰▰ Life 60/60" in await table.bo("party show")


async def test_users_text_stays_text(table):
    answers = [await archer(table.ann, NASTY), await table.ann("party show"), await table.ann("damage", amount="1")]
    answers += [await table.ann.attempt("check", skill=NASTY), await table.ann("character list")]
    for answer in answers:
        raw = answer.message.raw
        assert "\\*\\*@\u200beveryone\\*\\*" in raw and "@everyone" not in raw and "<@1>" not in raw
        assert all(r.json["data"]["allowed_mentions"] == {"parse": []} for r in answer.requests)


async def test_a_plus_in_a_correction_is_refused_where_it_could_mean_two_things(table):
    await hero(table.ann)
    assert "could mean 2 or 5" in await table.ann.refused("character set", values="Climbing +2")
    assert "Swim 0 → 2" in await table.ann("character set", values="Swim +2")


async def test_weapons_by_prefix_and_taking_values_off(table):
    await table.ann(
        "character create", name="A", system="dsa41", attributes="12 " * 8, skills="Klettern 4, Dolche 3", life=40
    )
    assert "Schwerter none → 14/8" in await table.ann("character set", values="schwert 14/8, Dolche 9/7, Neugier 5")
    assert "takes one number" in await table.ann.refused("character set", values="Climbing 12/9")
    removed = await table.ann("character set", values="Remove climbing, swords; neugier, max life")
    for change in ("Klettern 4 → 0", "Schwerter 14/8 → none", "Curiosity 5 → none", "Max life 40 → 28"):
        assert change in removed


async def test_a_restored_sheet_loses_an_ability_that_was_deleted_meanwhile(table):
    await archer(table.ann)
    await table.gm("ability define", name="Bash")
    await table.gm("character set", character="Alrik", values="Bash 1, Feint 1")
    await table.ann("character delete", character="Alrik")
    await table.gm("ability delete", name="Bash")
    assert "Bash is off the sheet" in await table.ann("character restore", character="Alrik")
    assert "Feint 1" in await table.ann("character show")


async def test_a_character_whose_name_was_taken_comes_back_with_a_number(table):
    await archer(table.ann)
    await table.ann("character delete", character="Alrik")
    await hero(table.bo)
    restored = await table.ann("character restore", character="Alrik")
    assert "Alrik 2 is back" in restored
    assert "Alrik 2 is now Alwin" in await follow(table.ann, restored, name="Alwin")
    assert "Alrik" in await table.bo("character list")


async def test_deleting_a_second_character_gives_the_first_its_seat_back(table):
    other = table.guild.create_text_channel("other")
    await archer(table.ann)
    await archer(table.bo, "Bea")
    await archer(table.ann.at(other), "Elsewhere")
    await archer(table.ann, "Trial")
    assert "Alrik is back in the party" in await table.ann.at(other)("character delete", character="Trial")
    assert "Alrik · Experience 5" in await table.gm("xp", amount=5)
    await table.ann("character delete", character="Alrik")
    assert "1 character" in await table.gm("party show")
    await table.ann.at(other)("character restore", character="Alrik")
    assert "Alrik" in await table.gm("party show")
    restored = await table.ann("character restore", character="Trial")
    assert "Alrik keeps the place" in restored
    await follow(table.ann, restored)
    assert "Trial" in await table.gm("party show")


async def test_giving_a_second_character_away_gives_the_first_its_seat_back(table):
    await archer(table.ann)
    await archer(table.ann, "Spare")
    await table.bo.press(await table.ann("character give", member=table.bo.actor), "Accept")
    party = await table.gm("party show")
    assert "Alrik · ann" in party and "Spare · bo" in party


async def test_whoever_left_the_party_is_not_put_back(table):
    await archer(table.ann)
    await table.ann("party leave")
    await archer(table.ann, "Trial")
    await table.ann("character delete", character="Trial")
    assert "Nobody plays here" in await table.gm("party show")


async def test_the_oldest_deleted_character_makes_room_and_is_named(table):
    await archer(table.bo, "Bea")
    await table.bo("character delete", character="Bea")
    for number in range(CHARACTERS_PER_MEMBER + 1):
        await archer(table.ann, f"Hero {number}")
        deleted = await table.ann("character delete", character=f"Hero {number}")
        assert ("Hero 0, is gone for good" in deleted) == (number == CHARACTERS_PER_MEMBER)
    assert table.sql("SELECT count(*) FROM characters WHERE owner_id = ?", table.ann.id) == [(CHARACTERS_PER_MEMBER,)]
    await table.ann("character restore", character="Hero 1")
    await table.bo("character restore", character="Bea")


async def test_advice_to_a_gm_acts_on_the_character_that_was_meant(table):
    await hero(table.gm, "Own")
    await hero(table.ann)
    too_dear = await table.gm.refused("character raise", character="Alrik", name="Climbing")
    assert "Own" not in await follow(table.gm, too_dear, amount=4)
    unclear = await table.gm.refused("character set", character="Alrik", values="Climbing +1")
    raised = await follow(table.gm, unclear)
    assert "Alrik" in raised and "Climbing 3 → 4" in raised
    weapon = await table.gm.refused("character raise", character="Alrik", name="Axes")
    assert "Alrik" in await follow(table.gm, weapon)
    assert "Alrik" in await follow(table.gm, await table.gm.refused("character use", character="Alrik"), skill="Lie")


async def test_a_former_gms_npcs_leave_room_for_a_character(table):
    for number in range(50):
        await table.gm("character create", name=f"Guard {number}", system="bms", npc=True)
    await table.gm("settings", gm=table.ann.actor)
    assert "Life 60/60" in await archer(table.gm)
