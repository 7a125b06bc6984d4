"""Joining a group, leaving it, and getting back in. Each function edits a group, and does no I/O."""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec import json

from blacktable.tables.model import identity, names
from blacktable.tables.model.tokens import hashed
from blacktable.tables.refusals import Refusal

from .model import Group, Member

_REMOVED_KEPT = 64
_MOST_REMEMBERED = 2000


def admit(group: Group, name: str, tokens: tuple[bytes, ...], most: int) -> Member:
    if len(group.members) >= most:
        raise Refusal("full", "members", most=most)
    member = Member(group.next_member, names.among(name, [other.name for other in group.members]), tokens)
    group.next_member += 1
    group.members.append(member)
    return member


def rename(group: Group, member: Member, name: str) -> None:
    member.name = names.among(name, [other.name for other in group.members if other is not member])


def remove(group: Group, member: Member) -> None:
    """The results still name them. A group with nobody left is deleted."""
    group.members.remove(member)
    group.removed = (*group.removed, *member.tokens)[-_REMOVED_KEPT:]
    group.claims = [claim for claim in group.claims if claim.who != member.id]
    for standings in group.standings.values():
        standings.pop(member.id, None)
    if group.organiser == member.id and group.members:
        group.organiser = group.members[0].id


def check_organiser(group: Group, member: Member) -> None:
    if member.id != group.organiser:
        raise Refusal("not_organiser")


def remember(group: Group, game: str, memory: Mapping[str, Any]) -> None:
    """Lists of ids grow, so that a riddle stays met. Anything else is the latest."""
    kept = json.decode(group.memory.get(game, b"{}"))
    for name, value in memory.items():
        old = kept.get(name)
        if isinstance(old, list) and isinstance(value, list):
            ids = (item for item in (*old, *value) if isinstance(item, str))
            value = list(dict.fromkeys(ids))[-_MOST_REMEMBERED:]
        kept[name] = value
    group.memory[game] = json.encode(kept)


def recover(group: Group, words: str, token: str) -> None:
    digest = identity.words_digest(words)
    member = next((member for member in group.members if member.words == digest), None)
    if member is None:
        raise Refusal("bad_token", "words")
    identity.add_device(member, hashed(token))


def claim(group: Group, name: str, token: str, now: int) -> None:
    member = names.find(group.members, name)
    if member is None:
        raise Refusal("not_found", "member")
    group.claims = identity.with_claim(group.claims, member.id, token, now)


def answer(
    group: Group, by: Member | None, number: str, approve: bool, now: int, here: Collection[int]
) -> None:
    """`by` is None for the server's owner."""
    asked = identity.take_claim(group.claims, number, now)
    if not approve:
        return
    member = group.require(asked.who)
    # Else a rival could ask from a second browser, approve it, and read the hand of someone who is playing.
    if by and by.id != member.id and member.id in here:
        raise Refusal("not_now", "still-here")
    identity.add_device(member, asked.token)
