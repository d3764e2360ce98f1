"""What the clients of a run sent, were told and were shown. `audit` holds the log against it."""

import json
from dataclasses import dataclass, field
from zlib import crc32


@dataclass
class Sent:
    room: str
    person: str
    command: dict
    acknowledged: list[int] = field(default_factory=list)
    """The room's seq in each reply that accepted it."""
    refusals: list[str] = field(default_factory=list)
    unanswered: int = 0
    """How often it was sent with no reply, which leaves open whether it was saved."""


@dataclass(frozen=True)
class Sighting:
    """A match as one person was shown it."""

    room: str
    seq: int
    seats: tuple[int, ...]
    digest: int | None


@dataclass
class Ledger:
    sent: list[Sent] = field(default_factory=list)
    sightings: set[Sighting] = field(default_factory=set)
    posts: set[tuple[str, int, int, str]] = field(default_factory=set)
    """Each line of chat, notice and event that anyone was shown: room, seq, time and text."""
    last_words: dict[str, list[dict]] = field(default_factory=dict)
    """By room, what was on each of its screens at the end."""
    surprises: list[str] = field(default_factory=list)
    """What no fault excuses, such as a 500."""

    def saw(self, room):
        code, match = room["code"], room["match"]
        seats = tuple(match["seats"]) if match else ()
        shown = match and digest(match["view"], match["hands"], match["result"], match["paused"])
        self.sightings.add(Sighting(code, room["seq"], seats, shown))
        self.posts.update((code, p["seq"], p["at"], canonical(p["line"])) for p in room["feed"])

    def acknowledged(self):
        return [sent for sent in self.sent if sent.acknowledged]

    def refused(self, code):
        return [sent for sent in self.sent if code in sent.refusals]


def canonical(value):
    return json.dumps(value, sort_keys=True)


def digest(*parts):
    return crc32(canonical(parts).encode())
