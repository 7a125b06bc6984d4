"""uvicorn's WebSocket protocol, with a short way out for text that is already encoded.

ASGI sends one message at a time, as `str`, from a task of its own. Most of a server's work is sending.
"""

import asyncio
import struct
import weakref
from collections.abc import Callable, Iterable
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

_WHOLE_TEXT = 0x81


class BatchingProtocol(WebSocketsSansIOProtocol):
    """The application finds it in its connection's `state`. Only asyncio's own methods are overridden."""

    def __init__(self, *, app_state: dict[str, Any], **others: Any) -> None:
        super().__init__(app_state={**app_state, "protocol": weakref.proxy(self)}, **others)
        self.congested = False
        self.drained: Callable[[], None] | None = None

    def write(self, messages: Iterable[bytes]) -> None:
        """Between the socket's `accept` and its `close`. They leave in one packet."""
        if not self.transport.is_closing():
            self.transport.write(b"".join([part for text in messages for part in (_header(len(text)), text)]))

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


def _header(length: int) -> bytes:
    """RFC 6455, section 5.2."""
    if length < 126:
        return struct.pack("!BB", _WHOLE_TEXT, length)
    if length < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, length)
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, length)
