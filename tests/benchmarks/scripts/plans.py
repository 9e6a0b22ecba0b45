"""Preparing a fight. A forecast's own process is not among the bot's CPU; `forecasts.py` measures that."""

from . import FILE, OTHER, SUGGESTION
from .fights import champions


async def plans(table):
    gm, _ = await champions(table)
    if table.first_time(plans):
        # There is no party in this channel, so these need no forecast.
        for _ in range(21):
            await table.member(0, channel=7, manage=True).slash("encounter plan", name=table.new_name(), foes="Rat")
    name = table.new_name()
    yield SUGGESTION, "autocomplete foes", gm.autocomplete("encounter plan", "foes", "Wolf 2, Go")
    card = yield FILE, "/encounter plan, 7 foes", gm.slash("encounter plan", name=name, foes="Goblin 6, Ogre")
    yield SUGGESTION, "autocomplete plan", gm.autocomplete("encounter start", "name", name[:2])
    listed = yield OTHER, "/encounter plan, the list", gm.slash("encounter plan")
    yield OTHER, "plan button Next", gm.click(listed.message, "Next")
    yield FILE, "plan button Start, 11 combatants", gm.click(card.message, "Start")
    await gm.slash("heal", amount="full", target="party")
    shown = await gm.slash("encounter show")
    await table.stage.quiet(0.05)
    yield FILE, "encounter button Forecast", gm.click(shown.followups[-1], "Forecast")
    await gm.slash("encounter end")
    yield OTHER, "plan button Delete", gm.click(card.message, "Delete")
    yield FILE, "button of /help, to a first fight", gm.click((await gm.slash("help")).message, "Start a first fight")
