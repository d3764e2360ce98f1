"""How the store fails."""

from sqlalchemy.exc import DBAPIError


class StoreError(Exception):
    """The database could not be opened, read or written. The message gives the cause."""


class Conflict(StoreError):
    """Another writer got there first, or this very command is already stored."""


class Unconfirmed(StoreError):
    """The connection broke during a commit, so the write may have been made or not."""


def cause_of(error: BaseException) -> str:
    """The driver's own words, without the statement and the values that were in it."""
    words = str(error.orig if isinstance(error, DBAPIError) else error)
    return words.partition("\n")[0]  # PostgreSQL quotes values on the lines that follow.
