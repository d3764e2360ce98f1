import pytest

from tests.server.party import Party


@pytest.fixture
def party(tmp_path, caplog):
    with Party(tmp_path) as running:
        yield running
    assert not [record.exc_text for record in caplog.get_records("call") if record.exc_info]
