"""How the store fails."""

from sqlalchemy.exc import DBAPIError


class StoreError(Exception):
    """The database could not be opened, read or written. The message gives the cause."""


class Conflict(StoreError):
    """Another writer got there first, or this very command is already stored."""


def cause_of(error: BaseException) -> str:
    """The driver's own words, without the statement and the values that were in it."""
    return str(error.orig if isinstance(error, DBAPIError) else error)
