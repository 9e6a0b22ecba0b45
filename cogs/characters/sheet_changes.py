"""The one way that commands change a sheet and tell of it."""

from discord import Interaction

from cogs.characters import facts
from cogs.core.calls import send, write
from cogs.encounters import telling
from cogs.ui.cards import Reply
from db.actions import characters
from db.actions.characters import Changed, Rule
from rules.base.words import Text


async def change(interaction: Interaction, title: Text, character: str | None, rule: Rule) -> None:
    changed = await write(interaction, characters.change, character, rule)
    await announce(interaction, changed, facts.changes(title, changed.old, changed.new, changed.differences))


async def announce(interaction: Interaction, changed: Changed, reply: Reply) -> None:
    if changed.scene:
        await telling.around(interaction, changed.scene, reply)
    else:
        await send(interaction, reply)
