"""The score pad's options, moves, events, state and views."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from rumpus.core.bounds import AtMost, Between, Text
from rumpus.core.game import Seat

MOST_PLAYERS = 16
MOST_ROUNDS = 200

Points: TypeAlias = Annotated[int, Between(-(10**9), 10**9)]


@dataclass(frozen=True)
class Options:
    name: Annotated[str, Text(80)] = "Score pad"
    """Of the game on the table. The book files the result under it."""
    low_wins: bool = False
    teams: Annotated[tuple[Annotated[str, Text(40)], ...], AtMost(MOST_PLAYERS)] = ()
    """By seat, the name of its team. With none, everyone plays for themselves."""


@dataclass(frozen=True)
class Write:
    """Fill in a box, correct it, or with no points, rub it out. Both numbers count from 0."""

    round: Annotated[int, Between(0, MOST_ROUNDS - 1)]
    side: Annotated[int, Between(0, MOST_PLAYERS - 1)]
    points: Points | None
    type: Literal["write"] = "write"


@dataclass(frozen=True)
class Finish:
    type: Literal["finish"] = "finish"


Move: TypeAlias = Write | Finish


@dataclass(frozen=True)
class Written:
    round: int
    side: int
    points: int | None
    type: Literal["written"] = "written"


@dataclass(frozen=True)
class Finished:
    winners: tuple[int, ...]
    """The sides in first place."""
    type: Literal["finished"] = "finished"


Event: TypeAlias = Written | Finished


@dataclass(frozen=True)
class Side:
    """A column of the pad: a team, or one player."""

    team: str | None
    seats: tuple[Seat, ...]


@dataclass
class State:
    options: Options
    sides: tuple[Side, ...]
    rounds: list[list[int | None]] = field(default_factory=list)
    over: bool = False


@dataclass(frozen=True)
class View:
    options: Options
    sides: tuple[Side, ...]
    rounds: tuple[tuple[int | None, ...], ...]
    """Every row that may be written in: during play, those begun and then an empty one."""
    totals: tuple[int, ...]
    ranks: tuple[int, ...]
    can_finish: bool


@dataclass(frozen=True)
class Hand:
    """Nothing is secret, and any seat may keep the score."""
