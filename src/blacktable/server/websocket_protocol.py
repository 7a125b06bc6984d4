"""uvicorn's WebSocket protocol, with a short way out for messages that are already encoded.

ASGI sends one message at a time, as `str`, from a task of its own. Most of a server's work is sending.
"""

import asyncio
import weakref
from collections.abc import Callable, Iterable
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State


class Binary(bytes):
    """A message that is not text."""

    __slots__ = ()


class BatchingProtocol(WebSocketsSansIOProtocol):
    """The application finds it in its connection's `state`. Only asyncio's own methods are overridden."""

    def __init__(self, *, app_state: dict[str, Any], **others: Any) -> None:
        super().__init__(app_state={**app_state, "protocol": weakref.proxy(self)}, **others)
        self.congested = False
        self.drained: Callable[[], None] | None = None

    def write(self, messages: Iterable[bytes]) -> None:
        """They leave in one packet, unless either side has begun to close."""
        conn = self.conn
        if conn.state is State.OPEN and not self.transport.is_closing():
            for message in messages:
                (conn.send_binary if type(message) is Binary else conn.send_text)(message)
            self.transport.write(b"".join(conn.data_to_send()))

    def forget_handshake(self) -> None:
        """Once it is accepted. Its headers are a third of the objects that a socket holds."""
        self.request.headers.clear()
        self.response.headers.clear()

    def abort(self) -> None:
        self.transport.abort()

    def pause_writing(self) -> None:
        super().pause_writing()
        self.congested = True

    def resume_writing(self) -> None:
        super().resume_writing()
        self.congested = False
        if self.drained:
            asyncio.get_running_loop().call_soon(self.drained)
