"""Things to do later, unless they are called off first."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable

from rumpus.core.step import Millis
from rumpus.server.live import RETRY_AFTER
from rumpus.server.refusals import EXPECTED, log


class Alarms:
    """Each rings with the lock held, so whoever holds the lock can call one off for certain."""

    def __init__(self, lock: asyncio.Lock) -> None:
        self._lock = lock
        self._pending: dict[Hashable, asyncio.Task[None]] = {}

    def set(self, key: Hashable, delay: Millis, act: Callable[[], Awaitable[None]]) -> None:
        """An alarm that is already set under this key keeps its time."""
        if key not in self._pending:
            self._pending[key] = asyncio.create_task(self._ring(key, delay, act))

    def cancel(self, key: Hashable) -> None:
        if (task := self._pending.pop(key, None)) and task is not asyncio.current_task():
            task.cancel()

    def cancel_all(self) -> None:
        for key in list(self._pending):
            self.cancel(key)

    async def _ring(self, key: Hashable, delay: Millis, act: Callable[[], Awaitable[None]]) -> None:
        await asyncio.sleep(delay / 1000)
        async with self._lock:
            try:
                await act()
            except EXPECTED as error:
                log.warning("A Stone Age room is waiting: %s", error)
                self.cancel(key)
                self.set(key, RETRY_AFTER, act)
            else:
                self.cancel(key)
