"""A change in the making. It works on copies, so a refusal or a failed commit leaves no trace."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from blacktable.engine import Event, Lobby, Match, Prompt
from blacktable.engine.copying import copier_for
from blacktable.store import Commit

from ..refusals import Refusal
from . import clocks, jobs, journal, posts
from .journal import Entry, StoredEvent
from .record import Person, Record, now, pack
from .snapshot import Snapshot, encode

_copy_record = copier_for(Record)


class Outcome(Struct, frozen=True):
    """What a command did, besides editing its draft. Most return None, which is a public change."""

    private: bool = False
    """Only the match or something hidden has changed, which not everyone need notice."""
    rewind_to: int | None = None
    """An undo was granted. The table fetches the match of this revision, for `undo.rewind`."""
    successor: "Draft | None" = None
    """A new table, to be committed with this change."""


PRIVATE = Outcome(private=True)


class Draft:
    __slots__ = ("before", "content", "entry", "match", "record")

    def __init__(self, before: Snapshot) -> None:
        self.before = before
        self.record: Record = _copy_record(before.record)
        self.match = before.match
        self.content = before.content
        self.entry = Entry(now(), before.record.tally, [])

    def note(self, key: str, who: Person | str, /, **args: Any) -> None:
        """Put a line of the table's own in the log."""
        name = who if isinstance(who, str) else who.name
        self.entry.events.append(StoredEvent("table", f"table-{key}", {"name": name, **args}))

    def log(self, events: Iterable[Event]) -> None:
        self.entry.events += [StoredEvent("game", event.key, event.args, event.audience) for event in events]

    def own_match(self) -> Match:
        """The match, to be changed."""
        if self.match is None:
            if self.record.imported:
                raise Refusal("over")
            raise Refusal("not_started")
        if self.match is self.before.match:
            self.match = self.match.clone()
        return self.match

    def in_lobby(self) -> None:
        if self.record.status != "lobby":
            raise Refusal("started")

    def in_play(self) -> None:
        if self.record.status == "lobby":
            raise Refusal("not_started")
        if self.record.status == "over":
            raise Refusal("over")

    def finish(self, private: bool = False) -> tuple[Snapshot, Commit]:
        before, record, match, entry = self.before, self.record, self.match, self.entry
        revision = before.revision + 1
        saved = None
        if match and match is not before.match:
            saved = match.snapshot()
            # The journal has them.
            match.recent.clear()
            record.snapshot_at = revision
            entry.frame = entry.undoes is None
            _summarise(record, match, entry.at)
        if match:
            clocks.update(record, match, entry.at, self._offers_changed)
        if match and record.posts and posts.follow(record, match):
            private = False
        self._note_lapsed_vote()
        journal.count(record.tally, entry.events)

        snapshot = Snapshot(revision, record, match, self.content, before.views, saved or before.saved)
        if private and record.status == before.record.status:
            snapshot.memo = before.memo
        self._raise_versions(snapshot, private)

        commit = Commit(
            record.code,
            revision,
            entry.at,
            record.status,
            pack(record),
            encode(entry),
            record.tally.total,
            saved,
        )
        if saved and before.saved:
            commit.previous = before.record.snapshot_at, before.saved
        commit.jobs = jobs.jobs_for(before.record, record, entry)
        if self.content and self.content is not before.content:
            commit.content = (self.content.id, self.content.packed)
        return snapshot, commit

    def _offers_changed(self, seat: int, prompt: Prompt) -> bool:
        """Whether another seat's move has changed what this one may do."""
        old = self.before.prompt(seat) if self.entry.seat not in (None, seat) else None
        return old is not None and old.offers != prompt.offers

    def _note_lapsed_vote(self) -> None:
        """A request for an undo never ends without a word, whatever ended it."""
        ballot = self.before.record.ballot
        if not ballot or self.record.ballot or not (asker := self.record.person(ballot.by)):
            return
        if not any(event.key.startswith("table-undo") for event in self.entry.events):
            self.note("undo-lapsed", asker)

    def _raise_versions(self, snapshot: Snapshot, private: bool) -> None:
        """A version rises only for those who can see a difference."""
        before, record = self.before, self.record
        undoable = {step.seat for step in record.trail if step.person is not None and step.aside is None}
        if (
            not private
            or record.tally.public != before.record.tally.public
            or record.status != before.record.status
            or snapshot.all_seen_by(None) != before.all_seen_by(None)
        ):
            record.version += 1
            record.changed = self.entry.at
            record.undoable = tuple(undoable)
            return
        noticing = {
            seat
            for seat in record.held()
            if seat == self.entry.seat
            or record.tally.seen_by(seat) != before.record.tally.seen_by(seat)
            or snapshot.all_seen_by(seat) != before.all_seen_by(seat)
        }
        record.undoable = tuple((undoable & noticing) | (set(record.undoable) - noticing))
        for person in record.people:
            person.noticed += person.seat in noticing


def _summarise(record: Record, match: Match, at: int) -> None:
    """Keep in the record what is wanted without opening the match."""
    prompts = match.prompts()
    record.awaited = tuple(seat for seat, prompt in prompts.items() if prompt.required)
    record.waiting_since = {seat: record.waiting_since.get(seat, at) for seat in record.awaited}
    for prompt in prompts.values():
        record.stream = prompt.stream or record.stream
    if match.result and record.status != "over":
        record.status, record.result, record.ended = "over", match.result, at
        record.trail.clear()
        record.ballot = None
    # A group should know at once which riddles its members have met.
    if record.group or match.result:
        record.memory[record.game] = encode(Lobby.of(match.game).remember(match.state))
