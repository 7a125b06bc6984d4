"""Who may give each command, and what it does to a draft."""

from collections.abc import Collection

from msgspec import UNSET

from ..model.draft import Draft
from ..model.record import Person, Record
from ..refusals import Refusal
from . import kinds as wire
from . import lobby, moves, people, rematch, seating, undo


def obey(draft: Draft, person: Person, command: wire.Command, here: Collection[int]) -> None:
    record = draft.record
    draft.entry.by = person.id
    match command:
        case wire.Play():
            moves.play(draft, moves.seat_of(person), command.prompt, command.move, person.id)
        case wire.Aside():
            moves.play_aside(draft, person, command.move)
        case wire.Chat():
            people.chat(draft, person, command.text)
        case wire.Rename():
            people.rename(draft, person, command.name)
        case wire.Sit():
            draft.in_lobby()
            lobby.sit(record, _subject(record, person, command.person), command.seat)
        case wire.Stand():
            seating.stand(draft, _subject(record, person, command.person))
        case wire.Leave():
            people.dismiss(draft, person, "left")
        case wire.AskSeat():
            seating.ask_seat(draft, person, command.seat)
        case wire.TakeBack():
            seating.take_back(draft, person)
        case wire.TakeHost():
            people.take_host(draft, person, here)
        case wire.Undo():
            undo.ask(draft, person)
        case wire.Vote():
            undo.vote(draft, person, command.agree)
        case _:
            check_host(record, person)
            _obey_host(draft, person, command)


def check_host(record: Record, person: Person) -> None:
    if person.id != record.host:
        raise Refusal("not_host", "Only the host can do that.")


def _obey_host(draft: Draft, host: Person, command: wire.Command) -> None:
    record = draft.record
    if isinstance(command, wire.AddBot | wire.DropSeat | wire.OrderSeats | wire.FormTeams):
        draft.in_lobby()
    match command:
        case wire.Configure():
            _configure(draft, host, command)
        case wire.AddBot():
            lobby.add_bot(record, command.bot)
        case wire.SetBot():
            seating.set_bot(draft, command.seat, command.bot)
        case wire.DropSeat():
            lobby.drop_seat(record, command.seat)
        case wire.OrderSeats():
            lobby.order_seats(record, command.order)
        case wire.FormTeams():
            lobby.form_teams(record, command.teams)
        case wire.Start():
            lobby.start(draft, host)
        case wire.GiveSeat():
            seating.give_seat(draft, record.named(command.person), command.seat, command.share)
        case wire.DenySeat():
            record.named(command.person).asking = None
        case wire.Remove():
            people.dismiss(draft, record.named(command.person), "removed")
        case wire.PassHost():
            people.pass_host(draft, record.named(command.person))
        case wire.PlayAgain():
            rematch.play_again(draft, host, command.game, command.start)


def _configure(draft: Draft, host: Person, command: wire.Configure) -> None:
    record = draft.record
    if command.game is not UNSET:
        draft.in_lobby()
        lobby.change_game(draft, command.game)
    if command.options is not UNSET:
        draft.in_lobby()
        lobby.choose_options(record, command.options)
    if command.timer is not UNSET:
        record.timer = command.timer
    if command.coach is not UNSET:
        record.coach = command.coach
    if command.locked is not UNSET and command.locked != record.locked:
        record.locked = command.locked
        draft.note("locked" if command.locked else "unlocked", host)


def _subject(record: Record, person: Person, named: int | None) -> Person:
    if named is None or named == person.id:
        return person
    check_host(record, person)
    return record.named(named)
