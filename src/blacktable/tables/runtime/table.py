"""A table in memory. One lock orders its input: a change is drafted, committed, and only then told."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, Protocol

from blacktable.store import Commit, Conflict, Duplicate, Receipt, Unavailable

from ..commands import dispatch, undo
from ..commands.kinds import Chat, Command, Delete, Play, PutUp, Rename, Reply
from ..model import journal
from ..model.draft import Draft, Outcome
from ..model.journal import Entry, Line
from ..model.record import Person
from ..model.snapshot import Snapshot, encode
from ..refusals import Refusal
from . import metrics, notices, reactions
from .presence import Presence
from .services import Services, restore
from .streams import Mark, Streams
from .subscribers import CloseSocket, Delivery, ResendLog, SendUpdate, Subscriber, Subscribers

log = logging.getLogger(__name__)

_ATTEMPTS = 20
"""At a commit, while other nodes keep getting there first."""

Edit = Callable[[Draft], Outcome | None]
"""It may run more than once, and may raise a Refusal."""


class Observer(Protocol):
    """Something that acts on what happens at a table, as bots and timers do. It must not block."""

    def committed(self, before: Snapshot, after: Snapshot, entries: Sequence[Entry]) -> None:
        """On this node or another. The sockets have been told."""

    def presence_changed(self) -> None: ...

    def close(self) -> None: ...


class Table:
    def __init__(self, services: Services, snapshot: Snapshot) -> None:
        self.services = services
        self.snapshot = snapshot
        self.code = snapshot.record.code
        self.lock = asyncio.Lock()
        self.closed = False
        self.subscribers = Subscribers()
        self.presence = Presence(self._presence_changed)
        self.streams = Streams(self.code, services, self.subscribers)
        self.observers: list[Observer] = []
        self._tasks: set[asyncio.Task[Any]] = set()

    @property
    def attended(self) -> bool:
        """Bots and timers run. A television or a stranger looking on does not keep them going."""
        record, here = self.snapshot.record, self.presence.here
        if self.closed or not (here or record.over_days):
            return False
        if record.over_days:
            return True
        players = [person.id for person in record.people if person.plays]
        return not here.isdisjoint(players or [person.id for person in record.people])

    def is_looking(self, person: int) -> bool:
        """Here, and not only in tabs that are out of sight."""
        return person in self.presence.looking_elsewhere() or (
            person in self.presence.local and person not in self._hidden()
        )

    def _hidden(self) -> set[int | None]:
        return {s.person for s in self.subscribers} - {s.person for s in self.subscribers if not s.hidden}

    # Input

    async def command(self, person_id: int, command: Command) -> int:
        """Returns the sender's version. A key seen before gets its first answer, and does nothing."""
        rates, sender = self.services.rates, (self.code, person_id)
        try:
            if isinstance(command, Play):
                rates.moves.spend(sender)
            else:
                rates.commands.spend(sender)
                if isinstance(command, Chat | PutUp | Rename | Reply):
                    rates.chats.spend(sender)
                if isinstance(command, Delete):
                    return await self._delete(person_id)
            _, commit = await self._commit(
                lambda draft: dispatch.apply(draft, person_id, command, self.presence.here),
                keyed=(person_id, command.key),
            )
        except (Duplicate, Refusal) as error:
            # Looked up only now, so that an ordinary move costs no read.
            answered = await self.services.store.receipt(self.code, person_id, command.key)
            if answered is None:
                metrics.REFUSALS.labels(error.code if isinstance(error, Refusal) else "duplicate").inc()
                raise
            return answered
        assert commit.receipt
        return commit.receipt.version

    async def change(self, edit: Edit) -> Snapshot:
        """For what is nobody's keyed command: a join, a bot's move, a timer. Returns what it committed."""
        return (await self._commit(edit))[0]

    async def draw(self, sender: Subscriber, stream: str, mark: Mark) -> None:
        self.services.rates.marks.spend((self.code, sender.person))
        async with self.lock:
            await self.streams.draw(self.snapshot, sender, stream, mark)

    async def _commit(self, edit: Edit, keyed: tuple[int, str] | None = None) -> tuple[Snapshot, Commit]:
        store, arrived = self.services.store, time.perf_counter()
        async with self.lock:
            try:
                for _ in range(_ATTEMPTS):
                    if self.closed:
                        raise Refusal("no_table")
                    draft = Draft(self.snapshot)
                    try:
                        after, commits, deliveries = await self._prepare(draft, edit)
                    except Refusal:
                        if store.shared and await self._catch_up():
                            continue
                        raise
                    commits[0].receipt = _receipt(self.snapshot, after, *keyed) if keyed else None
                    try:
                        await store.commit(*commits)
                    except Conflict:
                        metrics.CONFLICTS.inc()
                        await self._catch_up()
                        continue
                    await self._publish(after, [draft.entry], deliveries)
                    if self.services.watched:
                        metrics.CHANGES.observe(time.perf_counter() - arrived)
                    return after, commits[0]
            except Unavailable as error:
                raise Refusal("unavailable", "detail", detail=str(error)) from None
        raise Refusal("unavailable")

    async def _prepare(self, draft: Draft, edit: Edit) -> tuple[Snapshot, list[Commit], list[Delivery]]:
        try:
            outcome = edit(draft) or Outcome()
            if outcome.rewind_to is not None:
                saved = await self.services.store.snapshots(self.code, [outcome.rewind_to])
                if not (saved and draft.content):
                    raise Refusal("damaged")
                undo.rewind(draft, outcome.rewind_to, restore(saved[0], draft.content.packed))
            after, commit = draft.finish(outcome.private)
            commits = [commit, outcome.successor.finish()[1]] if outcome.successor else [commit]
            return after, commits, self.subscribers.deliveries(self.snapshot, after, [draft.entry])
        except (Refusal, Unavailable):
            raise
        except Exception:
            log.exception("A change to a game of %s failed.", self.snapshot.record.game)
            raise Refusal("broken") from None

    async def _delete(self, person_id: int) -> int:
        await self.refresh()
        record = self.snapshot.record
        person = record.require(person_id)
        dispatch.check_host(record, person)
        await self.services.store.delete(self.code)
        self.close(Refusal("no_table"))
        return record.version_for(person)

    # Output

    async def history(self, snapshot: Snapshot, reader: Person | None, after: int) -> list[Line]:
        return await journal.history(self.services.store, snapshot.record, snapshot.revision, reader, after)

    async def attach(
        self, subscriber: Subscriber, person: int | None, after: int = 0, tail: int | None = None
    ) -> None:
        """Sends the events above `after`, or the last `tail` of them. Under the lock, none comes twice."""
        async with self.lock:
            snapshot, record = self.snapshot, self.snapshot.record
            reader = record.reader(person)
            if tail is not None:
                after = max(after, record.last_event_for(reader) - tail)
            events = await self.history(snapshot, reader, after)
            marks = await self.streams.stored(record.stream) if record.stream else []
            if self.closed:
                raise Refusal("no_table")
            subscriber.person = reader.id if reader else None
            subscriber.send_update(snapshot, reader, events)
            self.subscribers.add(subscriber, self.services.limits)
            if not reader or reader.id in self.presence.local:
                subscriber.send(subscriber.encoder.presence(self.presence.here))
            if reader:
                self.presence.connected(reader.id)
            if record.stream:
                subscriber.send(subscriber.encoder.marks(record.stream, marks, reset=True))

    def detach(self, subscriber: Subscriber) -> None:
        self.subscribers.remove(subscriber)
        if subscriber.person is not None and not self.closed:
            self.presence.disconnected(subscriber.person)

    async def _publish(self, after: Snapshot, entries: Sequence[Entry], deliveries: list[Delivery]) -> None:
        before, self.snapshot = self.snapshot, after
        for delivery in deliveries:
            if isinstance(delivery, SendUpdate):
                delivery.to.send_update(after, delivery.reader, delivery.events)
            elif isinstance(delivery, CloseSocket):
                delivery.to.close_soon(delivery.refusal)
        # These wait for the store, so they come last.
        for delivery in deliveries:
            if isinstance(delivery, ResendLog):
                try:
                    whole = await self.history(after, delivery.reader, 0)
                    delivery.to.send_update(after, delivery.reader, whole, reset=True)
                except (Refusal, Unavailable):
                    delivery.to.close()
        for observer in self.observers:
            observer.committed(before, after, entries)

    def _presence_changed(self, on_this_node: bool) -> None:
        for subscriber in self.subscribers:
            subscriber.send(subscriber.encoder.presence(self.presence.here))
        if on_this_node:
            self.announce()
        for observer in self.observers:
            observer.presence_changed()

    # Other nodes

    def announce(self, curious: bool = False) -> None:
        """Tell the other nodes who is here. If `curious`, they answer in kind."""
        if self.services.store.shared:
            here = notices.Here(notices.NODE, sorted(self.presence.local), curious, list(self._hidden()))
            self.services.store.publish(self.code, encode(here))

    def heard(self, notice: bytes) -> None:
        match notices.decode(notice):
            case notices.Drawn() as drawn:
                self.spawn(self._relay(drawn))
            case notices.Reacted() as reacted:
                reactions.show(self.subscribers, reacted)
            case notices.Here(node, people, curious, hidden):
                self.presence.heard(node, people, hidden)
                if curious and self.presence.local:
                    self.announce()

    async def resend_marks(self) -> None:
        """When marks from other nodes may have been missed."""
        async with self.lock:
            if stream := self.snapshot.record.stream:
                self.streams.broadcast(stream, await self.streams.stored(stream), reset=True)

    async def refresh(self, revision: int | None = None) -> None:
        """Take in what others have committed, unless this node has got as far as `revision`."""
        async with self.lock:
            if not self.closed and (revision is None or revision > self.snapshot.revision):
                await self._catch_up()

    async def _relay(self, drawn: notices.Drawn) -> None:
        async with self.lock:
            self.streams.broadcast(drawn.stream, [bytes(drawn.mark)])

    async def _catch_up(self) -> bool:
        store, before = self.services.store, self.snapshot
        if await store.revision(self.code) == before.revision:
            return False
        try:
            after = await self.services.load(self.code)
            entries = list((await journal.read(store, self.code, before.revision, after.revision)).values())
        except Refusal as refusal:
            self.close(refusal)
            raise
        await self._publish(after, entries, self.subscribers.deliveries(before, after, entries))
        return True

    # Life in memory

    def spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        """Work that ends with the table's stay in memory."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Refusal | Unavailable):
            log.error("A table's work failed.", exc_info=error)

    def close(self, refusal: Refusal | None = None) -> None:
        self.closed = True
        for subscriber in self.subscribers:
            subscriber.close_soon(refusal)
        self.presence.close()
        while self.observers:
            self.observers.pop().close()
        for task in self._tasks:
            task.cancel()


def _receipt(before: Snapshot, after: Snapshot, person_id: int, key: str) -> Receipt:
    # Whoever has just left is only in the earlier record.
    person = after.record.person(person_id) or before.record.person(person_id)
    return Receipt(person_id, key, after.record.version_for(person))
