"""Fetching the public files. A file that is already there, and sound, is not fetched again."""

import csv
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import pooch
import requests

from rumpus.bake.errors import BadFile, BakeError

SOURCES = Path(__file__).with_name("sources.csv")
RETRIES = 2
PATIENCE = 20
"""Seconds of silence before an attempt is given up."""


class Source(NamedTuple):
    path: str
    url: str
    sha256: str | None


def list_sources(mirror: str | None = None) -> list[Source]:
    """A mirror is the address of a folder with the same layout."""
    with SOURCES.open(encoding="utf-8", newline="") as file:
        return [
            Source(
                row["path"],
                f"{mirror.rstrip('/')}/{row['path']}" if mirror else row["url"],
                row["sha256"] or None,
            )
            for row in csv.DictReader(file)
        ]


def download(sources: Sequence[Source], cache: Path, progress: Callable[[int, int], None]) -> None:
    """Raises `BakeError`. No file is left half written."""
    pooch.get_logger().setLevel(logging.ERROR)
    files = pooch.Pooch(
        cache,
        base_url="",
        registry={source.path: source.sha256 for source in sources},
        urls={source.path: source.url for source in sources},
        retry_if_failed=RETRIES,
    )
    for done, source in enumerate(sources):
        progress(done, len(sources))
        folder = (cache / source.path).parent
        created = [each for each in (folder, *folder.parents) if not each.exists()]
        try:
            files.fetch(source.path, downloader=pooch.HTTPDownloader(timeout=PATIENCE))
        except (OSError, ValueError) as error:
            for each in created:
                with suppress(OSError):
                    each.rmdir()
            raise _explained(source, cache, error) from error
    progress(len(sources), len(sources))


def _explained(source: Source, cache: Path, error: Exception) -> BakeError:
    host = urlsplit(source.url).netloc
    if isinstance(error, requests.ConnectionError | requests.Timeout):
        return BakeError(f"Cannot reach {host}. Check the network and try again.")
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return BadFile(source.path, f"was refused by {host}: HTTP {error.response.status_code}.")
    if isinstance(error, requests.RequestException):
        return BadFile(source.path, f"could not be downloaded: {error}")
    if isinstance(error, OSError):
        return BakeError(f"Cannot write to {cache}: {error.strerror or error}.")
    return BadFile(source.path, f"arrived from {host} with the wrong checksum.")
