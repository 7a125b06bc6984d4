"""The store for any number of servers. PostgreSQL does the ordering, locking and notifying."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any

import psycopg
from psycopg import AsyncConnection, errors
from psycopg_pool import AsyncConnectionPool

from .. import snapshots
from ..interface import (
    Commit,
    Conflict,
    Duplicate,
    Listener,
    Listing,
    Logged,
    Store,
    StoreError,
    Unavailable,
)
from ..items import Write, statement_for
from . import channel, copy, schema
from .schema import first_line

log = logging.getLogger(__name__)

_CONNECTIONS = 8
_WAIT_SECONDS = 5
_GATHER_SECONDS = 0.02
"""So that a moving pen does not cost a transaction for each point."""
_MOST_WAITING = 20_000
"""What waits while the database is away. Later marks and notices are dropped."""
_BATCH = 500

_CREATE = """
    INSERT INTO blacktable.tables
    VALUES (%(code)s, 1, %(snapshot_revision)s, %(status)s, %(at)s, %(content)s, %(record)s)
    ON CONFLICT DO NOTHING
"""
_SWAP = """
    UPDATE blacktable.tables
    SET revision = %(revision)s, snapshot_revision = coalesce(%(snapshot_revision)s, snapshot_revision),
        status = %(status)s, changed = %(at)s, content = coalesce(%(content)s, content), record = %(record)s
    WHERE code = %(code)s AND revision = %(revision)s::bigint - 1
"""
# One statement, so that a move costs one round trip, and the other nodes hear of it only if it is made.
# The latest snapshot stays whole, for nodes of an earlier release. The next one puts its short form in place.
_COMMIT = f"""
    WITH head AS ({{}} RETURNING code), logged AS (
        INSERT INTO blacktable.journal
        SELECT code, %(revision)s, %(count)s, %(person)s, %(key)s, %(version)s, %(entry)s, %(snapshot)s,
            %(shortened)s
        FROM head
    ), superseded AS (
        UPDATE blacktable.journal SET snapshot = shortened, shortened = NULL
        WHERE code = (SELECT code FROM head) AND revision = %(previous)s AND shortened IS NOT NULL
    )
    SELECT pg_notify('{channel.NAME}', %(word)s) FROM head
"""
# The update locks the row, so that it can't be deleted before the table refers to it.
_CONTENT = "INSERT INTO blacktable.contents VALUES (%s, %s) ON CONFLICT (id) DO UPDATE SET id = excluded.id"
_MARK = """
    INSERT INTO blacktable.marks (code, stream, slot, mark)
    SELECT code, %s, %s, %s FROM blacktable.tables WHERE code = %s FOR KEY SHARE
    ON CONFLICT (code, stream, slot) DO UPDATE SET id = excluded.id, mark = excluded.mark
"""
_CLAIM = """
    INSERT INTO blacktable.leases AS held
    SELECT code, %s, %s, now() + make_interval(secs => %s) FROM blacktable.tables WHERE code = %s
    ON CONFLICT (code, job) DO UPDATE SET node = excluded.node, until = excluded.until
    WHERE held.node = excluded.node OR held.until < now()
    RETURNING true
"""

_MarkRow = tuple[str, bytes | None, bytes, str]


class PostgresStore(Store):
    shared = True

    def __init__(self, url: str) -> None:
        self._parameters = schema.parameters(url)
        self._channel = channel.Channel(self._parameters)
        self._waiting: deque[_MarkRow | list[str]] = deque()
        self._failing = False
        self._posted = asyncio.Event()
        self._sending = asyncio.Lock()
        self._tasks: list[asyncio.Task[None]] = []
        self._pool: AsyncConnectionPool[Any] = AsyncConnectionPool(
            kwargs=self._parameters,
            min_size=1,
            max_size=_CONNECTIONS,
            open=False,
            configure=_configure,
            timeout=_WAIT_SECONDS,
            # The pool's own retries back off for minutes. Each new request tries afresh instead.
            reconnect_timeout=1,
        )

    async def open(self, listener: Listener | None = None) -> None:
        logging.getLogger("psycopg").setLevel(logging.ERROR)
        try:
            await asyncio.to_thread(self._migrate)
            if listener:
                listening = self._channel.listen(await self._channel.connect(), listener, self._pool.check)
                self._tasks.append(asyncio.create_task(listening))
        except psycopg.Error as error:
            raise StoreError(f"PostgreSQL can't be used: {first_line(error)}") from None
        await self._pool.open()
        self._tasks.append(asyncio.create_task(self._keep_sending()))

    async def close(self) -> None:
        with suppress(Unavailable):
            await self._send()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._pool.close()

    async def check(self) -> None:
        await self._rows("SELECT 1")
        if self._failing:
            await self._probe()
            self._failing = False

    async def commit(self, *commits: Commit) -> None:
        async with self._connection() as connection:
            if len(commits) == 1 and not (commits[0].content or commits[0].jobs):
                await self._commit(connection, commits[0])
                return
            held = await connection.execute(
                "SELECT content FROM blacktable.tables WHERE code = ANY(%s) AND content IS NOT NULL",
                [[commit.table for commit in commits if commit.content]],
            )
            replaced = await held.fetchall()
            async with connection.transaction():
                for commit in commits:
                    await self._commit(connection, commit)
                    await _write_items(connection, commit.jobs)
        for (content,) in replaced:
            await self._drop_if_unused(content)

    async def revision(self, table: str) -> int | None:
        revision: int | None = await self._value(
            "SELECT revision FROM blacktable.tables WHERE code = %s", table
        )
        return revision

    async def receipt(self, table: str, person: int, key: str) -> int | None:
        query = "SELECT version FROM blacktable.journal WHERE code = %s AND person = %s AND key = %s"
        version: int | None = await self._value(query, table, person, key.encode())
        return version

    async def entries(self, table: str, after: int, until: int) -> list[Logged]:
        rows = await self._rows(
            "SELECT revision, entry FROM blacktable.journal"
            " WHERE code = %s AND revision > %s AND revision <= %s ORDER BY revision",
            table,
            after,
            until,
        )
        return [Logged(*row) for row in rows]

    async def revision_at(self, table: str, count: int) -> int:
        query = "SELECT revision FROM blacktable.journal WHERE code = %s AND count <= %s"
        return await self._value(f"{query} ORDER BY revision DESC LIMIT 1", table, count) or 0

    async def content(self, content_id: str) -> bytes | None:
        body: bytes | None = await self._value(
            "SELECT body FROM blacktable.contents WHERE id = %s", content_id
        )
        return body

    async def write(self, *writes: Write) -> None:
        async with self._connection() as connection, connection.transaction():
            await _write_items(connection, writes)

    async def _select(self, sql: str, *values: Any) -> list[Any]:
        return await self._rows(_dialect(sql), *values)

    def add_mark(self, table: str, stream: str, slot: str | None, mark: bytes) -> None:
        self._post((stream, None if slot is None else slot.encode(), mark, table))

    async def marks(self, table: str, stream: str) -> list[bytes]:
        await self._send()
        query = "SELECT mark FROM blacktable.marks WHERE code = %s AND stream = %s ORDER BY id"
        return [] if "\0" in stream else [mark for (mark,) in await self._rows(query, table, stream)]

    async def idle(self, before: int) -> list[Listing]:
        rows = await self._rows(
            "SELECT code, status, changed FROM blacktable.tables WHERE changed < %s", before
        )
        return [Listing(*row) for row in rows]

    async def delete(self, table: str, unless_changed_since: int | None = None) -> bool:
        gone = await self._rows(
            "DELETE FROM blacktable.tables WHERE code = %s AND coalesce(changed < %s, true)"
            f" RETURNING content, pg_notify('{channel.NAME}', %s)",
            table,
            unless_changed_since,
            self._channel.changed(table, None),
        )
        for content, _ in gone:
            await self._drop_if_unused(content)
        return bool(gone)

    async def _drop_if_unused(self, content: str | None) -> None:
        async with self._connection() as connection:
            # The foreign key says whether another table has it, with no race against a new deal.
            with suppress(errors.ForeignKeyViolation):
                await connection.execute("DELETE FROM blacktable.contents WHERE id = %s", [content])

    async def backup(self, target: Path) -> None:
        await asyncio.to_thread(copy.to_sqlite, self._parameters, target)

    def publish(self, table: str, notice: bytes) -> None:
        self._post(list(self._channel.pieces(table, notice)))

    async def claim(self, table: str, job: str, seconds: float) -> bool:
        return bool(await self._rows(_CLAIM, job, self._channel.node, seconds, table))

    def _migrate(self) -> None:
        with psycopg.connect(**self._parameters) as connection:
            copy.back_up_before_migration(connection, self._parameters)
            schema.migrate(connection)

    async def _commit(self, connection: AsyncConnection[Any], commit: Commit) -> None:
        if commit.content:
            await connection.execute(_CONTENT, commit.content)
        receipt = commit.receipt
        values = {
            "code": commit.table,
            "revision": commit.revision,
            "snapshot_revision": None if commit.snapshot is None else commit.revision,
            "status": commit.status,
            "at": commit.at,
            "content": commit.content and commit.content[0],
            "record": commit.record,
            "count": commit.count,
            "person": receipt and receipt.person,
            "key": receipt and receipt.key.encode(),
            "version": receipt and receipt.version,
            "entry": commit.entry,
            "snapshot": commit.snapshot,
            "shortened": snapshots.shortened(commit.revision, commit.snapshot, commit.previous),
            "previous": commit.previous[0] if commit.previous and commit.snapshot else 0,
            "word": self._channel.changed(commit.table, commit.revision),
        }
        try:
            made = await connection.execute(
                _COMMIT.format(_CREATE if commit.revision == 1 else _SWAP), values
            )
        except errors.UniqueViolation:
            raise Duplicate from None
        if not made.rowcount:
            raise Conflict

    def _post(self, item: _MarkRow | list[str]) -> None:
        if len(self._waiting) < _MOST_WAITING:
            self._waiting.append(item)
        self._posted.set()

    async def _keep_sending(self) -> None:
        while await self._posted.wait():
            await asyncio.sleep(_GATHER_SECONDS)
            self._posted.clear()
            try:
                await self._send()
            except Unavailable:
                self._posted.set()
                await asyncio.sleep(1)

    async def _send(self) -> None:
        """A mark and the word of it share a transaction, so no latecomer on another node misses both."""
        async with self._sending:
            while batch := list(islice(self._waiting, _BATCH)):
                words = [piece for item in batch if isinstance(item, list) for piece in item]
                async with self._connection() as connection, connection.transaction():
                    await connection.cursor().executemany(
                        _MARK, [row for row in batch if isinstance(row, tuple)]
                    )
                    notify = f"SELECT pg_notify('{channel.NAME}', word) FROM unnest(%s::text[]) word"
                    await connection.execute(notify, [words])
                for _ in batch:
                    self._waiting.popleft()

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[AsyncConnection[Any]]:
        try:
            async with self._pool.connection() as connection:
                yield connection
        except psycopg.Error as error:
            self._failing = True
            log.warning("The database did not answer.", extra={"cause": first_line(error)})
            raise Unavailable("The server can't reach its database just now.") from error

    async def _rows(self, query: str, *values: Any) -> list[Any]:
        async with self._connection() as connection:
            return await (await connection.execute(query, values, binary=True)).fetchall()

    async def _value(self, query: str, *values: Any) -> Any:
        rows = await self._rows(query, *values)
        return rows[0][0] if rows else None


async def _write_items(connection: AsyncConnection[Any], writes: Sequence[Write]) -> None:
    for sql, values, must_change in map(statement_for, writes):
        if not (await connection.execute(_dialect(sql), values)).rowcount and must_change:
            raise Conflict


def _dialect(sql: str) -> str:
    return sql.format("blacktable.").replace("?", "%s")


async def _configure(connection: AsyncConnection[Any]) -> None:
    """An acknowledged move is on disk, even where the database's own default is not to wait."""
    await connection.execute(
        "SELECT set_config('synchronous_commit', 'on', false)"
        " WHERE current_setting('synchronous_commit') = 'off'"
    )
    await connection.execute("SET statement_timeout = '30s'; SET idle_in_transaction_session_timeout = '30s'")
