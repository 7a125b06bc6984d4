"""The sockets at a table, and what each is sent. Sending never waits, so a slow reader slows nobody."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ..limits import Limits
from ..model import journal
from ..model.journal import Entry
from ..model.record import Person, locked, removed
from ..model.snapshot import Snapshot, encode, raw
from ..refusals import Refusal
from ..wire import Refused

_ALWAYS_QUEUED = 16
"""Messages that may wait whatever their size: a long history and a whole picture come at once."""


class Watcher:
    """One socket's queue."""

    __slots__ = ("_backlog", "_most", "_queue", "closed", "cut_off", "flush", "page", "person", "version")

    def __init__(self, page: bool, backlog_bytes: int) -> None:
        self.page = page
        """It speaks the page's protocol, rather than the public one."""
        self.person: int | None = None
        self.version = -1
        self.closed = False
        self.flush: Callable[[], None] | None = None
        """Called soon after there is something to take, or it has closed."""
        self.cut_off: Callable[[], None] | None = None
        """Called when it has fallen too far behind. It catches up by connecting again."""
        self._queue: list[bytes] = []
        self._backlog = 0
        self._most = backlog_bytes

    def send(self, message: bytes) -> None:
        if self.closed:
            return
        if self._backlog > self._most and len(self._queue) > _ALWAYS_QUEUED:
            self.take()
            self.closed = True
            if self.cut_off:
                self.cut_off()
            return
        if not self._queue:
            self._flush_soon()
        self._queue.append(message)
        self._backlog += len(message)

    def close(self, refusal: Refusal | None = None) -> None:
        """After what is queued. A refusal says that coming back is no use."""
        if refusal:
            self.send(encode(Refused(None, refusal.problem, final=True)))
        self.closed = True
        self._flush_soon()

    def take(self) -> list[bytes]:
        messages, self._queue, self._backlog = self._queue, [], 0
        return messages

    def _flush_soon(self) -> None:
        if self.flush:
            asyncio.get_running_loop().call_soon(self.flush)


class Audience:
    __slots__ = ("_watchers",)

    def __init__(self) -> None:
        self._watchers: list[Watcher] = []

    def __iter__(self) -> Iterator[Watcher]:
        return iter(self._watchers)

    def __bool__(self) -> bool:
        return bool(self._watchers)

    def add(self, watcher: Watcher, limits: Limits) -> None:
        alike = [other for other in self._watchers if other.person == watcher.person and not other.closed]
        if watcher.person is None and len(alike) >= limits.spectators_per_table:
            raise Refusal("too_many", "This table has as many spectators as it can take.")
        # A phone that keeps reconnecting leaves dead sockets behind, which must not lock it out.
        if watcher.person is not None and len(alike) >= limits.sockets_per_person:
            alike[0].close()
        self._watchers.append(watcher)

    def remove(self, watcher: Watcher) -> None:
        self._watchers.remove(watcher)

    def tell_pages(self, message: bytes, but: Watcher | None = None) -> None:
        for watcher in self._watchers:
            if watcher.page and watcher is not but:
                watcher.send(message)

    def dismiss(self, refusal: Refusal | None) -> None:
        for watcher in self._watchers:
            _close_soon(watcher, refusal)

    def updates(self, before: Snapshot, snapshot: Snapshot, entries: Sequence[Entry]) -> list["Delivery"]:
        """What each socket should get. Made before a commit, so that a view that fails changes nothing."""
        record = snapshot.record
        events: dict[tuple[int | None, int], Any] = {}
        deliveries: list[Delivery] = []
        for watcher in self._watchers:
            reader = record.person(watcher.person)
            version = record.version_for(reader)
            if reader is None and (watcher.person is not None or record.locked):
                deliveries.append((watcher, version, locked() if watcher.person is None else removed()))
            elif watcher.page and reader and _renumbered(before, reader):
                deliveries.append((watcher, version, reader))
            elif version != watcher.version:
                numbering = (reader.seat, reader.offset) if reader else (None, 0)
                if numbering not in events:
                    events[numbering] = raw(journal.lines(entries, *numbering))
                update = snapshot.for_page if watcher.page else snapshot.for_api
                deliveries.append((watcher, version, update(reader, events[numbering])))
        return deliveries


Delivery = tuple[Watcher, int, bytes | Refusal | Person]
"""An update, a reason to close, or a reader whose whole log must be sent again."""


def deliver(deliveries: Sequence[Delivery]) -> list[tuple[Watcher, Person]]:
    """Returns those that need their whole log."""
    wanting = []
    for watcher, version, message in deliveries:
        watcher.version = version
        if isinstance(message, bytes):
            watcher.send(message)
        elif isinstance(message, Refusal):
            _close_soon(watcher, message)
        else:
            wanting.append((watcher, message))
    return wanting


def _close_soon(watcher: Watcher, refusal: Refusal | None) -> None:
    """Whoever asked to leave, or to delete the table, is answered first."""
    asyncio.get_running_loop().call_soon(watcher.close, refusal)


def _renumbered(before: Snapshot, reader: Person) -> bool:
    was = before.record.person(reader.id)
    if was is None or was.seat == reader.seat:
        return False
    private = before.record.tally.private
    return was.seat in private or reader.seat in private
