"""Who is in a room, on whichever node."""

from collections.abc import Iterable
from typing import NamedTuple

from rumpus.core.step import Millis
from rumpus.rooms.presence import GRACE, Presence
from rumpus.server.peers import TRUSTED_FOR


class Sighting(NamedTuple):
    """It runs out by itself, so a node that dies need take nothing back."""

    last_seen: Millis
    here_until: Millis


class SharedPresence(Presence):
    """What it inherits is this node's own knowledge. Other nodes' can only add to that."""

    def __init__(self, since: Millis) -> None:
        super().__init__(since)
        self.awake_since = since
        """On any node."""
        self._by_node: dict[str, dict[str, Sighting]] = {}

    def sightings(self, people: Iterable[str], at: Millis) -> dict[str, Sighting]:
        """This node's own."""
        found = {}
        for person in people:
            if self.is_connected(person):
                found[person] = Sighting(at, at + TRUSTED_FOR)
            elif (seen := self._last_seen.get(person)) is not None:
                found[person] = Sighting(seen, self._lingers_until.get(person, seen))
        return found

    def hear(self, node: str, awake_since: Millis, sightings: dict[str, Sighting]) -> None:
        self.awake_since = min(self.awake_since, awake_since)
        self._by_node[node] = sightings

    def hold(self, people: Iterable[str], at: Millis) -> None:
        """While no other node can be heard, silence must not cost anyone their seat."""
        self._by_node[""] = {
            person: Sighting(at, at + TRUSTED_FOR * (at < self._elsewhere(person).here_until))
            for person in people
            if not self.is_gone(person, at)
        }

    def is_connected(self, person: str) -> bool:
        """To this node."""
        return self._connections[person] > 0

    def is_here(self, person: str, at: Millis) -> bool:
        return super().is_here(person, at) or at < self._elsewhere(person).here_until

    def has_let_go(self, person: str, at: Millis) -> bool:
        return not self.is_connected(person) and at >= super()._gone_at(person)

    def changes_at(self, person: str, at: Millis) -> Millis | None:
        if self.is_connected(person):
            return None
        away = max(self._lingers_until.get(person, 0), self._elsewhere(person).here_until)
        coming = (away, self._gone_at(person), super()._gone_at(person))
        return min((time for time in coming if time > at), default=None)

    def _gone_at(self, person: str) -> Millis:
        seen = max(self._last_seen.get(person, 0), self._elsewhere(person).last_seen)
        return (seen or self.awake_since) + GRACE

    def _elsewhere(self, person: str) -> Sighting:
        seen = until = 0
        for sightings in self._by_node.values():
            if sighting := sightings.get(person):
                seen, until = max(seen, sighting.last_seen), max(until, sighting.here_until)
        return Sighting(seen, until)
