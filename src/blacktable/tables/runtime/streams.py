"""Strokes and poses: they travel beside the moves, and the sender's prompt authorises them."""

from typing import Any

from msgspec import Raw, Struct

from ..model.snapshot import Snapshot, encode
from ..refusals import Refusal
from .notices import Drawn
from .services import Services
from .subscribers import Subscriber, Subscribers

_MARK_OVERHEAD = 64


class Mark(Struct, omit_defaults=True):
    """A piece of a stroke, or a pose. The server never reads `data`."""

    data: Any
    slot: str | None = None
    """A later mark with the same slot replaces this one, so a pose keeps only its last."""


class Streams:
    """Call it with the table's lock held, so that a latecomer gets each mark exactly once."""

    __slots__ = ("_code", "_name", "_services", "_size", "_slots", "_subscribers")

    def __init__(self, code: str, services: Services, subscribers: Subscribers) -> None:
        self._code = code
        self._services = services
        self._subscribers = subscribers
        self._name: str | None = None
        self._size = 0
        self._slots: dict[str, int] = {}

    async def draw(self, snapshot: Snapshot, sender: Subscriber, stream: str, mark: Mark) -> None:
        store, most = self._services.store, self._services.limits.mark_bytes
        encoded = encode(mark)
        if len(encoded) > most:
            raise Refusal("too_large", "bytes", most=most)
        person = snapshot.record.person(sender.person)
        prompt = snapshot.prompt(person.seat if person else None)
        if not prompt or prompt.stream != stream:
            raise Refusal("no_stream")
        await self._count(stream, mark.slot, len(encoded) + _MARK_OVERHEAD)
        store.add_mark(self._code, stream, mark.slot, encoded)
        self.broadcast(stream, [encoded], but=sender)
        if store.shared:
            store.publish(self._code, encode(Drawn(stream, Raw(encoded))))

    async def stored(self, stream: str) -> list[bytes]:
        return await self._services.store.marks(self._code, stream)

    def broadcast(
        self, stream: str, marks: list[bytes], reset: bool = False, but: Subscriber | None = None
    ) -> None:
        for subscriber in self._subscribers:
            if subscriber is not but:
                subscriber.send(subscriber.encoder.marks(stream, marks, reset))

    async def _count(self, stream: str, slot: str | None, size: int) -> None:
        """Against the limit on a whole picture."""
        if stream != self._name:
            stored = await self.stored(stream)
            self._name, self._slots = stream, {}
            self._size = sum(len(mark) + _MARK_OVERHEAD for mark in stored)
        grown = self._size + size - self._slots.get(slot or "", 0)
        if grown > self._services.limits.stream_bytes:
            raise Refusal("too_large", "picture")
        self._size = grown
        if slot:
            self._slots[slot] = size
