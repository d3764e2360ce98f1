"""From a team's power to its record. Power is in hundredths, and chances in thousandths."""

from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from rumpus.core.step import Step

Outcome: TypeAlias = Literal["title", "semifinal", "quarterfinal", "bowl", "rebuild"]

OUTCOMES: tuple[Outcome, ...] = ("title", "semifinal", "quarterfinal", "bowl", "rebuild")
TIERS = (9700, 9100, 8500, 7800, 7000, 6000, 4500, 0)
DYNASTY_CHANCE = 800

_SLOPE = (
    (7800, (30, 260, 450, 260, 0)),
    (8500, (35, 320, 455, 190, 0)),
    (9000, (80, 380, 405, 135, 0)),
    (9400, (240, 385, 295, 80, 0)),
    (9700, (620, 260, 110, 10, 0)),
)
_BANDS = (
    (9700, (700, 220, 80, 0, 0)),
    (7000, (30, 100, 450, 370, 50)),
    (6000, (0, 50, 150, 600, 200)),
    (4500, (0, 0, 0, 300, 700)),
    (0, (0, 0, 0, 0, 1000)),
)


class Record(NamedTuple):
    outcome: Outcome
    wins: int
    losses: int

    def __str__(self) -> str:
        return f"{self.wins}-{self.losses}"


RECORDS: dict[Record, int] = {
    Record("title", 16, 0): 100,
    Record("semifinal", 14, 1): 50,
    Record("semifinal", 13, 2): 35,
    Record("semifinal", 12, 3): 15,
    Record("quarterfinal", 12, 2): 50,
    Record("quarterfinal", 11, 3): 35,
    Record("quarterfinal", 10, 4): 15,
    Record("bowl", 10, 3): 35,
    Record("bowl", 9, 4): 40,
    Record("bowl", 8, 5): 25,
    Record("rebuild", 6, 6): 25,
    Record("rebuild", 5, 7): 45,
    Record("rebuild", 4, 8): 30,
}
"""With each one's weight within its outcome, for a power of 86."""


def tier_of(power: int) -> int:
    return next(tier for tier, least in enumerate(TIERS) if power >= least)


def chances(power: int) -> tuple[int, ...]:
    """Of each of the `OUTCOMES`."""
    for (start, low), (end, high) in pairwise(_SLOPE):
        if start <= power < end:
            gone, span = power - start, end - start
            return tuple(a + (b - a) * gone // span for a, b in zip(low, high, strict=True))
    return next(row for least, row in _BANDS if power >= least)


def draw_record(power: int, step: Step) -> Record:
    """Each further loss is less likely for a team above 86, and likelier for one below."""
    outcome = step.draw(OUTCOMES, chances(power))
    records = [record for record in RECORDS if record.outcome == outcome]
    factor = 3000 - max(-1000, min(1000, power - 8600))
    weights = [RECORDS[each] * factor**n * 3000 ** (2 - n) for n, each in enumerate(records)]
    return records[step.draw(range(len(records)), weights)]


def happens(chance: int, step: Step) -> bool:
    return step.draw((0, 1), (1000 - chance, chance)) == 1
