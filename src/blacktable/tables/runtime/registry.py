"""All the tables of one server: making them, opening them when wanted, and unloading idle ones."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from blacktable.store import Commit, Conflict

from ..commands import people
from ..model.draft import Draft
from ..model.jobs import DropIfPartial, Expel, Wake, wake_time
from ..model.record import Record, now, unpack
from ..model.snapshot import Snapshot
from ..model.tokens import hashed, read_code
from ..refusals import Refusal
from .bots import Bots
from .outbox import Later, Outbox
from .services import Services
from .table import Table
from .timers import Timers

IDLE_SECONDS = 60
REMATCHES_FOLLOWED = 20
_COMMITS_AT_ONCE = 200
_IMPORT_LASTS = 3_600_000
_SWEEP_SECONDS = 10
_WAKE_AGAIN = 30_000
"""Milliseconds. It keeps a table in memory while a slow bot thinks."""


class Registry:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.tables: dict[str, Table] = {}
        self.outbox = Outbox(services.store)
        self.outbox.handle(Wake, self._wake)
        self.outbox.handle(Expel, self._expel)
        self.outbox.handle(DropIfPartial, self._drop_if_partial)
        self._last_used: dict[str, float] = {}
        self._opening: dict[str, asyncio.Task[Table]] = {}
        self._tasks: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        await self.services.store.open(self)
        self.services.workers.start()
        self._tasks += [asyncio.create_task(work) for work in (self._sweep(), self.outbox.run())]

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        for table in self.tables.values():
            table.close()
        self.services.workers.close()
        await self.services.store.close()

    async def create(self, make: Callable[[], Awaitable[Sequence[Commit]]]) -> str:
        """Returns the code. `make` draws a new one each time, and is called again if that one is taken.

        A long journal is committed in pieces, between which other tables move.
        """
        store = self.services.store
        while True:
            commits = await make()
            code, first = commits[0].table, commits[:_COMMITS_AT_ONCE]
            if len(commits) > len(first):
                first[0].jobs = [DropIfPartial(code).job(f"import {code}", now() + _IMPORT_LASTS)]
            try:
                await store.commit(*first)
            except Conflict:
                continue
            for start in range(len(first), len(commits), _COMMITS_AT_ONCE):
                await store.commit(*commits[start : start + _COMMITS_AT_ONCE])
            return code

    async def create_from(self, make: Callable[[], Draft]) -> Table:
        """`make` is called again if its code is taken. The table stays in memory."""
        while True:
            snapshot, commit = make().finish()
            with suppress(Conflict):
                await self.services.store.commit(commit)
                return self._add(snapshot)

    async def open(self, typed: str) -> Table:
        """The table as it is now, whichever node last changed it."""
        table = self.tables.get(typed)
        if table is None or table.closed:
            code = read_code(typed)
            table = self.tables.get(code)
            if table is None or table.closed:
                if code not in self._opening:
                    self._opening[code] = asyncio.create_task(self._load(code))
                table = await asyncio.shield(self._opening[code])
        self._last_used[table.code] = time.monotonic()
        if self.services.store.shared:
            await table.refresh()
        return table

    async def peek(self, typed: str) -> Record:
        """The record alone, which neither opens the table nor counts as being there."""
        head = await self.services.store.record(read_code(typed))
        if head is None:
            raise Refusal("no_table")
        record = unpack(head.record)
        record.changed = record.changed or head.changed
        return record

    async def delete_damaged(self, typed: str, token: str) -> None:
        """Any of its players may, since nobody can become host of a table that won't open."""
        record = await self.peek(typed)
        person = record.holder(token)
        if not person.plays and person.id != record.host:
            raise Refusal("not_seated")
        await self.services.store.delete(record.code)

    def unload_idle(self, idle_seconds: float = IDLE_SECONDS) -> None:
        """Tables that nobody has wanted lately leave memory."""
        before = time.monotonic() - idle_seconds
        for code, table in list(self.tables.items()):
            in_use = table.subscribers or table.presence.local or table.lock.locked()
            if table.closed or (not in_use and self._last_used[code] <= before):
                table.close()
                del self.tables[code], self._last_used[code]

    # What a shared store tells this node

    def changed(self, table: str, revision: int | None) -> None:
        found = self.tables.get(table)
        if found and not found.closed and (revision is None or revision > found.snapshot.revision):
            found.spawn(found.refresh(revision))

    def heard(self, table: str, notice: bytes) -> None:
        found = self.tables.get(table)
        if found and not found.closed:
            found.heard(notice)

    def missed(self) -> None:
        for code, table in self.tables.items():
            self.changed(code, None)
            table.announce(curious=True)
            if table.subscribers:
                table.spawn(table.resend_marks())

    async def _load(self, code: str) -> Table:
        try:
            return self._add(await self.services.load(code))
        finally:
            del self._opening[code]

    def _add(self, snapshot: Snapshot) -> Table:
        table = Table(self.services, snapshot)
        table.observers += [Bots(table), Timers(table)]
        self.tables[table.code] = table
        self._last_used[table.code] = time.monotonic()
        table.announce(curious=True)
        for observer in table.observers:
            observer.presence_changed()
        return table

    async def check_not_removed_later(self, record: Record, token: str) -> None:
        """At a rematch of this table, or of that one. `Expel` gets here a moment later."""
        digest = hashed(token)
        for _ in range(REMATCHES_FOLLOWED):
            try:
                record = await self.peek(record.next or "")
            except Refusal:
                return
            if digest in record.removed:
                raise Refusal("removed")

    async def _drop_if_partial(self, drop: DropIfPartial) -> None:
        head = await self.services.store.record(drop.table)
        if head and not head.record:
            await self.services.store.delete(drop.table)

    async def _expel(self, expel: Expel) -> None:
        try:
            table = await self.open(expel.table)
            await table.change(lambda draft: people.expel(draft, expel.tokens))
        except Refusal as refusal:
            if refusal.code == "unavailable":
                raise

    async def _wake(self, wake: Wake) -> Later | None:
        try:
            table = await self.open(wake.table)
        except Refusal:
            return None
        due = wake_time(table.snapshot.record, now())
        return None if due is None else Later(max(due, now() + _WAKE_AGAIN))

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            self.unload_idle()
            for table in self.tables.values() if self.services.store.shared else ():
                if table.presence.local:
                    table.announce()
                    # A notification may be lost without any sign.
                    self.changed(table.code, None)
