"""The clock that hosts read."""

import time

from rumpus.core.step import Millis


class SteadyClock:
    """Wall time that keeps running forward when the machine's clock is set back."""

    def __init__(self, not_before: Millis = 0) -> None:
        self._offset = not_before - _monotonic()

    def now(self) -> Millis:
        ticks = _monotonic()
        self._offset = max(self._offset, time.time_ns() // 1_000_000 - ticks)
        return ticks + self._offset


def _monotonic() -> Millis:
    return time.monotonic_ns() // 1_000_000
