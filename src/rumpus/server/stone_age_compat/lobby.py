"""Who sits at which table. A user sits at one at most, so no event of a game names its room."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from rumpus.core.codec import Json
from rumpus.core.errors import Forbidden, IllegalMove, NotFound, UnreadableData, WrongPasscode
from rumpus.core.step import Millis
from rumpus.games.stone_age import StoneAge
from rumpus.games.stone_age.board import Rules
from rumpus.rooms.commands import NewRoom
from rumpus.rooms.presence import GRACE
from rumpus.rooms.room import Room
from rumpus.rooms.state import RoomState
from rumpus.server import rates
from rumpus.server.host import Host
from rumpus.server.live import MOST_PAGES_EACH
from rumpus.server.lobby import LONGEST_LOBBY
from rumpus.server.refusals import EXPECTED, as_refusal, log
from rumpus.server.stone_age_compat import payloads
from rumpus.server.stone_age_compat.alarms import Alarms
from rumpus.server.stone_age_compat.clients import Client, Clients
from rumpus.server.stone_age_compat.table import Table
from rumpus.server.stone_age_compat.users import User
from rumpus.store.errors import Conflict
from rumpus.store.stone_age import Charter

AFTERGLOW = 300_000
"""How long a finished game is still shown to those who have not left."""


class Lobby:
    """Comings and goings take turns. Moves and chat wait only for their own room."""

    def __init__(self, host: Host, rules: Rules) -> None:
        self._host, self._rules = host, rules
        self._clients = Clients()
        self._tables: dict[str, Table] = {}
        self._seated: dict[str, Table] = {}
        self._lock = asyncio.Lock()
        self._alarms = Alarms(self._lock)
        self._recovered = False

    def stop(self) -> None:
        self._alarms.cancel_all()

    async def rooms(self) -> list[Json]:
        async with self._turn():
            return self._room_list()

    def table(self, room_id: str) -> Table | None:
        return self._tables.get(room_id)

    async def arrive(self, client: Client) -> None:
        """If this raises, the client is not in, and needs no `depart`."""
        user = client.user
        async with self._turn():
            if len(self._clients.of(user.id)) >= MOST_PAGES_EACH:
                raise IllegalMove(f"You have {MOST_PAGES_EACH} connections open already.")
            if table := self._seated.get(user.id):
                await self._return_to(table, client)
            self._clients.add(client)
            client.send("roomList", self._room_list())
            if table := self._seated.get(user.id):
                table.welcome_back(client)

    async def depart(self, client: Client) -> None:
        user_id = client.user.id
        async with self._turn():
            self._clients.remove(client)
            if user_id not in self._clients and (table := self._seated.get(user_id)):
                await table.step_away(user_id)
                self._begin_grace(user_id)
                table.tell("playerDisconnected", {"playerId": user_id})
                if not table.started:
                    table.update_room()

    async def handle(self, client: Client, request: payloads.Request) -> None:
        user, count = client.user, self._host.rates.count
        match request:
            case payloads.CreateRoom():
                await count(rates.ROOMS_BY_GUEST, user.id)
                await count(rates.ROOMS_BY_ADDRESS, client.address)
                await self._create(user, request)
            case payloads.JoinRoom():
                async with self._host.rates.guessing(user.id, client.address):
                    await self._join(user, request)
            case payloads.LeaveRoom():
                async with self._turn():
                    await self._leave(user.id)
            case payloads.StartGame():
                await self._start(user)
            case payloads.EndGame():
                await self._end(user)
            case payloads.SendChat():
                await count(rates.CHAT_BY_GUEST, user.id)
                await self._table_of(user, "Not in a room").chat(user, request)
            case _:
                await self._table_of(user, "No active game").act(user, request)

    # Requests

    async def _create(self, user: User, wanted: payloads.CreateRoom) -> None:
        host, seats = self._host, StoneAge.seats
        async with self._turn():
            while True:
                room, save = Room.open(secrets.token_hex(4), user, NewRoom(wanted.name), host.now())
                with suppress(Conflict):  # The id is taken.
                    await host.store.save(save)
                    break
            most_players = min(max(wanted.maxPlayers, seats[0]), seats[-1])
            charter = Charter(save.code, most_players, wanted.passcode or None, save.change.at)
            await self._unseat(user.id)
            await host.store.stone_age.open_room(charter)
            await self._seat(user, self._set_table(charter, room.state))

    async def _join(self, user: User, wanted: payloads.JoinRoom) -> None:
        async with self._turn():
            table = self._tables.get(wanted.roomId.strip().lower())
            if table is None:
                raise NotFound("Room not found")
            if table.started:
                raise IllegalMove("Game already in progress")
            if len(table.members) >= table.charter.most_players:
                raise IllegalMove("Room is full")
            passcode, given = table.charter.passcode, wanted.passcode or ""
            if passcode and not secrets.compare_digest(passcode.encode(), given.encode()):
                raise WrongPasscode("Incorrect passcode")

            if self._seated.get(user.id) is not table:
                await self._unseat(user.id)
                await table.join(user)
            await self._seat(user, table)

    async def _leave(self, user_id: str) -> None:
        if user_id in self._seated:
            await self._unseat(user_id)
            self._list_rooms()

    async def _start(self, user: User) -> None:
        async with self._turn():
            table = self._table_of(user, "Not in a room")
            members = table.members
            if table.started or members[0] != user.id or len(members) not in StoneAge.seats:
                raise IllegalMove("Cannot start game")
            await table.start(self._rules)
            self._list_rooms()

    async def _end(self, user: User) -> None:
        async with self._turn():
            table = self._seated.get(user.id)
            if not (table and table.started and not table.finished and table.members[0] == user.id):
                raise Forbidden("Only the host can end the game")
            await self._close(table)
            table.tell("gameEnded", {"reason": "Host ended the game"})
            self._list_rooms()

    def _table_of(self, user: User, otherwise: str) -> Table:
        if user.id not in self._seated:
            raise IllegalMove(otherwise)
        return self._seated[user.id]

    # Seats

    async def _seat(self, user: User, table: Table) -> None:
        self._seated[user.id] = table
        await table.attend(user)
        table.update_room()
        self._list_rooms()

    async def _unseat(self, user_id: str) -> None:
        if (table := self._seated.get(user_id)) is None:
            return
        if table.members == [user_id]:
            await self._close(table)
            return
        await table.leave(user_id)
        del self._seated[user_id]
        self._alarms.cancel(user_id)

    async def _return_to(self, table: Table, client: Client) -> None:
        try:
            await table.attend(client.user)
        except UnreadableData as error:
            # The room stays in the store as it is, and its players are free to sit elsewhere.
            self._forget(table)
            client.send("error", {"message": str(as_refusal(error))})
            return
        self._alarms.cancel(client.user.id)
        for member in table.members:  # After a restart, their grace begins only now.
            if member != client.user.id and member not in self._clients:
                self._begin_grace(member)

    def _begin_grace(self, user_id: str) -> None:
        self._alarms.set(user_id, GRACE, partial(self._leave, user_id))

    # Tables

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        async with self._lock:
            if not self._recovered:
                await self._recover()
                self._recovered = True
            yield

    async def _recover(self) -> None:
        """Set out the tables that were open at the last stop. A game waits for its players."""
        store = self._host.store
        for charter, ended_at in await store.stone_age.open_rooms():
            if ended_at is not None and self._host.now() >= ended_at + AFTERGLOW:
                await store.stone_age.close_room(charter.code)
            elif charter.code not in self._tables and (state := await self._load(charter.code)):
                table = self._set_table(charter, state)
                self._seated |= dict.fromkeys(table.members, table)
                if ended_at is not None:
                    self._close_later(table, ended_at)
                for member in () if table.started else table.members:
                    self._begin_grace(member)

    async def _load(self, code: str) -> RoomState | None:
        try:
            return await self._host.store.load_state(code)
        except UnreadableData as error:
            log.error("Stone Age room %s cannot be opened: %s", code, error)
            return None

    def _set_table(self, charter: Charter, state: RoomState) -> Table:
        table = Table(charter, state, self._host, self._clients, self._close_later)
        self._tables[table.id] = table
        return table

    def _close_later(self, table: Table, ended_at: Millis | None = None) -> None:
        past = 0 if ended_at is None else self._host.now() - ended_at
        self._alarms.set(table, AFTERGLOW - past, partial(self._close, table))

    async def _close(self, table: Table) -> None:
        await self._host.store.stone_age.close_room(table.id)
        self._forget(table)
        try:
            await table.clear()
        except EXPECTED as error:  # It is closed all the same, and nothing can reach it again.
            log.warning("Stone Age room %s was not cleared: %s", table.id, error)

    def _forget(self, table: Table) -> None:
        del self._tables[table.id]
        self._alarms.cancel(table)
        for member in table.members:
            if self._seated.get(member) is table:
                del self._seated[member]
                self._alarms.cancel(member)

    def _room_list(self) -> list[Json]:
        tables = self._tables.values()
        listed = [table for table in tables if not (table.started or table.charter.passcode)]
        return [table.room() for table in listed[-LONGEST_LOBBY:]]

    def _list_rooms(self) -> None:
        self._clients.send(self._clients, "roomList", self._room_list())
