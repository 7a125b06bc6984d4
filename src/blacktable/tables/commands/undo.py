"""Taking a move back. The trail holds only the moves since the last chance or secret shown."""

from contextlib import suppress

import msgspec

from blacktable.engine import IllegalMove, Match

from ..model.draft import Draft, Outcome
from ..model.record import Ballot, Person, Record
from ..refusals import Refusal
from .moves import seat_of


def ask(draft: Draft, person: Person) -> Outcome | None:
    draft.in_play()
    record = draft.record
    if record.ballot:
        raise Refusal("not_now", "voting")
    crossed = record.trail[_last_move(record, person) :]
    others = tuple(other.id for other in record.people if other.seat is not None and other is not person)
    if others and any(step.aside is None and step.person not in (None, person.id) for step in crossed):
        record.ballot = Ballot(person.id, others)
        draft.note("undo-asked", person)
        return None
    return _grant(draft, person, "undone")


def vote(draft: Draft, person: Person, agree: bool) -> Outcome | None:
    record, ballot = draft.record, draft.record.ballot
    if ballot is None:
        raise Refusal("stale", "vote")
    seat_of(person)
    waiting = tuple(other for other in ballot.waiting if other != person.id)
    record.ballot = Ballot(ballot.by, waiting) if agree and waiting else None
    if not agree:
        draft.note("undo-refused", person)
    elif not waiting:
        return _grant(draft, record.require(ballot.by), "undone-agreed")
    return None


def rewind(draft: Draft, revision: int, earlier: Match) -> None:
    """Finish what `ask` or `vote` granted, given the match of that revision."""
    record = draft.record
    earlier.replace(draft.own_match())
    start = next(index for index, step in enumerate(record.trail) if step.before == revision)
    # Asides are no part of play, so they outlive an undo where they still make sense.
    for step in record.trail[start:]:
        if step.aside:
            with suppress(IllegalMove):
                earlier.play_aside(step.seat, msgspec.json.decode(step.aside))
    del record.trail[start:]
    if earlier.state.people != tuple(record.held()):
        draft.log(earlier.seat_people(record.held()))
    draft.match = earlier
    draft.entry.undoes = revision


def _grant(draft: Draft, person: Person, key: str) -> Outcome:
    draft.note(key, person)
    return Outcome(rewind_to=draft.record.trail[_last_move(draft.record, person)].before)


def _last_move(record: Record, person: Person) -> int:
    seat = seat_of(person)
    for index, step in reversed(list(enumerate(record.trail))):
        if step.seat == seat and step.person is not None and step.aside is None:
            return index
    raise Refusal("no_undo")
