"""How someone proves who they are, at a table or in a group, and gets back in from a new device."""

import re
import secrets
from collections.abc import Iterable
from functools import cache
from typing import TypeVar

from msgspec import Struct

from ..refusals import Refusal
from .tokens import hashed

_DEVICES_KEPT = 8
_WORDS = 5
_CLAIM_LASTS = 24 * 60 * 60 * 1000
_CLAIMS_KEPT = 8


class Subscription(Struct, frozen=True):
    """Where a browser takes Web Push messages, and the keys to encrypt them with."""

    endpoint: str
    p256dh: str
    auth: str
    language: str = "en"


class Identity(Struct, omit_defaults=True):
    """A person at a table, or a member of a group."""

    id: int
    name: str
    tokens: tuple[bytes, ...]
    """Hashed; one for each device."""


class Claim(Struct, frozen=True):
    """A new device asks to be let in as someone. Its token works once another person has approved."""

    who: int
    token: bytes
    number: str
    """Shown on both screens, so that the approver can check which device is asking."""
    until: int
    replaces: int | None = None
    """Who the device is at the table meanwhile, such as a "Ben 2", who then goes."""


Who = TypeVar("Who", bound=Identity)


def add_device(who: Identity, digest: bytes) -> None:
    who.tokens = (*(token for token in who.tokens if token != digest), digest)[-_DEVICES_KEPT:]


def with_token(people: Iterable[Who], token: str) -> Who | None:
    digest = hashed(token)
    return next((who for who in people if digest in who.tokens), None)


def subscribed(
    old: tuple[Subscription, ...], endpoint: str, new: Subscription | None
) -> tuple[Subscription, ...]:
    """With `new` in place of whatever had this endpoint."""
    others = [subscription for subscription in old if subscription.endpoint != endpoint]
    return tuple([*others, new] if new else others)[-_DEVICES_KEPT:]


def new_words() -> str:
    """55 bits, from a list in which no two words begin with the same four letters."""
    return " ".join(secrets.choice(_word_list()) for _ in range(_WORDS))


def words_digest(typed: str) -> bytes:
    """Case, separators and whatever follows a word's fourth letter make no difference."""
    return hashed(" ".join(word[:4] for word in re.findall(r"[a-z]+", typed.lower())))


def with_claim(
    claims: Iterable[Claim], who: int, token: str, now: int, replaces: int | None = None
) -> list[Claim]:
    live = open_claims(claims, now)
    if len(live) >= _CLAIMS_KEPT:
        raise Refusal("too_many", "claims")
    taken = {claim.number for claim in live}
    number = secrets.choice([str(n) for n in range(1000, 10_000) if str(n) not in taken])
    return [*live, Claim(who, hashed(token), number, now + _CLAIM_LASTS, replaces)]


def open_claims(claims: Iterable[Claim], now: int) -> list[Claim]:
    return [claim for claim in claims if claim.until > now]


def take_claim(claims: list[Claim], number: str, now: int) -> Claim:
    for claim in open_claims(claims, now):
        if claim.number == number:
            claims.remove(claim)
            return claim
    raise Refusal("stale", "claim")


@cache
def _word_list() -> list[str]:
    from mnemonic import Mnemonic

    return list(Mnemonic("english").wordlist)
