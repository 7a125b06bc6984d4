"""Seats outlive people: in play, a seat passes to a bot or a latecomer, and comes back."""

from blacktable.engine import Lobby

from ..model import names
from ..model.draft import Draft
from ..model.record import Person, Record, Seat
from ..refusals import Refusal
from . import lobby


def stand(draft: Draft, person: Person) -> None:
    record, seat = draft.record, person.seat
    person.waiting = False
    if seat is None:
        return
    if record.status == "lobby":
        person.seat = None
        lobby.close_gaps(record)
    elif len(record.team(seat)) > 1:
        _step_aside(record, person)
    elif record.status == "over":
        # The result goes on naming whoever played.
        record.seats[seat] = Seat(lobby.bot_kind(record, None), person.name)
        _step_aside(record, person)
    else:
        set_bot(draft, seat, None)


def set_bot(draft: Draft, seat: int, wanted: str | None) -> None:
    record = draft.record
    kind = lobby.bot_kind(record, wanted)
    if record.seats[lobby.check_seat(record, seat)].bot:
        record.seats[seat] = Seat(kind, record.seats[seat].name)
        return
    holders = record.seat_names()[seat]
    in_lobby = record.status == "lobby"
    if not in_lobby:
        draft.in_play()
        draft.note("bot-takes-seat", holders, seat=seat)
    name = names.bot_name(record) if in_lobby else names.distinct(record, f"{holders} (bot)")
    record.seats[seat] = Seat(kind, name)
    for person in record.team(seat):
        _step_aside(record, person)
    _tell_the_rules(draft)


def ask_seat(draft: Draft, person: Person, seat: int | None) -> None:
    if seat is not None:
        _may_take(draft, person, seat)
        if seat != person.asking:
            draft.note("asks-seat", person, seat=seat)
    person.asking = seat


def give_seat(draft: Draft, person: Person, seat: int, share: bool) -> None:
    _may_take(draft, person, seat)
    if not share:
        for holder in draft.record.team(seat):
            _step_aside(draft.record, holder)
    draft.note("takes-seat", person, seat=seat)
    if draft.record.status == "lobby":
        lobby.sit(draft.record, person, seat)
    else:
        _take(draft, person, seat)


def take_back(draft: Draft, person: Person) -> None:
    record, seat = draft.record, person.former
    if seat is None:
        raise Refusal("not_now", "no-former-seat")
    if record.status == "lobby":
        lobby.sit(record, person, seat)
        return
    _may_take(draft, person, seat)
    for holder in record.team(seat):
        if holder.id in person.replaced_by:
            _move(record, holder, None)
    draft.note("takes-back", person, seat=seat)
    _take(draft, person, seat)


def _may_take(draft: Draft, person: Person, seat: int) -> None:
    if draft.record.status == "over":
        raise Refusal("over")
    lobby.check_seat(draft.record, seat)
    if person.screen or person.seat is not None:
        raise Refusal("not_now", "seated")
    others = [other for other in person.seen if other != seat]
    if draft.match and not Lobby.of(draft.match.game).may_take(draft.match.state, seat, others):
        raise Refusal("knows_too_much")


def _take(draft: Draft, person: Person, seat: int) -> None:
    record = draft.record
    if person.former != seat:
        for other in record.people:
            if other.former == seat:
                other.replaced_by += (person.id,)
    record.seats[seat] = Seat()
    _move(record, person, seat)
    person.former, person.asking, person.replaced_by = None, None, ()
    person.waiting = False
    person.seen = tuple({*person.seen, seat})
    _tell_the_rules(draft)


def _step_aside(record: Record, person: Person) -> None:
    person.former = person.seat
    _move(record, person, None)


def _move(record: Record, person: Person, seat: int | None) -> None:
    last = record.last_event_for(person)
    person.seat = seat
    person.offset = max(0, last - record.tally.seen_by(seat))
    record.ballot = None


def _tell_the_rules(draft: Draft) -> None:
    held = draft.record.held()
    if draft.match and tuple(held) != draft.match.state.people:
        match = draft.own_match()
        draft.log(match.seat_people(held))
        if match.last.final:
            draft.record.trail.clear()
