"""A table in memory. One queue orders its input: a change is drafted, committed, and only then told."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, TypeVar

from blacktable.store import Commit, Conflict, Duplicate, Receipt, Unavailable

from ..commands import dispatch, undo
from ..commands.kinds import Chat, Command, Delete, Hello, Play, Rename
from ..model import journal
from ..model.draft import Draft
from ..model.journal import Entry
from ..model.record import Person, damaged, removed
from ..model.snapshot import Snapshot, encode
from ..model.tokens import no_table
from ..refusals import Refusal
from ..wire import Line
from ..wire import Presence as PresenceMessage
from . import metrics, notices
from .bots import Bots
from .presence import Presence
from .services import Services, restore
from .sockets import Audience, Delivery, Watcher, deliver
from .streams import Streams
from .timers import Timers

T = TypeVar("T")

log = logging.getLogger(__name__)

_ATTEMPTS = 20
"""At a commit, while other nodes keep getting there first."""


class Table:
    def __init__(self, services: Services, snapshot: Snapshot) -> None:
        self.services = services
        self.snapshot = snapshot
        self.code = snapshot.record.code
        self.lock = asyncio.Lock()
        self.closed = False
        self.audience = Audience()
        self.presence = Presence(self._presence_changed)
        self.streams = Streams(self)
        self._bots = Bots(self)
        self._timers = Timers(self)
        self._tasks: set[asyncio.Task[Any]] = set()

    @property
    def attended(self) -> bool:
        """Bots and timers run. A television or a stranger looking on does not keep them going."""
        record, here = self.snapshot.record, self.presence.here
        if self.closed or not here:
            return False
        players = [person.id for person in record.people if person.plays]
        return not here.isdisjoint(players or [person.id for person in record.people])

    # Input

    async def command(self, person_id: int, command: Command) -> int:
        """Returns the sender's version. A key seen before gets its first answer, and does nothing."""
        rates = self.services.rates
        try:
            (rates.moves if isinstance(command, Play) else rates.commands).spend((self.code, person_id))
            if isinstance(command, Chat | Rename):
                rates.chats.spend((self.code, person_id))
            if isinstance(command, Delete):
                return await self._delete(person_id)

            def obey(draft: Draft) -> Person:
                if not (person := draft.record.person(person_id)):
                    raise removed()
                dispatch.obey(draft, person, command, self.presence.here)
                return person

            _, version = await self._change(obey, command.key)
        except (Duplicate, Refusal) as error:
            # Looked up only now, so that an ordinary move costs no read.
            answered = await self.services.store.receipt(self.code, person_id, command.key)
            if answered is None:
                metrics.REFUSALS.labels(error.code if isinstance(error, Refusal) else "duplicate").inc()
                raise
            return answered
        return version

    async def change(self, edit: Callable[[Draft], T]) -> T:
        """`edit` may run more than once, and may raise a Refusal."""
        outcome: T = (await self._change(edit, None))[0]
        return outcome

    async def _change(self, edit: Callable[[Draft], Any], key: str | None) -> tuple[Any, int]:
        """With a key, `edit` returns the person whose key it is."""
        store, arrived = self.services.store, time.perf_counter()
        async with self.lock:
            try:
                for _ in range(_ATTEMPTS):
                    if self.closed:
                        raise no_table()
                    draft = Draft(self.snapshot)
                    try:
                        outcome, snapshot, commits, deliveries = await self._prepare(draft, edit)
                    except Refusal:
                        if store.shared and await self._catch_up():
                            continue
                        raise
                    version = 0
                    if key is not None:
                        version = snapshot.record.version_for(outcome)
                        commits[0].receipt = Receipt(outcome.id, key, version)
                    try:
                        await store.commit(*commits)
                    except Conflict:
                        metrics.CONFLICTS.inc()
                        await self._catch_up()
                        continue
                    await self._show(snapshot, [draft.entry], deliveries)
                    metrics.CHANGES.observe(time.perf_counter() - arrived)
                    return outcome, version
            except Unavailable as error:
                raise Refusal("unavailable", str(error)) from None
        raise Refusal("unavailable", "The table is very busy. Try again.")

    async def _prepare(
        self, draft: Draft, edit: Callable[[Draft], T]
    ) -> tuple[T, Snapshot, list[Commit], list[Delivery]]:
        try:
            outcome = edit(draft)
            if draft.rewind_to is not None:
                snapshots = await self.services.store.snapshots(self.code, [draft.rewind_to])
                if not snapshots:
                    raise damaged()
                undo.rewind(draft, restore(snapshots[0], draft.content))
            snapshot, commit = draft.finish()
            commits = [commit, draft.successor.finish()[1]] if draft.successor else [commit]
            return outcome, snapshot, commits, self.audience.updates(self.snapshot, snapshot, [draft.entry])
        except (Refusal, Unavailable):
            raise
        except Exception:
            log.exception("A change to a game of %s failed.", self.snapshot.record.game)
            raise Refusal("broken", "That went wrong on the server, and nothing has changed.") from None

    async def _delete(self, person_id: int) -> int:
        await self.refresh()
        record = self.snapshot.record
        person = record.named(person_id)
        dispatch.check_host(record, person)
        await self.services.store.delete(self.code)
        self.close(no_table())
        return record.version_for(person)

    # Output

    async def history(self, snapshot: Snapshot, reader: Person | None, after: int) -> list[Line]:
        return await journal.history(self.services.store, snapshot.record, snapshot.revision, reader, after)

    async def attach(self, watcher: Watcher, hello: Hello) -> None:
        """In the queue, so that the socket gets each event exactly once."""
        async with self.lock:
            snapshot, record = self.snapshot, self.snapshot.record
            reader = record.reader(hello.token)
            after = hello.after or 0
            if hello.tail is not None:
                after = max(after, record.last_event_for(reader) - hello.tail)
            events = await self.history(snapshot, reader, after)
            marks = await self.streams.whole(record.stream) if watcher.page and record.stream else None
            update = (snapshot.for_page if watcher.page else snapshot.for_api)(reader, events)
            if self.closed:
                raise no_table()
            watcher.person, watcher.version = reader.id if reader else None, record.version_for(reader)
            self.audience.add(watcher, self.services.limits)
            watcher.send(update)
            if watcher.page and (not reader or reader.id in self.presence.local):
                watcher.send(self._who_is_here())
            if reader:
                self.presence.connected(reader.id)
            if marks:
                watcher.send(marks)

    def detach(self, watcher: Watcher) -> None:
        self.audience.remove(watcher)
        if watcher.person is not None and not self.closed:
            self.presence.disconnected(watcher.person)

    async def _show(
        self, snapshot: Snapshot, entries: Sequence[Entry], deliveries: Sequence[Delivery]
    ) -> None:
        self.snapshot = snapshot
        for watcher, reader in deliver(deliveries):
            try:
                watcher.send(snapshot.for_page(reader, await self.history(snapshot, reader, 0), reset=True))
            except (Refusal, Unavailable):
                watcher.close()
        self._bots.saw(entries)
        self._review()

    def _who_is_here(self) -> bytes:
        return encode(PresenceMessage(sorted(self.presence.here)))

    def _presence_changed(self, on_this_node: bool) -> None:
        self.audience.tell_pages(self._who_is_here())
        if on_this_node:
            self.announce()
        self._review()

    def _review(self) -> None:
        if not self.closed:
            self._bots.review()
            self._timers.review()

    # Other nodes

    def announce(self, curious: bool = False) -> None:
        if self.services.store.shared:
            here = notices.Here(notices.NODE, sorted(self.presence.local), curious)
            self.services.store.publish(self.code, encode(here))

    def heard(self, notice: bytes) -> None:
        match notices.decode(notice):
            case notices.Drawn() as drawn:
                self.spawn(self.streams.heard(drawn))
            case notices.Here(node, people, curious):
                self.presence.heard(node, people)
                if curious and self.presence.local:
                    self.announce()

    async def refresh(self, revision: int | None = None) -> None:
        """Take in what others have committed, unless this node has got as far as `revision`."""
        async with self.lock:
            if not self.closed and (revision is None or revision > self.snapshot.revision):
                await self._catch_up()

    async def _catch_up(self) -> bool:
        store, before = self.services.store, self.snapshot
        if await store.revision(self.code) == before.revision:
            return False
        try:
            snapshot = await self.services.load(self.code)
            entries = list(
                (await journal.read(store, self.code, before.revision, snapshot.revision)).values()
            )
        except Refusal as refusal:
            self.close(refusal)
            raise
        await self._show(snapshot, entries, self.audience.updates(before, snapshot, entries))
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
        self.audience.dismiss(refusal)
        self.presence.close()
        self._timers.close()
        for task in self._tasks:
            task.cancel()
