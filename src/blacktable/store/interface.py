"""What every store promises.

A table is a head, which each commit replaces, and a journal, to which each commit adds a row. Nothing that
play needs costs more as the journal, or the number of tables, grows.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Protocol

from msgspec import Struct

from blacktable.engine import BlacktableError

from . import items, snapshots
from .items import Drop, Item, Job, Write

_HEAD = """
    SELECT t.revision, changed, record, snapshot, snapshot_revision FROM {0}tables t
    LEFT JOIN {0}journal j ON j.code = t.code AND j.revision = snapshot_revision WHERE t.code = ?
"""
_RECORD = "SELECT revision, changed, record, NULL FROM {0}tables WHERE code = ?"
_SNAPSHOTS = """
    SELECT revision, snapshot FROM {0}journal
    WHERE code = ? AND revision BETWEEN ? AND ? AND snapshot IS NOT NULL ORDER BY revision
"""


class StoreError(BlacktableError):
    """The store can't be used as asked."""


class Unavailable(StoreError):
    """The disk is full or the database is away. A commit may or may not have been made."""


class Conflict(Exception):
    """A table, item or job is not as this write expects. Nothing was written."""


class Duplicate(Exception):
    """The table already has a receipt of this person with this key. Nothing was written."""


class Receipt(Struct, frozen=True, gc=False):
    person: int
    key: str
    version: int


class Commit(Struct, gc=False):
    table: str
    revision: int
    """One more than the table's; 1 makes the table."""
    at: int
    status: str
    record: bytes
    entry: bytes
    """The journal's row: events, the move and its chance outcomes."""
    count: int
    """How many events the table has had, these included."""
    snapshot: bytes | None = None
    """None keeps the last one."""
    receipt: Receipt | None = None
    content: tuple[str, bytes] | None = None
    """The id and bytes of its new content. Tables with one id share a copy, which goes with the last."""
    jobs: Sequence[Job] = ()
    """For the outbox, in the same transaction."""
    previous: tuple[int, bytes] | None = None
    """The revision and bytes of the table's last snapshot. Given it, the store keeps only the difference."""


class Head(Struct, gc=False):
    revision: int
    changed: int
    record: bytes
    snapshot: bytes | None
    """The latest."""


class Logged(Struct, gc=False):
    revision: int
    entry: bytes


class Listing(Struct, gc=False):
    table: str
    status: str
    changed: int


class Listener(Protocol):
    """How a shared store tells one node what the others do. Called on the event loop."""

    def changed(self, table: str, revision: int | None) -> None:
        """A table was committed to, or with None deleted. It may be told late, twice, or of its own doing."""

    def heard(self, table: str, notice: bytes) -> None:
        """Another node has published this."""

    def missed(self) -> None:
        """Notifications may have been lost, so every table in memory should be looked at again."""


class Store(ABC):
    """Every coroutine may raise `Unavailable`. Times are milliseconds since 1970."""

    shared = False
    """Other nodes serve the same tables."""

    @abstractmethod
    async def open(self, listener: Listener | None = None) -> None:
        """Migrate and connect, or raise StoreError. A listener makes this a server rather than a tool."""

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def check(self) -> None:
        """Raise `Unavailable` unless the store answers; and after a write has failed, unless it takes one."""

    async def _probe(self) -> None:
        """As large as a big move, so that it can't fit where that did not."""
        await self.write(Item("", "probe", "", 0, bytes(64_000)))
        await self.write(Drop("", "probe"))

    # Tables

    @abstractmethod
    async def commit(self, *commits: Commit) -> None:
        """All or none, and on disk before it returns. May raise `Conflict` or `Duplicate`."""

    def before_next_commit(self, table: str, work: Callable[[], None]) -> None:
        """Call `work` when a commit to this table would no longer have to wait for other tables'.

        Moves that are worked out one after another cost much less CPU than each on its own.
        """
        work()

    @abstractmethod
    async def revision(self, table: str) -> int | None: ...

    async def head(self, table: str) -> Head | None:
        rows = await self._select(_HEAD, table)
        if not rows:
            return None
        head, snapshot_at = Head(*rows[0][:4]), rows[0][4]
        if not snapshots.is_whole(head.snapshot):
            # The table may have been deleted since.
            head.snapshot = next(iter(await self.snapshots(table, [snapshot_at])), None)
        return head

    async def record(self, table: str) -> Head | None:
        """The head without its snapshot."""
        rows = await self._select(_RECORD, table)
        return Head(*rows[0]) if rows else None

    @abstractmethod
    async def receipt(self, table: str, person: int, key: str) -> int | None:
        """The version that was answered to this key."""

    @abstractmethod
    async def entries(self, table: str, after: int, until: int) -> list[Logged]:
        """The journal's rows with `after < revision <= until`, in order."""

    @abstractmethod
    async def revision_at(self, table: str, count: int) -> int:
        """The last revision by which there had been at most `count` events, or 0. Search from the end."""

    async def snapshots(self, table: str, revisions: Sequence[int]) -> list[bytes]:
        """Those that these revisions wrote, in the order of the revisions. Others run between two blocks."""
        wanted, found = set(revisions), []
        for start, last in {snapshots.block_start(revision): revision for revision in sorted(wanted)}.items():
            rows = await self._select(_SNAPSHOTS, table, start, last)
            found += [snapshot for revision, snapshot in snapshots.expanded(rows) if revision in wanted]
        return found

    @abstractmethod
    async def content(self, content_id: str) -> bytes | None: ...

    # Items and jobs

    @abstractmethod
    async def write(self, *writes: Write) -> None:
        """All or none, and on disk before it returns. May raise `Conflict`."""

    @abstractmethod
    async def _select(self, sql: str, *values: Any) -> list[Any]:
        """A query that suits both stores: `{0}` stands before a table's name, and `?` for a value."""

    async def item(self, owner: str, kind: str, key: str = "") -> Item | None:
        rows = await self._select(items.ONE_ITEM, owner, kind, key)
        return Item(*rows[0]) if rows else None

    async def newest_items(self, owner: str, kind: str, most: int, before: int | None = None) -> list[Item]:
        rows = await self._select(items.NEWEST_ITEMS, owner, kind, 2**62 if before is None else before, most)
        return [Item(*row) for row in rows]

    async def item_keys(self, owner: str, kind: str) -> list[str]:
        return [key for (key,) in await self._select(items.ITEM_KEYS, owner, kind)]

    async def items_of_kind(self, kind: str) -> list[Item]:
        return [Item(*row) for row in await self._select(items.ITEMS_OF_KIND, kind)]

    async def due_jobs(self, now: int, most: int) -> list[Job]:
        return [Job(*row) for row in await self._select(items.DUE_JOBS, now, most)]

    # Streams

    @abstractmethod
    def add_mark(self, table: str, stream: str, slot: str | None, mark: bytes) -> None:
        """Keep it soon, without waiting. It drops an earlier mark with the same slot, and goes last."""

    @abstractmethod
    async def marks(self, table: str, stream: str) -> list[bytes]:
        """In order, with all that this node has added so far."""

    # Keeping

    @abstractmethod
    async def idle(self, before: int) -> list[Listing]:
        """The tables that last changed before then."""

    @abstractmethod
    async def delete(self, table: str, unless_changed_since: int | None = None) -> bool:
        """With its journal and marks, and its content if no other table has it. False if nothing went."""

    @abstractmethod
    async def backup(self, target: Path) -> None:
        """Write a consistent copy to a new file, while servers run."""

    # Between nodes. A store that is not shared has nobody to tell, and no rival.

    def publish(self, table: str, notice: bytes) -> None:
        """Tell the other nodes' listeners, in order and without waiting. JSON under 20 KB; may be lost."""
        return

    async def claim(self, table: str, job: str, seconds: float) -> bool:
        """Take or renew a lease, unless another node holds it. It only saves work: commits decide."""
        return True
