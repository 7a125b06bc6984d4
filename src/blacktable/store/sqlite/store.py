"""The store for one server: a single file in WAL mode, fully synchronous."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from msgspec.structs import replace

from .. import snapshots
from ..interface import Commit, Listener, Listing, Logged, Store, StoreError, Unavailable
from ..items import Write
from . import commits, file, safety
from .checkpoints import Checkpoints
from .writer import Writer

_MARKS_WAIT = 0.05
"""Seconds for which marks gather, so that a moving pen does not cost a sync for each point."""

_MarkRow = tuple[str, str, str | None, bytes]


class SqliteStore(Store):
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(file.lock_path(path), thread_local=False)
        self._reading = ThreadPoolExecutor(1, "sqlite-reader")
        self._marks: list[_MarkRow] = []

    async def open(self, listener: Listener | None = None) -> None:
        if not listener and not self.path.is_file():
            raise StoreError(f"There is no database at {self.path}.")
        try:
            safety.check_log(self.path)
            file.create_private(self.path)
            if listener:
                self._lock.acquire(timeout=1)
            with closing(file.connect(self.path)) as connection:
                safety.back_up_before_migration(connection, self.path)
                file.migrate(connection, self.path)
                if listener:
                    safety.count_start(connection, self.path)
                    safety.hold_reserve(self.path)
            self._reader = file.connect(self.path)
            self._writer = Writer(file.connect(self.path), Checkpoints(file.connect(self.path)))
        except Timeout:
            raise StoreError(
                f"Another Blacktable server is using {self.path}. Stop it, or name another file with --db."
            ) from None
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"The database {self.path} can't be opened: {error}.") from None

    async def close(self) -> None:
        self._flush_marks()
        self._reading.shutdown()
        self._reader.close()
        await self._writer.close()
        if self._lock.is_locked:
            safety.release_reserve(self.path)
        self._lock.release()

    async def check(self) -> None:
        await self._rows("SELECT 1 FROM tables LIMIT 1")
        if self._writer.failing:
            await self._probe()

    async def commit(self, *commits: Commit) -> None:
        # Here rather than in the writer, which would have to win Python's lock back after each.
        await self._writer.submit([_shortened(commit) for commit in commits])

    def before_next_commit(self, table: str, work: Callable[[], None]) -> None:
        self._writer.before_next_batch(table, work)

    async def revision(self, table: str) -> int | None:
        revision: int | None = await self._value("SELECT revision FROM tables WHERE code = ?", table)
        return revision

    async def receipt(self, table: str, person: int, key: str) -> int | None:
        version: int | None = await self._value(
            "SELECT version FROM journal WHERE code = ? AND person = ? AND key = ?", table, person, key
        )
        return version

    async def entries(self, table: str, after: int, until: int) -> list[Logged]:
        rows = await self._rows(
            "SELECT revision, entry FROM journal"
            " WHERE code = ? AND revision > ? AND revision <= ? ORDER BY revision",
            table,
            after,
            until,
        )
        return [Logged(*row) for row in rows]

    async def revision_at(self, table: str, count: int) -> int:
        query = "SELECT revision FROM journal WHERE code = ? AND count <= ? ORDER BY revision DESC LIMIT 1"
        return await self._value(query, table, count) or 0

    async def content(self, content_id: str) -> bytes | None:
        body: bytes | None = await self._value("SELECT body FROM contents WHERE id = ?", content_id)
        return body

    async def write(self, *writes: Write) -> None:
        await self._writer.submit(partial(commits.write_items, writes))

    async def _select(self, sql: str, *values: Any) -> list[Any]:
        return await self._rows(sql.format(""), *values)

    def add_mark(self, table: str, stream: str, slot: str | None, mark: bytes) -> None:
        if not self._marks:
            asyncio.get_running_loop().call_later(_MARKS_WAIT, self._flush_marks)
        self._marks.append((table, stream, slot, mark))

    async def marks(self, table: str, stream: str) -> list[bytes]:
        # Through the writer, so that it comes after every mark that is on its way to the disk.
        self._flush_marks()
        query = "SELECT mark FROM marks WHERE code = ? AND stream = ? ORDER BY id"
        return await self._writer.submit(lambda db: [mark for (mark,) in db.execute(query, (table, stream))])

    async def idle(self, before: int) -> list[Listing]:
        rows = await self._rows("SELECT code, status, changed FROM tables WHERE changed < ?", before)
        return [Listing(*row) for row in rows]

    async def delete(self, table: str, unless_changed_since: int | None = None) -> bool:
        self._flush_marks()
        deletion = partial(_delete, table, unless_changed_since)
        try:
            return await self._writer.submit(deletion)
        except Unavailable:
            # On a full disk, deleting needs room too.
            safety.release_reserve(self.path)
            return await self._writer.submit(deletion)

    async def backup(self, target: Path) -> None:
        file.create_backup(target)
        try:
            await self._rows("VACUUM INTO ?", str(target.resolve()))
        except Unavailable as error:
            target.unlink()
            raise StoreError(f"The backup failed: {error.__cause__}.") from None

    def _flush_marks(self) -> None:
        if self._marks:
            self._writer.post(partial(_add_marks, self._marks))
            self._marks = []

    async def _rows(self, query: str, *values: Any) -> list[Any]:
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._reading, lambda: self._reader.execute(query, values).fetchall()
            )
        except sqlite3.Error as error:
            raise Unavailable(f"The server can't read its database just now: {error}.") from error

    async def _value(self, query: str, *values: Any) -> Any:
        rows = await self._rows(query, *values)
        return rows[0][0] if rows else None


def _shortened(commit: Commit) -> Commit:
    shorter = snapshots.shortened(commit.revision, commit.snapshot, commit.previous)
    return replace(commit, snapshot=shorter) if shorter else commit


def _add_marks(rows: list[_MarkRow], db: sqlite3.Connection) -> None:
    db.executemany(
        "INSERT OR REPLACE INTO marks (code, stream, slot, mark)"
        " SELECT code, ?, ?, ? FROM tables WHERE code = ?",
        [(stream, slot, mark, table) for table, stream, slot, mark in rows],
    )


def _delete(table: str, unless_changed_since: int | None, db: sqlite3.Connection) -> bool:
    row = db.execute("SELECT changed, content FROM tables WHERE code = ?", (table,)).fetchone()
    if row is None or (unless_changed_since is not None and row[0] >= unless_changed_since):
        return False
    for name in ("tables", "journal", "marks"):
        db.execute(f"DELETE FROM {name} WHERE code = ?", (table,))
    commits.drop_if_unused(row[1], db)
    return True
