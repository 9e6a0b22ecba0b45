"""The steps in docs/architecture.md are all that a new game takes."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
EVENING = """
async def test_an_evening(table):
    for player, name in ((table.ann, "Ada"), (table.bo, "Bea")):
        await player("character create", name=name, system="coin", attributes="1", skills="Fight 1")
    table.dice.script(2)
    check = await table.ann("check", skill="fight")
    assert "Success · total 4 against 3" in check and "Chance 100.0%" in check
    table.dice.script(1, 2)
    assert "Bea wins" in await table.bo.press(await table.ann("contest", skill="Fight", against="Bea"), "Roll")
    await table.ann("weapon set", name="Stick", damage="1d6+Luck")
    await table.gm("encounter start")
    await table.ann("encounter join")
    await table.gm("encounter add", name="Rat", life=5, initiative=0)
    await table.gm("encounter next")
    table.dice.script(2, 2, 4)
    attack = await table.ann.pick(table.tracker, "Ada attacks", "Rat")
    assert "Ada deals 5 damage" in attack and "Rat · Unconscious" in attack
    await table.restart()
    assert "Ada · Fight" in await table.ann("history")
    elf = await table.gm("character create", name="Cy", system="coin", attributes="1", race="Elf: Luck +1")
    assert "Elf (Luck +1)" in elf and "Luck 2" in elf
"""


def test_the_documented_steps_add_a_game(tmp_path):
    for folder in ("cogs", "db", "rules", "tests/support"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for file in ("bot.py", "pyproject.toml", "tests/__init__.py", "tests/conftest.py"):
        shutil.copy(ROOT / file, tmp_path / file)
    steps = (ROOT / "docs/architecture.md").read_text(encoding="utf-8").partition("## Adding a game")[2]
    (tmp_path / "rules/games/coin.py").write_text(re.search(r"```python\n(.*?)```", steps, re.S)[1])
    registry = tmp_path / "rules/games/registry.py"
    listed = re.sub(
        r"_GAMES = \((.*)\)", r"from rules.games.coin import Coin\n_GAMES = (\1, Coin())", registry.read_text()
    )
    registry.write_text(listed)
    (tmp_path / "tests/test_coin.py").write_text(EVENING, encoding="utf-8")

    run = subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, capture_output=True, text=True)
    assert "1 passed" in run.stdout and run.returncode == 0, run.stdout
