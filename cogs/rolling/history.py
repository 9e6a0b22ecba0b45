"""/history, and revealing a secret roll."""

from discord import Interaction
from discord.ext.commands import Cog

from cogs.core.calls import exchange, read, send, write
from cogs.core.commands import command
from cogs.core.options import KNOWN, Option
from cogs.core.presses import pressed
from cogs.rolling import roll_cards
from cogs.ui.cards import Card, Reply
from cogs.ui.controls import pager
from db.actions import history
from rules.base.words import msg

_PAGE = 10


class History(Cog):
    @command("character:Alrik", character=Option("Only this character's rolls", KNOWN))
    async def history(self, interaction: Interaction, character: str | None = None) -> None:
        """This channel's recent rolls"""
        await self._show_history(interaction, character or 0, None)

    @pressed("reveal")
    async def reveal(self, interaction: Interaction, id: int) -> None:
        with exchange(interaction).memory.showing(("reveal", id)) as shown:
            record = await write(interaction, history.reveal, id, again=not shown)
            await send(interaction, roll_cards.revealed(record, interaction.user.id))

    @pressed("history")
    async def _show_history(self, interaction: Interaction, character: str | int, page: int | None) -> None:
        number = max(0, page or 0)
        id, found = await read(interaction, history.recent, character, number * _PAGE, _PAGE + 1)
        lines = [roll_cards.history_line(view) for view in found[:_PAGE]] or [msg("No rolls to show here yet.")]
        card = Card(msg("Recent rolls"), lines, "secret", below=msg("Newest first · page {page}", page=number + 1))
        buttons = pager(number, len(found) > _PAGE, "history", id)
        await send(interaction, Reply(card, [buttons], private=True, in_place=page is not None))
