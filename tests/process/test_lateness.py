"""How late an interaction seems on a host whose clock runs fast or slow."""

from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from cogs.core import lateness
from cogs.core.exchange import PATIENCE_SECONDS

HOUR, WEEK = 3600, 7 * 24 * 3600


@pytest.fixture
def host(monkeypatch):
    host = SimpleNamespace(lateness=lateness.Lateness(), fast_by=20e-6, now=0)
    monkeypatch.setattr(lateness, "time", SimpleNamespace(monotonic=lambda: host.now))
    return host


def arrives(host, sent, delay=0.05):
    """How late it seems. Discord takes an answer for three seconds."""
    host.now = (sent + delay) * (1 + host.fast_by)
    interaction = SimpleNamespace(created_at=datetime.fromtimestamp(1_800_000_000 + sent, UTC), guild=None)
    late = host.lateness.of(interaction)
    if late >= PATIENCE_SECONDS and delay < 3:
        host.lateness.was_in_time(interaction)
    return late


@pytest.mark.parametrize("fast_by", [20e-6, -20e-6, 200e-6])
def test_drift_does_not_add_up_in_daily_play(host, fast_by):
    host.fast_by = fast_by
    assert max(arrives(host, sent) for sent in range(0, WEEK, 600)) < 0.15
    assert arrives(host, WEEK, delay=10) == pytest.approx(10, abs=0.2)


@pytest.mark.parametrize("pause", [10 * HOUR, WEEK])
def test_after_a_pause_only_the_first_interaction_seems_late(host, pause):
    arrives(host, 0)
    assert arrives(host, pause) == pytest.approx(pause * host.fast_by, abs=0.01)
    assert arrives(host, pause + 5) < 0.01


def test_a_pause_excuses_no_late_interaction(host):
    host.fast_by = 0
    arrives(host, 0)
    assert [round(arrives(host, WEEK + second, delay=4)) for second in range(3)] == [4, 4, 4]


def test_a_gateway_that_falls_behind_does_not_become_the_measure(host):
    delays = [arrives(host, second, delay=0.05 + second / 100) for second in range(600)]
    assert delays[-1] > 4
