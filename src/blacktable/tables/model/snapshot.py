"""A table at one revision. It never changes, so each audience's part is encoded once, when first wanted."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Raw, Struct

from blacktable.engine import Match, Prompt

from ..public import TableState, TableUpdate
from ..room import room_of
from ..wire import Awaited, Update
from .contents import Content
from .record import Person, Record, now

encode = msgspec.json.Encoder().encode


def raw(thing: Any) -> Any:
    """Encoded now, to be spliced into many messages."""
    return Raw(encode(thing))


class Sight(Struct, gc=False):
    """What one seat sees of the match."""

    view: Any
    prompt: Any


class Snapshot:
    __slots__ = ("_awaited", "_sights", "content", "match", "record", "revision", "room", "views")

    def __init__(
        self,
        revision: int,
        record: Record,
        match: Match | None = None,
        content: Content | None = None,
        views: Sequence[Raw] = (),
    ) -> None:
        self.revision = revision
        self.record = record
        self.match = match
        self.content = content
        self.views = views
        """An imported table has no match, only its last views: each seat's, then a spectator's."""
        self.room: Any = None
        self._awaited: Any = None
        self._sights: dict[int | None, Sight] = {}

    def prompt(self, seat: int | None) -> Prompt | None:
        return self.match.prompts().get(seat) if self.match and seat is not None else None

    def view(self, seat: int | None) -> Any:
        if self.match:
            return self.match.view(seat)
        return msgspec.json.decode(self.views[-1], type=self.record.rules.view_type) if self.views else None

    def sight(self, seat: int | None) -> Sight:
        sight = self._sights.get(seat)
        if sight is None:
            view = self.views[-1] if self.views else raw(self.view(seat))
            sight = self._sights[seat] = Sight(view, raw(self.prompt(seat)))
        return sight

    def all_seen_by(self, seat: int | None) -> tuple[Any, ...]:
        """Equal in two snapshots, if this seat could not tell their matches apart."""
        return self.sight(seat), self.awaited(), self._deadline(seat), self._asides(seat), self.record.stream

    def awaited(self) -> Any:
        if self._awaited is None:
            prompts = self.match.prompts() if self.match else {}
            self._awaited = raw(
                [
                    Awaited(seat, prompt.about, prompt.args or {}, self._deadline(seat))
                    for seat, prompt in sorted(prompts.items())
                    if prompt.required
                ]
            )
        return self._awaited

    def for_api(self, reader: Person | None, events: Any = None) -> bytes:
        record = self.record
        seat = reader.seat if reader else None
        sight = self.sight(seat)
        state = (record.game, record.status, record.version_for(reader), seat, sight.view, sight.prompt)
        if events is None:
            return encode(TableState(*state, record.result))
        return encode(TableUpdate(*state, record.result, events))

    def for_page(self, reader: Person | None, events: Any, reset: bool = False) -> bytes:
        record = self.record
        seat = reader.seat if reader else None
        sight = self.sight(seat)
        if self.room is None:
            self.room = raw(room_of(record, self.content))
        memory: Any = None
        if record.status == "over" and reader and record.game in record.memory:
            memory = Raw(record.memory[record.game])
        update = Update(
            version=record.version_for(reader),
            now=now(),
            you=reader.id if reader else None,
            room=self.room,
            status=record.status,
            seat=seat,
            view=sight.view,
            prompt=sight.prompt,
            result=record.result,
            awaited=self.awaited(),
            deadline=self._deadline(seat),
            asides=self._asides(seat),
            can_undo=seat in record.undoable,
            memory=memory,
            events=events,
            reset=reset,
        )
        return encode(update)

    def _deadline(self, seat: int | None) -> int | None:
        clock = None if seat is None else self.record.clocks.get(seat)
        return clock.due if clock else None

    def _asides(self, seat: int | None) -> list[Any]:
        return self.match.asides(seat) if self.match and seat is not None else []
