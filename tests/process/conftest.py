import pytest

from tests.process.stage import Stage
from tests.support.loopback import Loopback


@pytest.fixture(autouse=True)
def compile_once(monkeypatch, tmp_path_factory):
    """The bot starts over a hundred times, and where bytecode is turned off would be compiled for each."""
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path_factory.getbasetemp() / "bytecode"))


@pytest.fixture
async def idle(tmp_path):
    """A server whose bot has not been started."""
    async with Loopback() as discord:
        stage = Stage(discord, tmp_path / "threefold.db")
        yield stage
        outputs = [bot.output for bot in stage.bots]
    print(*outputs, sep="\n")  # pytest shows it when the test has failed.
    assert not any("Traceback" in output for output in outputs), "the bot logged a bug"


@pytest.fixture
async def stage(idle):
    await idle.start()
    return idle
