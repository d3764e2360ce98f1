"""Books. Each numbers its entries as they arrive, so a reader can ask for all since the last.

Anyone may upload anything to their own book, so nothing public is ever worked out from these
tables: leaderboards read what the rooms saved.
"""

import time
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol, TypeVar

import msgspec
from sqlalchemy import Connection, Row, delete, insert, null, select, update

from rumpus.book.book import Book
from rumpus.book.entries import Batch, Entry, Play, key_of, play_key, supersedes
from rumpus.book.matches import batch_of
from rumpus.core import log
from rumpus.core.codec import Json, decode
from rumpus.core.errors import Malformed, UnreadableData
from rumpus.core.step import Millis
from rumpus.rooms.state import MatchRecord
from rumpus.store.tables import book_entries, books

T = TypeVar("T")

FORMAT = 1
KEYS_AT_ONCE = 500
SERVER_BOOK = "server"

_decode_play = msgspec.json.Decoder(Play).decode


def person_book(person_id: str) -> str:
    return f"person:{person_id}"


def club_book(code: str) -> str:
    return f"club:{code}"


def utc_offset(at: Millis) -> int:
    """This machine's, in minutes."""
    return time.localtime(at // 1000).tm_gmtoff // 60


class _Reader(Protocol):
    def __call__(self, query: Callable[[Connection], T], /) -> Awaitable[T]: ...


@dataclass(frozen=True)
class News:
    batch: Batch
    seq: int
    """Ask from here next time. With an empty batch, the reader has caught up."""


class Books:
    def __init__(
        self, read: _Reader, commit: Callable[[Callable[[Connection], object]], Awaitable[None]]
    ) -> None:
        self._read, self._commit = read, commit

    async def add(self, book: str, batch: Batch) -> int:
        """Merge in a checked batch, all or nothing. Returns how many plays are new."""
        counts: list[int] = []
        await self._commit(lambda db: counts.append(_merge(book, batch, db)))
        return counts[-1]

    async def since(
        self, book: str, seq: int = 0, *, limit: int | None = None, logs: bool = False
    ) -> News:
        return await self._read(partial(_read_since, book, seq, limit, logs))

    async def catch_up(self, book_id: str, book: Book, seq: int) -> int:
        """Bring a book in memory up to date from `seq`, and return the seq that it has reached."""
        news = await self.since(book_id, seq)
        book.add(news.batch.entries)
        return news.seq

    async def log(self, book: str, play_id: str) -> list[Json] | None:
        query = select(book_entries.c.log).filter_by(book=book, key=play_key(play_id))
        text = await self._read(lambda db: db.scalar(query))
        return None if text is None else _parse_log(text)

    async def erase(self, book: str) -> None:
        """Its count of entries stays, so that no number is ever given twice."""
        await self._commit(lambda db: db.execute(delete(book_entries).filter_by(book=book)))


def keep_match(code: str, match: MatchRecord, played: Sequence[log.Entry], db: Connection) -> None:
    """Write the end of a match, or its reopening, in the transaction that saves that change."""
    batch = batch_of(match.id, played, match.result, utc_offset(match.started))
    owners = {person_book(chair.owner) for chair in match.chairs if chair.owner}
    club = select(books.c.id).filter_by(id=club_book(code))
    # A seat may have changed hands since the match first ended.
    holders = select(book_entries.c.book).filter_by(key=play_key(match.id))
    for book in sorted({SERVER_BOOK, *owners, *db.scalars(club), *db.scalars(holders)}):
        _merge(book, batch, db)


def _merge(book: str, batch: Batch, db: Connection) -> int:
    # The lock makes numbers visible in order, so a reader never passes one that is yet to come.
    seq = db.scalar(select(books.c.seq).filter_by(id=book).with_for_update())
    if seq is None:
        db.execute(insert(books), {"id": book, "seq": (seq := 0)})
    added = 0
    for entries in _chunks(list(Book(batch.entries).entries.values())):
        here = select(*book_entries.c["key", "format", "body"], book_entries.c.log.is_not(None))
        here = here.filter_by(book=book).where(book_entries.c.key.in_(map(key_of, entries)))
        held = {row.key: (_parse(row), row[-1]) for row in db.execute(here)}
        rows = []
        for entry in entries:
            key, text = key_of(entry), _log_text(entry, batch.logs)
            old, has_log = held.get(key, (None, False))
            if supersedes(entry, old) or (text and not has_log and entry == old):
                seq += 1
                added += isinstance(entry, Play) and not isinstance(old, Play)
                text = text or _log_held(book, entry, old, db)
                stored = {"format": FORMAT, "body": _text(entry), "log": text}
                rows.append({"key": key, "book": book, "seq": seq, **stored})
        if replaced := [row["key"] for row in rows if row["key"] in held]:
            stale = delete(book_entries).filter_by(book=book)
            db.execute(stale.where(book_entries.c.key.in_(replaced)))
        if rows:
            db.execute(insert(book_entries), rows)
    db.execute(update(books).filter_by(id=book).values(seq=seq))
    return added


def _chunks(entries: list[Entry]) -> Iterator[list[Entry]]:
    for start in range(0, len(entries), KEYS_AT_ONCE):
        yield entries[start : start + KEYS_AT_ONCE]


def _log_text(entry: Entry, logs: Mapping[str, Sequence[Json]]) -> str | None:
    played = logs.get(entry.id)
    fits = played and isinstance(entry, Play) and len(played) == entry.steps
    return _text(played) if fits else None


def _log_held(book: str, entry: Entry, old: Entry | None, db: Connection) -> str | None:
    """A fuller account of the same ending must not cost the play its replay."""
    if not (isinstance(entry, Play) and isinstance(old, Play) and entry.steps == old.steps > 0):
        return None
    text: str | None = db.scalar(select(book_entries.c.log).filter_by(book=book, key=key_of(entry)))
    return text


def _read_since(book: str, seq: int, limit: int | None, logs: bool, db: Connection) -> News:
    played = book_entries.c.log if logs else null().label("log")
    query = select(*book_entries.c["key", "seq", "format", "body"], played).filter_by(book=book)
    query = query.where(book_entries.c.seq > seq).order_by(book_entries.c.seq).limit(limit)
    rows = db.execute(query).all()
    entries = tuple(map(_parse, rows))
    kept = {e.id: (*_parse_log(row.log),) for e, row in zip(entries, rows, strict=True) if row.log}
    return News(Batch(entries, kept), rows[-1].seq if rows else seq)


def _text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _parse(row: Row[*tuple[Any, ...]]) -> Entry:
    if row.format > FORMAT:
        raise UnreadableData("This book was saved by a newer Rumpus. Upgrade to open it.")
    try:
        # Nearly every entry is a play, and was checked on its way in.
        if row.body.endswith('"type":"play"}'):
            return _decode_play(row.body)
        entry: Entry = decode(Entry, msgspec.json.decode(row.body))
    except (Malformed, msgspec.DecodeError) as fault:
        raise UnreadableData(f"What was saved of this book is damaged: {fault}") from fault
    return entry


def _parse_log(text: str) -> list[Json]:
    try:
        return msgspec.json.decode(text, type=list[Json])
    except msgspec.DecodeError as fault:
        raise UnreadableData(f"What was saved of this replay is damaged: {fault}") from fault
