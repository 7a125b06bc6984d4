"""Copying the log into the file, on a thread of its own, so that no commit waits for it."""

import logging
import sqlite3
from concurrent.futures import Future, ThreadPoolExecutor

log = logging.getLogger(__name__)

_LOG_BYTES = 12_000_000
"""A page that many moves have changed is copied once, so a longer log is less work."""


class Checkpoints:
    """Only the writer's thread calls it."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._thread = ThreadPoolExecutor(1, "sqlite-checkpoint")
        self._running: Future[None] | None = None
        self._logged = 0

    def wrote(self, size: int, writing: sqlite3.Connection) -> None:
        """`size` is about how much the log has just grown by."""
        self._logged += size
        if self._running and self._running.done():
            # The log starts over only once all is copied, so the writer does the little that came since.
            self._running, self._logged = None, 0
            checkpoint(writing)
        elif not self._running and self._logged > _LOG_BYTES:
            self._running = self._thread.submit(checkpoint, self._connection)

    def close(self) -> None:
        self._thread.shutdown()
        self._connection.close()


def checkpoint(connection: sqlite3.Connection) -> None:
    try:
        connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
    except sqlite3.Error as error:
        log.debug("A checkpoint failed: %s", error)
