"""A server on the loopback Discord, with the bot's process and its database file."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager

from tests.support.heroes import archer


async def until(condition, seconds=30):
    """Waits for what must happen in the end. The limit only keeps a failure from hanging."""
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.01)


def refused(answer):
    return answer.text.startswith("⚠️") and answer.private


def accepted(answers):
    return [answer for answer in answers if not refused(answer)]


class Stage:
    def __init__(self, discord, database):
        self.discord, self.database, self.faults = discord, database, discord.faults
        self.gm, self.ann, self.bo = discord.member("gm", manage=True), discord.member("ann"), discord.member("bo")
        self.bots = []

    @property
    def bot(self):
        return self.bots[-1]

    async def start(self, **options):
        self.bots.append(await self.discord.start_bot(database=self.database, **options))

    async def crash_and_restart(self):
        await self.bot.kill()
        await self.start()

    async def fight(self):
        """Round 1, with Alrik (Ann's, 60 life) to act, then Bea (Bo's), then a Goblin with 100 life."""
        await archer(self.ann.slash)
        await archer(self.bo.slash, "Bea")
        await self.gm.slash("encounter start")
        await self.ann.slash("encounter join", initiative=20)
        await self.bo.slash("encounter join", initiative=15)
        await self.gm.slash("encounter add", name="Goblin", life=100, initiative=5)
        await self.gm.slash("encounter next")
        await until(lambda: "▶ **Alrik**" in self.tracker.text)

    def hit(self, amount=1, target="Alrik"):
        return self.gm.slash("damage", amount=str(amount), target=target)

    def damage(self, name="Alrik"):
        return self.value("SELECT damage FROM characters WHERE name = ?", name)

    @property
    def trackers(self):
        """Those in the channel that have their buttons, oldest first."""
        return [m for m in self.discord.messages(self.ann) if any(b["label"] == "Next turn" for b in m.buttons)]

    @property
    def tracker(self):
        return self.trackers[-1]

    async def tracker_shows(self, text):
        """It must get there, and no straggling edit may take it back."""

        def shown():
            return self.trackers and text in self.tracker.text

        await until(shown, 10)
        await self.discord.quiet()
        await until(shown, 10)

    @property
    def public(self):
        """What a bystander sees in the channel."""
        return [message.text for message in self.discord.messages(self.discord.member("bystander"))]

    def requests(self, route):
        return [request for request in self.discord.requests if request.route == route]

    def sql(self, statement, *parameters):
        with closing(sqlite3.connect(self.database)) as connection, connection:
            return connection.execute(statement, parameters).fetchall()

    def value(self, statement, *parameters):
        return self.sql(statement, *parameters)[0][0]

    @contextmanager
    def locked(self):
        """To the bot this is another process's lock. Held briefly, it stands for a slow disk."""
        with closing(sqlite3.connect(self.database, isolation_level=None)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield

    async def slowly(self, *actions):
        """Holds every write up until the bot has deferred each action. No placeholder may be left behind."""
        earlier = len(self.discord.answers)
        with self.locked():
            running = asyncio.gather(*actions)
            await until(lambda: running.done() or self._deferred(earlier) == len(actions))
        answers = await running
        await until(lambda: not any(m and (m.loading or m.text == "…") for m in self.discord.store.by_id.values()), 10)
        return answers

    def _deferred(self, earlier):
        return sum(answer.deferred for answer in list(self.discord.answers.values())[earlier:])
