"""The installed `threefold`, away from the checkout.

These tests need a package index, once, for the build backend. The bot's dependencies are borrowed from the
environment that runs the tests. Without an index: pytest --deselect tests/process/test_installing.py
"""

import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest

from tests.support.heroes import archer

ROOT = Path(__file__).parents[2]
PACKAGES = ("cogs", "db", "rules")
FILES = ("bot.py", "pyproject.toml", "requirements.txt", "README.md", "LICENSE")


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pip(*arguments, cwd):
    return run(sys.executable, "-m", "pip", "--disable-pip-version-check", *arguments, cwd=cwd)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A repository of the files as they are now, so that nothing is built inside the checkout."""
    folder = tmp_path_factory.mktemp("source")
    for name in PACKAGES:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in (*FILES, ".gitignore"):
        shutil.copy(ROOT / name, folder)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for step in (("init",), ("add", "."), ("commit", "-m", "Snapshot")):
        run(*git, *step, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def backend(tmp_path_factory):
    folder = tmp_path_factory.mktemp("backend")
    requires = tomllib.loads((ROOT / "pyproject.toml").read_text())["build-system"]["requires"]
    pip("install", "--no-compile", "--target", folder, *requires, cwd=folder)
    return folder


@pytest.mark.parametrize("route", ["wheel", "git"])
async def test_the_installed_script_plays(idle, source, backend, tmp_path, route):
    home = tmp_path / "environment"
    venv.create(home, symlinks=sys.platform != "win32")
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    python, site = Path(paths["scripts"], "python"), Path(paths["purelib"])
    # A folder named in a .pth file brings no .pth files of its own, so an editable checkout stays out of reach.
    (site / "borrowed.pth").write_text(f"{backend}\n{sysconfig.get_path('purelib')}\n")
    offline = ("--no-deps", "--no-index", "--no-build-isolation")
    target = f"git+{source.as_uri()}"
    if route == "wheel":
        run(python, "-m", "pip", "wheel", *offline, source, cwd=tmp_path)
        (target,) = tmp_path.glob("threefold_bot-*.whl")
    run(python, "-m", "pip", "install", *offline, "--ignore-installed", "--no-compile", target, cwd=tmp_path)

    def contents(root):
        return {file.relative_to(root) for name in PACKAGES for file in (root / name).rglob("*.*")}

    assert contents(site) == contents(source)
    await idle.start(python=python, target=python.with_name("threefold"), env={"PYTHONPATH": None})
    await archer(idle.ann.slash)
    assert "total 22 against 6" in (await idle.ann.slash("check", skill="Bow", thrown="3 4 4")).text
    assert "Warrior" in (await idle.bo.autocomplete("character create", "template", "War", system="arkania")).text
    assert "Perception" in (await idle.ann.slash("check", skill="Wahrnehmung")).text
    await idle.ann.slash("weapon set", name="Longbow", skill="Bow", damage="1d6")
    assert "The party wins" in (await idle.gm.slash("encounter plan", foes="Rat")).text
    assert await idle.bot.terminate(5) == 0
