"""Moves reaching the match, from people, bots and timers alike."""

from blacktable.engine import IllegalMove, Match, Move

from ..model.draft import Draft
from ..model.record import NOBODY, Clock, Person, UndoStep
from ..model.snapshot import encode
from ..refusals import Refusal

_TRAIL_KEPT = 24


def seat_of(person: Person) -> int:
    if person.seat is None:
        raise Refusal("not_seated", "You are watching, and have no seat to play from.")
    return person.seat


def play(draft: Draft, seat: int, prompt_id: int, move: Move, person: int | None) -> None:
    draft.in_play()
    prompt = draft.before.prompt(seat)
    if prompt is None:
        raise Refusal("stale", "It is not your move.")
    if prompt.id != prompt_id:
        raise Refusal("stale", "The game has moved on since you chose that.")
    match = draft.own_match()
    try:
        draft.log(match.play(seat, move))
    except IllegalMove as error:
        raise Refusal("illegal", str(error)) from None
    record = draft.record
    record.moves[seat] = record.moves.get(seat, 0) + 1
    _keep(draft, match, move, UndoStep(seat, person, record.snapshot_at))
    if record.ballot:
        record.ballot, draft.private = None, False


def play_aside(draft: Draft, person: Person, move: Move) -> None:
    match, seat = draft.own_match(), seat_of(person)
    try:
        draft.log(match.play_aside(seat, move))
    except IllegalMove as error:
        raise Refusal("illegal", str(error)) from None
    _keep(draft, match, move, UndoStep(seat, person.id, draft.record.snapshot_at, encode(move)))


def time_out(draft: Draft, seat: int, clock: Clock) -> None:
    prompt = draft.before.prompt(seat)
    if draft.record.clocks.get(seat) != clock or not prompt or not prompt.default:
        raise Refusal("stale", "That clock has stopped.")
    # Nobody else knows of an optional prompt.
    if prompt.required:
        draft.note("timed-out", draft.record.seat_names()[seat], seat=seat)
    del draft.record.clocks[seat]
    play(draft, seat, prompt.id, prompt.default, NOBODY)


def _keep(draft: Draft, match: Match, move: Move, footprint: UndoStep) -> None:
    entry, trail = draft.entry, draft.record.trail
    entry.seat, entry.move, entry.luck = footprint.seat, move, match.last.outcomes or None
    draft.private = True
    if match.last.final:
        trail.clear()
    elif trail or (footprint.person is not None and footprint.aside is None):
        trail.append(footprint)
        del trail[:-_TRAIL_KEPT]
