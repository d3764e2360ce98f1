"""One page's live connection to a room, as the room sees it."""

import asyncio

from rumpus.core.errors import NotInRoom, Refusal
from rumpus.rooms.messages import Dismissed, Message, Shown
from rumpus.rooms.room import Room
from rumpus.rooms.screens import screen_digest
from rumpus.rooms.views import NOBODY, RoomView, Snapshot
from rumpus.server.refusals import Unauthorized
from rumpus.server.wire import to_json

LONGEST_BACKLOG = 64
CUT_OFF = "No room has this screen's key. Ask the host for a new link."


class Watcher:
    def __init__(self, person: str) -> None:
        self.person = person
        self.closed = False
        self._seen = 0
        self._outbox: asyncio.Queue[bytes | None] = asyncio.Queue()

    def shut_out_of(self, room: Room) -> Refusal | None:
        """Why it may not see the room, if it may not."""
        return None if room.has(self.person) else NotInRoom("You are not in this room.")

    def vet(self, room: Room) -> None:
        """Called just before a command that came this way acts. It may raise a `Refusal`."""

    def view_of(self, snapshot: Snapshot) -> RoomView:
        return snapshot.shown_to(self.person, self._seen)

    def show(self, snapshot: Snapshot, reply_to: str | None = None) -> None:
        view = self.view_of(snapshot)
        self._seen = view.seq
        self.send(Shown(view, reply_to))

    def send(self, message: Message) -> None:
        """Never waits. A page that falls too far behind is dropped, and catches up afresh."""
        if self.closed:
            return
        self._outbox.put_nowait(to_json(message))
        if isinstance(message, Dismissed) or self._outbox.qsize() > LONGEST_BACKLOG:
            self.close()

    def close(self) -> None:
        self.closed = True
        self._outbox.put_nowait(None)

    async def next_message(self) -> bytes | None:
        """None when the connection is to be closed."""
        return await self._outbox.get()


class Screen(Watcher):
    """A big screen, which keeps nobody present."""

    def __init__(self, key: str) -> None:
        super().__init__(NOBODY)
        self.digest = screen_digest(key)

    def shut_out_of(self, room: Room) -> Refusal | None:
        return None if self.digest in room.state.screens else Unauthorized(CUT_OFF)

    def view_of(self, snapshot: Snapshot) -> RoomView:
        return snapshot.shown_on_screen(self._seen)
