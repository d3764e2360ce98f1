"""Guests and their tokens. A token is random, and only its digest is kept."""

import secrets
from collections import OrderedDict
from hashlib import sha256

from rumpus.core.step import Millis
from rumpus.rooms.state import Guest
from rumpus.store.store import Store

REMEMBERED = 10_000


class Accounts:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._recent: OrderedDict[str, Guest] = OrderedDict()

    async def create(self, name: str, at: Millis) -> tuple[Guest, str]:
        guest, token = Guest(secrets.token_hex(8), name), secrets.token_urlsafe(32)
        await self._store.add_guest(guest, _digest(token), at)
        self._remember(token, guest)
        return guest, token

    async def find(self, token: str) -> Guest | None:
        digest = _digest(token)
        guest = self._recent.get(digest) or await self._store.find_guest(digest)
        if guest:
            self._remember(token, guest)
        return guest

    async def rename(self, token: str, guest: Guest) -> None:
        await self._store.rename_guest(guest)
        self._remember(token, guest)

    def _remember(self, token: str, guest: Guest) -> None:
        digest = _digest(token)
        self._recent[digest] = guest
        self._recent.move_to_end(digest)
        if len(self._recent) > REMEMBERED:
            self._recent.popitem(last=False)


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()
