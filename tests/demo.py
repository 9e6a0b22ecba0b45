"""`make demo`: the real bot in a browser, with no token. Nothing is kept when it stops."""

import asyncio
import tempfile
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from rules.base.randomness import system_dice
from tests.support.table import open_table

VIRTUES = "CO 12, WI 10, IN 13, CH 11, DE 12, AG 13, ST 10"


@asynccontextmanager
async def demo(folder):
    """A GM and two players, who each have a character in both games and play the Body/Mind/Soul one."""
    async with open_table(Path(folder) / "demo.db", system_dice) as table:
        table.env.backend.bot_user.name = "Threefold"
        gm, ann, bo = table.gm, table.ann, table.bo
        backstage = table.guild.create_text_channel("backstage")
        for player, hero, hero_type, name, template in (
            (ann, "Alrik", "Thief", "Kira", "Ranger"),
            (bo, "Layariel", "Elf", "Borin", "Soldier"),
        ):
            await player.at(backstage)(
                "character create", name=hero, system="arkania", template=hero_type, attributes=VIRTUES
            )
            await player.at(backstage)("character create", name=name, system="bms", template=template)
            await player("party join")
        await gm.at(backstage)("character set", character="Kira", values="Fire Arrow 2")
        await gm.at(backstage)("character set", character="Borin", values="Iron Guard 1, Armour 2")
        await gm.at(backstage)("character create", name="Guard", system="arkania", npc=True)
        await gm.at(backstage)("character create", name="Goblin", system="bms", npc=True, life=12)
        await ann("check", skill="Sneaking", character="Alrik", modifier=2)
        await bo("check", skill="Athletics", difficulty="hard")
        await ann("help")
        async with table.env.preview(
            table.channel, viewers=[ann.actor, bo.actor, gm.actor], layout="channel"
        ) as preview:
            yield table, preview


async def main():
    with tempfile.TemporaryDirectory() as folder:
        async with demo(folder) as (_, preview):
            print(f"Threefold is playing at {preview.url}", flush=True)
            print("Type / for commands. Switch between ann, bo and gm as the viewer. Ctrl+C stops it.", flush=True)
            await preview.wait_closed()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        asyncio.run(main())
