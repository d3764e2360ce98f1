"""A row of the table: one figure of ours beside another, measured in the same rounds."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

HEADING = "| Work | Rumpus | Beside | Ratio | Spread | Target | Met |\n" + "| --- " * 7 + "|"
_UNITS = {"ms": 1e-3, "s": 1, "kB": 1e3, "MB": 1e6, "a second": 1}


@dataclass(frozen=True)
class Size:
    rounds: int
    tables: int
    """Of Stone Age, each playing as fast as it is answered. Stanghetta has twice as many."""
    moves: int
    """Of a game of Stanghetta."""
    rooms: int
    seconds: int
    matches: int
    """In the smaller of two stores."""


FULL = Size(rounds=3, tables=24, moves=500, rooms=1000, seconds=20, matches=500)
QUICK = Size(rounds=1, tables=8, moves=500, rooms=100, seconds=6, matches=50)


@dataclass(frozen=True)
class Row:
    work: str
    unit: str
    ours: Sequence[float]
    beside: str
    theirs: Sequence[float]
    at_least: float | None = None
    at_most: float | None = None

    @property
    def ratios(self) -> list[float]:
        return [ours / theirs for ours, theirs in zip(self.ours, self.theirs, strict=True)]

    @property
    def met(self) -> bool:
        ratio = median(self.ratios)
        return (self.at_least or ratio) <= ratio <= (self.at_most or ratio)

    def __str__(self) -> str:
        ratios = self.ratios
        target = f"≥ {self.at_least}" if self.at_least else self.at_most and f"≤ {self.at_most}"
        cells = [
            self.work,
            self._figure(self.ours),
            f"{self.beside}: {self._figure(self.theirs)}",
            _rounded(median(ratios)),
            f"{_rounded(min(ratios))} to {_rounded(max(ratios))}",
            target or "",
            ("yes" if self.met else "**no**") if target else "",
        ]
        return f"| {' | '.join(cells)} |"

    def _figure(self, rounds: Sequence[float]) -> str:
        return f"{_rounded(median(rounds) / _UNITS[self.unit])} {self.unit}"


def _rounded(number: float) -> str:
    """To three figures."""
    return f"{float(f'{number:.3g}'):,g}"
