"""One timer for the pings of all sockets."""

import asyncio
import time
from collections import OrderedDict
from typing import Protocol

SECONDS = 20.0
"""Well within the minute after which proxies cut an idle connection."""
_AT_ONCE = 20
_PAUSE = 0.01
"""Seconds. Sockets that opened together are not all pinged in one turn of the loop."""


class Beating(Protocol):
    def beat(self) -> None: ...


class Heartbeat:
    def __init__(self) -> None:
        self._due: OrderedDict[Beating, float] = OrderedDict()
        self._timer: asyncio.TimerHandle | None = None

    def add(self, socket: Beating) -> None:
        """Its next beat is a whole period from now."""
        self._due[socket] = time.monotonic() + SECONDS
        self._due.move_to_end(socket)
        self._timer = self._timer or asyncio.get_running_loop().call_later(SECONDS, self._beat)

    def remove(self, socket: Beating) -> None:
        self._due.pop(socket, None)

    def _beat(self) -> None:
        wait = 0.0
        try:
            for _ in range(min(_AT_ONCE, len(self._due))):
                socket, due = next(iter(self._due.items()))
                if (wait := due - time.monotonic()) > 0:
                    break
                self.add(socket)
                socket.beat()
        finally:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(max(wait, _PAUSE), self._beat) if self._due else None
