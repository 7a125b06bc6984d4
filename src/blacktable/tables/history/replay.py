"""A finished game, move by move, from the snapshots and events that were stored."""

import asyncio
from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from ..commands import lobby
from ..model import journal
from ..model.journal import Entry
from ..model.record import damaged
from ..model.snapshot import Snapshot, raw
from ..refusals import Refusal
from ..room import room_of
from ..runtime.services import restore, unpack_views
from ..runtime.table import Table
from ..wire import Frame, Replay

FRAMES_AT_ONCE = 100


class Take(Struct):
    """A move that stood, with whatever was said or done after it."""

    revision: int
    entries: list[Entry]


async def takes_of(table: Table, snapshot: Snapshot) -> list[Take]:
    if snapshot.record.status != "over":
        raise Refusal("not_over", "The game is not over yet.")
    takes: list[Take] = []
    lobby_talk: list[Entry] = []
    for revision, entry in (
        await journal.read(table.services.store, table.code, 0, snapshot.revision)
    ).items():
        while entry.undoes is not None and takes[-1].revision > entry.undoes:
            undone = takes.pop()
            takes[-1].entries += [other for other in undone.entries if not other.frame]
        if entry.frame:
            takes.append(Take(revision, [entry] if takes else [*lobby_talk, entry]))
        else:
            (takes[-1].entries if takes else lobby_talk).append(entry)
    return takes


async def views_of(
    table: Table, snapshot: Snapshot, takes: Sequence[Take], seats: Sequence[int | None]
) -> list[list[Any]]:
    """For each take, these seats' views, encoded."""
    snapshots = await table.services.store.snapshots(table.code, [take.revision for take in takes])
    if len(snapshots) != len(takes):
        raise damaged()

    def views(saved: bytes) -> list[Any]:
        if snapshot.record.imported:
            stored = unpack_views(saved)
            return [stored[-1 if seat is None else seat] for seat in seats]
        match = restore(saved, snapshot.content)
        return [raw(match.view(seat)) for seat in seats]

    return await asyncio.to_thread(lambda: [views(saved) for saved in snapshots])


async def replay(table: Table, seat: int | None, start: int) -> Replay:
    snapshot = table.snapshot
    takes = await takes_of(table, snapshot)
    if seat is not None:
        lobby.check_seat(snapshot.record, seat)
    shown = takes[start : start + FRAMES_AT_ONCE]
    frames = [
        Frame(take.entries[0].at, view, journal.lines(take.entries, seat))
        for take, (view,) in zip(shown, await views_of(table, snapshot, shown, [seat]), strict=True)
    ]
    assert snapshot.record.result
    return Replay(room_of(snapshot.record), snapshot.record.result, len(takes), start, frames)
