from tests.support.advice import follow
from tests.support.heroes import TWELVE_SKILLS, VIRTUES, archer, hero


async def test_a_servers_own_skill(table):
    await archer(table.ann)
    assert "Only a GM" in await table.ann.refused("skill define", name="Juggling", system="bms", attributes="Body")
    await table.gm("skill define", name="Juggling", system="bms", attributes="body")
    await table.ann("character set", values="jugg 1")
    assert "total 9" in await table.ann("check", skill="Juggling", thrown="6")
    await table.gm("skill define", name="JUGGLING", system="bms", attributes="Mind")
    assert "total 10" in await table.ann("check", skill="Juggling", thrown="6")
    assert "Juggling · Mind · bms" in await table.ann("skill list")
    assert "None yet" in await table.another_server().ann("skill list")
    assert "used by Alrik" in await table.gm.refused("skill delete", name="Juggling")
    await table.ann("character set", values="Juggling 0")
    assert await table.gm.suggest("skill delete", "name", "j") == ["Juggling"]
    await table.gm("skill delete", name="juggling")
    await table.ann.refused("check", skill="Juggling")


async def test_a_servers_own_talent(table):
    await hero(table.ann)
    assert "already has Climbing" in await table.gm.refused(
        "skill define", name="Klettern", system="arkania", attributes="CO/AG/ST"
    )
    assert "Type it like CO/WI/IN" in await table.gm.refused(
        "skill define", name="Skiing", system="arkania", attributes="CO/AG"
    )
    assert "CO/AG/AG" in await table.gm("skill define", name="Skiing", system="arkania", attributes="mu, GE, agility")
    assert "Success · 0 kept" in await table.ann("check", skill="ski", thrown="12 13 13")
    await table.ann("character set", values="Skiing 2")
    assert "remove Skiing" in await table.gm.refused("skill delete", name="Skiing")
    await table.ann("character set", values="remove skiing")
    await table.gm("skill delete", name="Skiing")


async def test_templates_replace_ours_by_name(table):
    await hero(table.gm, "Model", skills="Climbing 9")
    await table.gm("template save", name="citizen", character="Model")
    assert "citizen · arkania · this server's" in await table.ann("template list")
    assert "Climbing 10" in await table.ann(
        "character create", name="A", system="arkania", attributes=VIRTUES, skills="Climbing +1"
    )
    assert "Climbing 9" in await hero(table.bo, "B", skills="Swim 1")
    await table.gm("template delete", name="Citizen")
    assert "Climbing 10" in await table.ann("character show")
    assert "comes with Threefold" in await table.gm.refused("template delete", name="Citizen")
    assert await table.ann.suggest("character create", "template", "ol", system="bms") == ["Soldier", "Scholar"]


async def test_a_template_from_an_npc_is_the_gms_until_shared(table):
    await table.gm("character create", name="Dragon", system="bms", npc=True, life=300)
    await table.gm("template save", name="Wyrm", character="Dragon")
    assert "Wyrm" not in await table.ann("template list")
    await table.ann.refused("character create", name="A", system="bms", template="Wyrm")
    await table.gm("template save", name="Wyrm", character="Dragon", share=True)
    assert "Life 300/300" in await table.ann("character create", name="A", system="bms", template="Wyrm")


async def test_defining_an_ability(table):
    await table.gm(
        "ability define",
        name="Frost",
        description="So *cold*",
        roll="defence",
        min_total="hard",
        min_margin=2,
        scales="duration",
        recharge="action",
        requires="mind 4; fire arrow=1",
        cost=5,
    )
    shown = await table.ann("ability show", name="fro")
    for part in (
        "So \\*cold\\*",
        "the defence roll",
        "total 13 (hard)",
        "at least 2 above",
        "one action",
        "Mind 4 and Fire Arrow 1",
        "costs 5",
    ):
        assert part in shown
    assert "Frost · defence roll" in await table.ann("ability list")
    assert await table.ann.suggest("ability learn", "name", "f") == [
        "Frost",
        "Fire Arrow",
        "First Strike",
        "Feint",
        "Rain of Fire",
        "Battle Cry",  # Kampfschrei
    ]


async def test_definitions_that_could_not_work_are_refused(table):
    await table.gm("ability define", name="One")
    await table.gm("ability define", name="Two", requires="One 1")
    assert "would need itself" in await table.gm.refused("ability define", name="one", requires="Two 1")
    assert "from 0 to 5" in await table.gm.refused("ability define", name="Three", min_margin=6)
    assert "already has Bow" in await table.gm.refused("ability define", name="bow")
    assert "Did you mean Bow" in await table.gm.refused("ability define", name="Three", requires="Boww 2")
    assert "Only a GM" in await table.ann.refused("ability define", name="Three")


async def test_an_ability_in_use_cannot_be_deleted(table):
    await archer(table.ann)
    await table.gm("ability define", name="One")
    await table.gm("ability define", name="Two", requires="One 1")
    await table.gm("character set", character="Alrik", values="One 1")
    assert "used by Alrik and the ability Two" in await table.gm.refused("ability delete", name="One")
    assert "Deleted Two" in await table.gm("ability delete", name="Two")
    assert "comes with Threefold" in await table.gm.refused("ability delete", name="Feint")


async def test_who_is_gm(table):
    assert "anyone with Manage Server" in await table.ann("settings")
    assert "Manage Server" in await table.ann.refused("settings", gm=table.ann.actor)
    await table.gm("settings", gm=table.ann.actor)
    await table.ann("encounter start")
    assert "Only a GM" in await table.gm.refused("encounter end")
    role = table.guild.create_role("Masters")
    await table.gm("settings", gm=role)
    assert "Only a GM" in await table.ann.press_refused(table.tracker, "Add party")
    assert "Ended" in await table.member("cy", roles=[role])("encounter end")


async def test_settings_are_checked_and_kept(table):
    assert "from 2 to 100" in await table.gm.refused("settings", alpha_omega_die=1)
    await table.gm("settings", alpha_omega_die=10, xp_attribute=4)
    await table.gm("settings", own_dice=False)
    await table.restart()
    shown = await table.ann("settings")
    assert "d10" in shown and "4 × the next value" in shown and "only a GM" in shown


async def test_defining_an_ability_again_changes_only_what_is_given(table):
    changed = await table.gm("ability define", name="fire arrow", cost=1)
    assert (
        "Ability changed" in changed and "costs 1" in changed and "Needs Bow 2" in changed and "whole round" in changed
    )
    assert changed.text.partition("It replaces\n")[2].startswith("A level costs 2 ×")
    await table.gm("ability define", name="Fire Arrow", requires="None")
    assert "Needs" not in await table.gm("ability show", name="Fire Arrow")


async def test_a_new_definition_reaches_deleted_sheets_drafts_and_an_ended_fights_copies(table):
    await table.gm("skill define", name="Juggling", system="bms", attributes="Body")
    skills = TWELVE_SKILLS.replace("Swimming", "Juggling")
    await table.ann("character create", name="Alrik", system="bms", attributes="3/4/2", skills=skills)
    await table.gm("template save", name="Jester", character="Alrik")
    await table.ann("character delete", character="Alrik")
    typed = await table.bo("character create", name="Bea", system="bms", skills=skills)
    await table.bo.pick(typed, "Share out", "Body 3 · Mind 4")
    cy = table.member("cy")
    from_template = await cy("character create", name="Cy", system="bms")
    await cy.pick(from_template, "Start from", "Jester")
    await table.gm("character create", name="Fool", system="bms", npc=True, template="Jester")
    await table.gm("encounter start")
    await table.gm("encounter add", name="Fool", count=1)
    await table.gm("encounter end")

    assert "It replaces Body" in await table.gm("skill define", name="Juggling", system="bms", attributes="Mind")
    await table.gm("encounter undo")
    await table.ann("character restore", character="Alrik")
    await table.bo.press(typed, "Create")
    await cy.press(from_template, "Create")
    for name in ("Alrik", "Bea", "Cy", "Fool 1"):
        assert "Mind 4 + 6 = 10" in await table.gm("check", character=name, skill="Juggling", thrown="6")


async def test_a_skill_that_is_deleted_and_defined_anew_reaches_a_deleted_sheet(table):
    await archer(table.ann)
    await table.gm("skill define", name="Juggling", system="bms", attributes="Body")
    await table.ann("character set", values="Juggling 1")
    await table.ann("character delete", character="Alrik")
    await table.gm("skill delete", name="Juggling")
    assert "now use these" in await table.gm("skill define", name="Juggling", system="bms", attributes="Mind")
    await table.ann("character restore", character="Alrik")
    assert "Mind 4 + 6 = 10" in await table.ann("check", skill="Juggling", thrown="6")


async def test_following_the_refusals_frees_a_skill_and_harms_nothing_else(table):
    await table.gm("skill define", name="Juggling", system="bms", attributes="Body")
    await archer(table.ann)
    await archer(table.gm, "Own")
    await table.ann("character set", values="Juggling 1")
    await table.gm("template save", name="Jester", character="Alrik")
    await table.gm("ability define", name="Dazzle", requires="Juggling 1, Mind 4, Bow 2")
    for done in ("Juggling 1 → 0", "Deleted Jester", "Needs Mind 4 and Bow 2"):
        assert done in await follow(table.gm, await table.gm.refused("skill delete", name="Juggling"))
    await table.gm("skill delete", name="Juggling")
    assert "corrected" not in await table.gm("character show")
