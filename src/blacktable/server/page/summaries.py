"""A table in one line, for "My tables" and a group's page."""

from blacktable.tables.model.record import Person, Record

from .messages import Summary


def summary_of(record: Record, person: Person | None) -> Summary:
    """With no person, for a member of its group who has not sat down."""
    names, seat = record.seat_names(), person.seat if person else None
    winners = record.result.winners if record.result else []
    awaited = () if record.next else record.awaited
    clocks = [
        record.clocks[other].due for other in awaited if other in record.clocks and seat in (other, None)
    ]
    return Summary(
        table=record.code,
        game=record.game,
        status=record.status,
        names=names,
        joined=person is not None,
        seat=seat,
        your_turn=seat in awaited,
        awaited=record.awaited_names(),
        since=min((record.waiting_since.get(other, record.changed) for other in awaited), default=None),
        deadline=min(filter(None, clocks), default=None) if record.over_days else None,
        won=seat in winners,
        winners=[names[winner] for winner in winners],
        host=person is not None and person.id == record.host,
        last=record.last_event_for(person),
        chats=record.chats,
        changed=record.changed,
        next=record.next,
        group=record.group,
        over_days=record.over_days,
    )
