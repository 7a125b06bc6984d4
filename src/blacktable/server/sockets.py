"""A table's WebSocket, in any protocol. It has a task only while it has messages to answer."""

import asyncio
import logging
from typing import Any

import msgspec
from msgspec import Struct
from starlette.requests import HTTPConnection
from websockets.frames import CloseCode

from blacktable.store import Unavailable
from blacktable.tables.commands.kinds import Key, PlayAgain
from blacktable.tables.model.snapshot import encode
from blacktable.tables.refusals import Refusal
from blacktable.tables.runtime.subscribers import Encoder, Subscriber
from blacktable.tables.runtime.table import Table

from .messages import Ack, Hello
from .replies import as_refusal, parse
from .site import site_of
from .websocket_protocol import WebSocket

log = logging.getLogger(__name__)

_HELLO_SECONDS = 20
_FINAL = ("no_table", "bad_token", "removed", "locked", "damaged", "bad_request", "too_large")


class _Keyed(Struct):
    key: Key


class Connection:
    __slots__ = (
        "_address",
        "_counted",
        "_hello",
        "_kinds",
        "_loop",
        "_lost",
        "_site",
        "_socket",
        "_table",
        "_waiting",
        "subscriber",
    )

    def __init__(self, request: HTTPConnection, socket: WebSocket, encoder: Encoder, kinds: Any) -> None:
        """`kinds` is the union of the messages that it takes."""
        self._site = site_of(request)
        self._socket = socket
        self._kinds = kinds
        self._address = self._site.visitors.address(request)
        self._counted = True
        self._loop = asyncio.get_running_loop()
        timer = self._loop.call_later(_HELLO_SECONDS, socket.close)
        self._hello: tuple[HTTPConnection, asyncio.TimerHandle] | None = request, timer
        """Until the first message: what to read it with, and the wait for it."""
        self._table: Table | None = None
        self._waiting: list[bytes] | None = None
        """Messages to answer. None while there is no task for them."""
        self._lost = False
        self.subscriber = Subscriber(encoder, self._site.limits.backlog_bytes)

    # What its socket tells it

    def opened(self) -> None:
        site = self._site
        site.sockets[self._address] += 1
        too_many = site.sockets[self._address] > site.limits.sockets_per_address
        if too_many and self._hello and not site.visitors.seems_local(self._hello[0]):
            self._turn_away(Refusal("too_many", "sockets"))

    def received(self, message: bytes) -> None:
        if self._waiting is not None:
            self._waiting.append(message)
            self._socket.transport.pause_reading()
            return
        self._waiting = [message]
        if self._table:
            self._site.registry.services.store.before_next_commit(self._table.code, self._start)
        else:
            self._start()

    def drained(self) -> None:
        self._flush()

    def lost(self) -> None:
        self._lost = True
        # A command that has arrived is committed and told, even if its socket closes meanwhile.
        if self._waiting is None:
            self._leave()

    # What its subscriber tells it

    def flush_soon(self) -> None:
        self._loop.call_soon(self._flush)

    def cut_off(self) -> None:
        self._socket.transport.abort()

    def _flush(self) -> None:
        if self._socket.congested:
            return
        if messages := self.subscriber.take():
            self._socket.write(messages)
        if self.subscriber.closed:
            self._socket.close()

    def _start(self) -> None:
        # uvicorn waits for these before it stops.
        self._socket.server.tasks.add(self._loop.create_task(self._answer_all()))

    async def _answer_all(self) -> None:
        subscriber, transport = self.subscriber, self._socket.transport
        try:
            while messages := self._waiting:
                self._waiting = []
                for message in messages:
                    if subscriber.closed:
                        break
                    if self._table is None:
                        await self._greet(message)
                        continue
                    try:
                        await self.handle(self._table, self._parse(message))
                    except (Refusal, Unavailable) as error:
                        subscriber.send(
                            subscriber.encoder.refusal(as_refusal(error), _key_in(message), False)
                        )
        except Exception:
            log.exception("A socket failed.")
            subscriber.closed = True
            self._socket.close(CloseCode.INTERNAL_ERROR)
        finally:
            self._waiting = None
            self._socket.server.tasks.discard(asyncio.current_task(self._loop))
            if self._lost:
                self._leave()
            elif not transport.is_reading() and not transport.is_closing():
                transport.resume_reading()

    async def _greet(self, message: bytes) -> None:
        assert self._hello
        site, subscriber, (request, timer) = self._site, self.subscriber, self._hello
        self._hello = None
        timer.cancel()
        try:
            hello = self._parse(message)
            if not isinstance(hello, Hello):
                raise Refusal("bad_request", "no-hello")
            table, reader = await site.find_reader(request, hello.token)
            missed = table.snapshot.record.tally.public - (hello.after or 0)
            site.count_history(request, missed if hello.tail is None else min(missed, hello.tail))
            site.count_bytes(request)
            self._counted = site.is_counted(request)
            await table.attach(subscriber, reader.id if reader else None, hello.after or 0, hello.tail)
            self._table = table
            site.count_bytes(request, subscriber.backlog)
        except (Refusal, Unavailable) as error:
            self._turn_away(as_refusal(error))
            return
        subscriber.outlet = self
        self._flush()

    def _turn_away(self, refusal: Refusal) -> None:
        final = refusal.code in _FINAL
        self.subscriber.closed = True
        self._socket.write([self.subscriber.encoder.refusal(refusal, None, final)])
        self._socket.close(CloseCode.POLICY_VIOLATION if final else CloseCode.TRY_AGAIN_LATER)

    def _leave(self) -> None:
        self.subscriber.outlet = None
        if self._hello:
            self._hello[1].cancel()
        if self._table:
            self._table.detach(self.subscriber)
        sockets = self._site.sockets
        sockets[self._address] -= 1
        if not sockets[self._address]:
            del sockets[self._address]

    async def handle(self, table: Table, message: Any) -> None:
        """A command, unless a subclass knows the message."""
        if isinstance(message, Hello):
            raise Refusal("bad_request", "second-hello")
        person = self.person()
        if isinstance(message, PlayAgain) and self._counted:
            self._site.count_table_from(self._address)
        self.subscriber.send(encode(Ack(message.key, await table.command(person, message))))

    def person(self) -> int:
        if self.subscriber.person is None:
            raise Refusal("bad_token", "hello")
        return self.subscriber.person

    def _parse(self, message: bytes) -> Any:
        most = self._site.limits.message_bytes
        if len(message) > most:
            raise Refusal("too_large", "bytes", most=most)
        return parse(message, self._kinds)


def _key_in(message: bytes) -> str | None:
    """Even of a message that is wrong in other ways."""
    try:
        return msgspec.json.decode(message, type=_Keyed).key
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
