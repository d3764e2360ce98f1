import pytest

from rumpus.server.stone_age_compat import socket_io
from tests.games.stone_age.valley import Loaded
from tests.stone_age_compat.cave import Cave


@pytest.fixture
def chance(monkeypatch):
    """Every room in this process draws from it."""
    loaded = Loaded()
    monkeypatch.setattr("rumpus.rooms.room.SystemRandom", lambda: loaded)
    return loaded


@pytest.fixture
def cave(request, tmp_path, chance, monkeypatch, caplog):
    """Parametrize it indirectly with the server's settings."""
    monkeypatch.setattr(socket_io, "PING_SECONDS", 10**6)  # Or skipped time would close sockets.
    running = Cave(tmp_path, chance, **getattr(request, "param", {}))
    yield running
    running.close()
    assert not [record.exc_text for record in caplog.get_records("call") if record.exc_info]
