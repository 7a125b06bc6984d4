"""A finished game, move by move, from the snapshots and events that were stored."""

import asyncio
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from ..commands import lobby
from ..model import journal
from ..model.journal import Entry, Line
from ..model.snapshot import Snapshot, raw
from ..refusals import Refusal
from ..runtime.services import restore, unpack_views
from ..runtime.table import Table

FRAMES_AT_ONCE = 100


class Frame(Struct):
    """The table after one move. The first frame is the deal; undone moves have none."""

    at: int
    view: Any
    events: list[Line]


class PlayedMove(Struct):
    """A move that stood, with whatever was said or done after it."""

    revision: int
    entries: list[Entry]


async def played_moves(table: Table, snapshot: Snapshot) -> list[PlayedMove]:
    if snapshot.record.status != "over":
        raise Refusal("not_over")
    played: list[PlayedMove] = []
    lobby_talk: list[Entry] = []
    entries = await journal.read(table.services.store, table.code, 0, snapshot.revision)
    for revision, entry in entries.items():
        while entry.undoes is not None and played[-1].revision > entry.undoes:
            undone = played.pop()
            played[-1].entries += [other for other in undone.entries if not other.frame]
        if entry.frame:
            played.append(PlayedMove(revision, [entry] if played else [*lobby_talk, entry]))
        else:
            (played[-1].entries if played else lobby_talk).append(entry)
    return played


async def views_of(
    table: Table, snapshot: Snapshot, played: Sequence[PlayedMove], seats: Sequence[int | None]
) -> list[list[Any]]:
    """For each move, these seats' views, encoded."""
    snapshots = await table.services.store.snapshots(table.code, [move.revision for move in played])
    if len(snapshots) != len(played):
        raise Refusal("damaged")

    def views(saved: bytes) -> list[Any]:
        if snapshot.record.imported:
            stored = unpack_views(saved)
            return [stored[-1 if seat is None else seat] for seat in seats]
        match = restore(saved, snapshot.content)
        return [raw(match.view(seat)) for seat in seats]

    return await asyncio.to_thread(lambda: [views(saved) for saved in snapshots])


async def frames(table: Table, snapshot: Snapshot, seat: int | None, start: int) -> tuple[list[Frame], int]:
    """Some frames from `start`, and how many there are in all."""
    played = await played_moves(table, snapshot)
    if seat is not None:
        lobby.check_seat(snapshot.record, seat)
    shown = played[start : start + FRAMES_AT_ONCE]
    return [
        Frame(move.entries[0].at, view, journal.lines(move.entries, seat))
        for move, (view,) in zip(shown, await views_of(table, snapshot, shown, [seat]), strict=True)
    ], len(played)
