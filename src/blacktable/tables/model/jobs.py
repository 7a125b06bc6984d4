"""The work that a commit leaves in the outbox, to be done even if the server crashes first."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct, msgpack

from blacktable.store import Job

from . import nights
from .journal import Entry
from .record import Person, Record, pack

Occasion = Literal["turn", "nudge", "deadline", "table", "result"]

MERGE = 2000
"""Milliseconds for which an alert waits, so that a newer one for the same person can replace it."""
CHANNEL_MERGE = 30_000
_WAKE_AFTER = 5000
"""Bots usually move at once, and their commit replaces the job."""


class Task(Struct, tag=True):
    """A job's body, stored under its class's name."""

    def job(self, key: str, due: int) -> Job:
        return Job(key, due, msgpack.encode(self))


class Wake(Task):
    """Open a table that plays over days, so that its bots and clocks act."""

    table: str


class TellGroup(Task):
    """A group's table has begun, changed or ended."""

    record: bytes


class DropIfPartial(Task):
    """An import that a crash may have cut short."""

    table: str


class Expel(Task):
    """Someone who was removed from a rematch goes from the table before it too."""

    table: str
    tokens: tuple[bytes, ...]


class Alert(Task):
    """Tell a person at a table, or a member of its group who is not at it, or else the group's channel."""

    table: str
    person: int | None
    occasion: Occasion
    about: int = 0
    """When the turn began, or the deadline falls. If that has changed, the alert is out of date."""
    member: int | None = None


def jobs_for(before: Record, after: Record, entry: Entry) -> list[Job]:
    jobs, now = [], entry.at
    if after.previous and any(event.key == "table-removed" for event in entry.events):
        gone = [person for person in before.people if not after.person(person.id)]
        jobs += [
            Expel(after.previous, person.tokens).job(f"expel {after.code} {person.id}", now)
            for person in gone
        ]
    if not (after.group or after.over_days or any(person.push for person in after.people)):
        return jobs
    jobs += _alerts(before, after, now)
    if after.group and _news(before) != _news(after):
        jobs.append(TellGroup(pack(after)).job(f"group {after.code}", now))
    if (due := wake_time(after, now)) is not None:
        jobs.append(Wake(after.code).job(f"wake {after.code}", due))
    return jobs


def wake_time(record: Record, now: int) -> int | None:
    """When a bot or a clock next has something to do, though nobody is there."""
    if not record.over_days or record.status != "playing" or record.next:
        return None
    if not record.ballot and not set(record.awaited) <= set(record.held()):
        return now + _WAKE_AFTER
    return min((clock.due for clock in record.clocks.values() if clock.due is not None), default=None)


def _news(record: Record) -> tuple[object, ...]:
    return record.group, record.game, record.status, record.next, record.memory


def _alerts(before: Record, after: Record, now: int) -> Iterator[Job]:
    def to_channel(occasion: Occasion) -> list[Job]:
        alert = Alert(after.code, None, occasion).job(f"alert {after.code} channel", now + CHANNEL_MERGE)
        return [alert] if after.group and (after.over_days or occasion != "turn") else []

    def to(person: Person, occasion: Occasion, about: int = 0) -> Job:
        return Alert(after.code, person.id, occasion, about).job(
            f"alert {after.code} {person.id}", now + MERGE
        )

    players = [p for p in after.people if p.seat is not None and (p.push or p.member is not None)]
    if after.status == "over" and before.status != "over":
        yield from (to(person, "result") for person in players)
        yield from to_channel("result")
    if before.version == 0 and after.status == "lobby":
        yield from (to(person, "table") for person in players if person.id != after.host)
        yield from to_channel("table")
    for seat in after.held():
        team = [person for person in players if person.seat == seat]
        since, clock = after.waiting_since.get(seat), after.clocks.get(seat)
        if since is not None and after.nudged.get(seat) != before.nudged.get(seat):
            yield from (to(person, "nudge", since) for person in team)
            yield from to_channel("nudge")
        elif since is not None and since != before.waiting_since.get(seat):
            yield from (to(person, "turn", since) for person in team)
            yield from to_channel("turn")
        if after.over_days and clock and clock.due and clock != before.clocks.get(seat):
            warning = nights.after(now, clock.span - min(clock.span // 4, 3 * 3_600_000), after.zone)
            for person in team:
                alert = Alert(after.code, person.id, "deadline", clock.due)
                yield alert.job(f"deadline {after.code} {person.id}", warning)
