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

# A sync costs more than the moves in it, and so does waking for each move. So while several tables move,
# a batch's first job waits for more, in seconds: the more jobs the last one had, the longer.
_SHORTEST_GAP, _GAP_FOR_A_JOB, _LONGEST_GAP = 0.004, 0.003, 0.010
_JOB_SECONDS = 0.0005
"""About what a job takes. Each brings its batch forward by this, so that a large one ends no later."""
_LARGEST_BATCH = 100
_LARGE_BYTES = 4_000_000
_ROW_BYTES = 14_000
"""The pages that even a small write changes."""


class Writer:
    def __init__(self, connection: sqlite3.Connection, checkpoints: Checkpoints) -> None:
        self._connection = prepare(connection)
        self._checkpoints = checkpoints
        self._loop = asyncio.get_running_loop()
        self._waiting: list[Job] = []
        self._makers: list[Callable[[], None]] = []
        self._planned: asyncio.TimerHandle | None = None
        self._gathering = self._due = self._writing = False
        """A batch is being gathered; has been, and waits for the thread; is being written."""
        self._last_table: str | None = None
        self._gap = self._next_sync = 0.0
        self._batches: SimpleQueue[list[Job] | None] = SimpleQueue()
        self.failing = False
        self._thread = threading.Thread(target=self._run, name="sqlite-writer", daemon=True)
        self._thread.start()

    # On the event loop

    def submit(self, work: Callable[[sqlite3.Connection], T] | Sequence[Commit]) -> "asyncio.Future[T]":
        """Done once the work is on disk."""
        future: asyncio.Future[T] = self._loop.create_future()
        self._waiting.append((work, future))
        self._plan(None if callable(work) else work[0].table)
        return future

    def post(self, work: Callable[[sqlite3.Connection], Any]) -> None:
        """For work that nobody waits for."""
        self._waiting.append((work, None))
        self._plan(None)

    def before_next_batch(self, table: str, make: Callable[[], None]) -> None:
        """What `make` submits, or a task that it starts submits at once, is in that batch."""
        if self._must_wait(table):
            self._makers.append(make)
            self._plan(table)
        else:
            make()

    async def close(self) -> None:
        if self._waiting:
            self._batches.put(self._waiting)
        self._waiting, self._makers = [], []
        self._batches.put(None)
        await asyncio.to_thread(self._thread.join)
        await asyncio.to_thread(self._checkpoints.close)
        self._connection.close()

    def _must_wait(self, table: str | None) -> bool:
        """A table that has the server to itself has nobody to wait for."""
        return table != self._last_table and time.monotonic() < self._next_sync

    def _plan(self, table: str | None) -> None:
        now = time.monotonic()
        # A batch that is due keeps its timer, or jobs that keep coming would put it off.
        if self._gathering or (self._planned and self._next_sync <= now):
            return
        if self._planned:
            self._planned.cancel()
        else:
            self._next_sync = now + self._gap if self._must_wait(table) else now
        self._next_sync -= _JOB_SECONDS
        self._planned = self._loop.call_later(max(0, self._next_sync - now), self._gather)

    def _gather(self) -> None:
        makers, self._makers = self._makers, []
        self._planned, self._gathering = None, True
        self._gap = min(_LONGEST_GAP, max(_SHORTEST_GAP, _GAP_FOR_A_JOB * (len(makers) + len(self._waiting))))
        self._next_sync = time.monotonic() + self._gap
        # Two turns of the loop from now, the makers' tasks have run as far as their commits.
        self._loop.call_soon(self._loop.call_soon, self._gathered)
        for make in makers:
            make()

    def _gathered(self) -> None:
        self._gathering, self._due = False, True
        self._hand_over()
        if self._makers:
            self._plan("")

    def _hand_over(self) -> None:
        if self._writing or not self._due:
            return
        batch, self._waiting = self._waiting[:_LARGEST_BATCH], self._waiting[_LARGEST_BATCH:]
        self._due = bool(self._waiting)
        if batch:
            self._writing, self._last_table = True, _table_of(batch[-1])
            self._batches.put(batch)

    def _written(self, batch: list[Job], outcomes: list[Any]) -> None:
        self._writing = False
        _answer(batch, outcomes)
        self._hand_over()

    # On the writer's thread

    def _run(self) -> None:
        while batch := self._batches.get():
            works = [work for work, _ in batch]
            size = sum(map(_size_in_log, works))
            self._loop.call_soon_threadsafe(self._written, batch, self._write(works))
            self._checkpoints.wrote(size, self._connection)
            if size > _LARGE_BYTES:
                with suppress(sqlite3.Error):
                    self._connection.execute("PRAGMA shrink_memory")
            del batch, works  # A deck may be among them.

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


def _table_of(job: Job) -> str | None:
    return None if callable(job[0]) else job[0][0].table


def _answer(batch: list[Job], outcomes: list[Any]) -> None:
    for (_, future), outcome in zip(batch, outcomes, strict=True):
        if future is None or future.cancelled():
            continue
        if isinstance(outcome, Exception):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)
