"""What a book is made of. An entry is never edited: a change of mind is one more entry."""

import json
import re
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Literal, TypeAlias

from rumpus.core.bounds import AtMost, Between, Bound, Text
from rumpus.core.codec import LARGEST, Json, encode
from rumpus.core.errors import Malformed
from rumpus.core.step import Millis

MOST_PLAYERS = 200


@dataclass(frozen=True)
class Spelt(Bound):
    """Text that matches a pattern. Numbers and nulls pass."""

    pattern: str
    example: str

    def check(self, value: object) -> object:
        if isinstance(value, str) and not re.fullmatch(self.pattern, value, re.ASCII):
            raise Malformed(f"Must be written like {self.example}.")
        return value

    def keywords(self) -> dict[str, int]:
        return {}


class _OnTheCalendar(Spelt):
    def check(self, value: object) -> object:
        try:
            return date.fromisoformat(str(super().check(value))).isoformat()
        except ValueError:
            raise Malformed("Is not a day of the calendar.") from None


UUID_PATTERN = r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"

Id: TypeAlias = Annotated[str, Spelt(UUID_PATTERN, "0b8f6c1e-5d0a-4c57-9a43-2f1e7d3b6a90")]
Name: TypeAlias = Annotated[str, Text(200)]
Day: TypeAlias = Annotated[str, _OnTheCalendar(r"[1-9]\d{3}-\d\d-\d\d", "2026-03-14")]
Time: TypeAlias = Annotated[str, Spelt(r"([01]\d|2[0-3]):[0-5]\d:[0-5]\d", "20:15:00")]
Count: TypeAlias = Annotated[int, Between(0, LARGEST)]
Score: TypeAlias = Annotated[int | str, Spelt(r"-?\d{1,15}\.\d{1,6}", '12 or "12.5"')]
"""A whole number, or a decimal as text, so that every platform keeps the same digits."""


@dataclass(frozen=True, slots=True)
class Participant:
    name: Name
    rank: Annotated[int, Between(1, MOST_PLAYERS)] | None = None
    """None if nobody noted how the game came out. First without having `won` is a draw."""
    won: bool = False
    score: Score | None = None
    team: Name | None = None
    bot: Name | None = None
    """The bot's level, or None for a person."""


@dataclass(frozen=True, slots=True)
class Play:
    id: Id
    game: Name
    """An id from the catalogue, or the name of any other game."""
    at: Millis
    """When it began. This only puts plays in order."""
    date: Day
    time: Time | None
    """Like `date`, by the clock on the wall where it was played."""
    players: Annotated[tuple[Participant, ...], AtMost(MOST_PLAYERS)]
    duration: Count | None = None
    figures: dict[str, Json] = field(default_factory=dict)
    """The game's own, as its result gave them."""
    steps: Count = 0
    """The length of the match's log, which is kept apart. A bare result has none."""
    secondhand: bool = False
    """It came from one of our exports that leave things out, so it gives way to the original."""
    type: Literal["play"] = "play"


@dataclass(frozen=True, slots=True)
class Reopened:
    """An undo took back the end of this match. It is no play until it ends again."""

    id: Id
    steps: Count
    type: Literal["reopened"] = "reopened"


@dataclass(frozen=True, slots=True)
class Deleted:
    id: Id
    play: Id
    type: Literal["deleted"] = "deleted"


@dataclass(frozen=True, slots=True)
class Renamed:
    """If somebody is called `new` already, the two become one."""

    id: Id
    at: Millis
    old: Name
    new: Name
    type: Literal["renamed"] = "renamed"


@dataclass(frozen=True, slots=True)
class Revoked:
    """Takes back the deletion or the renaming that has this id, and no other."""

    id: Id
    type: Literal["revoked"] = "revoked"


Entry: TypeAlias = Play | Reopened | Deleted | Renamed | Revoked


@dataclass(frozen=True)
class Batch:
    """Entries on their way between books, files and devices."""

    entries: tuple[Entry, ...] = ()
    logs: dict[Id, tuple[Json, ...]] = field(default_factory=dict)
    """By play."""


def play_key(play_id: str) -> str:
    return f"play:{play_id}"


def key_of(entry: Entry) -> str:
    """A book holds one entry for each key."""
    return play_key(entry.id) if isinstance(entry, Reopened) else f"{entry.type}:{entry.id}"


def supersedes(entry: Entry, held: Entry | None) -> bool:
    """Of two entries with one key, every book keeps the same one, whichever came first.

    That is the later ending of a match, or else the fuller account of it.
    """
    return held is None or (entry != held and _weight(entry) > _weight(held))


def _weight(entry: Entry) -> tuple[int, bool, int, str]:
    text = json.dumps(encode(entry), sort_keys=True)
    steps = entry.steps if isinstance(entry, Play | Reopened) else 0
    return steps, not (isinstance(entry, Play) and entry.secondhand), len(text), text


def as_score(number: float, places: int = 6) -> Score:
    rounded = round(number, places)
    return int(rounded) if rounded == int(rounded) else f"{rounded:.6f}".rstrip("0")
