import logging

import pytest
from hypothesis import settings

from tests.support.table import open_table

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
async def table(tmp_path, caplog):
    async with open_table(tmp_path / "threefold.db") as opened:
        yield opened
    bugs = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR and record.exc_info]
    assert not bugs, "the bot logged a bug"


@pytest.fixture(autouse=True)
def short_forecasts(monkeypatch):
    """A fixed number of fights, however fast the machine is."""
    monkeypatch.setattr("cogs.encounters.forecaster.MOST_FIGHTS", 20)
    monkeypatch.setattr("cogs.encounters.forecaster.SECONDS", 60)
    monkeypatch.setattr("cogs.encounters.forecaster.PROCESSES", 1)
