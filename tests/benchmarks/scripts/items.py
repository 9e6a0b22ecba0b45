"""Items, on a sheet that has one and on a sheet that has as many as it holds."""

from rules.base import limits

from . import OTHER, ROLL, SUGGESTION


async def carrying(table):
    gm = table.member(0, channel=8, manage=True)
    if table.first_time(carrying):
        table.carriers = [table.member(seat, channel=8) for seat in (80, 81)]
        for member in table.carriers:
            await member.slash("character create", name=member.name, system="bms", template="Ranger")
        for _ in range(limits.ITEMS_PER_SHEET - 1):
            await table.carriers[1].slash("item add", name=table.new_name(), amount=str(table.between(1, 50)))
    light, laden = table.carriers
    yield OTHER, "/item add, shared", gm.slash("item add", name="Gold", amount="101", share=True)
    loads = (light, laden, "1 item"), (laden, light, f"{limits.ITEMS_PER_SHEET} items")
    for member, _, load in loads:
        yield ROLL, f"/check, {load}", [member.slash("check", skill="Bow") for _ in range(5)]
    for member, other, load in loads:
        yield OTHER, f"/item add, {load}", member.slash("item add", name="Gold", amount="2d6")
        yield SUGGESTION, f"autocomplete, {load}", member.autocomplete("item give", "name", "go")
        yield OTHER, f"/item give, {load}", member.slash("item give", name="Gold", to=other.name, amount="5")
        yield OTHER, f"/item remove, {load}", member.slash("item remove", name="Gold", amount="5")
        listed = yield OTHER, f"/item list, {load}", member.slash("item list")
    yield OTHER, "item list button Next", laden.click(listed.message, "Next")
