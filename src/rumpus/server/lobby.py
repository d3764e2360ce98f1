"""What anyone may know of a public room."""

from dataclasses import dataclass

from rumpus.core.step import Millis
from rumpus.rooms.room import Room

LONGEST_LOBBY = 100


@dataclass(frozen=True)
class Listing:
    code: str
    name: str
    host: str
    people: int
    game: str | None
    has_passcode: bool


def listing_of(room: Room, at: Millis) -> Listing | None:
    """None unless the room is public and somebody is there."""
    if not (state := room.state).public:
        return None
    company = room.company(at)
    here = [person for person in company.people if company.whereabouts(person) == "here"]
    if not here or company.host is None:
        return None
    game = room.match.game.id if room.match else None
    host = company.person(company.host).name
    return Listing(state.code, state.name, host, len(here), game, state.passcode is not None)
