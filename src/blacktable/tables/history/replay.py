"""A finished game, move by move, from the matches and events that were stored. No function here does I/O."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from blacktable.store import Logged

from ..model import journal
from ..model.journal import Entry, Line
from ..model.record import Record
from ..model.snapshot import raw
from ..refusals import Refusal
from ..runtime.services import restore, unpack_views

FRAMES_AT_ONCE = 100


class History(Struct):
    """What is stored of a finished table, as it is handed to a worker process."""

    record: Record
    content: bytes
    rows: list[Logged]


class Frame(Struct):
    """The table after one move. The first frame is the deal; undone moves have none."""

    at: int
    view: Any
    events: list[Line]


class PlayedMove(Struct):
    """A move that stood, with whatever was said or done after it."""

    revision: int
    entries: list[Entry]


def played_moves(rows: Sequence[Logged]) -> list[PlayedMove]:
    played: list[PlayedMove] = []
    lobby_talk: list[Entry] = []
    for revision, entry in journal.decoded(rows).items():
        while entry.undoes is not None and played[-1].revision > entry.undoes:
            undone = played.pop()
            played[-1].entries += [other for other in undone.entries if not other.frame]
        if entry.frame:
            played.append(PlayedMove(revision, [entry] if played else [*lobby_talk, entry]))
        else:
            (played[-1].entries if played else lobby_talk).append(entry)
    return played


def revisions(rows: Sequence[Logged]) -> list[int]:
    """Those whose matches make the frames."""
    return [move.revision for move in played_moves(rows)]


def views(history: History, saved: Sequence[bytes], seats: Sequence[int | None]) -> Iterator[list[Any]]:
    """For each stored match, these seats' views, encoded."""
    for one in saved:
        if history.record.imported:
            stored = unpack_views(one)
            yield [stored[-1 if seat is None else seat] for seat in seats]
        else:
            match = restore(one, history.content)
            yield [raw(match.view(seat)) for seat in seats]


def frames(history: History, saved: Sequence[bytes], seat: int | None, start: int) -> list[Frame]:
    """`saved` are the matches of up to `FRAMES_AT_ONCE` moves from `start`."""
    shown = played_moves(history.rows)[start : start + FRAMES_AT_ONCE]
    if len(saved) != len(shown):
        raise Refusal("damaged")
    return [
        Frame(move.entries[0].at, view, journal.lines(move.entries, seat))
        for move, (view,) in zip(shown, views(history, saved, [seat]), strict=True)
    ]
