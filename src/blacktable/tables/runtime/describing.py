"""What a seat at a table knows, for a description in words. Its events come from the journal."""

from msgspec.structs import replace

from blacktable import text
from blacktable.describing import Situation, situation_of
from blacktable.engine import Event, Message
from blacktable.engine.match import KEPT_EVENTS
from blacktable.store import Store

from ..model import journal
from ..model.snapshot import Snapshot
from ..refusals import Refusal


async def situation_at(store: Store, snapshot: Snapshot, seat: int | None) -> Situation:
    """In the table's language and with its names. Chat is left out."""
    record = snapshot.record
    if snapshot.match is None:
        raise Refusal("over" if record.imported else "not_started")
    after = record.tally.seen_by(seat) - KEPT_EVENTS
    start = await store.revision_at(record.code, after) if after > 0 else 0
    entries = await journal.read(store, record.code, start, snapshot.revision)
    events: list[Event | Message] = []
    for line in journal.lines(entries.values(), seat):
        if line.n <= after:
            continue
        if line.kind == "game":
            events.append(Event(line.key, line.args, (seat,) if line.private and seat is not None else None))
        elif line.key.startswith("table-undone"):
            # Some of what came before is no longer true.
            events = [Message("describe.undone")]
    situation = situation_of(snapshot.match, seat, text.known(record.language))
    return replace(situation, events=events, names=record.seat_names())
