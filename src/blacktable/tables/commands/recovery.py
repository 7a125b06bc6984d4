"""Getting back in as oneself from a new device: by recovery words, or by another player's approval.

A member of a group does this in the group, whose tokens hold at all of its tables.
"""

from collections.abc import Collection

from blacktable.engine import Lobby

from ..model import identity, names
from ..model.draft import PRIVATE, Draft, Outcome
from ..model.identity import Subscription
from ..model.record import Person
from ..model.tokens import hashed
from ..refusals import Refusal
from . import people


def set_words(draft: Draft, person_id: int, words: str) -> Outcome:
    draft.record.require(person_id).words = identity.words_digest(words)
    return PRIVATE


def by_words(draft: Draft, words: str, token: str, replaces: int | None, in_group: bool = False) -> None:
    digest = identity.words_digest(words)
    person = next((person for person in draft.record.people if person.words == digest), None)
    if person is None or (in_group and person.member is not None):
        raise Refusal("bad_token", "words")
    _let_in(draft, person, hashed(token), replaces)
    draft.note("recovered", person)


def claim(draft: Draft, name: str, token: str, replaces: int | None, in_group: bool = False) -> None:
    record = draft.record
    person = names.find(record.people, name)
    if person is None or person.screen or person.id == replaces:
        raise Refusal("not_found", "person")
    if in_group and person.member is not None:
        raise Refusal("not_now", "member")
    _check_secrets(draft, person, replaces)
    record.claims = identity.with_claim(record.claims, person.id, token, draft.entry.at, replaces)


def answer(draft: Draft, by: Person | None, number: str, approve: bool, here: Collection[int]) -> None:
    """`by` is None for the server's owner."""
    record = draft.record
    asked = identity.take_claim(record.claims, number, draft.entry.at)
    if by and not (by.plays or by.id == record.host):
        raise Refusal("not_seated")
    if not approve:
        return
    person = record.require(asked.who)
    if by and by.id == asked.replaces:
        raise Refusal("not_now", "own-claim")
    # Else a rival could ask from a second browser, approve it, and read the hand of someone who is playing.
    if by and by is not person and person.id in here:
        raise Refusal("not_now", "still-here")
    _let_in(draft, person, asked.token, asked.replaces)
    if by:
        draft.note("let-in", person, by=by.name)
    else:
        draft.note("let-in-by-owner", person)


def subscribe(draft: Draft, person_id: int, endpoint: str, subscription: Subscription | None) -> Outcome:
    person = draft.record.require(person_id)
    person.push = identity.subscribed(person.push, endpoint, subscription)
    return PRIVATE


def _let_in(draft: Draft, person: Person, digest: bytes, replaces: int | None) -> None:
    _check_secrets(draft, person, replaces)
    identity.add_device(person, digest)
    double = draft.record.person(replaces)
    if double and double is not person:
        if draft.record.host == double.id:
            people.pass_host(draft, person)
        people.dismiss(draft, double, "left")


def _check_secrets(draft: Draft, person: Person, replaces: int | None) -> None:
    """Someone who has played another seat under a second name must not come to know both."""
    double, match = draft.record.person(replaces), draft.match
    if double and match and person.seat is not None and draft.record.status == "playing":
        seen = [seat for seat in double.seen if seat != person.seat]
        if not Lobby.of(match.game).may_take(match.state, person.seat, seen):
            raise Refusal("knows_too_much")
        person.seen = tuple({*person.seen, *double.seen})
