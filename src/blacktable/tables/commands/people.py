"""Coming and going, the host's role, and letting another device in."""

from collections.abc import Collection, Mapping
from typing import Any

from blacktable.text.cleaning import clean_line

from ..model import identity, names
from ..model.draft import PRIVATE, Draft, Outcome
from ..model.journal import StoredEvent
from ..model.record import NOBODY, Person, Record
from ..model.tokens import hashed
from ..refusals import Refusal
from . import lobby, seating
from .kinds import Role

_TRANSFER_LASTS = 24 * 60 * 60 * 1000
_NUDGE_EVERY = 60 * 60 * 1000
_REMOVED_KEPT = 32


def host_table(game_id: str, options: Mapping[str, Any], name: str, token: str, role: Role) -> Draft:
    """A new lobby, with its host."""
    draft = lobby.new_table(game_id)
    lobby.choose_options(draft.record, options)
    admit(draft, name, token, role, most=1)
    return draft


def admit(draft: Draft, name: str, token: str, role: Role, most: int) -> None:
    record = draft.record
    if record.locked:
        raise Refusal("locked")
    if len(record.people) >= most:
        raise Refusal("full", "people", most=most)
    person = Person(record.next_person, names.person_name(record, name), (hashed(token),), role == "screen")
    record.next_person += 1
    record.people.append(person)
    if record.host == NOBODY:
        record.host = record.founder = person.id
    if role == "player" and record.status == "lobby":
        lobby.sit_anywhere(record, person)
    if not person.screen:
        draft.note("watching" if person.seat is None else "joined", person)


def admit_to_own_seat(draft: Draft, name: str, token: str, most: int) -> None:
    """The public route has no teams and no watchers: it gives a free seat, or refuses."""
    draft.in_lobby()
    if len(draft.record.seats) >= draft.record.rules.max_seats:
        raise Refusal("full")
    admit(draft, name, token, "player", most)


def rename(draft: Draft, person: Person, name: str) -> None:
    old, new = person.name, names.person_name(draft.record, name, person)
    if new != old:
        may_speak(draft, person)
        person.name = new
        draft.note("renamed", person, old=old)


def chat(draft: Draft, person: Person, text: str) -> None:
    may_speak(draft, person)
    if not (text := clean_line(text)):
        raise Refusal("bad_request", "empty")
    draft.entry.events.append(StoredEvent("chat", "chat", {"name": person.name, "text": text}))
    draft.record.chats += 1


def nudge(draft: Draft, person: Person, seat: int) -> None:
    record = draft.record
    if not person.plays:
        raise Refusal("not_seated")
    if seat not in record.awaited or seat not in record.held() or record.next:
        raise Refusal("stale", "not-awaited")
    if draft.entry.at < record.nudged.get(seat, 0) + _NUDGE_EVERY:
        raise Refusal("too_fast", "nudge")
    record.nudged[seat] = draft.entry.at
    draft.note("nudged", person, seat=seat)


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


def expel(draft: Draft, tokens: Collection[bytes]) -> None:
    """By token, since people who came to either table after the rematch began may share an id."""
    person = next((person for person in draft.record.people if set(person.tokens) & set(tokens)), None)
    if person is None:
        raise Refusal("not_found", "person")
    dismiss(draft, person, "removed")


def pass_host(draft: Draft, person: Person) -> None:
    if draft.record.host != person.id:
        draft.record.host = person.id
        draft.note("host", person)


def take_host(draft: Draft, person: Person, here: Collection[int]) -> None:
    record = draft.record
    if person.id not in (record.founder, record.host):
        if not person.plays:
            raise Refusal("not_seated")
        if record.host in here:
            raise Refusal("host_is_here")
    pass_host(draft, person)


def offer_transfer(draft: Draft, person_id: int, secret: str) -> Outcome:
    draft.record.require(person_id).transfer = (hashed(secret), draft.entry.at + _TRANSFER_LASTS)
    return PRIVATE


def claim_transfer(draft: Draft, secret: str, token: str) -> Outcome:
    person = _expecting(draft.record, hashed(secret), draft.entry.at)
    person.transfer = None
    identity.add_device(person, hashed(token))
    return PRIVATE


def _expecting(record: Record, digest: bytes, now: int) -> Person:
    for person in record.people:
        if person.transfer and person.transfer[0] == digest and now < person.transfer[1]:
            return person
    raise Refusal("bad_token", "link")


def may_speak(draft: Draft, person: Person) -> None:
    """A new name is in the log for all to read, so it counts as speech."""
    prompt = draft.before.prompt(person.seat)
    if prompt and prompt.silent:
        raise Refusal("silent")
