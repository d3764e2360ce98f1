"""A player's time in one turn: first their bank, then a window of overtime, then nothing.

Nothing here ticks. A countdown knows when it began, and every figure is a subtraction.
"""

from dataclasses import dataclass

from rumpus.core.step import Millis


@dataclass(frozen=True)
class Countdown:
    """A clock that has run from the play time `since`, when `bank` was left in the bank."""

    since: Millis
    bank: Millis
    window: Millis
    """The overtime of each turn. It starts in full when the bank empties, and is never kept."""
    earlier_overtime: bool = False
    earlier_timeout: bool = False
    """These two remember what the turn came to before time was added to it."""

    @property
    def bank_ends(self) -> Millis:
        return self.since + self.bank

    @property
    def window_ends(self) -> Millis:
        return self.bank_ends + self.window

    def bank_left(self, now: Millis) -> Millis:
        return max(0, self.bank_ends - now)

    def used_overtime(self, now: Millis) -> bool:
        return self.earlier_overtime or min(now, self.window_ends) > self.bank_ends

    def timed_out(self, now: Millis) -> bool:
        return self.earlier_timeout or now >= self.window_ends

    def bank_after(self, now: Millis, increment: Millis) -> Millis:
        """The bank for the next turn, if this one ends now. An empty bank earns no increment."""
        left = self.bank_left(now)
        return left + increment if left else 0

    def with_bank(self, bank: Millis, now: Millis) -> "Countdown":
        """The same turn, with the bank set anew. A full window follows it again."""
        return Countdown(now, bank, self.window, self.used_overtime(now), self.timed_out(now))

    def crossings(self, threshold: Millis) -> list[Millis]:
        """When the clock falls to `threshold` from above, in the bank and in the window."""
        stretches = ((self.bank, self.bank_ends), (self.window, self.window_ends))
        return [ends - threshold for length, ends in stretches if length > threshold]
