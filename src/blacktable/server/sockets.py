"""A table's WebSocket, for the public protocol and for the page's."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct
from starlette.websockets import WebSocket, WebSocketDisconnect

from blacktable.store import Unavailable
from blacktable.tables.commands.kinds import Draw, FromPage, Hello, Key, Ping, Play, PlayAgain
from blacktable.tables.model.record import now
from blacktable.tables.model.snapshot import encode
from blacktable.tables.refusals import Refusal
from blacktable.tables.runtime.sockets import Watcher
from blacktable.tables.runtime.table import Table
from blacktable.tables.wire import Ack, Pong, Refused

from .replies import parse, too_large
from .site import site_of
from .websocket_protocol import Outlet

log = logging.getLogger(__name__)

_HELLO_SECONDS = 20
_FINAL = ("no_table", "bad_token", "removed", "locked", "damaged", "bad_request", "too_large")
_POLICY, _TRY_AGAIN = 1008, 1013

_FromApi = Hello | Play


class _Keyed(Struct):
    key: Key


async def api_socket(socket: WebSocket) -> None:
    await Connection(socket, page=False).run()


async def page_socket(socket: WebSocket) -> None:
    await Connection(socket, page=True).run()


class Connection:
    __slots__ = ("_closing", "_kinds", "_outlet", "_site", "_socket", "_watcher")

    def __init__(self, socket: WebSocket, page: bool) -> None:
        self._socket = socket
        self._outlet: Outlet = socket.state.outlet
        self._closing: asyncio.Task[None] | None = None
        self._site = site_of(socket)
        self._watcher = Watcher(page, self._site.limits.backlog_bytes)
        self._kinds: Any = FromPage if page else _FromApi

    async def run(self) -> None:
        site, socket = self._site, self._socket
        address = site.visitors.address(socket)
        try:
            site.visitors.check_origin(socket)
        except Refusal as refusal:
            log.warning("A socket from %.100r was refused. %s", socket.headers.get("origin"), refusal)
            await socket.close(_POLICY)
            return
        site.sockets[address] += 1
        try:
            with suppress(WebSocketDisconnect, OSError, TimeoutError):
                await socket.accept()
                if table := await self._greet(site.sockets[address]):
                    await self._serve(table)
        finally:
            site.sockets[address] -= 1
            if not site.sockets[address]:
                del site.sockets[address]

    async def _greet(self, sockets_from_here: int) -> Table | None:
        site, socket = self._site, self._socket
        try:
            if sockets_from_here > site.limits.sockets_per_address and not site.visitors.is_local(socket):
                raise Refusal("too_many", "Too many connections from this address.")
            async with asyncio.timeout(_HELLO_SECONDS):
                hello = self._parse(await self._receive())
            if not isinstance(hello, Hello):
                raise Refusal("bad_request", "The first message must be a hello.")
            table = await site.table(socket, hello.token)
            missed = table.snapshot.record.tally.public - (hello.after or 0)
            site.count_history(socket, missed if hello.tail is None else min(missed, hello.tail))
            await table.attach(self._watcher, hello)
        except (Refusal, Unavailable) as error:
            refusal = _as_refusal(error)
            final = refusal.code in _FINAL
            await socket.send_text(encode(Refused(None, refusal.problem, final)).decode())
            await socket.close(_POLICY if final else _TRY_AGAIN)
            return None
        return table

    async def _serve(self, table: Table) -> None:
        watcher, outlet = self._watcher, self._outlet
        watcher.flush = outlet.drained = self._flush
        watcher.cut_off = outlet.abort
        try:
            self._flush()
            # A command that has begun is committed and told, even if its socket closes meanwhile.
            while not watcher.closed:
                text = await self._receive()
                if not watcher.closed:
                    await self._answer(table, text)
        finally:
            table.detach(watcher)
            if watcher.closed:
                self._flush()
            watcher.flush = watcher.cut_off = outlet.drained = None
            if self._closing:
                await self._closing

    def _flush(self) -> None:
        if self._closing or self._outlet.congested:
            return
        if messages := self._watcher.take():
            self._outlet.write(messages)
        if self._watcher.closed:
            self._closing = asyncio.create_task(self._close())

    async def _close(self) -> None:
        # uvicorn refuses to send once its own ping has timed out.
        with suppress(WebSocketDisconnect, OSError, RuntimeError):
            await self._socket.close()

    async def _answer(self, table: Table, text: str | bytes) -> None:
        watcher = self._watcher
        try:
            message = self._parse(text)
            if isinstance(message, Ping):
                watcher.send(encode(Pong(now())))
            elif isinstance(message, Hello):
                raise Refusal("bad_request", "This socket has had its hello.")
            elif watcher.person is None:
                raise Refusal("bad_token", "This needs a token, in the hello.")
            elif isinstance(message, Draw):
                await table.streams.draw(watcher, message)
            else:
                if isinstance(message, PlayAgain):
                    self._site.count_table(self._socket)
                watcher.send(encode(Ack(message.key, await table.command(watcher.person, message))))
        except (Refusal, Unavailable) as error:
            watcher.send(encode(Refused(_key_in(text), _as_refusal(error).problem, final=False)))

    async def _receive(self) -> str | bytes:
        message = await self._socket.receive()
        if message["type"] != "websocket.receive":
            raise WebSocketDisconnect
        return message.get("text") or message.get("bytes") or ""

    def _parse(self, text: str | bytes) -> Any:
        most = self._site.limits.message_bytes
        if len(text if isinstance(text, bytes) or text.isascii() else text.encode()) > most:
            raise too_large(most)
        return parse(text, self._kinds)


def _as_refusal(error: Exception) -> Refusal:
    return error if isinstance(error, Refusal) else Refusal("unavailable", str(error))


def _key_in(text: str | bytes) -> str | None:
    """Even of a message that is wrong in other ways."""
    try:
        return msgspec.json.decode(text, type=_Keyed).key
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
