from contextlib import ExitStack

import httpx
import pytest

from tests.faults.forked import ForkedServer
from tests.server.party import Phone
from tests.serving import PATIENCE


@pytest.fixture
def server(tmp_path):
    with ForkedServer(tmp_path, "--rate-limits", "off") as running:
        yield running
    assert "Traceback" not in running.output


@pytest.fixture
def guest(server):
    """`guest("Ada")` is a new phone at that server."""
    with ExitStack() as closing:
        http = httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False, verify=False)
        closing.enter_context(http)
        yield lambda name: Phone(http, name, closing)
