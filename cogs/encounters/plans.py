"""Showing plans and forecasts, and the buttons under them."""

from discord import Interaction
from discord.ext.commands import Cog
from msgspec.structs import replace

from cogs.core.calls import read, send, write
from cogs.core.presses import pressed
from cogs.encounters import plan_cards, telling
from cogs.encounters.forecaster import Forecaster
from db.actions import plans
from db.actions.plans import Planned
from rules.base.errors import Refusal
from rules.base.words import Text, msg


async def show(interaction: Interaction, planned: Planned, forecaster: Forecaster, tip: Text | None = None) -> None:
    setup = planned.setup
    outlook = setup.text if isinstance(setup, Refusal) else await forecaster.forecast(setup)
    await send(interaction, replace(plan_cards.plan(planned, outlook), content=tip))


async def list_all(interaction: Interaction, page: int | None) -> None:
    await send(interaction, plan_cards.listed(*await read(interaction, plans.listed), page))


class PlanButtons(Cog):
    def __init__(self, forecaster: Forecaster) -> None:
        self._forecaster = forecaster

    @pressed("help-fight")
    async def lead_to_a_first_fight(self, interaction: Interaction) -> None:
        first = await write(interaction, plans.first_fight)
        if isinstance(first, Planned):
            tip = msg("Here is a small fight. For others, /encounter plan suggests foes from a rat to a dragon.")
            await show(interaction, first, self._forecaster, tip)
        else:
            await telling.post_tracker(interaction, first)

    @pressed("plan-start")
    async def start(self, interaction: Interaction, plan: int) -> None:
        await telling.post_tracker(interaction, await write(interaction, plans.start, plan))

    @pressed("plan-delete")
    async def delete(self, interaction: Interaction, plan: int) -> None:
        await send(interaction, plan_cards.deleted(await write(interaction, plans.delete, plan)))

    @pressed("plans")
    async def turn_page(self, interaction: Interaction, page: int) -> None:
        await list_all(interaction, page)

    @pressed("forecast")
    async def forecast(self, interaction: Interaction, fight: int) -> None:
        setup = await read(interaction, plans.setup_of_fight, fight)
        await send(interaction, plan_cards.forecast(await self._forecaster.forecast(setup)))
