"""Plays in simcord's browser preview through Chromium, as a person would."""

import asyncio
import re
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import async_playwright

DESKTOP, PHONE = 900, 390
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
MESSAGE = ".channel-message"
HIDE = "items => items.forEach(item => item.style.display = 'none')"
SPAN = """items => {
    items.at(-1).scrollIntoView({block: 'end'});
    const first = items[0].getBoundingClientRect(), last = items.at(-1).getBoundingClientRect();
    return {x: first.x, y: first.y, width: first.width, height: last.bottom - first.y};
}"""


@asynccontextmanager
async def open_preview(preview, *, width=DESKTOP, height=844, scale=1):
    """Open an `env.preview(..., layout="channel")` as its first viewer."""
    assert CHROMIUM, "chromium is not on PATH"
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS)
        page = await chromium.new_page(viewport={"width": width, "height": height}, device_scale_factor=scale)
        page.set_default_timeout(10_000)
        await page.goto(preview.url)
        browser = Browser(page, preview)
        await browser.settle()
        # Without the toolbar and the sidebar, the channel has the whole width.
        await page.locator("[data-workbench]").evaluate_all(HIDE)
        await browser.resize(width)
        yield browser
        await chromium.close()


class Browser:
    """Every action returns once the bot has answered and the page shows it."""

    def __init__(self, page, preview):
        self.page = page
        self._preview = preview

    async def resize(self, width, height=None):
        height = height or self.page.viewport_size["height"]
        await self.page.set_viewport_size({"width": width, "height": height})
        await self.settle(f"s.geometry.app.width == {width} && s.geometry.app.height == {height}")

    async def view_as(self, member):
        await self.page.locator("#viewer-picker").select_option(str(member.id), force=True)
        await self.settle(f"s.viewerId == '{member.id}'")

    async def refresh(self):
        """Show what simcord's Python actors have done since the page last acted."""
        revision = await self.page.evaluate("simcordPreview.publishedRevision")
        await self._preview.refresh()
        await self.settle(f"s.publishedRevision > {revision}")

    async def slash(self, command, /, **options):
        """Type a command and send it. A choice or a member is given by its name, a file by its Path."""
        await self.page.locator("#channel-composer-input").fill(f"/{command}")
        await self._exactly(self.page, ".command-entry-title strong", f"/{command}").click()
        for name, value in options.items():
            await self._fill_option(name, value)
        await self.settle()
        await self._act(self.page.locator("#send-message"))

    async def click(self, label):
        """Press the button with this label on the latest message that has one."""
        await self._act(self._exactly(self.page, f"{MESSAGE} .button-label", label).last)

    async def select(self, *labels, placeholder=None):
        """Choose in the latest menu with this placeholder, or else in the very last menu."""
        menus = self.page.locator(f"{MESSAGE} .preview-select")
        if placeholder:
            menus = menus.filter(has=self.page.get_by_role("combobox", name=placeholder, exact=True))
        await self._act(await self._choose(menus.last, labels))

    async def submit(self, values):
        """Fill in the open form, by the labels of its fields, and send it."""
        for label, value in values.items():
            field = self.page.locator(".modal-field", has=self._exactly(self.page, ".control-label", label))
            if await field.locator(".preview-select").count():
                await (await self._choose(field, value if isinstance(value, list) else [value])).click()
            else:
                await field.locator("input, textarea").fill(str(value))
        await self._act(self.page.locator(".modal-actions .button-primary"))

    async def text(self):
        """The latest message as it is shown, with its header and buttons."""
        return await self.page.locator(MESSAGE).last.inner_text()

    async def screenshot(self, path, *, last=None):
        """Save the `last` few messages, however tall, or else the window with any open form."""
        if last is None:
            await self.page.screenshot(path=path)
            return
        size = self.page.viewport_size
        span = f"items => ({SPAN})(items.slice(-{last}))"
        messages = self.page.locator(MESSAGE)
        await self.resize(size["width"], size["height"] + round((await messages.evaluate_all(span))["height"]))
        # Hover and focus would light up a message and show its toolbar.
        await self.page.mouse.move(0, 0)
        await self.page.evaluate("document.activeElement.blur()")
        await self.page.screenshot(path=path, clip=await messages.evaluate_all(span), animations="disabled")
        await self.resize(**size)

    async def settle(self, condition="true"):
        """Wait until the page is drawn and `condition` holds for `s`, the preview's status."""
        for _ in range(500):
            if await self.page.evaluate(f"(s => s?.ready && {condition})(window.simcordPreview)"):
                return
            await asyncio.sleep(0.02)
        status = await self.page.evaluate("[simcordPreview.lastAction, simcordPreview.commandPicker.draft]")
        raise AssertionError(f"the preview never reached {condition}: {status}")

    async def _act(self, control):
        request = "(s.lastAction?.requestId ?? '')"
        before = await self.page.evaluate(f"(s => {request})(simcordPreview)")
        await control.click()
        await self.settle(f"{request} != '{before}' && !s.commandPicker.draft")
        if await (newer := self.page.locator("#new-messages")).is_visible():
            await newer.click()
            await self.settle()

    async def _fill_option(self, name, value):
        pill = self.page.locator(f".command-pill[data-option='{name}']")
        if not await pill.count():
            await self.page.locator(".command-ghost").dispatch_event("click")
            await self.page.locator(f".command-suggestion[data-value='{name}']").click()
        if isinstance(value, Path):
            await pill.locator("input").set_input_files(value)
            return
        await pill.locator("input").fill(str(value))
        options = await self.page.evaluate("simcordPreview.commandPicker.draft.options")
        if not next(option["valid"] for option in options if option["name"] == name):
            await self._exactly(self.page, ".command-suggestion-label", str(value)).click()
        await self.page.keyboard.press("Escape")

    async def _choose(self, menu, labels):
        """Open a menu and pick, up to the last click, whose target is returned."""
        await menu.locator(".select-trigger").click()
        options = [self._exactly(menu, ".option-label, .entity-name", label) for label in labels]
        if not await menu.locator(".select-apply").count():
            return options[0]
        for option in options:
            await option.click()
        return menu.locator(".select-apply")

    @staticmethod
    def _exactly(within, selector, text):
        # A required field's label ends in a star.
        return within.locator(selector, has_text=re.compile(rf"^\s*{re.escape(text)}\s*\*?$"))
