"""Who plays with whom, and in what order. Points belong to a side, breaks to a seat."""

from collections.abc import Sequence
from itertools import chain
from typing import TypeAlias

from rumpus.core.game import Seat

Side: TypeAlias = int
Sides: TypeAlias = tuple[tuple[Seat, ...], ...]
"""The seats of each side, in set-up order."""

PLAYERS = range(2, 9)
PLAYERS_IN_TEAMS = (4, 6)


def pick_sides(players: int, teams: bool) -> Sides:
    """Everyone for themselves, or the even seats against the odd."""
    count = 2 if teams else players
    return tuple(tuple(range(side, players, count)) for side in range(count))


def side_of(sides: Sides, seat: Seat) -> Side:
    return next(side for side, seats in enumerate(sides) if seat in seats)


def order_of_play(sides: Sides, leading: Sequence[Seat]) -> tuple[Seat, ...]:
    """`leading`, then the rest in set-up order, dealt out so that partners never meet."""
    wished = [*leading, *sorted(seat for seat in chain(*sides) if seat not in leading)]
    queues: dict[Side, list[Seat]] = {}
    for seat in wished:
        queues.setdefault(side_of(sides, seat), []).append(seat)
    return tuple(chain(*zip(*queues.values(), strict=True)))
