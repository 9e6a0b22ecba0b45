"""A server's own definitions, its lists, its settings, and help."""

from tests.support.loopback import File

from ..tables import TALENTS
from . import FILE, OTHER

LISTS = ("character", "macro", "skill", "template", "ability")


async def definitions(table):
    gm, name = table.gm, table.new_name()
    yield OTHER, "/skill define", gm.slash("skill define", name=name, system="arkania", attributes="CO/AG/ST")
    yield OTHER, "/skill delete", gm.slash("skill delete", name=name)
    yield OTHER, "/ability define", gm.slash("ability define", name=name, roll="attack", requires="Melee 2")
    yield OTHER, "/ability show", gm.slash("ability show", name=name)
    yield OTHER, "/ability delete", gm.slash("ability delete", name=name)
    yield OTHER, "/template save", gm.slash("template save", name=name, character=table.pick(table.heroes).name)
    yield OTHER, "/template delete", gm.slash("template delete", name=name)
    lines = [f"Talent,{name}", *(f"{talent},{table.between(-4, 6)}" for talent in TALENTS)]
    yield FILE, "/template import", gm.slash("template import", file=File("types.csv", "\n".join(lines).encode()))
    await gm.slash("template delete", name=name)


async def lists(table):
    gm = table.gm
    if table.first_time(lists):
        for _ in range(30):
            await gm.slash("character create", name=table.new_name(), system="bms", npc=True)
            await gm.slash("macro save", name=table.new_name(), dice=table.dice())
            await gm.slash("skill define", name=table.new_name(), system="bms", attributes="Mind")
            await gm.slash("template save", name=table.new_name(), character=table.npc)
            await gm.slash("ability define", name=table.new_name())
    for kind in LISTS:
        page = yield OTHER, f"/{kind} list, of 30", gm.slash(f"{kind} list")
        yield OTHER, f"button Next, of /{kind} list", gm.click(page.message, "Next")


async def material(table):
    """It runs after `lists`, so the server has 30 of most things. Each import brings back the ability that it lost."""
    gm, name = table.gm, table.new_name()
    await gm.slash("ability define", name=name)
    exported = yield FILE, "/data export, of a server", gm.slash("data export", server=True)
    file = File(*exported.files.popitem())
    await gm.slash("ability delete", name=name)
    question = yield FILE, "/data import", gm.slash("data import", file=file)
    yield OTHER, "button Cancel, of /data import", gm.click(question.message, "Cancel")
    question = await gm.slash("data import", file=file)
    yield FILE, "button Import, of /data import", gm.click(question.message, "Import")
    await gm.slash("ability delete", name=name)


async def settings_and_help(table):
    gm = table.gm
    yield OTHER, "/settings", gm.slash("settings")
    yield OTHER, "/settings, a change", gm.slash("settings", xp_attribute=table.between(3, 9))
    page = yield OTHER, "/help", gm.slash("help")
    yield OTHER, "menu of /help", gm.select(page.message, 0, table.pick(page.message.selects[0]["options"])["value"])
    start = page.message.buttons[0]["label"]
    form = yield OTHER, "button of /help, to start a character", gm.click(page.message, start)
    yield OTHER, "form of /help, to start a character", gm.submit(form, {"name": table.new_name()})
    yield OTHER, "/help, a command", gm.slash("help", topic=table.pick(("attack", "check", "roll", "contest")))
