"""What travels on the page's socket, besides commands. Times are the server's milliseconds since 1970."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from blacktable.engine import Message, Offer, Post, Prompt, Result
from blacktable.tables.commands.kinds import Command, Reaction, Word
from blacktable.tables.model.journal import Line
from blacktable.tables.model.posts import Posting
from blacktable.tables.model.record import PackInfo, Status, Teaching
from blacktable.tables.model.snapshot import Awaited
from blacktable.tables.runtime.streams import Mark

from ..messages import Ack, Hello


class Problem(Struct):
    """A refusal. The page says `key` with `args`; `message` is the same in English."""

    code: str
    message: str
    key: str
    args: dict[str, Any]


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
    member: bool
    """Of the table's group. The token then holds there too."""
    waiting: bool = False
    """Came to play, and found every seat of the lobby taken."""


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


class ClaimInfo(Struct):
    """A new device asks to be let in as this person, or member. Its screen shows the same number."""

    who: int
    number: str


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
    group: str | None
    over_days: bool
    zone: str | None
    claims: list[ClaimInfo]
    chats: int
    language: str | None
    """That of its bots and its television, if anyone has said."""
    reactions: bool
    call: str | None
    posts: tuple[Post, ...]
    teaching: Teaching | None


class Update(Struct, tag="update", tag_field="type", gc=False):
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
    posting: Posting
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


class Marks(Struct, tag="marks", tag_field="type"):
    """Marks of a stream, in order. The socket that sent a mark does not get it back."""

    stream: str
    marks: list[Mark]
    reset: bool
    """These are all there are. Sent on connecting, for the latest stream that a prompt named."""


class Reacted(Struct, tag="reacted", tag_field="type"):
    person: int
    reaction: Reaction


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
    version: int
    """Of the last update that this socket was sent. A page that has another has missed it."""


class Ping(Struct, tag="ping", tag_field="type"):
    """Answered by `Pong`. A page can't see WebSocket pings, so this is how it finds a dead connection."""


class Visibility(Struct, tag="visibility", tag_field="type"):
    """Alerts go to someone whose tabs are all out of sight. A new socket counts as in sight."""

    hidden: bool


class Draw(Struct, tag="draw", tag_field="type"):
    """Add a mark to the stream that the sender's prompt names. Only a refusal is answered, with no key."""

    stream: Word
    data: Any
    slot: Annotated[str, Meta(min_length=1, max_length=40, pattern=r"^[^\x00]*$")] | None = None


class React(Struct, tag="react", tag_field="type"):
    """Everyone whose page is in sight gets `Reacted`. A refusal has no key."""

    reaction: Reaction


FromPage = Command | Hello | Ping | Visibility | Draw | React
ToPage = Update | Presence | Marks | Reacted | Ack | Refused | Pong
