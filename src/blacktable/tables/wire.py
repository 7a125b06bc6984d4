"""What a table tells the page. Times are milliseconds since 1970 on the server's clock.

The routes are listed in `server/wire.py`, and what the page may ask of a table is in `wire_commands.py`.
"""

from typing import Any, Literal

from msgspec import Struct

from blacktable.engine import Message, Offer, Prompt, Result

Status = Literal["lobby", "playing", "over"]
Role = Literal["player", "watcher", "screen"]


class PersonInfo(Struct):
    id: int
    name: str
    """Distinct at this table: a second Sam becomes `Sam 2`."""
    seat: int | None
    """None for someone who only watches."""
    former: int | None
    """The seat that was handed on from this person, who may `take_back`."""
    asking: int | None
    """The seat that this person asks the host for."""
    screen: bool
    """A television: it sees the public table, and never sits."""


class SeatInfo(Struct):
    name: str
    """What `SEAT()` shows: a person's name, a team's names, or a bot's."""
    people: list[int]
    bot: str | None
    """The kind of bot that plays it, such as `normal`. Then `people` is empty."""


class UndoVote(Struct):
    by: int
    waiting: list[int]
    """The people who have yet to agree. Any move ends the vote."""


class Problem(Struct):
    """A refusal. `message` is English; `code` is one of those in `refusals.py`."""

    code: str
    message: str


class PackInfo(Struct, frozen=True):
    """The table's own cards for one deck."""

    name: str
    cards: int
    mixed: bool
    """With ours, rather than in their place."""


class Room(Struct):
    """All about a table that everyone may know, besides the game itself."""

    table: str
    """The code: capital letters that can be read aloud. Routes take it in any case."""
    game: str
    content: str
    """Names the cards in play, for the routes of `reference` and pictures. It may change until the start."""
    host: int
    people: list[PersonInfo]
    seats: list[SeatInfo]
    """In order of play. Officers are numbered after these."""
    options: dict[str, Any]
    """Every option's value: the host's choice, or else what suits this table."""
    chosen: list[str]
    """The options that the host has set."""
    packs: dict[str, PackInfo]
    """By deck. The other decks are ours."""
    notes: list[Message]
    """What the lobby should point out, from the game's catalogue."""
    obstacle: Problem | None
    """Why the lobby can't start yet: `too_few_seats`, `uneven_teams` or `bad_setup`."""
    timer: int | None
    """Seconds for each required move, after which its default is played."""
    coach: bool
    locked: bool
    """Nobody new may join, or watch without a token."""
    undo: UndoVote | None
    next: str | None
    """The table that everyone has moved on to. Tokens of this table hold there too."""
    imported: bool
    """Opened from a file: it has a result and a replay, and nothing can be done at it."""


class Awaited(Struct):
    """A seat or officer that play waits for. Say `<about>.wait` with `args`."""

    seat: int
    about: str
    args: dict[str, Any]
    deadline: int | None


class Line(Struct, omit_defaults=True):
    """An event in the log.

    `game`: `key` is in the game's catalogue. `chat`: `args` has `name` and `text`. `table`: `key` is one of
    these, each with the argument `name` and those in brackets: table-joined, table-watching, table-left,
    table-removed, table-renamed (old), table-host, table-started, table-asks-seat (seat),
    table-takes-seat (seat), table-takes-back (seat), table-bot-takes-seat (seat; name is who held it),
    table-timed-out (seat), table-undo-asked, table-undo-refused, table-undone, table-undone-agreed,
    table-locked, table-unlocked, table-next (game, table).
    """

    n: int
    """Counts from 1 the events that this reader may see."""
    kind: Literal["game", "table", "chat"]
    key: str
    args: dict[str, Any]
    at: int
    by: int | None = None
    """The person who spoke, or who moved for the event's `seat`: it tells a team's members apart."""
    private: bool = False
    """Not everyone has seen it."""


class Update(Struct, tag="update", tag_field="type"):
    """The whole table as one reader may see it, and the events that are new to this socket."""

    version: int
    now: int
    """For showing deadlines on a device whose clock is wrong."""
    you: int | None
    """The reader's id among `room.people`; None without a token."""
    room: Room
    status: Status
    seat: int | None
    view: Any
    """None in the lobby."""
    prompt: Prompt | None
    result: Result | None
    awaited: list[Awaited]
    deadline: int | None
    """When the default of the reader's own prompt will be played."""
    asides: list[Offer]
    can_undo: bool
    memory: dict[str, Any] | None
    """At the end: what the device should keep, and send in `NewTable.memory` for this game."""
    events: list[Line]
    reset: bool
    """The reader's seat has changed, and so has what it may read: `events` replaces the whole log."""


class Presence(Struct, tag="presence", tag_field="type"):
    """Sent after the first update, and whenever it changes."""

    here: list[int]
    """The people who have the table open. Bots and timers wait while no player does."""


class Mark(Struct, omit_defaults=True):
    """A piece of a stroke, or a pose. The server never reads `data`."""

    data: Any
    slot: str | None = None
    """A later mark with the same slot replaces this one, so a pose keeps only its last."""


class Marks(Struct, tag="marks", tag_field="type"):
    """Marks of a stream, in order. The socket that sent a mark does not get it back."""

    stream: str
    marks: list[Mark]
    reset: bool
    """These are all there are. Sent on connecting, for the latest stream that a prompt named."""


class Ack(Struct, tag="ack", tag_field="type"):
    """The command is on disk. Its update, if there is one, came first."""

    key: str
    version: int


class Refused(Struct, tag="error", tag_field="type"):
    """Nothing has changed.

    With `final`, the socket closes and trying again is no use: the codes are then no_table, bad_token,
    removed, locked, damaged or bad_request.
    """

    key: str | None
    error: Problem
    final: bool


class Pong(Struct, tag="pong", tag_field="type"):
    now: int


class Summary(Struct):
    """A row of "My tables"."""

    table: str
    game: str
    status: Status
    names: list[str]
    """Of the seats."""
    seat: int | None
    your_turn: bool
    won: bool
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


class Frame(Struct):
    """The table after one move. The first frame is the deal; undone moves have none."""

    at: int
    view: Any
    events: list[Line]


class Replay(Struct):
    room: Room
    result: Result
    total: int
    start: int
    frames: list[Frame]
    """At most 100, from `start`."""


ToPage = Update | Presence | Marks | Ack | Refused | Pong
