"""A table's WebSocket, in any protocol."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct
from starlette.websockets import WebSocket, WebSocketDisconnect

from blacktable.store import Unavailable
from blacktable.tables.commands.kinds import Key, PlayAgain
from blacktable.tables.model.snapshot import encode
from blacktable.tables.refusals import Refusal
from blacktable.tables.runtime.subscribers import Encoder, Subscriber
from blacktable.tables.runtime.table import Table

from .messages import Ack, Hello
from .replies import as_refusal, parse
from .site import site_of
from .websocket_protocol import BatchingProtocol

log = logging.getLogger(__name__)

_HELLO_SECONDS = 20
_FINAL = ("no_table", "bad_token", "removed", "locked", "damaged", "bad_request", "too_large")
_POLICY, _TRY_AGAIN = 1008, 1013


class _Keyed(Struct):
    key: Key


class Connection:
    __slots__ = ("_closing", "_kinds", "_protocol", "_site", "_socket", "subscriber")

    def __init__(self, socket: WebSocket, encoder: Encoder, kinds: Any) -> None:
        """`kinds` is the union of the messages that it takes."""
        self._socket = socket
        self._protocol: BatchingProtocol = socket.state.protocol
        self._closing: asyncio.Task[None] | None = None
        self._site = site_of(socket)
        self.subscriber = Subscriber(encoder, self._site.limits.backlog_bytes)
        self._kinds = kinds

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
                self._protocol.forget_handshake()
                if table := await self._greet(site.sockets[address]):
                    await self._serve(table)
        finally:
            site.sockets[address] -= 1
            if not site.sockets[address]:
                del site.sockets[address]

    async def _greet(self, sockets_from_here: int) -> Table | None:
        site, socket = self._site, self._socket
        try:
            if sockets_from_here > site.limits.sockets_per_address and not site.visitors.seems_local(socket):
                raise Refusal("too_many", "sockets")
            async with asyncio.timeout(_HELLO_SECONDS):
                hello = self._parse(await self._receive())
            if not isinstance(hello, Hello):
                raise Refusal("bad_request", "no-hello")
            table, reader = await site.find_reader(socket, hello.token)
            missed = table.snapshot.record.tally.public - (hello.after or 0)
            site.count_history(socket, missed if hello.tail is None else min(missed, hello.tail))
            site.count_bytes(socket)
            await table.attach(self.subscriber, reader.id if reader else None, hello.after or 0, hello.tail)
            site.count_bytes(socket, self.subscriber.backlog)
        except (Refusal, Unavailable) as error:
            refusal = as_refusal(error)
            final = refusal.code in _FINAL
            await socket.send_text(self.subscriber.encoder.refusal(refusal, None, final).decode())
            await socket.close(_POLICY if final else _TRY_AGAIN)
            return None
        return table

    async def _serve(self, table: Table) -> None:
        subscriber, protocol = self.subscriber, self._protocol
        subscriber.flush_soon = partial(asyncio.get_running_loop().call_soon, self._flush)
        protocol.drained = self._flush
        subscriber.cut_off = protocol.abort
        try:
            self._flush()
            # A command that has begun is committed and told, even if its socket closes meanwhile.
            while not subscriber.closed:
                text = await self._receive()
                if not subscriber.closed:
                    await self._answer(table, text)
        finally:
            table.detach(subscriber)
            if subscriber.closed:
                self._flush()
            subscriber.flush_soon = subscriber.cut_off = protocol.drained = None
            if self._closing:
                await self._closing

    def _flush(self) -> None:
        if self._closing or self._protocol.congested:
            return
        if messages := self.subscriber.take():
            self._protocol.write(messages)
        if self.subscriber.closed:
            self._closing = asyncio.create_task(self._close())

    async def _close(self) -> None:
        # uvicorn refuses to send once its own ping has timed out.
        with suppress(WebSocketDisconnect, OSError, RuntimeError):
            await self._socket.close()

    async def _answer(self, table: Table, text: str | bytes) -> None:
        try:
            await self.handle(table, self._parse(text))
        except (Refusal, Unavailable) as error:
            encoder = self.subscriber.encoder
            self.subscriber.send(encoder.refusal(as_refusal(error), _key_in(text), final=False))

    async def handle(self, table: Table, message: Any) -> None:
        """A command, unless a subclass knows the message."""
        if isinstance(message, Hello):
            raise Refusal("bad_request", "second-hello")
        person = self.person()
        if isinstance(message, PlayAgain):
            self._site.count_table(self._socket)
        self.subscriber.send(encode(Ack(message.key, await table.command(person, message))))

    def person(self) -> int:
        if self.subscriber.person is None:
            raise Refusal("bad_token", "hello")
        return self.subscriber.person

    async def _receive(self) -> str | bytes:
        message = await self._socket.receive()
        if message["type"] != "websocket.receive":
            raise WebSocketDisconnect
        return message.get("text") or message.get("bytes") or ""

    def _parse(self, text: str | bytes) -> Any:
        most = self._site.limits.message_bytes
        if len(text if isinstance(text, bytes) or text.isascii() else text.encode()) > most:
            raise Refusal("too_large", "bytes", most=most)
        return parse(text, self._kinds)


def _key_in(text: str | bytes) -> str | None:
    """Even of a message that is wrong in other ways."""
    try:
        return msgspec.json.decode(text, type=_Keyed).key
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
