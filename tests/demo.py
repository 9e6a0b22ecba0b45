"""`make demo`: the real bot in a browser, with no token. Nothing is kept when it stops."""

import argparse
import asyncio
import tempfile
from contextlib import asynccontextmanager, suppress
from itertools import count
from pathlib import Path

import discord
from simcord.preview._markdown import _FIELD_POLICIES

from rules.base.randomness import system_dice
from tests.support.limits import STRING_SELECT, walk_components
from tests.support.table import open_table

VIRTUES = "CO 12, WI 10, IN 13, CH 11, DE 12, AG 13, ST 10"


@asynccontextmanager
async def demo(folder, locale="en-US"):
    """Round 1 of a Body/Mind/Soul fight, and a plan for the next.

    Each player also has an Arkania hero, and no name is one of the examples'.
    """
    async with open_table(Path(folder) / "demo.db", system_dice) as table:
        table.env.backend.bot_user.name = "Threefold"
        table.speak(members=locale, server=locale)
        clear_menus_on_edit(table)
        await _begin_the_fight(table)
        async with preview_of(table, locale) as preview:
            yield table, preview


def preview_of(table, locale="en-US"):
    # Discord draws the mention of a command or a member in an embed's text. The preview would show its raw id.
    _FIELD_POLICIES["embed_description"] |= {"commands": True, "mentions": True}
    viewers = [player.actor for player in (table.ann, table.bo, table.gm)]
    return table.env.preview(table.channel, viewers=viewers, layout="channel", locale=locale)


def clear_menus_on_edit(table):
    """The preview keeps ticks by a menu's number, or else by its place. So each edit gives it a new number."""
    backend, numbers = table.env.backend, count(1000)
    edit = backend.edit_message

    def edit_with_new_numbers(channel_id, message_id, fields):
        message = edit(channel_id, message_id, fields)
        for control in walk_components(message.components):
            if control["type"] == STRING_SELECT:
                control["id"] = next(numbers)
        return message

    backend.edit_message = edit_with_new_numbers


async def _begin_the_fight(table):
    backstage = table.guild.create_text_channel("backstage")
    gm = table.gm.at(backstage)
    for player, hero, hero_type, name, template in (
        (table.ann, "Fenwick", "Thief", "Yara", "Ranger"),
        (table.bo, "Layariel", "Elf", "Torben", "Soldier"),
    ):
        create = player.at(backstage)
        await create("character create", name=hero, system="arkania", template=hero_type, attributes=VIRTUES)
        await create("character create", name=name, system="bms", template=template)
        await player("party join")
    await gm("character set", character="Yara", values="Fire Arrow 2")
    await gm("character set", character="Torben", values="Iron Guard 1, Armour 2")
    await gm("counter set", character="Yara", name="Quiver", max=20, rest=False)
    await gm("weapon set", character="Yara", name="Longbow", ammunition="Quiver")
    await gm("encounter plan", name="Wolves at dusk", foes="Wolf 2", hidden="Goblin")
    await table.gm("encounter start", name="The old bridge")
    await table.ann("encounter join", initiative=14)
    await table.bo("encounter join", initiative=9)
    await table.gm("encounter add", name="Goblin", count=2, life=12, damage="1d6+1", initiative=7)
    await table.gm("encounter next")


async def main(locale):
    with tempfile.TemporaryDirectory() as folder:
        async with demo(folder, locale) as (_, preview):
            print(f"Threefold is playing at {preview.url}", flush=True)
            print("It is ann's turn: pick a goblin in the tracker's menu, or type /help.", flush=True)
            print("As gm, /encounter plan name:Wolves at dusk shows the next fight and its chances.", flush=True)
            print("Switch between ann, bo and gm as the viewer. Ctrl+C stops it.", flush=True)
            await preview.wait_closed()


def read_options():
    parser = argparse.ArgumentParser(prog="python -m tests.demo", description=__doc__)
    locales = [locale.value for locale in discord.Locale]
    parser.add_argument(
        "--locale", default="en-US", choices=locales, metavar="CODE", help="Discord's language, like de"
    )
    return parser.parse_args()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        asyncio.run(main(read_options().locale))
