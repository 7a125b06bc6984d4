"""The page's own routes, which are private and may change with any release. All are under `api/page`.

A token goes in `Authorization: Bearer`; `*` marks the routes that need one. A refusal is a `Failure`.

    GET    server                                    ServerInfo
    GET    model                                     ModelInfo
    POST   model                        Consent      ModelInfo; the owner's only
    GET    games?language=                           list[GameInfo]
    GET    games/{game}/text/{language}/{name}       messages.ftl, gaps filled; howto.md and rules.md as they
                                                     are, or howto.html and rules.html rendered
    GET    games/{game}/{content}/reference?language=    Reference; content is `Room.content`, or `ours`
    GET    games/{game}/{content}/pictures/{name}    Presentation.picture
    GET    icons?name=&name=                         the path data of each known icon, by name; 100 at most
    POST   tables                       NewTable     Admission
    POST   mine                         Mine         MyTables
    POST   import                       the file     Admission; a password goes in X-Password, URL-encoded
    GET    tables/{table}                            Update, with no events
    DELETE tables/{table} *                          {}; the host's, and it works on a damaged table
    POST   tables/{table}/join          Join         Admission
    POST   tables/{table}/commands *    Command      Ack
    POST   tables/{table}/transfer *                 Transfer
    POST   tables/{table}/claim         Transfer     Admission, as the same person
    POST   tables/{table}/advice *                   CoachAdvice
    GET    tables/{table}/events?after=              Events
    GET    tables/{table}/streams/{stream}           Marks
    GET    tables/{table}/documents/{name}?language=&download=1    Presentation.document
    GET    tables/{table}/replay?seat=&start=        Replay, once the game is over; no seat is a spectator
    GET    tables/{table}/export                     a file to keep, once the game is over
    WS     tables/{table}/live?deltas   FromPage     ToPage; `delta_encoder.py` has the form of an Update

`packs/messages.py` has the routes for decks, `lesson_messages.py` those for lessons, and `owner_messages.py`
those of the owner's page.

Outside `api`: `icons/{name}.svg`, the built client's files, and `index.html` for every other address whose
last part has no dot. A table's address is `t/{table}`. The page gets a `<base href>` for relative URLs.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from blacktable.engine import Message, Result
from blacktable.engine.options import OptionInfo
from blacktable.tables.commands.kinds import Name, Role, Word
from blacktable.tables.history.replay import Frame
from blacktable.tables.model.record import Status

from ..messages import Address, Secret
from .socket_messages import Problem, Room


class Failure(Struct):
    error: Problem


class ServerInfo(Struct):
    version: str
    now: int
    addresses: list[Address]
    """Where others can reach this server, the best first. Only the owner is told the home network's."""
    owner: bool
    """The caller has sent the owner's key."""
    password: bool
    """Making or importing a table needs one."""


class ModelInfo(Struct):
    """The machine Master's language model."""

    state: Literal["missing", "declined", "downloading", "ready", "failed", "endpoint"]
    done: int
    total: int
    """Bytes of the download."""
    may_consent: bool


class Consent(Struct):
    agree: bool


class GameInfo(Struct):
    id: str
    title: str
    tagline: str
    """The catalogue's `title` and `tagline`, so that the home page needs no catalogue."""
    icon: str
    min_seats: int
    max_seats: int
    minutes: int
    cooperative: bool
    bots: list[str]
    coach: bool
    options: dict[str, OptionInfo]
    decks: list[str]
    min_age: int | None
    themes: str
    """The catalogue's `themes`: what someone may want to know before choosing the game."""
    lesson: bool


class Reference(Struct):
    reference: Any
    words: dict[str, str]


class NewTable(Struct):
    game: Word
    name: Name
    options: dict[str, Any] = {}
    role: Role = "player"
    bots: Annotated[list[Word], Meta(max_length=100)] = []
    start: bool = False
    """Deal at once, as for a solo riddle."""
    memory: dict[str, Any] = {}
    """The last `Update.memory` that this device got for this game."""
    password: Secret | None = None
    language: Word | None = None


class Join(Struct):
    """A player gets a free seat; failing that a bot's; failing that a share of the smallest team.

    Once the game has started, a player watches until the host gives it a seat.
    """

    name: Name
    role: Role = "player"


class Admission(Struct):
    table: str
    token: str
    person: int


class Transfer(Struct):
    """Lets one more device in as the same person, once, within a day. Put it after the `#` of a link."""

    secret: Secret


class Held(Struct):
    table: Word
    token: Secret


class Mine(Struct):
    tables: Annotated[list[Held], Meta(max_length=100)]


class Summary(Struct):
    """A row of "My tables"."""

    table: str
    game: str
    status: Status
    names: list[str]
    """Of the seats."""
    seat: int | None
    joined: bool
    your_turn: bool
    awaited: list[str]
    since: int | None
    """When the longest of those waits began."""
    deadline: int | None
    """Over days: when a clock will play for the reader."""
    won: bool
    winners: list[str]
    chats: int
    """How many chat messages there have been, to compare with the last `Room.chats` that the device saw."""
    group: str | None
    over_days: bool
    host: bool
    last: int
    """The `n` of the latest event, to compare with the last that the device has shown."""
    changed: int
    next: str | None


class CoachAdvice(Struct):
    """What the coach would do."""

    prompt: int
    move: dict[str, Any] | None
    """None: it would let this optional prompt go by."""
    reason: Message | None


class Replay(Struct):
    room: Room
    result: Result
    total: int
    start: int
    frames: list[Frame]
    """At most 100, from `start`."""


class MyTables(Struct):
    tables: list[Summary | None]
    """In the order asked. None: the table is gone, or the token no longer holds.

    Where everyone has moved on to a rematch, it is the latest table's, at which the same token holds.
    """
