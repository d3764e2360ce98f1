"""Books in and out of files. A file is known by its content, and read whole or not at all."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, TypeAlias

from rumpus.book.book import Book
from rumpus.book.entries import Batch
from rumpus.book.formats import bgstats, own, sheet, snookerbee
from rumpus.book.formats.text import Hints, parse_json, text_of
from rumpus.core.codec import Json
from rumpus.core.errors import Malformed
from rumpus.core.step import Millis

Format: TypeAlias = Literal["json", "csv", "bgstats"]


def read_file(content: bytes, hints: Hints, utc_offset: Callable[[Millis], int]) -> Batch:
    """Raises `Malformed`. `utc_offset` gives the local minutes east of Greenwich at a time."""
    text = text_of(content, hints.encoding)
    if not text.strip():
        raise Malformed("The file is empty.")
    if not text.lstrip().startswith(("{", "[")) or sheet.has_header(text):
        return sheet.read(text, hints)
    data = parse_json(text)
    if own.recognises(data):
        return own.read(data)
    if bgstats.recognises(data):
        return bgstats.read(data)
    if snookerbee.recognises(data):
        return snookerbee.read(data, utc_offset)
    raise Malformed("This JSON is not an export from Rumpus, BG Stats or SnookerBee.")


def write_file(book: Book, logs: Mapping[str, Sequence[Json]], kind: Format) -> bytes:
    """Only JSON holds `logs`, and only JSON holds what was deleted."""
    if kind == "json":
        return own.write(book, logs).encode()
    if kind == "csv":
        # Without a byte order mark, Excel takes the file for the system's legacy encoding.
        return sheet.write(book.read()).encode("utf-8-sig")
    return bgstats.write(book.read()).encode()
