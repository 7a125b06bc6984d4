"""The sockets at a table, and what each is sent. Sending never waits, so a slow reader slows nobody."""

import asyncio
from collections.abc import Collection, Iterator, Sequence
from typing import Protocol

from msgspec import Struct

from ..commands.kinds import Reaction
from ..limits import Limits
from ..model import journal
from ..model.journal import Entry, Line
from ..model.record import Person
from ..model.setup import readiness
from ..model.snapshot import Snapshot
from ..refusals import Refusal

_ALWAYS_QUEUED = 16
"""Messages that may wait whatever their size: a long history and a whole picture come at once."""


class Encoder(Protocol):
    """One protocol's messages. Each socket has its own, and is sent all that it makes, in order.

    So an encoder may remember what it last sent. It returns None for what its protocol does not tell.
    """

    resends_log: bool
    """The reader holds the whole log, which must be replaced when a new seat may read other lines."""

    def update(
        self, snapshot: Snapshot, reader: Person | None, events: list[Line], reset: bool = False
    ) -> bytes: ...

    def presence(self, here: Collection[int]) -> bytes | None: ...

    def marks(self, stream: str, marks: Sequence[bytes], reset: bool) -> bytes | None: ...

    def reaction(self, person: int, reaction: Reaction) -> bytes | None: ...

    def refusal(self, refusal: Refusal, key: str | None, final: bool) -> bytes: ...


class Outlet(Protocol):
    """The socket that takes a subscriber's messages."""

    def flush_soon(self) -> None:
        """There is something to take, or it has closed. More may follow before the loop turns."""

    def cut_off(self) -> None:
        """It has fallen too far behind. It catches up by connecting again."""


class Subscriber(Struct, eq=False, gc=False):
    """One socket's queue of outgoing messages. Whoever sets its outlet must unset it, or neither is freed."""

    encoder: Encoder
    backlog_bytes: int
    person: int | None = None
    version: int = -1
    closed: bool = False
    hidden: bool = False
    """Its page has said that it is out of sight."""
    outlet: Outlet | None = None
    backlog: int = 0
    _queue: tuple[()] | list[bytes] = ()

    def send(self, message: bytes | None) -> None:
        if self.closed or message is None:
            return
        if self.backlog > self.backlog_bytes and len(self._queue) > _ALWAYS_QUEUED:
            self.take()
            self.closed = True
            if self.outlet:
                self.outlet.cut_off()
            return
        if self._queue:
            self._queue.append(message)
        else:
            self._queue = [message]
            if self.outlet:
                self.outlet.flush_soon()
        self.backlog += len(message)

    def send_update(
        self, snapshot: Snapshot, reader: Person | None, events: list[Line], reset: bool = False
    ) -> None:
        self.version = snapshot.record.version_for(reader)
        self.send(self.encoder.update(snapshot, reader, events, reset))

    def close(self, refusal: Refusal | None = None) -> None:
        """After what is queued. A refusal says that coming back is no use."""
        if refusal:
            self.send(self.encoder.refusal(refusal, None, final=True))
        self.closed = True
        if self.outlet:
            self.outlet.flush_soon()

    def close_soon(self, refusal: Refusal | None) -> None:
        """Whoever asked to leave, or to delete the table, is answered first."""
        asyncio.get_running_loop().call_soon(self.close, refusal)

    def take(self) -> Sequence[bytes]:
        messages, self._queue, self.backlog = self._queue, (), 0
        return messages


class SendUpdate(Struct, gc=False):
    to: Subscriber
    reader: Person | None
    events: list[Line]


class ResendLog(Struct, gc=False):
    to: Subscriber
    reader: Person


class CloseSocket(Struct, gc=False):
    to: Subscriber
    refusal: Refusal


Delivery = SendUpdate | ResendLog | CloseSocket


class Subscribers:
    __slots__ = ("_all",)

    def __init__(self) -> None:
        self._all: list[Subscriber] = []

    def __iter__(self) -> Iterator[Subscriber]:
        return iter(self._all)

    def __bool__(self) -> bool:
        return bool(self._all)

    def add(self, new: Subscriber, limits: Limits) -> None:
        alike = [other for other in self._all if other.person == new.person and not other.closed]
        if new.person is None and len(alike) >= limits.spectators_per_table:
            raise Refusal("too_many", "spectators")
        # A phone that keeps reconnecting leaves dead sockets behind, which must not lock it out.
        if new.person is not None and len(alike) >= limits.sockets_per_person:
            alike[0].close()
        self._all.append(new)

    def remove(self, subscriber: Subscriber) -> None:
        self._all.remove(subscriber)

    def deliveries(self, before: Snapshot, after: Snapshot, entries: Sequence[Entry]) -> list[Delivery]:
        """What each socket should get. It runs the game's code now, so that a bug there stops the commit."""
        record, private = after.record, before.record.tally.private
        if self._all and record.status == "lobby":
            readiness(record, after.content)
        elif self._all and after.holds_typed_text():
            after.seat_view(None)
        events: dict[tuple[int | None, int], list[Line]] = {}
        deliveries: list[Delivery] = []
        for subscriber in self._all:
            reader = record.person(subscriber.person)
            if reader is None and subscriber.person is not None:
                deliveries.append(CloseSocket(subscriber, Refusal("removed")))
            elif reader is None and record.locked:
                deliveries.append(CloseSocket(subscriber, Refusal("locked")))
            elif reader and private and subscriber.encoder.resends_log and _reads_other_lines(before, reader):
                deliveries.append(ResendLog(subscriber, reader))
            elif record.version_for(reader) != subscriber.version:
                audience = (reader.seat, reader.offset) if reader else (None, 0)
                lines = events.get(audience)
                if lines is None:
                    lines = events[audience] = journal.lines(entries, *audience)
                    after.seat_view(audience[0])
                after.posting(reader)
                deliveries.append(SendUpdate(subscriber, reader, lines))
        if deliveries:
            after.awaited()
        return deliveries


def _reads_other_lines(before: Snapshot, reader: Person) -> bool:
    was = before.record.person(reader.id)
    if was is None or was.seat == reader.seat:
        return False
    private = before.record.tally.private
    return was.seat in private or reader.seat in private
