"""From the bytes of a file to text, and from text to JSON."""

import codecs
import json
from dataclasses import dataclass
from typing import Literal

from rumpus.book.formats.legacy import legacy_encoding
from rumpus.core.codec import Json
from rumpus.core.errors import Malformed

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_NOT_TEXT = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a workbook or an archive. Save the sheet as CSV",
    (b"\x1f\x8b",): "a compressed file. Unpack it first",
    (b"\x89PNG", b"\xff\xd8\xff", b"%PDF-"): "a picture or a PDF. Save the scores as CSV",
    (b"SQLite format 3\0",): "a server's database, not a book. Export the book from that server",
}
_SAMPLE = 400


@dataclass(frozen=True)
class Hints:
    """What settles a file that could be read in two ways."""

    date_order: Literal["dmy", "mdy"] | None = None
    decimal: Literal["point", "comma"] | None = None
    encoding: str | None = None


class Ambiguous(Malformed):
    """`field` is the hint that would settle it."""

    code = "ambiguous"

    def __str__(self) -> str:
        return self.message


def text_of(content: bytes, encoding: str | None) -> str:
    for marks, kind in _NOT_TEXT.items():
        if content.startswith(marks):
            raise Malformed(f"This is {kind}.")
    encoding = encoding or _encoding_of(content)
    try:
        return content.decode(encoding).lstrip("\ufeff").rstrip("\x1a")
    except UnicodeError as fault:
        raise _unreadable(content, getattr(fault, "start", 0), encoding) from None
    except (LookupError, ValueError):
        raise Malformed(f"There is no encoding called {encoding}.") from None


def parse_json(text: str) -> Json:
    try:
        return json.loads(text, parse_float=_number)
    except json.JSONDecodeError as fault:
        raise Malformed(f"Line {fault.lineno} is not valid JSON: {fault.msg}.") from None
    except (RecursionError, ValueError):
        raise Malformed("The JSON is nested too deep, or holds too long a number.") from None


def _number(text: str) -> float:
    """Some tools write 61 as 61.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _encoding_of(content: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if content.startswith(mark):
            return encoding
    even, odd = (content[start:_SAMPLE:2].count(0) for start in (0, 1))
    if max(even, odd) > len(content[:_SAMPLE]) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    # Legacy text is next to never valid UTF-8, so one letter that is tells what the file is.
    if content.isascii() or not content.decode(errors="ignore").isascii():
        return "utf-8"
    if legacy := legacy_encoding(content):
        return legacy
    first = next(place for place, byte in enumerate(content) if byte > 0x7F)
    raise _unreadable(content, first, "UTF-8, Windows-1252 or Mac Roman")


def _unreadable(content: bytes, place: int, encoding: str) -> Ambiguous:
    line = len(content[: place + 1].splitlines())
    message = f"Line {line} is not {encoding} text. Name the file's encoding with --encoding."
    return Ambiguous(message, "encoding")
