"""One page's live connection to a room, as the room sees it."""

import asyncio

from rumpus.rooms.messages import Dismissed, Message, Shown
from rumpus.rooms.views import Snapshot
from rumpus.server.wire import to_json

LONGEST_BACKLOG = 64


class Watcher:
    def __init__(self, person: str) -> None:
        self.person = person
        self.closed = False
        self._seen = 0
        self._outbox: asyncio.Queue[bytes | None] = asyncio.Queue()

    def show(self, snapshot: Snapshot, reply_to: str | None = None) -> None:
        view = snapshot.shown_to(self.person, self._seen)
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
