"""Weapons, counters, conditions, spells and rest outside a fight: on a bare sheet, and on one at its limits."""

from rules.base import limits

from . import OTHER, SUGGESTION
from .fights import champions

LARGE_PARTY = 25


async def small(table):
    gm, (*_, player, _) = await champions(table)
    for row, action in _steps(table, gm, player):
        yield _target(row), row, action
    asked = await player.slash("weapon set", name="Heirloom")
    yield OTHER, "menu Skill, of a new weapon", player.select(asked.message, "weapon-skill", "Melee")
    await player.slash("weapon remove", name="Heirloom")
    await player.slash("spell set", name="Hunch")
    unknown = await player.slash("cast", skill="Hunch")
    form = yield OTHER, "button What does it do?", player.click(unknown.message, "What does it do?")
    said = yield OTHER, "form What does it do?", player.submit(form, {"healing": "1d6"})
    yield OTHER, "button On myself", player.click(said.message, "On myself")
    await player.slash("spell remove", name="Hunch")
    for number in range(25) if table.first_time(small) else ():
        await gm.slash("conditions define", name=f"Curse {number}", penalty=1)
    yield OTHER, "/conditions define", gm.slash("conditions define", name="Soaked", penalty=1, damage="1d3")
    listed = yield OTHER, "/conditions list", gm.slash("conditions list")
    yield OTHER, "/conditions list, next page", gm.click(listed.message, "Next")
    yield OTHER, "/conditions delete", gm.slash("conditions delete", name="Soaked")
    yield OTHER, "/rest, a party of 4", gm.slash("rest")


async def large(table):
    gm = table.member(0, channel=7, manage=True)
    if table.first_time(large):
        party = [table.member(seat, channel=7) for seat in range(40, 40 + LARGE_PARTY)]
        for member in party:
            await member.slash("character create", name=member.name, system="bms", template="Scholar")
        table.hoarder = party[0]
        await _fill(table, table.hoarder)
    for row, action in _steps(table, gm, table.hoarder):
        yield _target(row), f"{row}, a full sheet", action
    yield OTHER, "/character show, a full sheet", table.hoarder.slash("character show")
    of_all = f"a party of {LARGE_PARTY}"
    yield OTHER, f"/damage, {of_all}", gm.slash("damage", amount="1d6", target="party", armour=True)
    yield OTHER, f"/heal, {of_all}", gm.slash("heal", amount="1", target="party")
    yield OTHER, f"/condition, {of_all}", gm.slash("condition", target="party", name="Soaked", penalty=1)
    await gm.slash("condition", target="party", name="Soaked", rounds=0)
    yield OTHER, f"/rest, {of_all}", gm.slash("rest")


def _steps(table, gm, player):
    weapon, counter, spell = table.new_name(), table.new_name(), table.new_name()
    yield "/counter set", player.slash("counter set", name=counter, max=table.between(20, 40))
    yield "autocomplete counter", player.autocomplete("counter spend", "name", counter[:2])
    yield "/counter spend", player.slash("counter spend", name=counter, amount="1d6")
    yield "/counter add", player.slash("counter add", name=counter, amount="1")
    yield "/spell set", player.slash("spell set", name=spell, cost=f"2 {counter}", damage="2d6", condition="Burning")
    yield "autocomplete spell", player.autocomplete("cast", "skill", spell[:2])
    yield "/cast", player.slash("cast", skill=spell)
    yield "/spell remove", player.slash("spell remove", name=spell)
    yield "/weapon set", player.slash("weapon set", name=weapon, skill="Melee", damage="1d6+Body")
    yield "autocomplete weapon", player.autocomplete("weapon ready", "name", weapon[:2])
    yield "/weapon ready", player.slash("weapon ready", name=weapon)
    yield "/weapon remove", player.slash("weapon remove", name=weapon)
    yield "/condition", gm.slash("condition", target=player.name, name="Weary", penalty=1)
    yield "/condition, removed", gm.slash("condition", target=player.name, name="Weary", rounds=0)
    yield "/rest", player.slash("rest")
    yield "/counter remove", player.slash("counter remove", name=counter)


def _target(row):
    return SUGGESTION if row.startswith("autocomplete") else OTHER


async def _fill(table, player):
    """Leaves room for one more of each. The template brings a weapon."""
    for _ in range(limits.WEAPONS_PER_SHEET - 2):
        await player.slash("weapon set", name=table.new_name(), skill="Melee", damage=f"1d6+{table.between(1, 6)}")
    for _ in range(limits.COUNTERS_PER_SHEET - 1):
        await player.slash("counter set", name=table.new_name(), max=table.between(5, 50))
    for _ in range(limits.SPELLS_PER_SHEET - 2):
        await player.slash("spell set", name=table.new_name(), damage="2d6")
    for _ in range(limits.CONDITIONS - 1):
        await player.slash("condition", target=player.name, name=table.new_name())
