"""The event loop that suits this machine."""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")

# ERROR_UNEXP_NET_ERR, ERROR_NETNAME_DELETED and WSAENOTCONN, which Python makes no ConnectionError of.
_CLIENT_LEFT = (59, 64, 10057)
_BACKLOG = 2048


def new() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return _WindowsLoop(_Proactor())
    try:
        import uvloop
    # It only makes the server faster, so no way of failing to load matters.
    except Exception:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


async def keep_accepting(listener: socket.socket, accept: Callable[[socket.socket], Awaitable[T]]) -> T:
    """The next connection that succeeds. Only a closed listener is an error."""
    failures = 0
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
        failures += 1
        # More failures in a row than clients can queue mean a shortage, which needs time to pass.
        await asyncio.sleep(0 if failures < _BACKLOG else 0.05)


def _client_left(error: object) -> bool:
    return isinstance(error, ConnectionError) or getattr(error, "winerror", None) in _CLIENT_LEFT


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        """Python's loop closes a listener for good once an accept fails, as when a client resets.

        That is CPython's issue 93821. Its other loop for Windows can't watch more than 512 sockets.
        """

        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(keep_accepting(listener, super().accept))

    class _WindowsLoop(asyncio.ProactorEventLoop):
        def default_exception_handler(self, context: dict[str, Any]) -> None:
            # Python's loop would print a traceback for each phone that drops its connection.
            if not _client_left(context.get("exception")):
                super().default_exception_handler(context)
