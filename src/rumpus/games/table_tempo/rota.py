"""Whose turn it is, who comes next, and when a round ends."""

from dataclasses import dataclass, replace
from typing import Literal, Self, TypeAlias

from rumpus.core.game import Seat
from rumpus.games.table_tempo.options import Rounds

Direction: TypeAlias = Literal["forward", "backward"]


@dataclass(frozen=True)
class Rota:
    """Each method returns a new rota, so the view can ask what a pass would do."""

    rounds: Rounds
    order: tuple[Seat, ...]
    direction: Direction = "forward"
    active: Seat = 0
    round: int = 1
    served: frozenset[Seat] = frozenset({0})
    """Those whom the turn has reached in this round, whether they took it or sat it out."""
    sitting_out: frozenset[Seat] = frozenset()
    eliminated: tuple[Seat, ...] = ()
    """Earliest first."""

    @property
    def still_in(self) -> list[Seat]:
        return [seat for seat in self.order if seat not in self.eliminated]

    def passed(self) -> Self:
        """The turn goes on to the next player who is still in and not sitting out."""
        if self.rounds == "all_out" and self.sitting_out.issuperset(self.still_in):
            return self.next_round()
        seat = self._after(self.active)
        if self.rounds == "lap" and self.served.issuperset(self.still_in):
            return self.next_round(seat)
        reached = replace(self, active=seat, served=self.served | {seat})
        return reached.passed() if seat in self.sitting_out else reached

    def given_to(self, seat: Seat) -> Self:
        if self.rounds == "lap" and self.served.issuperset(self.still_in):
            return self.next_round(seat)
        return replace(
            self, active=seat, served=self.served | {seat}, sitting_out=self.sitting_out - {seat}
        )

    def next_round(self, first: Seat | None = None) -> Self:
        seat = self.still_in[0] if first is None else first
        return replace(
            self,
            round=self.round + 1,
            active=seat,
            served=frozenset({seat}),
            sitting_out=frozenset(),
        )

    def with_sitting_out(self, seat: Seat) -> Self:
        return replace(self, sitting_out=self.sitting_out | {seat})

    def without(self, seat: Seat) -> Self:
        return replace(self, eliminated=(*self.eliminated, seat))

    def turned_round(self) -> Self:
        return replace(self, direction="backward" if self.direction == "forward" else "forward")

    def in_order(self, order: tuple[Seat, ...]) -> Self:
        """Seats that are left out go to the end."""
        return replace(self, order=(*order, *(seat for seat in self.order if seat not in order)))

    def _after(self, seat: Seat) -> Seat:
        ring = self.order if self.direction == "forward" else self.order[::-1]
        place = ring.index(seat) + 1
        return next(each for each in ring[place:] + ring[:place] if each not in self.eliminated)
