"""The smallest game that uses all that a match offers: a total that seats add to in turn."""

from dataclasses import dataclass, field
from random import Random
from typing import Literal

from rumpus.core.errors import IllegalMove
from rumpus.core.game import Game, Result, Types
from rumpus.core.match import Match

ADA, BO, CY = range(3)


@dataclass(frozen=True)
class Options:
    limit: int | None = None


@dataclass(frozen=True)
class Add:
    """Add to the total and pass the turn."""

    amount: int
    type: Literal["add"] = "add"


@dataclass(frozen=True)
class Roll:
    type: Literal["roll"] = "roll"


@dataclass(frozen=True)
class Wave:
    """Anyone may, at any time. The turn stays where it is."""

    type: Literal["wave"] = "wave"


@dataclass
class State:
    limit: int | None
    seats: int
    turn: int
    added: list[int] = field(default_factory=list)
    turn_began: int = 0


class Tug(Game):
    id = "tug"
    title = "Tug"
    seats = range(2, 4)
    types = Types(Options, Add | Roll | Wave, int, int, int)

    def __init__(self):
        self.plays = 0

    def start(self, setup, step):
        return State(setup.options.limit, len(setup.players), setup.first)

    def waiting_on(self, state):
        return () if sum(state.added) >= 100 else (state.turn,)

    def play(self, state, seat, move, step):
        self.plays += 1
        if move == Wave():
            return
        if seat != state.turn:
            raise IllegalMove("It is not your turn.")
        state.added.append(step.draw(range(1, 7)) if move == Roll() else move.amount)
        step.announce(state.added[-1])
        self.expire(state, step)

    def expire(self, state, step):
        state.turn = (state.turn + 1) % state.seats
        state.turn_began = step.now

    def deadline(self, state):
        return state.limit and state.turn_began + state.limit

    def view(self, state, now):
        return now

    def hand(self, state, seat):
        return seat

    def result(self, state):
        return None if self.waiting_on(state) else Result((1,) * state.seats, (0,) * state.seats)

    def can_undo(self, state, seat):
        return seat != CY

    def allowed_in_pause(self, move):
        return move == Wave()


def start(at=0, **options):
    return Match.start(Tug(), ["Ada", "Bo", "Cy"], options, at=at, rng=Random(1))
