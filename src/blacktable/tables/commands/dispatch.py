"""Who may give each command, and what it does to a draft."""

from collections.abc import Collection

from msgspec import UNSET

from ..model import nights
from ..model.calls import checked_call
from ..model.draft import Draft, Outcome
from ..model.record import Person, Record
from ..refusals import Refusal
from . import kinds, lobby, moves, people, posts, recovery, rematch, seating, undo


def apply(draft: Draft, person_id: int, command: kinds.Command, here: Collection[int] = ()) -> Outcome | None:
    """`here` are the people who have the table open."""
    record = draft.record
    if not (person := record.person(person_id)):
        raise Refusal("removed")
    draft.entry.by = person.id
    match command:
        case kinds.Play():
            return moves.play(draft, moves.seat_of(person), command.prompt, command.move, person.id)
        case kinds.Aside():
            return moves.play_aside(draft, person, command.move)
        case kinds.Chat():
            people.chat(draft, person, command.text)
        case kinds.PutUp():
            posts.put_up(draft, person, command.kind, command.move)
        case kinds.Reply():
            posts.reply(draft, person, command.post, command.reply)
        case kinds.TakeDown():
            posts.take_down(draft, person, command.post)
        case kinds.Rename():
            people.rename(draft, person, command.name)
        case kinds.Sit():
            draft.in_lobby()
            lobby.sit(record, _subject(record, person, command.person), command.seat)
        case kinds.Stand():
            seating.stand(draft, _subject(record, person, command.person))
        case kinds.Leave():
            people.dismiss(draft, person, "left")
        case kinds.AskSeat():
            seating.ask_seat(draft, person, command.seat)
        case kinds.TakeBack():
            seating.take_back(draft, person)
        case kinds.TakeHost():
            people.take_host(draft, person, here)
        case kinds.Undo():
            return undo.ask(draft, person)
        case kinds.Vote():
            return undo.vote(draft, person, command.agree)
        case kinds.Nudge():
            people.nudge(draft, person, command.seat)
        case kinds.AnswerClaim():
            recovery.answer(draft, person, command.number, command.approve, here)
        case _:
            check_host(record, person)
            return _apply_as_host(draft, person, command)
    return None


def check_host(record: Record, person: Person) -> None:
    if person.id != record.host:
        raise Refusal("not_host")


def _apply_as_host(draft: Draft, host: Person, command: kinds.Command) -> Outcome | None:
    record = draft.record
    if isinstance(command, kinds.AddBot | kinds.DropSeat | kinds.OrderSeats | kinds.FormTeams):
        draft.in_lobby()
    match command:
        case kinds.Configure():
            _configure(draft, host, command)
        case kinds.AddBot():
            lobby.add_bot(record, command.bot)
        case kinds.SetBot():
            seating.set_bot(draft, command.seat, command.bot)
        case kinds.DropSeat():
            lobby.drop_seat(record, command.seat)
        case kinds.OrderSeats():
            lobby.order_seats(record, command.order)
        case kinds.FormTeams():
            lobby.form_teams(record, command.teams)
        case kinds.Teach():
            lobby.teach(draft, command.scene, command.paused, command.anew)
        case kinds.Start():
            lobby.start(draft, host)
        case kinds.GiveSeat():
            seating.give_seat(draft, record.require(command.person), command.seat, command.share)
        case kinds.DenySeat():
            record.require(command.person).asking = None
        case kinds.Remove():
            people.dismiss(draft, record.require(command.person), "removed")
        case kinds.PassHost():
            people.pass_host(draft, record.require(command.person))
        case kinds.PlayAgain():
            return rematch.play_again(draft, host, command.game, command.start)
        case _:
            # `Delete` is no edit: the table does it itself.
            raise TypeError(f"No edit is known for the command {type(command).__name__}.")
    return None


def _configure(draft: Draft, host: Person, command: kinds.Configure) -> None:
    record = draft.record
    if command.game is not UNSET:
        draft.in_lobby()
        lobby.change_game(draft, command.game)
    if command.options is not UNSET:
        draft.in_lobby()
        lobby.choose_options(record, command.options)
    if command.language is not UNSET:
        draft.in_lobby()
        record.language = lobby.checked_language(command.language)
    if command.zone is not UNSET:
        if command.zone:
            nights.check_zone(command.zone)
        record.zone = command.zone
    if command.over_days is not UNSET and command.over_days != record.over_days:
        record.over_days, record.clocks = command.over_days, {}
    if command.timer is not UNSET:
        record.timer = command.timer
    if command.coach is not UNSET:
        record.coach = command.coach
    if command.reactions is not UNSET:
        record.reactions = command.reactions
    if command.call is not UNSET and (call := checked_call(command.call)) != record.call:
        record.call = call
        if call:
            draft.note("call", host)
    if command.locked is not UNSET and command.locked != record.locked:
        record.locked = command.locked
        draft.note("locked" if command.locked else "unlocked", host)


def _subject(record: Record, person: Person, named: int | None) -> Person:
    if named is None or named == person.id:
        return person
    check_host(record, person)
    return record.require(named)
