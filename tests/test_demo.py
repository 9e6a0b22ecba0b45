import re
from pathlib import Path

import pytest

from tests.demo import demo
from tests.support.browser import CHROMIUM, PHONE, open_preview

ROOT = Path(__file__).parents[1]
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")


@needs_chromium
async def test_the_demo_plays_in_a_real_browser(tmp_path):
    async with demo(tmp_path) as (table, preview), open_preview(preview, width=PHONE) as browser:
        assert "Round 1" in await browser.text()
        await browser.select("Goblin 1", placeholder="Yara attacks with Longbow, and ends the turn…")
        assert "Quiver 19/20" in await browser.text()
        assert "▶ Torben" in await browser.text()
        await browser.slash("check", skill="bow", thrown="4 4 2")
        assert "Success · total 22 against 6" in await browser.text()
        await browser.view_as(table.bo)
        await browser.slash("check", skill="Klettern", character="Layariel", thrown="2 3 4")
        assert "Success" in await browser.text()


@needs_chromium
async def test_a_menu_loses_its_ticks_after_a_step(tmp_path):
    async with demo(tmp_path) as (table, preview), open_preview(preview, width=PHONE) as browser:
        builder = await table.ann("character create", name="Kira", system="arkania", template="Thief")
        await browser.refresh()
        for number, points in enumerate((14, 13)):
            menu = builder.message.menu("Raise talents")
            await browser.select(menu["options"][number]["label"], placeholder=menu["placeholder"])
            assert f"{points} points left" in await browser.text()


@needs_chromium
async def test_the_demo_draws_the_commands_in_a_card_without_their_ids(tmp_path):
    async with demo(tmp_path) as (_, preview), open_preview(preview, width=PHONE) as browser:
        await browser.slash("help")
        assert "/character show" in await browser.text() and "</" not in await browser.text()


async def test_the_names_in_the_examples_are_free(tmp_path):
    texts = [path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))]
    async with demo(tmp_path) as (table, _):
        texts.append((await table.ann("help")).text)
        examples = set(re.findall(r"/character create name:(\w+)", "\n".join(texts)))
        taken = {name for (name,) in table.sql("SELECT name FROM characters")}
    assert examples and len(taken) == 6 and not examples & taken


async def test_the_demo_has_a_plan_ready(tmp_path):
    async with demo(tmp_path) as (table, _):
        card = await table.gm("encounter plan", name="Wolves at dusk")
        assert "The party wins" in card
        await table.gm("encounter end")
        assert "Round 1" in await table.gm.press(card, "Start")


async def test_the_demo_tells_the_bot_its_language(tmp_path):
    async with demo(tmp_path, "de") as (table, _):
        heard = []

        async def on_interaction(interaction):
            heard.append((str(interaction.locale), str(interaction.guild_locale)))

        table.env.bot.add_listener(on_interaction)
        await table.ann("roll", dice="1d6")
    assert heard == [("de", "de")]
