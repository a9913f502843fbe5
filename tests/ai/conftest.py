import pytest

from schnap31.ai import analysis, master


@pytest.fixture(autouse=True)
def brisk_thinking(monkeypatch):
    """A quarter of the master's work is enough for these positions, and keeps the suite quick."""
    monkeypatch.setattr(master, "WORK", master.WORK // 4)
    monkeypatch.setattr(analysis, "_WORK", analysis._WORK // 4)
