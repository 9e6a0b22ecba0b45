import pytest

from tests.demo import demo
from tests.support.browser import CHROMIUM, PHONE, open_preview


@pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH")
async def test_the_demo_plays_in_a_real_browser(tmp_path):
    async with demo(tmp_path) as (table, preview), open_preview(preview, width=PHONE) as browser:
        await browser.slash("check", skill="bow", thrown="4 4 2")
        assert "Success · total 22 against 6" in await browser.text()
        await browser.slash("check", skill="Klettern", character="Alrik", thrown="2 3 4")
        assert "Success · 3 kept" in await browser.text()
        await browser.view_as(table.gm)
        await browser.slash("encounter start")
        await browser.click("Add party")
        await browser.click("Next turn")
        assert "Round 1" in await browser.text()
