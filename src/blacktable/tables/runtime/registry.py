"""All the tables of one server: making them, opening them when wanted, and letting idle ones go."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from blacktable.store import Commit, Conflict, Store, Unavailable

from ..model.draft import Draft
from ..model.record import now, unpack
from ..model.tokens import no_table, read_code
from ..refusals import Refusal
from ..wire import Summary
from .services import Services
from .table import Table

log = logging.getLogger(__name__)

IDLE_SECONDS = 60
_ROUND_SECONDS = 10
_EXPIRY_SECONDS = 3600


class Registry:
    def __init__(self, services: Services, expiry_days: float | None = None) -> None:
        self.services = services
        self.tables: dict[str, Table] = {}
        self._expiry_days = expiry_days
        self._wanted: dict[str, float] = {}
        self._opening: dict[str, asyncio.Task[Table]] = {}
        self._chores: list[asyncio.Task[None]] = []

    async def start(self) -> None:
        await self.services.store.open(self)
        self._chores.append(asyncio.create_task(self._do_rounds()))
        if self._expiry_days is not None:
            self._chores.append(asyncio.create_task(self._expire(self._expiry_days)))

    async def stop(self) -> None:
        for chore in self._chores:
            chore.cancel()
        for table in self.tables.values():
            table.close()
        self.services.workers.close()
        await self.services.store.close()

    async def create(self, make: Callable[[], Awaitable[Sequence[Commit]]]) -> str:
        """Returns the code. `make` draws a new one each time, and is called again if that one is taken."""
        while True:
            commits = await make()
            with suppress(Conflict):
                await self.services.store.commit(*commits)
                return commits[0].table

    async def create_from(self, make: Callable[[], Draft]) -> Table:
        """Likewise, and the table stays in memory."""
        while True:
            snapshot, commit = make().finish()
            with suppress(Conflict):
                await self.services.store.commit(commit)
                return self._keep(Table(self.services, snapshot))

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
        self._wanted[table.code] = time.monotonic()
        if self.services.store.shared:
            await table.refresh()
        return table

    async def summary(self, typed: str, token: str) -> Summary | None:
        """From the record alone, so that it neither opens the table nor counts as being there."""
        try:
            head = await self.services.store.head(read_code(typed))
            if head is None:
                return None
            record = unpack(head.record)
            person = record.holder(token)
        except Refusal:
            return None
        return Summary(
            table=record.code,
            game=record.game,
            status=record.status,
            names=record.seat_names(),
            seat=person.seat,
            your_turn=person.seat in record.awaited and not record.next,
            won=record.result is not None and person.seat in record.result.winners,
            host=person.id == record.host,
            last=record.last_event_for(person),
            changed=record.changed or head.changed,
            next=record.next,
        )

    async def delete_damaged(self, typed: str, token: str) -> None:
        """Any of its players may, since nobody can become host of a table that won't open."""
        code = read_code(typed)
        head = await self.services.store.head(code)
        if head is None:
            raise no_table()
        record = unpack(head.record)
        person = record.holder(token)
        if not person.plays and person.id != record.host:
            raise Refusal("not_seated", "Only its players can delete this table.")
        await self.services.store.delete(code)

    def let_go(self, idle_seconds: float = IDLE_SECONDS) -> None:
        """Tables that nobody has wanted lately leave memory."""
        before = time.monotonic() - idle_seconds
        for code, table in list(self.tables.items()):
            in_use = table.audience or table.presence.local or table.lock.locked()
            if table.closed or (not in_use and self._wanted[code] <= before):
                table.close()
                del self.tables[code], self._wanted[code]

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
            if table.audience:
                table.spawn(table.streams.resend())

    async def _load(self, code: str) -> Table:
        try:
            return self._keep(Table(self.services, await self.services.load(code)))
        finally:
            del self._opening[code]

    def _keep(self, table: Table) -> Table:
        self.tables[table.code] = table
        self._wanted[table.code] = time.monotonic()
        table.announce(curious=True)
        return table

    async def _do_rounds(self) -> None:
        while True:
            await asyncio.sleep(_ROUND_SECONDS)
            self.let_go()
            for table in self.tables.values() if self.services.store.shared else ():
                if table.presence.local:
                    table.announce()
                    # A notification may be lost without any sign.
                    self.changed(table.code, None)

    async def _expire(self, days: float) -> None:
        while True:
            try:
                for code in await prune(self.services.store, days, unfinished=True):
                    self.changed(code, None)
            except Unavailable as error:
                log.warning("Old tables could not be deleted: %s", error)
            await asyncio.sleep(_EXPIRY_SECONDS)


async def prune(store: Store, days: float, unfinished: bool, dry_run: bool = False) -> list[str]:
    """Delete the tables at which nothing has happened for that long. Returns their codes."""
    before = now() - int(days * 86_400_000)
    return [
        listing.table
        for listing in await store.idle(before)
        if (unfinished or listing.status == "over") and (dry_run or await store.delete(listing.table, before))
    ]
