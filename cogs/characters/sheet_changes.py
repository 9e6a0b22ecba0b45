"""The one way that commands change a sheet and tell of it."""

from discord import Interaction

from cogs.characters import sheet_cards as sheets
from cogs.core.calls import send, write
from cogs.encounters import scenes
from cogs.ui.cards import Reply
from db.actions import characters
from db.actions.characters import Changed, Rule


async def change(interaction: Interaction, title: str, character: str | None, rule: Rule) -> None:
    changed = await write(interaction, characters.change, character, rule)
    await announce(interaction, changed, sheets.changes(title, changed.new, changed.differences))


async def announce(interaction: Interaction, changed: Changed, reply: Reply) -> None:
    await (scenes.around(interaction, changed.scene, reply) if changed.scene else send(interaction, reply))
