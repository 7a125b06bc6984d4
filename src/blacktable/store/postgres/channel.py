"""What nodes tell each other, through LISTEN and NOTIFY."""

import asyncio
import base64
import itertools
import logging
import secrets
from collections.abc import Awaitable, Callable, Iterator
from typing import Any

import psycopg

from ..interface import Listener
from .schema import first_line

log = logging.getLogger(__name__)

NAME = "blacktable"
_PIECE = 7000
"""A notification holds under 8,000 bytes."""
_PING_SECONDS = 5
_RETRY_SECONDS = 0.5


class Channel:
    def __init__(self, parameters: dict[str, Any]) -> None:
        self.node = secrets.token_hex(6)
        self._parameters = parameters
        self._serials = itertools.count()
        self._pieces = ""

    def changed(self, table: str, revision: int | None) -> str:
        return f"{self.node} changed {table} {revision or ''}"

    def pieces(self, table: str, notice: bytes) -> Iterator[str]:
        """Send them in one transaction, which keeps them together. The serial stops equal ones merging."""
        text = base64.b64encode(notice).decode()
        for start in range(0, len(text), _PIECE):
            kind = "more" if start + _PIECE < len(text) else "notice"
            yield f"{self.node} {kind} {table} {text[start : start + _PIECE]} {next(self._serials)}"

    async def connect(self) -> psycopg.AsyncConnection[Any]:
        connection = await psycopg.AsyncConnection.connect(**self._parameters)
        try:
            await connection.execute(f"LISTEN {NAME}")
        except BaseException:
            await connection.close()
            raise
        return connection

    async def listen(
        self,
        connection: psycopg.AsyncConnection[Any],
        listener: Listener,
        back: Callable[[], Awaitable[None]],
    ) -> None:
        """Until cancelled. After a lost connection it calls `back`, and says that something may be missed."""
        while True:
            try:
                while True:
                    async for notification in connection.notifies(timeout=_PING_SECONDS):
                        self._hear(notification.payload, listener)
                    await connection.execute("SELECT 1")
            except psycopg.Error as error:
                log.warning("The database has gone.", extra={"cause": first_line(error)})
            finally:
                await connection.close()
            connection = await self._reconnect()
            log.warning("The database is back.")
            await back()
            listener.missed()

    async def _reconnect(self) -> psycopg.AsyncConnection[Any]:
        self._pieces = ""
        while True:
            try:
                return await self.connect()
            except psycopg.Error:
                await asyncio.sleep(_RETRY_SECONDS)

    def _hear(self, payload: str, listener: Listener) -> None:
        try:
            match payload.split(" "):
                case [self.node, *_]:
                    pass
                case [_, "changed", table, revision]:
                    listener.changed(table, int(revision) if revision else None)
                case [_, "more", _, piece, _]:
                    self._pieces += piece
                case [_, "notice", table, piece, _]:
                    whole, self._pieces = self._pieces + piece, ""
                    listener.heard(table, base64.b64decode(whole))
        except Exception:
            # It may be a newer node's. Listening must go on.
            log.exception("A notification was not understood.")
