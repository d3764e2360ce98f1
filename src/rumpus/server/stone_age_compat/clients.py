"""The sockets that are open. Sending never waits, so events keep the order they were sent in."""

import asyncio
from collections.abc import Iterable, Iterator

from rumpus.core.codec import Json
from rumpus.server.stone_age_compat.users import User
from rumpus.server.wire import encoded_once


class Client:
    """One socket."""

    def __init__(self, user: User, address: str) -> None:
        self.user, self.address = user, address
        self.outbox: asyncio.Queue[tuple[str, Json] | None] = asyncio.Queue()
        """It ends with None."""

    def send(self, event: str, payload: Json) -> None:
        self.outbox.put_nowait((event, payload))

    def close(self) -> None:
        self.outbox.put_nowait(None)


class Clients:
    """A user is in here until their last socket closes."""

    def __init__(self) -> None:
        self._by_user: dict[str, list[Client]] = {}

    def __contains__(self, user_id: object) -> bool:
        return user_id in self._by_user

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_user)

    def of(self, user_id: str) -> list[Client]:
        return self._by_user.get(user_id, [])

    def add(self, client: Client) -> None:
        self._by_user.setdefault(client.user.id, []).append(client)

    def remove(self, client: Client) -> None:
        self._by_user[client.user.id].remove(client)
        if not self._by_user[client.user.id]:
            del self._by_user[client.user.id]

    def send(self, user_ids: Iterable[str], event: str, payload: Json) -> None:
        encoded = encoded_once(payload)
        for user_id in user_ids:
            for client in self.of(user_id):
                client.send(event, encoded)
