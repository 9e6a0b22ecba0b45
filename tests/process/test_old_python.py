"""A Python that is too old is named as the cause, and leaves nothing broken behind."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot import BAD_SETTING

ROOT = Path(__file__).parents[2]
needs_make = pytest.mark.skipif(not shutil.which("make"), reason="needs make")


@pytest.fixture
def old_python(tmp_path):
    """This Python, which says that it is 3.10."""
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.version_info = (3, 10, 0, 'final', 0)")
    script = tmp_path / "python3.10"
    script.write_text(f'#!/bin/sh\nPYTHONPATH="{tmp_path}" exec "{sys.executable}" "$@"\n')
    script.chmod(0o755)
    return script


@pytest.fixture
def clone(tmp_path):
    """The real Makefile, with nothing to download and a bot that only says where it runs."""
    folder = tmp_path / "clone"
    folder.mkdir()
    shutil.copy(ROOT / "Makefile", folder)
    (folder / "requirements.txt").write_text("pip")
    (folder / "bot.py").write_text("import sys; print('Running on', sys.version_info[:2])")
    return folder


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, env={**os.environ, "PIP_NO_INDEX": "1"})


def test_the_bot_names_the_version_that_it_needs(old_python, tmp_path):
    done = run(old_python, ROOT / "bot.py", "--help", cwd=tmp_path)
    assert done.returncode == BAD_SETTING and "needs Python 3.11" in done.stderr


@needs_make
def test_make_installs_nothing_and_says_how_to_name_another(old_python, clone):
    done = run("make", "run", f"PYTHON={old_python}", cwd=clone)
    assert done.returncode and "needs Python 3.11" in done.stderr and "PYTHON=" in done.stderr
    assert not (clone / ".venv").exists()


@needs_make
def test_make_replaces_an_environment_that_is_too_old(old_python, clone):
    (clone / ".venv" / "bin").mkdir(parents=True)
    shutil.copy(old_python, clone / ".venv" / "bin" / "python")
    (clone / ".venv" / ".runtime").touch()
    done = run("make", "run", f"PYTHON={sys.executable}", cwd=clone)
    assert f"Running on {sys.version_info[:2]}" in done.stdout, done.stderr
