"""A finished table as a file, which any server with that game can open.

It is gzipped JSON Lines: an `ExportHeader`, then an `ExportFrame` for each move. So it holds what a replay
shows: views and events. It holds no state and no token, and no secret that was never shown to a seat.
"""

import gzip
import io
import zlib
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Raw, Struct

from blacktable import games
from blacktable.engine import Cards, Game, Result, saving
from blacktable.presentation import Presentation
from blacktable.store import Commit
from blacktable.text.cleaning import clean_line

from ..commands import lobby
from ..limits import Limits
from ..model import journal
from ..model.contents import Content, content_of
from ..model.journal import Entry, StoredEvent
from ..model.record import Person, Seat, Tally, now, pack
from ..model.snapshot import encode, raw
from ..model.tokens import hashed
from ..refusals import Refusal
from ..runtime.services import pack_views
from . import replay

VERSION = 1

# What is parsed at once, or kept as objects, takes far more memory than its text.
_MOST_FRAMES = 20_000
_FRAME_BYTES = 4_000_000
_EVENT_BYTES = 16_000_000
_SMALL_BYTES = 100_000
_DEEPEST = 30


class _Format(Struct):
    format: Literal["blacktable-table"]
    version: int


class ExportHeader(_Format):
    game: str
    moves: int
    table: Raw
    """A `ExportSummary`."""
    content: Raw
    """The content less its secrets."""


class ExportSummary(Struct):
    seats: list[str]
    options: dict[str, Any]
    result: Result


class ExportFrame(Struct):
    at: Annotated[int, Meta(ge=0, le=2**45)]
    events: list[StoredEvent]
    views: list[Raw]
    """Each seat's, then a spectator's."""


class Imported(Struct):
    game: str
    summary: ExportSummary
    content: tuple[str, bytes]
    """Its id and bytes."""
    tally: Tally
    rows: list[tuple[bytes, int, bytes]]
    """Each move's entry, the count of events so far, and its packed views."""


def export(history: replay.History, saved: Sequence[bytes]) -> bytes:
    """`saved` are the matches of all its moves."""
    record, played = history.record, replay.played_moves(history.rows)
    assert record.result
    if len(saved) != len(played):
        raise Refusal("damaged")
    summary = ExportSummary(record.seat_names(), msgspec.json.decode(record.dealt_options), record.result)
    content = Cards.of(record.rules).open_content(saving.unpack_content(record.rules, history.content))
    header = ExportHeader("blacktable-table", VERSION, record.game, len(played), raw(summary), raw(content))
    seats, file = range(len(record.seats)), io.BytesIO()
    with gzip.open(file, "wb", 6) as lines:
        lines.write(encode(header) + b"\n")
        for move, views in zip(played, replay.views(history, saved, [*seats, None]), strict=True):
            lines.write(encode(ExportFrame(move.entries[0].at, _events(move, seats), views)) + b"\n")
    return file.getvalue()


def read(file: bytes, limits: Limits) -> Imported:
    """Checks everything, since the file may come from anywhere."""
    try:
        return _read(_lines(file, limits))
    except (ValueError, EOFError, OSError, RecursionError, zlib.error, msgspec.MsgspecError) as error:
        raise Refusal("bad_file", "export", detail=str(error)[:200]) from None


def commits_for(imported: Imported, token: str) -> list[Commit]:
    """A new table, whose host is the holder of the token."""
    record, summary, content = lobby.new_table(imported.game).record, imported.summary, imported.content
    record.status, record.imported, record.result, record.version = "over", True, summary.result, 1
    record.seats = [Seat(None, clean_line(name) or "?") for name in summary.seats]
    record.people = [Person(0, "Host", (hashed(token),))]
    record.next_person, record.host, record.founder = 1, 0, 0
    record.content, record.dealt_options = content[0], encode(summary.options)
    record.tally, record.snapshot_at = imported.tally, len(imported.rows)
    commits = [
        Commit(record.code, revision, now(), "over", b"", *row)
        for revision, row in enumerate(imported.rows, 1)
    ]
    # Nobody has the code until the last is committed, so only its record is ever read.
    commits[-1].record, commits[-1].content = pack(record), content
    return commits


def _events(move: replay.PlayedMove, seats: range) -> list[StoredEvent]:
    """Less the next table's code, and what only an officer was told."""
    return [
        event
        for entry in move.entries
        for event in entry.events
        if event.key != "table-next" and (event.audience is None or set(seats) & set(event.audience))
    ]


def _lines(file: bytes, limits: Limits) -> Iterator[bytes]:
    # Some browsers unpack what they download.
    source = io.BytesIO(file) if file.startswith(b"{") else gzip.GzipFile(fileobj=io.BytesIO(file))
    left, longest = limits.unpacked_bytes, 2 * limits.import_bytes
    while line := source.readline(longest + 1):
        left -= len(line)
        if left < 0 or len(line) > longest:
            raise Refusal("too_large", "unpacked")
        line.decode()
        yield line
        longest = _FRAME_BYTES


def _read(lines: Iterator[bytes]) -> Imported:
    first = next(lines, b"")
    if msgspec.json.decode(first, type=_Format).version > VERSION:
        raise ValueError("it was exported by a newer release. Upgrade to open it.")
    header = msgspec.json.decode(first, type=ExportHeader)
    game = games.find(header.game)
    if header.moves > _MOST_FRAMES or len(header.table) > _SMALL_BYTES:
        raise Refusal("too_large", "unpacked")
    summary = _summary(header.table, game)
    content = _content(header.content, game)
    imported = Imported(game.id, summary, (content.id, content.packed), Tally(), [])
    event_bytes = 0
    for _, line in zip(range(header.moves), lines, strict=False):
        frame = _frame(line, game, range(len(summary.seats)))
        entry = encode(Entry(frame.at, imported.tally, frame.events, frame=True))
        if (event_bytes := event_bytes + len(entry)) > _EVENT_BYTES:
            raise Refusal("too_large", "unpacked")
        journal.count(imported.tally, frame.events)
        imported.rows.append((entry, imported.tally.total, pack_views(frame.views)))
    if not 0 < len(imported.rows) == header.moves or next(lines, None):
        raise ValueError("it does not hold as many moves as it says.")
    return imported


def _summary(text: Raw, game: Game[Any, Any]) -> ExportSummary:
    summary = msgspec.json.decode(text, type=ExportSummary)
    seats, result = range(len(summary.seats)), summary.result
    if not game.min_seats <= len(seats) <= game.max_seats:
        raise ValueError("the number of seats is wrong.")
    if len(result.scores) != len(seats) or not all(winner in seats for winner in result.winners):
        raise ValueError("the result does not fit the seats.")
    if any(abs(score) > 2**53 for score in result.scores):
        raise ValueError("a score is out of range.")
    _check_depth(summary.options)
    return summary


def _frame(line: bytes, game: Game[Any, Any], seats: range) -> ExportFrame:
    frame = msgspec.json.decode(line, type=ExportFrame)
    if len(frame.views) != len(seats) + 1:
        raise ValueError("a move lacks a view.")
    # Written anew, so that a view has the game's own fields and no others.
    frame.views = [raw(msgspec.json.decode(view, type=game.view_type)) for view in frame.views]
    for event in frame.events:
        _check_depth(event.args)
        if event.audience is not None:
            event.audience = tuple(seat for seat in seats if seat in event.audience)
    return frame


def _check_depth(value: Any, left: int = _DEEPEST) -> None:
    if not left:
        raise ValueError("it is nested too deeply.")
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            _check_depth(inner, left - 1)


def _content(text: Raw, game: Game[Any, Any]) -> Content:
    """A game whose open content can't stand in for its content gets ours."""
    try:
        value = msgspec.json.decode(text, type=Cards.of(game).content_type)
        encode((Presentation.of(game).reference(value), Presentation.of(game).words(value)))
        return content_of(game, value)
    except Exception:
        return content_of(game, Cards.of(game).our_content)
