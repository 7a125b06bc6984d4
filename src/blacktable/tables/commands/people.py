"""Coming and going, the host's role, and letting another device in."""

from collections.abc import Collection

from ..model import names
from ..model.draft import Draft
from ..model.journal import Happening
from ..model.record import NOBODY, Person, Record, locked
from ..model.tokens import hashed
from ..refusals import Refusal
from ..wire import Role
from . import lobby, seating

_TRANSFER_LASTS = 24 * 60 * 60 * 1000
_DEVICES_KEPT = 8
_REMOVED_KEPT = 32


def admit(draft: Draft, name: str, token: str, role: Role, most: int) -> Person:
    record = draft.record
    if record.locked:
        raise locked()
    if len(record.people) >= most:
        raise Refusal("full", f"A table has room for {most} people.")
    person = Person(record.next_person, names.person_name(record, name), (hashed(token),), role == "screen")
    record.next_person += 1
    record.people.append(person)
    if record.host == NOBODY:
        record.host = record.founder = person.id
    if role == "player" and record.status == "lobby":
        lobby.sit_anywhere(record, person)
    if not person.screen:
        draft.note("watching" if person.seat is None else "joined", person)
    return person


def admit_to_own_seat(draft: Draft, name: str, token: str, most: int) -> Person:
    """The public route has no teams and no watchers: it gives a free seat, or refuses."""
    draft.in_lobby()
    if len(draft.record.seats) >= draft.record.rules.max_seats:
        raise Refusal("full", "Every seat at this table is taken.")
    return admit(draft, name, token, "player", most)


def rename(draft: Draft, person: Person, name: str) -> None:
    old, new = person.name, names.person_name(draft.record, name, person)
    if new != old:
        _may_speak(draft, person)
        person.name = new
        draft.note("renamed", person, old=old)


def chat(draft: Draft, person: Person, text: str) -> None:
    _may_speak(draft, person)
    if not (text := names.tidy(text)):
        raise Refusal("bad_request", "There is nothing to send.")
    draft.entry.events.append(Happening("chat", "chat", {"name": person.name, "text": text}))


def dismiss(draft: Draft, person: Person, how: str) -> None:
    record = draft.record
    if not person.screen:
        draft.note(how, person)
    seating.stand(draft, person)
    record.people.remove(person)
    record.removed = (*record.removed, *person.tokens)[-_REMOVED_KEPT:]
    if record.host == person.id:
        record.host = NOBODY
        if record.people:
            pass_host(draft, min(record.people, key=lambda heir: (heir.seat is None, heir.screen)))


def pass_host(draft: Draft, person: Person) -> None:
    if draft.record.host != person.id:
        draft.record.host = person.id
        draft.note("host", person)


def take_host(draft: Draft, person: Person, here: Collection[int]) -> None:
    record = draft.record
    if person.id not in (record.founder, record.host):
        if not person.plays:
            raise Refusal("not_seated", "Only a player can take over as host.")
        if record.host in here:
            raise Refusal("host_is_here", "The host is still here.")
    pass_host(draft, person)


def offer_transfer(draft: Draft, person_id: int, secret: str) -> None:
    draft.record.named(person_id).transfer = (hashed(secret), draft.entry.at + _TRANSFER_LASTS)
    draft.private = True


def claim_transfer(draft: Draft, secret: str, token: str) -> Person:
    person = _expecting(draft.record, hashed(secret), draft.entry.at)
    person.transfer = None
    person.tokens = (*person.tokens, hashed(token))[-_DEVICES_KEPT:]
    draft.private = True
    return person


def _expecting(record: Record, digest: bytes, now: int) -> Person:
    for person in record.people:
        if person.transfer and person.transfer[0] == digest and now < person.transfer[1]:
            return person
    raise Refusal("bad_token", "This link has been used, or is too old. Make a new one on the other device.")


def _may_speak(draft: Draft, person: Person) -> None:
    """A new name is in the log for all to read, so it counts as speech."""
    prompt = draft.before.prompt(person.seat)
    if prompt and prompt.silent:
        raise Refusal("silent", "The rules forbid you to speak just now.")
