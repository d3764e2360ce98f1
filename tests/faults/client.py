"""One phone. It behaves as docs/api.md asks, and writes all that it learns in the ledger."""

import asyncio
import json
from contextlib import suppress
from itertools import count

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from rumpus.rooms.feed import FEED_LENGTH
from tests.faults.ledger import Sent

RETRY_SECONDS = 0.1
REPLY_SECONDS = 30
PASSING = ("unavailable", "too_frequent")
PROXY_ERRORS = (502, 504)


class Client:
    """It stays with one of `addresses` until that fails, and then tries the next."""

    def __init__(self, addresses, first, http, ledger, rng, *, by_http, gives_up):
        self.id = self.code = self.room = self._token = self._socket = None
        self.accepted = 0
        self._addresses, self._at, self._http = addresses, first, http
        self._ledger, self._rng, self._by_http, self._gives_up = ledger, rng, by_http, gives_up
        self._ids, self._replies = count(), {}

    @property
    def address(self):
        return self._addresses[self._at % len(self._addresses)]

    async def become(self, name):
        guest = (await self._post("/api/guests", {"name": name})).raise_for_status().json()
        self.id, self._token = guest["id"], guest["token"]

    async def open_room(self):
        return (await self._post("/api/rooms", {})).raise_for_status().json()["code"]

    async def watch(self):
        """Keep a socket open for ever."""
        while True:
            url = f"{self.address.replace('http', 'ws', 1)}/api/rooms/{self.code}/socket"
            with suppress(OSError, WebSocketException):
                async with connect(url, proxy=None, close_timeout=0) as socket:
                    await self._listen(socket)
            self._socket, self._at = None, self._at + 1
            for reply in self._replies.values():
                if not reply.done():
                    reply.set_result(None)
            await asyncio.sleep(RETRY_SECONDS)

    async def do(self, kind, *, insist=False, **fields):
        """Send a command until it is answered. Some are sent again even after that."""
        sent = Sent(self.code, self.id, {"id": str(next(self._ids)), "type": kind, **fields})
        self._ledger.sent.append(sent)
        while (outcome := await self._send(sent)) is None or outcome in PASSING:
            if outcome and self._gives_up and not insist and self._rng.random() < 0.3:
                return outcome
            await asyncio.sleep(RETRY_SECONDS)
        if outcome == "accepted":
            self.accepted += 1
            if self._rng.random() < 0.1 and await self._send(sent) not in (None, outcome, *PASSING):
                self._ledger.surprises.append(f"Accepted, then refused: {sent}")
        return outcome

    async def _send(self, sent):
        by_http = self._by_http or sent.command["type"] == "join"
        if not (by_http or self._socket):
            return None
        sent.unanswered += 1
        reply = await (self._ask_by_http if by_http else self._ask_by_socket)(sent.command)
        if reply is None:
            return None
        sent.unanswered -= 1
        if "error" in reply:
            sent.refusals.append(reply["error"]["code"])
            return sent.refusals[-1]
        sent.acknowledged.append(reply["seq"])
        return "accepted"

    async def _post(self, path, body):
        headers = {"authorization": f"Bearer {self._token}"} if self._token else {}
        return await self._http.post(self.address + path, json=body, headers=headers)

    async def _ask_by_http(self, command):
        try:
            response = await self._post(f"/api/rooms/{self.code}/commands", command)
        except httpx.TransportError:
            return None
        if response.status_code == 500:
            self._ledger.surprises.append(f"A 500 for {command}")
        if response.status_code in (500, *PROXY_ERRORS):
            return None
        if response.is_success:
            self._ledger.saw(response.json())
        return response.json()

    async def _ask_by_socket(self, command):
        reply = self._replies[command["id"]] = asyncio.get_running_loop().create_future()
        try:
            async with asyncio.timeout(REPLY_SECONDS):
                await self._socket.send(json.dumps(command))
                return await reply
        except (OSError, WebSocketException):
            return None
        finally:
            del self._replies[command["id"]]

    async def _listen(self, socket):
        await socket.send(json.dumps({"type": "hello", "token": self._token}))
        async for text in socket:
            message = json.loads(text)
            if message["type"] == "dismissed":
                self._ledger.surprises.append(f"Dismissed from {self.code}: {message['error']}")
            if room := message.get("room"):
                if self._socket and room["seq"] < self.room["seq"]:
                    self._ledger.surprises.append(f"{self.code} went back to seq {room['seq']}")
                self._socket = socket
                self._show(room)
            if (reply := self._replies.get(message.get("reply_to"))) and not reply.done():
                reply.set_result(room or message)

    def _show(self, room):
        self._ledger.saw(room)
        held = self.room["feed"] if self.room else []
        kept = [post for post in held if post["seq"] <= room["feed_after"]]
        self.room = room | {"feed": (kept + room["feed"])[-FEED_LENGTH:]}
