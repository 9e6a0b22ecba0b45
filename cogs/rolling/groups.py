"""/group, and the buttons of its board."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, suppress

from discord import Interaction
from discord.ext.commands import GroupCog

from cogs.core.calls import Action, exchange, read, send, write
from cogs.core.commands import command
from cogs.core.exchange import Exchange
from cogs.core.live_messages import LiveMessage
from cogs.core.options import KNOWN, Option, stored
from cogs.core.posts import Post
from cogs.core.presses import pressed
from cogs.rolling import roll_cards
from cogs.rolling.group_cards import blind_roll_complete, board, first_board
from db.actions import groups, suggestions
from db.actions.groups import Gathered
from rules.base.errors import Refusal
from rules.checks.groups import Mode
from rules.games.interface.tests import Request


class Groups(GroupCog, name="group", description="One roll for the whole party"):
    @command(
        "skill:Sneaking against:Guard their_skill:Sensitivity",
        skill=Option("What everyone tests", stored(suggestions.party_skills)),
        mode="open: all press. GM: blind (only you see), now (at once), secret (at once, only you know)",
        against=Option("GM: an NPC who rolls once, to compare each hero with", KNOWN),
        goal="3d20 games: a cumulative check, with the points or quality to reach; in DSA5, 10 unless given",
        tries="How many tries a cumulative check has, such as 5, 7 or 10",
    )
    async def check(
        self,
        interaction: Interaction,
        skill: str,
        modifier: int = 0,
        difficulty: str | None = None,
        mode: Mode = "open",
        against: str | None = None,
        their_skill: str = "",
        their_modifier: int = 0,
        goal: int | None = None,
        tries: int | None = None,
    ) -> None:
        """Everyone tests one skill, and one message ranks them"""
        request, theirs = Request(skill, modifier, difficulty), Request(their_skill, their_modifier)
        opened = await write(interaction, groups.open_check, request, mode, against, theirs, goal, tries)
        id, group = opened.id, opened.group
        if mode == "secret":
            await send(interaction, board(id, group, for_gm=True))
        elif mode == "blind" and against:
            # A public first answer shows the options typed, and a blind roll's opponent is the GM's secret.
            await send(interaction, board(id, group, for_gm=True))
            await _post(interaction, opened)
        else:
            await _post(interaction, opened)
            await send(interaction, roll_cards.gm_copy(group.against) if group.against else None)

    @command("dice:1d20", dice="The dice that everyone rolls")
    async def roll(self, interaction: Interaction, dice: str) -> None:
        """Everyone rolls the same dice, and one message ranks them"""
        await _post(interaction, await write(interaction, groups.open_roll, dice))

    @pressed("group-roll")
    async def press_roll(self, interaction: Interaction, id: int) -> None:
        await _change(interaction, id, groups.roll)

    @pressed("group-rest")
    async def roll_the_rest(self, interaction: Interaction, id: int) -> None:
        await _change(interaction, id, groups.roll_the_rest, tell_gm=True)

    @pressed("group-close")
    async def close(self, interaction: Interaction, id: int) -> None:
        await _change(interaction, id, groups.close, tell_gm=True)

    @pressed("group-results")
    async def results(self, interaction: Interaction, id: int) -> None:
        await send(interaction, board(id, (await read(interaction, groups.results, id)).group, for_gm=True))


async def follow_party(interaction: Interaction) -> None:
    """Brings this channel's open boards up to date after someone has joined or left its party."""
    current = exchange(interaction)
    for id, post in list(current.memory.group_boards.items()):
        if post.channel == interaction.channel_id:
            with suppress(Refusal):  # The group roll has expired.
                gathered = await write(interaction, groups.follow_party, id)
                async with _changing(current, gathered, [post], painted=False):
                    _remember(current, gathered, post)
                await _tell_opener(interaction, gathered)


async def _post(interaction: Interaction, gathered: Gathered) -> None:
    current = exchange(interaction)
    _remember(current, gathered, await current.send(first_board(gathered.id, gathered.group)))


async def _change(interaction: Interaction, id: int, action: Action[[int], Gathered], *, tell_gm: bool = False) -> None:
    with exchange(interaction).memory.showing(("group", id)) as shown:
        try:
            gathered = await write(interaction, action, id)
        except Refusal:
            if shown is False:  # The press is repeated because Discord never showed what the first one did.
                await _repaint(interaction, await read(interaction, groups.current, id))
            raise
        await _repaint(interaction, gathered)
    if tell_gm and gathered.gm and gathered.group.mode == "blind":
        await send(interaction, board(id, gathered.group, for_gm=True))
    if not (tell_gm and interaction.user.id == gathered.group.opener):
        await _tell_opener(interaction, gathered)


async def _repaint(interaction: Interaction, gathered: Gathered) -> None:
    current = exchange(interaction)
    posts = [current.memory.group_boards.get(gathered.id)]
    async with _changing(current, gathered, posts, painted=True):
        post = await current.send(board(gathered.id, gathered.group, in_place=True))
        _remember(current, gathered, post)
        posts.append(post)


def _changing(
    current: Exchange, gathered: Gathered, posts: Sequence[Post | None], *, painted: bool
) -> AbstractAsyncContextManager[LiveMessage]:
    """`posts` are the ways to reach the board, of which the last is the freshest."""

    async def repaint() -> None:
        if post := next(filter(None, reversed(posts)), None):
            await current.edit(post, board(gathered.id, gathered.group))

    return current.memory.live_messages.changing(("group", gathered.id), repaint, painted=painted)


def _remember(current: Exchange, gathered: Gathered, post: Post | None) -> None:
    if gathered.group.finished:
        current.memory.group_boards.pop(gathered.id, None)
    elif post:
        current.memory.group_boards[gathered.id] = post


async def _tell_opener(interaction: Interaction, gathered: Gathered) -> None:
    """A blind roll's results wait for whoever called it, and an edit of the board would not notify them."""
    if gathered.just_completed and gathered.group.mode == "blind" and gathered.group.opener:
        await send(interaction, blind_roll_complete(gathered.id, gathered.group))
