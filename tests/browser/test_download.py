import gzip

import pytest

from rumpus.server.pages import STATIC
from tests.browser.openings import MOST_BYTES, TITLES, guest_download


@pytest.mark.parametrize("title", TITLES)
def test_a_guest_downloads_at_most_80_kb_to_join_and_make_a_move(phones, server, title):
    download = guest_download(phones, server, title)

    (shell,) = STATIC.glob("assets/index-*.js")
    assert len(gzip.compress(shell.read_bytes())) < download.total <= MOST_BYTES, download.files
