"""Group commit: one thread writes, and all that arrived during one sync shares the next."""

import asyncio
import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

from ..interface import Commit, Conflict, Duplicate, Unavailable
from .checkpoints import Checkpoints, checkpoint
from .commits import AT_ONCE, prepare, write

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], Any] | Sequence[Commit]
Job = tuple[Work, "asyncio.Future[Any] | None"]

log = logging.getLogger(__name__)

# A sync costs more than the moves in it. So while several tables move, syncs are spaced out, in seconds:
# the more jobs the last one had, the longer. From about 700 moves a second on, that leads to the longest gap.
_SHORTEST_GAP, _GAP_FOR_A_JOB, _LONGEST_GAP = 0.004, 0.0015, 0.018
_LARGEST_BATCH = 100
_ROW_BYTES = 14_000
"""The pages that even a small write changes."""


class Writer:
    def __init__(self, connection: sqlite3.Connection, checkpoints: Checkpoints) -> None:
        self._connection = prepare(connection)
        self._checkpoints = checkpoints
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self.failing = False
        self._thread = threading.Thread(target=self._run, name="sqlite-writer", daemon=True)
        self._thread.start()

    def submit(self, work: Callable[[sqlite3.Connection], T] | Sequence[Commit]) -> "asyncio.Future[T]":
        """Done once the work is on disk."""
        future: asyncio.Future[T] = self._loop.create_future()
        self._jobs.put((work, future))
        return future

    def post(self, work: Work) -> None:
        """For work that nobody waits for."""
        self._jobs.put((work, None))

    async def close(self) -> None:
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)
        await asyncio.to_thread(self._checkpoints.close)
        self._connection.close()

    def _run(self) -> None:
        last_table, next_sync = None, 0.0
        while True:
            waiting = [self._jobs.get()]
            # A table that has the server to itself has nobody to wait for.
            if _table_of(waiting[0]) != last_table and self._jobs.qsize() < _LARGEST_BATCH:
                time.sleep(max(0.0, next_sync - time.monotonic()))
            while not self._jobs.empty() and len(waiting) < _LARGEST_BATCH:
                waiting.append(self._jobs.get())
            gap = min(_LONGEST_GAP, max(_SHORTEST_GAP, _GAP_FOR_A_JOB * len(waiting)))
            last_table, next_sync = _table_of(waiting[-1]), time.monotonic() + gap
            if batch := [job for job in waiting if job]:
                self._loop.call_soon_threadsafe(_answer, batch, self._write([work for work, _ in batch]))
                self._checkpoints.wrote(sum(_size_in_log(work) for work, _ in batch), self._connection)
            if len(batch) < len(waiting):
                return

    def _write(self, batch: list[Work]) -> list[Any]:
        changes = self._connection.total_changes
        try:
            outcomes = self._at_once(batch) or self._one_by_one(batch)
        except Exception as error:
            if not self.failing:
                log.error("Nothing can be saved: %s", error)
            self.failing = True
            self._recover()
            return [Unavailable(f"The server can't save just now: {error}.") for _ in batch]
        # A batch that only read proves nothing.
        self.failing = self.failing and self._connection.total_changes == changes
        return outcomes

    def _at_once(self, batch: list[Work]) -> list[None] | None:
        """The usual batch is plain commits, none of them refused: one statement, and its own transaction."""
        commits: list[Commit] = []
        for work in batch:
            if callable(work) or any(commit.content or commit.jobs for commit in work):
                return None
            commits += work
        if len(commits) > AT_ONCE:
            return None
        with suppress(Conflict, Duplicate):
            write(commits, self._connection)
            return [None] * len(batch)
        return None

    def _one_by_one(self, batch: list[Work]) -> list[Any]:
        """A refused job must not spoil those that share its transaction."""
        connection, outcomes = self._connection, []
        connection.execute("BEGIN IMMEDIATE")
        for work in batch:
            connection.execute("SAVEPOINT job")
            outcome = None
            try:
                if callable(work):
                    outcome = work(connection)
                else:
                    write(work, connection)
            except (Conflict, Duplicate) as refusal:
                connection.execute("ROLLBACK TO job")
                outcome = refusal
            connection.execute("RELEASE job")
            outcomes.append(outcome)
        connection.execute("COMMIT")
        return outcomes

    def _recover(self) -> None:
        """On a full disk, folding the log into the file may make room."""
        with suppress(sqlite3.Error):
            self._connection.rollback()
        checkpoint(self._connection)


def _size_in_log(work: Work) -> int:
    if callable(work):
        return _ROW_BYTES
    return _ROW_BYTES + sum(
        len(commit.entry) + len(commit.snapshot or b"") + (len(commit.content[1]) if commit.content else 0)
        for commit in work
    )


def _table_of(job: Job | None) -> str | None:
    return None if job is None or callable(job[0]) else job[0][0].table


def _answer(batch: list[Job], outcomes: list[Any]) -> None:
    for (_, future), outcome in zip(batch, outcomes, strict=True):
        if future is None or future.cancelled():
            continue
        if isinstance(outcome, Exception):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)
