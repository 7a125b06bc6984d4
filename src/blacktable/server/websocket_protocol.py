"""A WebSocket, which uvicorn hands a connection to once it asks for one.

It does without ASGI, where each socket holds a task, queues and timers, and each message passes through them.
The `websockets` library does the handshake, and reads every frame but a whole message or a pong.
"""

import asyncio
import struct
from collections.abc import Callable, Iterable
from typing import Any, Protocol, cast
from urllib.parse import unquote

from starlette.requests import HTTPConnection
from uvicorn.server import ServerState
from websockets import protocol as library
from websockets.frames import CloseCode, Frame, Opcode, apply_mask  # type: ignore[attr-defined]
from websockets.http11 import Request
from websockets.server import ServerProtocol

from .heartbeat import Heartbeat

_TEXT, _BINARY, _PING, _PONG = 0x81, 0x82, 0x89, 0x8A
"""A frame's first byte, if no other frame continues it."""
_MASKED = 0x80
_SHORT, _LONG = 126, 127
"""In place of a length, they say that one of two or of eight bytes follows."""


class Binary(bytes):
    """A message that is not text."""

    __slots__ = ()


class Listener(Protocol):
    def opened(self) -> None: ...

    def received(self, message: bytes) -> None: ...

    def drained(self) -> None:
        """The socket is no longer congested."""

    def lost(self) -> None: ...


Accept = Callable[[HTTPConnection, "WebSocket"], Listener | None]
"""None refuses the request."""


class WebSocket(asyncio.Protocol):
    __slots__ = (
        "_accept",
        "_answered",
        "_fragments",
        "_heartbeat",
        "_largest",
        "_library",
        "_listener",
        "_open",
        "_partial",
        "_text",
        "congested",
        "server",
        "transport",
    )

    def __init__(
        self, accept: Accept, heartbeat: Heartbeat, largest: int, *, server_state: ServerState, **_: Any
    ) -> None:
        """`largest` is in bytes. A longer message closes the socket."""
        self._accept = accept
        self._heartbeat = heartbeat
        self._largest = largest
        self.server = server_state
        self.congested = False
        self._open = False
        self._answered = True
        self._listener: Listener | None = None
        self._library: library.Protocol | None = None
        self._partial = bytearray()
        self._fragments: bytearray | None = None
        self._text = False

    # For the listener

    def write(self, messages: Iterable[bytes]) -> None:
        """They leave in one packet, unless either side has begun to close."""
        if self._open and not self.transport.is_closing():
            parts: list[bytes] = []
            for message in messages:
                first, size = _BINARY if type(message) is Binary else _TEXT, len(message)
                if size < _SHORT:
                    parts += b"%c%c" % (first, size), message
                elif size < 2**16:
                    parts += struct.pack("!BBH", first, _SHORT, size), message
                else:
                    parts += struct.pack("!BBQ", first, _LONG, size), message
            self.transport.write(b"".join(parts))

    def close(self, code: int = CloseCode.NORMAL_CLOSURE) -> None:
        """The other side has until the next heartbeat to agree."""
        if self._open and not self.transport.is_closing():
            self._open = False
            self._heartbeat.add(self)
            self._with_library().send_close(code)
            self._send_for_library()
            self.transport.resume_reading()

    # For the heartbeat and for uvicorn

    def beat(self) -> None:
        if self._open and self._answered and not self.transport.is_closing():
            self._answered = False
            self.transport.write(b"%c\0" % _PING)
        else:
            self.transport.abort()

    def shutdown(self) -> None:
        self.close(CloseCode.SERVICE_RESTART)
        self.transport.close()

    def retire(self, within: float) -> None:
        """uvicorn's warning of a shutdown, which a WebSocket has no way to pass on."""

    # For asyncio

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.server.connections.add(cast(Any, self))
        self._heartbeat.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._open = False
        self.server.connections.discard(cast(Any, self))
        self._heartbeat.remove(self)
        if self._library:
            self._library.parser.close()  # It and the library refer to each other.
        listener, self._listener, self._library = self._listener, None, None
        if listener:
            listener.lost()

    def pause_writing(self) -> None:
        self.congested = True

    def resume_writing(self) -> None:
        self.congested = False
        if self._listener:
            asyncio.get_running_loop().call_soon(self._listener.drained)

    def data_received(self, data: bytes | bytearray) -> None:
        if self._listener is None:
            self._shake_hands(bytes(data))
            return
        self._answered = True
        if self._partial:
            self._partial += data
            data = self._partial
        start, available = 0, len(data)
        while available - start >= 2:
            first, second = data[start], data[start + 1]
            size, body = second & ~_MASKED, start + 6
            if size >= _SHORT:
                body += 2 if size == _SHORT else 8
                size = int.from_bytes(data[start + 2 : body - 4])
            end = body + size
            if not second & _MASKED or (size > self._largest and body <= available):
                end = available  # The library refuses it by its header.
                self._ask_library(data[start:])
            elif end > available:
                break
            elif _TEXT <= first <= _BINARY and self._fragments is None:
                self._deliver(apply_mask(data[body:end], data[body - 4 : body]), first == _TEXT)
            elif first != _PONG or size:
                self._ask_library(data[start:end])
            start = end
        if data is self._partial:
            del self._partial[:start]
        elif start < available:
            self._partial += data[start:]

    def _deliver(self, message: bytes, text: bool) -> None:
        if text and not message.isascii():
            try:
                message.decode()
            except UnicodeDecodeError:
                self.close(CloseCode.INVALID_DATA)
                self.transport.close()
        if self._open and self._listener:
            self._listener.received(message)

    def _ask_library(self, frame: bytes | bytearray) -> None:
        if self.transport.is_closing():
            return
        reader = self._with_library()
        reader.receive_data(bytes(frame))
        for event in cast(list[Frame], reader.events_received()):
            if event.opcode in (Opcode.TEXT, Opcode.BINARY):
                self._fragments, self._text = bytearray(), event.opcode is Opcode.TEXT
            elif event.opcode is not Opcode.CONT:
                continue
            assert self._fragments is not None
            self._fragments += event.data
            if event.fin:
                message, self._fragments = bytes(self._fragments), None
                self._deliver(message, self._text)
        if self.congested and reader.state is library.OPEN:
            reader.data_to_send()  # Pongs would pile up for a caller that only writes.
        self._send_for_library()

    def _with_library(self) -> library.Protocol:
        self._library = self._library or library.Protocol(library.SERVER, max_size=self._largest)
        return self._library

    def _send_for_library(self) -> None:
        for data in self._with_library().data_to_send():
            if data == library.SEND_EOF:
                self._open = False
                self.transport.close()
            elif not self.transport.is_closing():
                self.transport.write(data)

    def _shake_hands(self, data: bytes) -> None:
        """uvicorn passes the whole request at once."""
        handshake = ServerProtocol()
        handshake.receive_data(data)
        request = next(iter(handshake.events_received()), None)
        if isinstance(request, Request):
            response = handshake.accept(request)
            if response.status_code == 101:
                self._listener = self._accept(_described(request, self.transport), self)
                response = response if self._listener else handshake.reject(403, "")
        else:
            response = handshake.reject(400, "This is no request for a WebSocket.\n")
        handshake.parser.close()
        self.transport.write(response.serialize())
        if self._listener:
            self._open = True
            self._listener.opened()
        else:
            self.transport.close()


def _described(request: Request, transport: asyncio.Transport) -> HTTPConnection:
    path, _, query = request.path.partition("?")
    ends = [transport.get_extra_info(name) for name in ("peername", "sockname")]
    client, server = (tuple(end[:2]) if end else None for end in ends)
    # Releases of the library differ in how they decode bytes that are not ASCII.
    headers = [
        (name.lower().encode(), value.encode("latin-1", "surrogateescape"))
        for name, value in request.headers.raw_items()
    ]
    return HTTPConnection(
        {
            "type": "websocket",
            "path": unquote(path),
            "query_string": query.encode(errors="replace"),
            "headers": headers,
            "client": client,
            "server": server,
        }
    )
