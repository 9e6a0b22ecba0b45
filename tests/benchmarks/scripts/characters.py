"""Making, reading and changing characters."""

from tests.support.loopback import File
from tests.support.walk.files import FILES

from ..tables import TALENTS
from . import FILE, OTHER


async def sheets(table):
    player, hero = table.pick(table.players), table.pick(table.heroes)
    yield OTHER, "/character show, bms", player.slash("character show")
    sheet = yield OTHER, "/character show, arkania", hero.slash("character show")
    yield OTHER, "button Next, of a sheet", hero.click(sheet.message, "Next")
    yield OTHER, "button Show the table", hero.click(sheet.message, "Show the table")
    correction = f"{table.pick(TALENTS)} {table.between(-3, 9)}"
    yield OTHER, "/character set", hero.slash("character set", values=correction)
    yield OTHER, "/damage", player.slash("damage", amount=f"1d6+{table.between(1, 6)}")
    yield OTHER, "/party show", player.slash("party show")
    yield OTHER, "/heal", player.slash("heal", amount="12")


async def career(table):
    """One character, from its creation to its owner's erasure."""
    gm, owner, heir, name = table.gm, table.member(20, 1), table.member(21, 1), table.new_name()
    ranger = {"name": owner.name, "system": "bms", "template": "Ranger"}
    yield OTHER, "/character create, from a template", owner.slash("character create", **ranger)
    yield OTHER, "/xp, to one", gm.slash("xp", amount=table.between(30, 90), character=owner.name)
    yield OTHER, "/xp, to a party of 6", gm.slash("xp", amount=table.between(1, 9))
    yield OTHER, "/character raise", owner.slash("character raise", name=table.pick(("Bow", "Sneak", "Law")))
    yield OTHER, "/ability learn", owner.slash("ability learn", name="Fire Arrow")
    yield OTHER, "/character rename", owner.slash("character rename", name=name)
    yield OTHER, "/party leave", owner.slash("party leave")
    yield OTHER, "/party join", owner.slash("party join")
    yield OTHER, "/character delete", owner.slash("character delete", character=name)
    yield OTHER, "/character restore", owner.slash("character restore", character=name)
    yield OTHER, "/character use", owner.slash("character use", character=name)
    gift = yield OTHER, "/character give", owner.slash("character give", member=heir)
    yield OTHER, "button Decline, gift", heir.click(gift.message, "Decline")
    gift = await owner.slash("character give", member=heir)
    yield OTHER, "button Accept, gift", heir.click(gift.message, "Accept")
    await heir.slash("check", skill="Bow", character=name)
    yield FILE, "/data export", heir.slash("data export")
    question = yield OTHER, "/data forget", heir.slash("data forget")
    yield OTHER, "button Cancel, of /data forget", heir.click(question.message, "Cancel")
    question = await heir.slash("data forget")
    yield OTHER, "button Erase for good", heir.click(question.message, "Erase for good")


async def creation(table):
    member, name = table.member(22, channel=5), table.new_name()
    yield OTHER, "/character create, typed", table.create_hero(member)
    panel = yield OTHER, "/character create, guided", member.slash("character create", name=name, system="arkania")
    panel = yield OTHER, "builder button Roll virtues", member.click(panel.message, "Roll virtues")
    form = yield OTHER, "builder button Type values", member.click(panel.message, "Type values")
    panel = yield OTHER, "builder form", member.submit(form, {"skills": f"{table.pick(TALENTS)} +3"})
    form = yield OTHER, "builder button Name and race", member.click(panel.message, "Name and race")
    panel = yield OTHER, "builder form, name and race", member.submit(form, {})
    talent = table.pick(panel.message.selects[-1]["options"])["value"]
    panel = yield OTHER, "builder menu", member.select(panel.message, -1, talent)
    yield OTHER, "builder button Create", member.click(panel.message, "Create")
    for each in (member.name, name):
        await member.slash("character delete", character=each)


async def files(table):
    member, gm = table.member(23, channel=5), table.member(0, channel=5, manage=True)
    await table.create_hero(member)
    yield FILE, "/character export, CSV", member.slash("character export", format="csv")
    exported = yield FILE, "/character export, JSON", member.slash("character export")
    file = File(*exported.files.popitem())
    await member.slash("character delete", character=member.name)
    yield FILE, "/character import", member.slash("character import", file=file)
    await member.slash("character delete", character=member.name)
    page = await member.slash("help")
    form = yield OTHER, "button of /help, to import", member.click(page.message, "Import a file")
    yield FILE, "form of /help, to import", member.submit(form, {"file": file})
    await member.slash("character set", values="Climbing 17")
    question = await member.slash("character import", file=file)
    yield FILE, "button Cancel, of an import", member.click(question.message, "Cancel")
    question = await member.slash("character import", file=file)
    yield FILE, "button Replace, of an import", member.click(question.message, "Replace")
    await member.slash("character delete", character=member.name)
    cyrillic = File("old.csv", "Name,Борис\nBody,3\nMind,4\nSoul,2".encode("cp1251"))
    question = yield FILE, "/character import, a spelling in doubt", gm.slash("character import", file=cyrillic)
    yield FILE, "button of a spelling", gm.click(question.message, "Борис")
    await gm.slash("character delete", character="Борис")
    arrived = await gm.slash("character import", file=File("helden.xml", FILES["helden.xml"]), name="Guest")
    yield OTHER, "button Left out, of an import", gm.click(arrived.message, "Left out")
    await gm.slash("character delete", character="Guest")
    veteran = File("veteran.csv", f",{member.name}\nBody,3\nMind,4\nSoul,2\nBow,3\nExperience,20\n".encode())
    request = await member.slash("character import", file=veteran)
    yield FILE, "button Decline, of an import", gm.click(request.message, "Decline")
    request = await member.slash("character import", file=veteran)
    yield FILE, "button Approve, of an import", gm.click(request.message, "Approve")
    await member.slash("character delete", character=member.name)
