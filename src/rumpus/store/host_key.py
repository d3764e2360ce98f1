"""The key to the server's own book. Whoever can write to the database is the host."""

import secrets
from collections.abc import Awaitable, Callable

from sqlalchemy import Connection, delete, insert, select

from rumpus.store.books import Reader
from rumpus.store.digests import digest_of
from rumpus.store.tables import host_keys
from rumpus.store.turns import write_alone


class HostKey:
    def __init__(
        self, read: Reader, commit: Callable[[Callable[[Connection], object]], Awaitable[None]]
    ) -> None:
        self._read, self._commit = read, commit

    async def renew(self) -> str:
        """A new key, in place of the last. Only its digest is kept."""
        key = secrets.token_hex(24)

        def replace(db: Connection) -> None:
            write_alone(db)
            db.execute(delete(host_keys))
            db.execute(insert(host_keys), {"digest": digest_of(key)})

        await self._commit(replace)
        return key

    async def fits(self, key: str) -> bool:
        query = select(host_keys.c.digest).filter_by(digest=digest_of(key))
        return await self._read(lambda db: db.scalar(query)) is not None
