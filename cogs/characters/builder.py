"""Creating a character, and the presses of the guided builder."""

from discord import Interaction
from discord.ext.commands import Cog

from cogs.characters import builder_cards, sheet_cards
from cogs.core.calls import exchange, read, send, write
from cogs.core.presses import filled, picked, pressed
from cogs.ui.cards import Reply, notice
from db.actions import drafts
from db.actions.characters import Viewed
from rules.base.words import msg
from rules.characters.life import life_of
from rules.creation.orders import Order


async def create(interaction: Interaction, order: Order) -> None:
    result = await write(interaction, drafts.create, order)
    if isinstance(result, Viewed):
        await send(interaction, _welcome(result))
    else:
        await send(interaction, builder_cards.panel(*result, warn=bool(order.attributes and order.skills)))


class BuilderButtons(Cog):
    @pressed("build")
    async def choose(self, interaction: Interaction, id: int, key: str) -> None:
        building = await write(interaction, drafts.choose, id, key, picked(interaction))
        await send(interaction, builder_cards.panel(*building, in_place=True))

    @pressed("build-form")
    async def open_form(self, interaction: Interaction, id: int) -> None:
        await exchange(interaction).open_form(builder_cards.values_form(id, await read(interaction, drafts.get, id)))

    @pressed("build-typed")
    async def take_form(self, interaction: Interaction, id: int) -> None:
        fields = filled(interaction)
        building = await write(
            interaction, drafts.type_values, id, fields.get("attributes", ""), fields.get("skills", "")
        )
        await send(interaction, builder_cards.panel(*building, in_place=True))

    @pressed("build-finish")
    async def finish(self, interaction: Interaction, id: int) -> None:
        created = await write(interaction, drafts.finish, id)
        ready = notice(msg("{character} is ready", character=created.character.name), private=True, in_place=True)
        await send(interaction, ready, _welcome(created))


def _welcome(created: Viewed) -> Reply:
    if life_of(created.character).down:
        next_step = msg("That is too little life. Add skills, or a Max life, with /character set character:{character}")
    else:
        next_step = msg("Ready to play: roll with /check.")
    return sheet_cards.announced(*created, below=next_step.given(character=created.character.name))
