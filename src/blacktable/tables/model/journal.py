"""What happened at a table, as it is stored, and as each reader may see it.

Every reader's events are numbered without gaps, so a number never tells that something was hidden.
"""

from collections.abc import Iterable
from typing import Any, Literal

import msgspec
from msgspec import Struct

from blacktable.store import Logged, Store

from ..refusals import Refusal
from .record import Person, Record, Tally


class StoredEvent(Struct, array_like=True, gc=False):
    kind: Literal["game", "table", "chat"]
    key: str
    args: dict[str, Any]
    audience: tuple[int, ...] | None = None


class Entry(Struct, omit_defaults=True, gc=False):
    """One commit."""

    at: int
    tally: Tally
    """Before its events."""
    events: list[StoredEvent]
    by: int | None = None
    frame: bool = False
    """It stored a snapshot that a replay shows."""
    undoes: int | None = None
    """The revision that it went back to."""
    seat: int | None = None
    move: dict[str, Any] | None = None
    luck: list[Any] | None = None


class Line(Struct, omit_defaults=True, gc=False):
    """An event in the log.

    `game`: `key` is in the game's catalogue. `chat`: `args` has `name` and `text`. `table`: `key` is one of
    these, each with the argument `name` and those in brackets: table-joined, table-watching, table-left,
    table-removed, table-renamed (old), table-host, table-started, table-asks-seat (seat),
    table-takes-seat (seat), table-takes-back (seat), table-bot-takes-seat (seat; name is who held it),
    table-timed-out (seat), table-undo-asked, table-undo-refused, table-undone, table-undone-agreed,
    table-locked, table-unlocked, table-call, table-next (game, table). A `table` key that begins with
    `post-` is in the game's catalogue.
    """

    n: int
    """Counts from 1 the events that this reader may see."""
    kind: Literal["game", "table", "chat"]
    key: str
    args: dict[str, Any]
    at: int
    by: int | None = None
    """The person who spoke, or who moved for the event's `seat`: it tells a team's members apart."""
    private: bool = False
    """Not everyone has seen it."""


_ROWS_AT_ONCE = 1000
_decoder = msgspec.json.Decoder(Entry)


def count(tally: Tally, events: Iterable[StoredEvent]) -> None:
    for event in events:
        tally.total += 1
        if event.audience is None:
            tally.public += 1
        for seat in set(event.audience or ()):
            tally.private[seat] = tally.private.get(seat, 0) + 1


def lines(entries: Iterable[Entry], seat: int | None, offset: int = 0) -> list[Line]:
    seen = []
    for entry in entries:
        n = entry.tally.seen_by(seat) + offset
        for event in entry.events:
            if event.audience is None or seat in event.audience:
                n += 1
                private = event.audience is not None
                # A game may keep to itself who has moved.
                known = event.kind != "game" or entry.seat in (None, seat, event.args.get("seat"))
                by = entry.by if known else None
                seen.append(Line(n, event.kind, event.key, event.args, entry.at, by, private))
    return seen


def decoded(rows: Iterable[Logged]) -> dict[int, Entry]:
    """By revision."""
    try:
        return {row.revision: _decoder.decode(row.entry) for row in rows}
    except (msgspec.DecodeError, UnicodeError):
        raise Refusal("damaged") from None


async def read(store: Store, table: str, after: int, until: int) -> dict[int, Entry]:
    """A long journal comes in pieces, between which other tables move."""
    entries: dict[int, Entry] = {}
    for start in range(after, until, _ROWS_AT_ONCE):
        entries |= decoded(await store.entries(table, start, min(until, start + _ROWS_AT_ONCE)))
    return entries


async def history(
    store: Store, record: Record, revision: int, reader: Person | None, after: int
) -> list[Line]:
    """The reader's events above `after`, up to this revision."""
    if after >= record.last_event_for(reader):
        return []
    seat, offset = (reader.seat, reader.offset) if reader else (None, 0)
    # No reader has seen more events than there have been, so the wanted ones all come after this.
    start = await store.revision_at(record.code, after - offset) if after > offset else 0
    entries = await read(store, record.code, start, revision)
    return [line for line in lines(entries.values(), seat, offset) if line.n > after]
