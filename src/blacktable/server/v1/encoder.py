"""A table in the promised messages, which tell of no presence, drawings or reactions."""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec.structs import astuple

from blacktable.tables.commands.kinds import Reaction
from blacktable.tables.model.journal import Line
from blacktable.tables.model.record import Person
from blacktable.tables.model.snapshot import Snapshot, encode
from blacktable.tables.refusals import Refusal

from .messages import Problem, Refused, TableState, TableUpdate


class V1Encoder:
    resends_log = False

    def update(
        self, snapshot: Snapshot, reader: Person | None, events: list[Line], reset: bool = False
    ) -> bytes:
        fields: Any = (*astuple(state_of(snapshot, reader)), events)
        return encode(TableUpdate(*fields))

    def presence(self, here: Collection[int]) -> None:
        return None

    def marks(self, stream: str, marks: Sequence[bytes], reset: bool) -> None:
        return None

    def reaction(self, person: int, reaction: Reaction) -> None:
        return None

    def refusal(self, refusal: Refusal, key: str | None, final: bool) -> bytes:
        return encode(Refused(key, problem_of(refusal), final))


def state_of(snapshot: Snapshot, reader: Person | None) -> TableState:
    record, seat = snapshot.record, reader.seat if reader else None
    seen, version = snapshot.seat_view(seat), record.version_for(reader)
    return TableState(record.game, record.status, version, seat, seen.view, seen.prompt, record.result)


def problem_of(refusal: Refusal) -> Problem:
    return Problem(refusal.code, str(refusal))
