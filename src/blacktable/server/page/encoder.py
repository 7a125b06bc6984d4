"""A table in the page's messages."""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec import Raw, Struct

from blacktable.tables.commands.kinds import Reaction
from blacktable.tables.model.contents import OURS
from blacktable.tables.model.identity import open_claims
from blacktable.tables.model.journal import Line
from blacktable.tables.model.record import Person, now
from blacktable.tables.model.setup import Readiness, chosen_options, readiness
from blacktable.tables.model.snapshot import Snapshot, encode, raw
from blacktable.tables.refusals import Refusal

from .socket_messages import (
    ClaimInfo,
    Marks,
    PersonInfo,
    Presence,
    Problem,
    Reacted,
    Refused,
    Room,
    SeatInfo,
    UndoVote,
    Update,
)


class PageEncoder(Struct, gc=False):
    resends_log = True

    def update(
        self, snapshot: Snapshot, reader: Person | None, events: list[Line], reset: bool = False
    ) -> bytes:
        return encode(update_for(snapshot, reader, events, reset))

    def presence(self, here: Collection[int]) -> bytes:
        return encode(Presence(sorted(here)))

    def marks(self, stream: str, marks: Sequence[bytes], reset: bool) -> bytes:
        spliced: list[Any] = [Raw(mark) for mark in marks]
        return encode(Marks(stream, spliced, reset))

    def reaction(self, person: int, reaction: Reaction) -> bytes:
        return encode(Reacted(person, reaction))

    def refusal(self, refusal: Refusal, key: str | None, final: bool) -> bytes:
        return encode(Refused(key, problem_of(refusal), final))


def update_for(snapshot: Snapshot, reader: Person | None, events: list[Line], reset: bool) -> Update:
    record = snapshot.record
    seat = reader.seat if reader else None
    seen = snapshot.seat_view(seat)
    if "room" not in snapshot.memo:
        snapshot.memo["room"] = raw(room_of(snapshot))
    memory: Any = None
    if record.status == "over" and reader and record.game in record.memory:
        memory = Raw(record.memory[record.game])
    return Update(
        version=record.version_for(reader),
        now=now(),
        you=reader.id if reader else None,
        room=snapshot.memo["room"],
        status=record.status,
        seat=seat,
        view=seen.view,
        prompt=seen.prompt,
        result=record.result,
        awaited=snapshot.awaited(),
        deadline=seen.deadline,
        asides=seen.asides,
        posting=snapshot.posting(reader),
        can_undo=seat in record.undoable,
        memory=memory,
        events=events,
        reset=reset,
    )


def problem_of(refusal: Refusal) -> Problem:
    return Problem(refusal.code, str(refusal), refusal.key, refusal.arguments)


def room_of(snapshot: Snapshot) -> Room:
    record = snapshot.record
    if record.status == "lobby":
        ready = readiness(record, snapshot.content)
    else:
        ready = Readiness(Raw(record.dealt_options), [], None)
    ballot = record.ballot
    return Room(
        table=record.code,
        game=record.game,
        content=record.content or OURS,
        host=record.host,
        people=[
            PersonInfo(p.id, p.name, p.seat, p.former, p.asking, p.screen, p.member is not None, p.waiting)
            for p in record.people
        ],
        seats=[
            SeatInfo(name, [person.id for person in record.team(index)], record.seats[index].bot)
            for index, name in enumerate(record.seat_names())
        ],
        options=ready.options,
        chosen=list(chosen_options(record)),
        packs=record.packs,
        notes=ready.notes,
        obstacle=problem_of(ready.obstacle) if ready.obstacle else None,
        timer=record.timer,
        coach=record.coach,
        locked=record.locked,
        undo=UndoVote(ballot.by, list(ballot.waiting)) if ballot else None,
        next=record.next,
        imported=record.imported,
        group=record.group,
        over_days=record.over_days,
        zone=record.zone,
        claims=[ClaimInfo(claim.who, claim.number) for claim in open_claims(record.claims, now())],
        chats=record.chats,
        language=record.language,
        reactions=record.reactions,
        call=record.call,
        posts=record.posts,
        teaching=record.teaching,
    )
