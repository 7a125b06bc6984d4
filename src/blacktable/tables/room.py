"""A table's record as everyone may see it, and what a lobby would be dealt from."""

from typing import Any

import msgspec
from msgspec import Raw

from blacktable.engine import BadSetup, Lobby, Message, Setup, prepare
from blacktable.engine.options import read_options

from .model.contents import OURS, Content
from .model.record import Record
from .refusals import Refusal
from .wire import PersonInfo, Problem, Room, SeatInfo, UndoVote


def chosen_options(record: Record) -> dict[str, Any]:
    return msgspec.json.decode(record.chosen, type=dict[str, Any])


def setup_of(record: Record, content: Content | None) -> Setup:
    """The one place where a lobby's choices meet the rules. Refuses what could not be dealt."""
    game, seats, held = record.rules, len(record.seats), record.held()
    if seats < game.min_seats:
        raise Refusal(
            "too_few_seats", f"This game needs at least {game.min_seats} seats. Add a bot or a friend."
        )
    sizes = [len(record.team(seat)) for seat in held]
    if sizes and max(sizes) - min(sizes) > 1:
        raise Refusal("uneven_teams", "Teams may differ in size by one at most.")
    memory = msgspec.json.decode(record.memory.get(record.game, b"{}"))
    try:
        setup = prepare(game, seats, chosen_options(record), people=held, memory=memory)
        if content:
            setup = msgspec.structs.replace(setup, content=content.value)
        game.start(setup)
    except BadSetup as error:
        raise Refusal("bad_setup", str(error)) from None
    return setup


def room_of(record: Record, content: Content | None = None) -> Room:
    options: Any = Raw(record.dealt_options)
    notes: list[Message] = []
    obstacle = None
    if record.status == "lobby":
        options, notes, obstacle = _outlook(record, content)
    ballot = record.ballot
    return Room(
        table=record.code,
        game=record.game,
        content=record.content or OURS,
        host=record.host,
        people=[PersonInfo(p.id, p.name, p.seat, p.former, p.asking, p.screen) for p in record.people],
        seats=[
            SeatInfo(name, [person.id for person in record.team(index)], record.seats[index].bot)
            for index, name in enumerate(record.seat_names())
        ],
        options=options,
        chosen=list(chosen_options(record)),
        packs=record.packs,
        notes=notes,
        obstacle=obstacle,
        timer=record.timer,
        coach=record.coach,
        locked=record.locked,
        undo=UndoVote(ballot.by, list(ballot.waiting)) if ballot else None,
        next=record.next,
        imported=record.imported,
    )


def _outlook(record: Record, content: Content | None) -> tuple[Any, list[Message], Problem | None]:
    game, seats = record.rules, len(record.seats)
    try:
        options = setup_of(record, content).options
    except Refusal as refusal:
        return _options_so_far(record), [], refusal.problem
    return options, Lobby.of(game).notes(seats, options), None


def _options_so_far(record: Record) -> Any:
    game = record.rules
    seats = max(len(record.seats), game.min_seats)
    try:
        return read_options(
            game.options_type, {**Lobby.of(game).suggest(seats, len(record.held())), **chosen_options(record)}
        )
    except BadSetup:
        return game.options_type()
