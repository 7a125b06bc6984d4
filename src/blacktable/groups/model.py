"""A group as it is stored. Its results, chat and decks are items of their own, so this stays small."""

import secrets

import msgspec
from msgspec import Struct, msgpack

from blacktable.tables.model import identity
from blacktable.tables.model.identity import Claim, Identity, Subscription
from blacktable.tables.model.tokens import LETTERS, hashed
from blacktable.tables.refusals import Refusal

FORMAT = 1
_CODE_LENGTH = 10


class Member(Identity):
    words: bytes | None = None
    """The digest of this member's recovery words."""
    push: tuple[Subscription, ...] = ()


class Standing(Struct):
    """One member at one game."""

    played: int = 0
    wins: int = 0
    best: int | None = None


class Result(Struct):
    """A finished game. `players`, `scores` and `members` have an entry for each seat."""

    table: str
    game: str
    at: int
    players: list[str]
    winners: list[str]
    scores: list[int]
    members: list[list[int]]
    winning_members: list[int]
    locked: bool = False
    """Its replay and documents need the token of someone who was there."""


class Channel(Struct):
    """A chat service that hears the group's alerts."""

    url: str
    language: str
    failing: bool = False


class Group(Struct, omit_defaults=True):
    format: int
    code: str
    name: str
    invitation: str
    members: list[Member] = []
    next_member: int = 0
    organiser: int = 0
    removed: tuple[bytes, ...] = ()
    claims: list[Claim] = []
    call: str | None = None
    channel: Channel | None = None
    tables: list[str] = []
    """Those under way."""
    standings: dict[str, dict[int, Standing]] = {}
    """By game, then by member. Kept as running totals, so that a long history costs nothing to open."""
    best_wins: dict[str, list[Result]] = {}
    """By cooperative game, the highest score first."""
    memory: dict[str, bytes] = {}
    """JSON, by game: what its next table is dealt with, such as the riddles that any member has met."""

    def member(self, member_id: int | None) -> Member | None:
        return next((member for member in self.members if member.id == member_id), None)

    def require(self, member_id: int) -> Member:
        if member := self.member(member_id):
            return member
        raise Refusal("not_found", "member")

    def holder(self, token: str | None) -> Member:
        if token is None:
            raise Refusal("bad_token", "header")
        if member := identity.with_token(self.members, token):
            return member
        raise Refusal("removed", "group") if hashed(token) in self.removed else Refusal("bad_token", "group")

    def check_invitation(self, given: str) -> None:
        if not secrets.compare_digest(hashed(given), hashed(self.invitation)):
            raise Refusal("bad_invitation")


class _Format(Struct):
    format: int


def new_group(name: str) -> Group:
    code = "".join(secrets.choice(LETTERS) for _ in range(_CODE_LENGTH))
    return Group(FORMAT, code, name, new_invitation())


def new_invitation() -> str:
    return secrets.token_urlsafe(12)


def read_code(typed: str) -> str:
    code = typed.upper()
    if len(code) != _CODE_LENGTH or code.strip(LETTERS):
        raise Refusal("no_group")
    return code


def unpack(packed: bytes) -> Group:
    try:
        if msgpack.decode(packed, type=_Format).format > FORMAT:
            raise Refusal("damaged", "newer")
        return msgpack.decode(packed, type=Group)
    except msgspec.DecodeError:
        raise Refusal("damaged", "group") from None
