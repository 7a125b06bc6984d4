"""Strokes and poses: they travel beside the moves, and the sender's prompt authorises them."""

from typing import TYPE_CHECKING, Any

from msgspec import Raw

from ..commands.kinds import Draw
from ..model.snapshot import encode
from ..refusals import Refusal
from ..wire import Mark, Marks
from .notices import Drawn
from .sockets import Watcher

if TYPE_CHECKING:
    from .table import Table

_MARK_OVERHEAD = 64


class Streams:
    __slots__ = ("_name", "_size", "_slots", "_table")

    def __init__(self, table: "Table") -> None:
        self._table = table
        self._name: str | None = None
        self._size = 0
        self._slots: dict[str, int] = {}

    async def draw(self, watcher: Watcher, draw: Draw) -> None:
        table = self._table
        services = table.services
        services.rates.marks.spend((table.code, watcher.person))
        mark = encode(Mark(draw.data, draw.slot))
        if len(mark) > services.limits.mark_bytes:
            raise Refusal("too_large", f"A mark may have {services.limits.mark_bytes:,} bytes at most.")
        # In the table's queue, so that a latecomer gets each mark exactly once.
        async with table.lock:
            person = table.snapshot.record.person(watcher.person)
            prompt = table.snapshot.prompt(person.seat if person else None)
            if not prompt or prompt.stream != draw.stream:
                raise Refusal("no_stream", "It is not yours to draw or act just now.")
            await self._make_room(draw, len(mark) + _MARK_OVERHEAD)
            services.store.add_mark(table.code, draw.stream, draw.slot, mark)
            table.audience.tell_pages(_marks(draw.stream, [mark], reset=False), but=watcher)
            if services.store.shared:
                services.store.publish(table.code, encode(Drawn(draw.stream, Raw(mark))))

    async def heard(self, drawn: Drawn) -> None:
        async with self._table.lock:
            self._table.audience.tell_pages(_marks(drawn.stream, [bytes(drawn.mark)], reset=False))

    async def resend(self) -> None:
        """When marks from other nodes may have been missed."""
        table = self._table
        async with table.lock:
            if stream := table.snapshot.record.stream:
                table.audience.tell_pages(await self.whole(stream))

    async def whole(self, stream: str) -> bytes:
        table = self._table
        return _marks(stream, await table.services.store.marks(table.code, stream), reset=True)

    async def _make_room(self, draw: Draw, size: int) -> None:
        table = self._table
        if draw.stream != self._name:
            stored = await table.services.store.marks(table.code, draw.stream)
            self._name, self._slots = draw.stream, {}
            self._size = sum(len(mark) + _MARK_OVERHEAD for mark in stored)
        grown = self._size + size - self._slots.get(draw.slot or "", 0)
        if grown > table.services.limits.stream_bytes:
            raise Refusal("too_large", "This picture is as large as a picture can be.")
        self._size = grown
        if draw.slot:
            self._slots[draw.slot] = size


def _marks(stream: str, marks: list[bytes], reset: bool) -> bytes:
    spliced: list[Any] = [Raw(mark) for mark in marks]
    return encode(Marks(stream, spliced, reset))
