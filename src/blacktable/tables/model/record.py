"""All that is stored about a table besides its match and its journal."""

import time
import zlib
from collections.abc import Callable
from typing import Any, Literal

import msgspec
from msgspec import Struct, msgpack

from blacktable import games
from blacktable.engine import Game, Post, Result

from ..refusals import Refusal
from .identity import Claim, Identity, Subscription
from .tokens import hashed

FORMAT = 1
MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}
"""By format: turns a record, as builtins, into one of the next format. A new field just has a default."""

NOBODY = -1

Status = Literal["lobby", "playing", "over"]


def now() -> int:
    return int(time.time() * 1000)


class Person(Identity, gc=False):
    screen: bool = False
    seat: int | None = None
    former: int | None = None
    replaced_by: tuple[int, ...] = ()
    """Who has taken the former seat since, and gives way if this person takes it back."""
    asking: int | None = None
    seen: tuple[int, ...] = ()
    """The seats whose secrets this person has seen."""
    transfer: tuple[bytes, int] | None = None
    """The hashed secret of a link to another device, and when it ends."""
    noticed: int = 0
    """Changes that this person saw and a spectator did not: added to the table's `version`."""
    offset: int = 0
    """Added to events' numbers, so that they go on rising after a move to a seat that has seen fewer."""
    member: int | None = None
    """Who this is in the table's group, whose tokens then hold here too."""
    words: bytes | None = None
    """The digest of this person's recovery words."""
    push: tuple[Subscription, ...] = ()
    waiting: bool = False
    """Came to play, and found every seat of the lobby taken."""

    @property
    def plays(self) -> bool:
        return self.seat is not None or self.former is not None


class Seat(Struct, frozen=True, omit_defaults=True):
    bot: str | None = None
    name: str = ""
    """A bot's. Other seats are called after their people."""


class Clock(Struct, frozen=True, array_like=True):
    prompt: int
    span: int
    due: int | None
    """None while it is paused."""
    left: int = 0
    """When it was paused."""


class UndoStep(Struct, frozen=True, array_like=True):
    """A move that undo may cross."""

    seat: int
    person: int | None
    """None for a bot, and NOBODY for a timer."""
    before: int
    """The revision whose snapshot it was made on."""
    aside: bytes | None = None


class PackInfo(Struct, frozen=True):
    """The table's own cards for one deck."""

    name: str
    cards: int
    mixed: bool
    """With ours, rather than in their place."""
    sender: int | None = None
    """The person whose files these were, and who therefore knows their secrets."""


class Ballot(Struct, frozen=True):
    by: int
    waiting: tuple[int, ...]


class Teaching(Struct, frozen=True):
    """Where "Teach the table" stands. Each page works out the rest from the scenes' durations."""

    began: int
    """Tells one showing from the next."""
    scene: int
    since: int | None
    """When that scene began. None while it is paused."""


class Tally(Struct, omit_defaults=True, gc=False):
    """How many events there have been."""

    total: int = 0
    public: int = 0
    private: dict[int, int] = {}

    def seen_by(self, seat: int | None) -> int:
        return self.public + (0 if seat is None else self.private.get(seat, 0))


class Record(Struct, omit_defaults=True, gc=False):
    """Options and memory are JSON: they come from outside, and are copied with every move."""

    format: int
    code: str
    game: str
    tally: Tally
    status: Status = "lobby"
    version: int = 0
    """Counts the changes that everyone could see."""
    changed: int = 0
    """When the last of those was."""
    people: list[Person] = []
    next_person: int = 0
    removed: tuple[bytes, ...] = ()
    host: int = NOBODY
    founder: int = NOBODY
    seats: list[Seat] = []
    chosen: bytes = b"{}"
    dealt_options: bytes = b"{}"
    memory: dict[str, bytes] = {}
    """By game."""
    content: str | None = None
    """A lobby has one only if it has packs."""
    packs: dict[str, PackInfo] = {}
    timer: int | None = None
    coach: bool = True
    locked: bool = False
    next: str | None = None
    previous: str | None = None
    imported: bool = False
    snapshot_at: int = 0
    moves: dict[int, int] = {}
    """How often each seat has moved, so that one thought of a bot is never played twice."""
    clocks: dict[int, Clock] = {}
    trail: list[UndoStep] = []
    undoable: tuple[int, ...] = ()
    ballot: Ballot | None = None
    stream: str | None = None
    awaited: tuple[int, ...] = ()
    result: Result | None = None
    ended: int = 0
    group: str | None = None
    over_days: bool = False
    """Bots and clocks run with nobody present."""
    zone: str | None = None
    """Over days: the time zone in whose nights the clocks rest."""
    waiting_since: dict[int, int] = {}
    """By awaited seat."""
    nudged: dict[int, int] = {}
    """When each seat last was."""
    language: str | None = None
    """That of its bots and its television. None where nobody has said."""
    chats: int = 0
    claims: list[Claim] = []
    reactions: bool = True
    call: str | None = None
    posts: tuple[Post, ...] = ()
    posted: int = 0
    """How many posts there have been."""
    teaching: Teaching | None = None

    @property
    def rules(self) -> Game[Any, Any]:
        return games.find(self.game)

    def person(self, person_id: int | None) -> Person | None:
        for person in self.people:
            if person.id == person_id:
                return person
        return None

    def require(self, person_id: int) -> Person:
        if person := self.person(person_id):
            return person
        raise Refusal("not_found", "person")

    def knows(self, token: str) -> bool:
        digest = hashed(token)
        return any(digest in person.tokens for person in self.people)

    def holder(self, token: str) -> Person:
        digest = hashed(token)
        for person in self.people:
            if digest in person.tokens:
                return person
        if digest in self.removed:
            raise Refusal("removed")
        raise Refusal("bad_token")

    def reader(self, person_id: int | None) -> Person | None:
        """None is a spectator."""
        if person_id is None and self.locked:
            raise Refusal("locked")
        person = self.person(person_id)
        if person is None and person_id is not None:
            raise Refusal("removed")
        return person

    def member(self, member_id: int) -> Person | None:
        return next((person for person in self.people if person.member == member_id), None)

    def team(self, seat: int) -> list[Person]:
        return [person for person in self.people if person.seat == seat]

    def held(self) -> list[int]:
        """The seats that people hold."""
        return sorted({person.seat for person in self.people if person.seat is not None})

    def seat_names(self) -> list[str]:
        return [
            seat.name or " & ".join(person.name for person in self.team(index))
            for index, seat in enumerate(self.seats)
        ]

    def awaited_names(self) -> list[str]:
        names = self.seat_names()
        return [names[seat] for seat in self.awaited if seat < len(names) and not self.next]

    def version_for(self, person: Person | None) -> int:
        return self.version + (person.noticed if person else 0)

    def last_event_for(self, person: Person | None) -> int:
        return self.tally.seen_by(person.seat) + person.offset if person else self.tally.public


class _Format(Struct):
    format: int


_decoder = msgpack.Decoder(Record)


def pack(record: Record) -> bytes:
    body = msgpack.encode(record)
    return zlib.crc32(body).to_bytes(4) + body


def unpack(packed: bytes) -> Record:
    try:
        body = packed[4:]
        if zlib.crc32(body).to_bytes(4) != packed[:4]:
            raise Refusal("damaged")
        stored = msgpack.decode(body, type=_Format).format
        if stored > FORMAT:
            raise Refusal("damaged", "newer")
        return _decoder.decode(body if stored == FORMAT else _migrated(body, stored))
    except (msgspec.DecodeError, TypeError, KeyError):
        raise Refusal("damaged") from None


def _migrated(body: bytes, stored: int) -> bytes:
    builtins = msgpack.decode(body)
    for old in range(stored, FORMAT):
        builtins = MIGRATIONS[old](builtins)
    return msgpack.encode({**builtins, "format": FORMAT})
