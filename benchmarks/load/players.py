"""Tables of people, each on a socket of its own, for either server. They parse as little as they can."""

import asyncio
import itertools
import json
import time
from collections.abc import Callable
from http.client import HTTPConnection
from random import Random
from typing import Any

import msgspec
import picows

from blacktable.engine import Prompt
from blacktable.store import deltas

PATIENCE = 30
"""Seconds, after which a server that does not answer ends the run."""

rng = Random(0)
_keys = itertools.count()


def post(port: int, path: str, body: dict, token: str = "") -> dict:
    return request(port, "POST", path, body, token)


def request(port: int, method: str, path: str, body: dict | None, token: str = "") -> dict:
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    connection.request(method, path, body and json.dumps(body), headers)
    reply = connection.getresponse()
    answer = json.load(reply)
    connection.close()
    assert reply.status < 300, answer
    return answer


class Socket(picows.WSListener):
    def __init__(self, hear: Callable[["Socket", bytes | None], None]) -> None:
        """`hear` gets a text message, or None for one of our updates."""
        self._hear = hear
        self._latest = b""
        self.unread: list[bytes] = []
        self.bytes_heard = 0

    def update(self) -> bytes:
        """The last one's compressed part, which has the prompt unless the game takes text."""
        for message in self.unread:
            self._latest = deltas.applied(self._latest, message[message.index(b"\n", 1) + 1 :])
        self.unread.clear()
        return self._latest

    def on_ws_connected(self, transport: picows.WSTransport) -> None:
        self.transport = transport

    def on_ws_frame(self, transport: picows.WSTransport, frame: picows.WSFrame) -> None:
        self.bytes_heard += 2 + frame.payload_size
        if frame.msg_type == picows.WSMsgType.TEXT:
            self._hear(self, frame.get_payload_as_bytes())
        elif frame.msg_type == picows.WSMsgType.BINARY:
            self.unread.append(frame.get_payload_as_bytes())
            self._hear(self, None)

    def send(self, text: bytes) -> None:
        self.transport.send(picows.WSMsgType.TEXT, text)


class Table:
    """`move` returns once every seat has been told."""

    over = False
    """The last `move` found nobody to make it."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.other_port: int | None = None
        """Of a second node, which every other seat connects to."""
        self.sockets: list[Socket] = []
        self._untold: set[Socket] = set()
        self._all_told: asyncio.Future[None] | None = None

    async def move(self) -> float:
        started = time.perf_counter()
        await self._until_told(self._send_move)
        return time.perf_counter() - started

    @property
    def bytes_heard(self) -> int:
        return sum(socket.bytes_heard for socket in self.sockets)

    def close(self) -> None:
        for socket in self.sockets:
            socket.transport.disconnect()

    async def _connect(self, path: str, count: int) -> None:
        for seat in range(count):
            port = self.other_port if self.other_port and seat % 2 else self.port
            _, socket = await picows.ws_connect(lambda: Socket(self._hear), f"ws://127.0.0.1:{port}{path}")
            self.sockets.append(socket)

    async def _until_told(self, act: Callable[[], None]) -> None:
        self._untold, self._all_told = set(self.sockets), asyncio.get_running_loop().create_future()
        act()
        await self._all_told

    def _told(self, socket: Socket) -> None:
        self._untold.discard(socket)
        if not self._untold and self._all_told and not self._all_told.done():
            self._all_told.set_result(None)

    def _send_move(self) -> None:
        raise NotImplementedError

    def _hear(self, socket: Socket, message: bytes | None) -> None:
        raise NotImplementedError


class _Message(msgspec.Struct):
    prompt: Prompt | None


_decode = msgspec.json.Decoder(_Message).decode


class OurTable(Table):
    """It speaks the page's protocol, which is the heavier of our two."""

    def create(self, game: str, people: int = 4, **more: Any) -> "OurTable":
        made = post(self.port, "/api/page/tables", {"game": game, "name": "Host", **more})
        self.path = f"/api/page/tables/{made['table']}"
        joined = [post(self.port, f"{self.path}/join", {"name": f"Guest {n}"}) for n in range(1, people)]
        self.tokens = [each["token"] for each in (made, *joined)]
        post(self.port, f"{self.path}/commands", {"type": "start", "key": "start"}, self.tokens[0])
        return self

    async def open(self) -> "OurTable":
        self.sockets = []
        await self._connect(f"{self.path}/live?deltas", len(self.tokens))

        def greet() -> None:
            for socket, token in zip(self.sockets, self.tokens, strict=True):
                socket.send(msgspec.json.encode({"type": "hello", "token": token, "tail": 200}))

        await asyncio.wait_for(self._until_told(greet), PATIENCE)
        return self

    def play(self, socket: Socket, prompt: Prompt, move: dict) -> None:
        socket.send(
            msgspec.json.encode({"type": "move", "key": str(next(_keys)), "prompt": prompt.id, "move": move})
        )

    def _send_move(self) -> None:
        first = rng.randrange(len(self.sockets))
        for socket in self.sockets[first:] + self.sockets[:first]:
            if b'"required":true' in (update := socket.update()):
                prompt = _decode(update).prompt
                self.play(socket, prompt, _sensible(prompt))
                return
        self.over = True
        self._all_told.set_result(None)

    def _hear(self, socket: Socket, message: bytes | None) -> None:
        if message is None:
            self._told(socket)


def _sensible(prompt: Prompt) -> dict:
    """Random traders are soon broke, and have short prompts. These bid only low, and so keep their offers."""
    move = prompt.sample(rng)
    if move["verb"] != "bid":
        return move
    move["price"] = prompt.match(move).fields["price"].min
    return move if move["price"] <= 3 else prompt.default


class TheirTable(Table):
    """It speaks socket.io's framing, as boardgame.io's own client does."""

    async def open(self) -> "TheirTable":
        self._id = post(self.port, "/games/relay/create", {"numPlayers": 4})["matchID"]
        joins = [{"playerID": str(seat), "playerName": f"Guest {seat}"} for seat in range(4)]
        self._credentials = [
            post(self.port, f"/games/relay/{self._id}/join", join)["playerCredentials"] for join in joins
        ]
        self._state = 0
        await self._connect("/socket.io/?EIO=4&transport=websocket", 4)
        greeting = self._until_told(lambda: [socket.send(b"40/relay,") for socket in self.sockets])
        await asyncio.wait_for(greeting, PATIENCE)
        return self

    def _emit(self, socket: Socket, *words: Any) -> None:
        socket.send(b"42/relay," + msgspec.json.encode(words))

    def _send_move(self) -> None:
        seat = self._state % 4
        payload = {
            "type": "run",
            "args": [rng.randrange(500)],
            "playerID": str(seat),
            "credentials": self._credentials[seat],
        }
        self._emit(
            self.sockets[seat],
            "update",
            {"type": "MAKE_MOVE", "payload": payload},
            self._state,
            self._id,
            str(seat),
        )
        self._state += 1

    def _hear(self, socket: Socket, message: bytes | None) -> None:
        if message == b"2":
            socket.send(b"3")
        elif message.startswith(b"40/relay"):
            seat = self.sockets.index(socket)
            self._emit(socket, "sync", self._id, str(seat), self._credentials[seat], 4)
        elif message.startswith((b'42/relay,["update"', b'42/relay,["sync"')):
            self._told(socket)


async def keep_playing(tables: list[Table], rate: float, seconds: float) -> list[float]:
    """Moves fall due on a fixed schedule. A late one's wait counts in its time, so that lag can't hide."""
    gap, start, times = len(tables) / rate, time.perf_counter(), []

    async def play(table: Table) -> None:
        due = start + rng.random() * gap
        while due < start + seconds and time.perf_counter() < start + 2 * seconds and not table.over:
            held_up = max(0.0, time.perf_counter() - due)
            await asyncio.sleep(due - time.perf_counter())
            taken = await table.move()
            times.extend([] if table.over else [held_up + taken])
            due += gap

    await asyncio.wait_for(asyncio.gather(*map(play, tables)), 2 * seconds + PATIENCE)
    return times
