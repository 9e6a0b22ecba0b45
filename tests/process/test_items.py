"""Gold that changes hands while others reach for it, and while the bot is killed."""

import asyncio
import random
from contextlib import suppress

from tests.process.stage import accepted, until
from tests.support.loopback import Unanswered


def gold(stage):
    return dict(
        stage.sql("SELECT name, coalesce(json_extract(sheet, '$.items.Gold'), 0) FROM characters WHERE NOT npc")
    )


async def test_the_same_gold_is_given_once_and_a_gift_is_undone_once(stage):
    await stage.fight()
    await stage.ann.slash("item add", name="Gold", amount="10")
    gifts = [stage.ann.slash("item give", name="Gold", to="Bea", amount="4") for _ in range(10)]
    assert len(accepted(await asyncio.gather(*gifts))) == 2
    assert gold(stage) == {"Alrik": 2, "Bea": 8}
    await stage.hit(5)
    await stage.tracker_shows("Life 55/60")
    await stage.gm.slash("encounter undo")
    await stage.tracker_shows("Life 60/60")
    tracker = stage.tracker
    assert len(accepted(await asyncio.gather(*(stage.gm.click(tracker, "Undo") for _ in range(10))))) == 1
    assert gold(stage) == {"Alrik": 6, "Bea": 4}


async def test_a_kill_leaves_no_gift_and_no_share_half_made(stage):
    await stage.fight()
    await stage.gm.slash("item add", name="Gold", amount="500", character="party")
    moments, answers = random.Random(0), []

    async def keep(member, command, **options):
        with suppress(Unanswered):
            while True:
                answers.append(await member.slash(command, **options))

    for kill in range(6):
        if kill == 3:
            await stage.gm.slash("encounter end")
        enough = len(answers) + moments.randint(5, 30)
        trade = asyncio.gather(
            *(keep(stage.ann, "item give", name="Gold", to="Bea", amount="1d6") for _ in range(3)),
            *(keep(stage.bo, "item give", name="Gold", to="Alrik", amount="1d6") for _ in range(3)),
            keep(stage.gm, "item add", name="Gold", amount="1001", share=True),
        )
        await until(lambda enough=enough: len(answers) >= enough)
        await stage.bot.kill()
        await trade
        await stage.start()
        assert sum(gold(stage).values()) % 1001 == 1000
    assert accepted(answers) == answers
