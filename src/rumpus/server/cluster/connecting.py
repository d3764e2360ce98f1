"""From `--redis URL` to connections."""

from contextlib import suppress
from urllib.parse import urlsplit

from redis.asyncio import BlockingConnectionPool, ConnectionPool
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

MOST_CONNECTIONS = 20
REPLY_SECONDS = 2


def pool_for(url: str) -> ConnectionPool:
    """Nothing connects yet. Raises `ValueError`, without quoting a URL that may hold a password."""
    with suppress(ValueError, TypeError):
        parts = urlsplit(url)
        # A password with a stray / ? or # in it would be taken for the host, and then be logged.
        if "@" not in parts.path + parts.query + parts.fragment:
            pool = BlockingConnectionPool.from_url(
                url,
                max_connections=MOST_CONNECTIONS,
                timeout=REPLY_SECONDS,
                socket_timeout=REPLY_SECONDS,
                socket_connect_timeout=REPLY_SECONDS,
                retry=Retry(NoBackoff(), 0),  # The node has to know that it may have missed news.
            )
            pool.make_connection()  # type: ignore[no-untyped-call]  # It refuses unknown options.
            return pool
    raise ValueError(
        "It must be a URL such as redis://:PASSWORD@HOST:6379/0, with the password percent-encoded."
    )
