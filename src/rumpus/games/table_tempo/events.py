"""What the table is told. `by` is the seat that sent the move."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from rumpus.core.game import Seat
from rumpus.core.step import Millis
from rumpus.games.table_tempo.moves import MoveType
from rumpus.games.table_tempo.rota import Direction


@dataclass(frozen=True)
class TurnEnded:
    number: int
    round: int
    player: Seat
    length: Millis
    overtime: bool
    timeout: bool
    how: MoveType
    by: Seat
    type: Literal["turn_ended"] = "turn_ended"


@dataclass(frozen=True)
class RoundBegan:
    round: int
    type: Literal["round_began"] = "round_began"


@dataclass(frozen=True)
class SatOut:
    player: Seat
    by: Seat
    type: Literal["sat_out"] = "sat_out"


@dataclass(frozen=True)
class Eliminated:
    player: Seat
    by: Seat
    type: Literal["eliminated"] = "eliminated"


@dataclass(frozen=True)
class OrderChanged:
    order: tuple[Seat, ...]
    direction: Direction
    by: Seat
    type: Literal["order_changed"] = "order_changed"


@dataclass(frozen=True)
class TimeChanged:
    player: Seat
    change: Millis
    """Negative when time was removed."""
    by: Seat
    type: Literal["time_changed"] = "time_changed"


Event: TypeAlias = TurnEnded | RoundBegan | SatOut | Eliminated | OrderChanged | TimeChanged
