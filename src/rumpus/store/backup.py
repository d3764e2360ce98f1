"""A consistent copy of the database, taken while it is in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL

from rumpus.store.database import LOCK_WAIT_SECONDS, sqlite_file
from rumpus.store.errors import StoreError


def back_up(database: URL | str, copy: Path) -> None:
    """Raises `StoreError`. The original is neither created nor migrated."""
    original = sqlite_file(database)
    if original is None:
        raise StoreError("This copies an SQLite file only. Back up PostgreSQL with pg_dump.")
    if not original.is_file():
        raise StoreError(f"There is no database at {original}.")
    try:
        with (
            closing(sqlite3.connect(original, timeout=LOCK_WAIT_SECONDS)) as source,
            closing(sqlite3.connect(copy)) as target,
        ):
            source.backup(target)
            target.execute("PRAGMA journal_mode=DELETE")  # So that the copy is one file.
    except sqlite3.Error as error:
        raise StoreError(f"Cannot copy the database {original}: {error}.") from error
