"""Moves reaching the match, from people, bots and timers alike."""

from collections.abc import Iterable

from blacktable.engine import IllegalMove, Match, Move, Offer, Text
from blacktable.text.cleaning import clean

from ..model.draft import PRIVATE, Draft, Outcome
from ..model.record import NOBODY, Clock, Person, UndoStep
from ..model.snapshot import encode
from ..refusals import Refusal

_TRAIL_KEPT = 24


def seat_of(person: Person) -> int:
    if person.seat is None:
        raise Refusal("not_seated")
    return person.seat


def play(draft: Draft, seat: int, prompt_id: int, move: Move, person: int | None) -> Outcome:
    draft.in_play()
    prompt = draft.before.prompt(seat)
    if prompt is None:
        raise Refusal("stale")
    if prompt.id != prompt_id:
        raise Refusal("stale")
    match = draft.own_match()
    move = _cleaned(match, move, prompt.offers)
    try:
        draft.log(match.play(seat, move))
    except IllegalMove as error:
        raise Refusal.because("illegal", error, match.game) from None
    record = draft.record
    record.moves[seat] = record.moves.get(seat, 0) + 1
    _record_move(draft, match, move, UndoStep(seat, person, record.snapshot_at))
    ballot = record.ballot
    # An undo crosses a bot's move without asking, so that one need not end the vote.
    if not ballot or (person is None and any(_made_by(step, ballot.by) for step in record.trail)):
        return PRIVATE
    record.ballot = None
    return Outcome()


def play_aside(draft: Draft, person: Person, move: Move) -> Outcome:
    match, seat = draft.own_match(), seat_of(person)
    move = _cleaned(match, move, match.asides(seat))
    try:
        draft.log(match.play_aside(seat, move))
    except IllegalMove as error:
        raise Refusal.because("illegal", error, match.game) from None
    _record_move(draft, match, move, UndoStep(seat, person.id, draft.record.snapshot_at, encode(move)))
    return PRIVATE


def time_out(draft: Draft, seat: int, clock: Clock) -> Outcome:
    prompt = draft.before.prompt(seat)
    if draft.record.clocks.get(seat) != clock or not prompt or not prompt.default:
        raise Refusal("stale")
    # Nobody else knows of an optional prompt.
    if prompt.required:
        draft.note("timed-out", draft.record.seat_names()[seat], seat=seat)
    del draft.record.clocks[seat]
    return play(draft, seat, prompt.id, prompt.default, NOBODY)


def _cleaned(match: Match, move: Move, offers: Iterable[Offer]) -> Move:
    free_text = {
        name
        for offer in offers
        if offer.verb == move.get("verb")
        for name, field in offer.fields.items()
        if isinstance(move.get(name), str) and isinstance(field, Text)
    }
    if free_text and not match.game.takes_text:
        raise TypeError(f"{match.game.id} offers a Text, so its `takes_text` must be True.")
    return move | {name: clean(move[name]) for name in free_text} if free_text else move


def _made_by(step: UndoStep, person: int) -> bool:
    return step.person == person and step.aside is None


def _record_move(draft: Draft, match: Match, move: Move, step: UndoStep) -> None:
    entry, trail = draft.entry, draft.record.trail
    entry.seat, entry.move, entry.luck = step.seat, move, match.last.outcomes or None
    if match.last.final:
        trail.clear()
    elif trail or (step.person is not None and step.aside is None):
        trail.append(step)
        del trail[:-_TRAIL_KEPT]
