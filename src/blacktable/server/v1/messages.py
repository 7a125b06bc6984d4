"""What `/api/v1` takes and says. These are promised for good: add to them, and never change them."""

from typing import Any

from msgspec import Struct

from blacktable.engine import Prompt, Result
from blacktable.tables.commands.kinds import Key, Name, Word
from blacktable.tables.model.journal import Line
from blacktable.tables.model.record import Status

from ..messages import GroupName, Secret


class TableRequest(Struct):
    game: Word
    name: Name
    options: dict[str, Any] | None = None
    password: Secret | None = None


class TableReply(Struct):
    table: str
    token: str


class JoinRequest(Struct):
    name: Name


class JoinReply(Struct):
    token: str


class BotRequest(Struct):
    bot: Word | None = None


class MoveRequest(Struct):
    key: Key
    prompt: int
    move: dict[str, Any]


class VersionReply(Struct):
    version: int


class TableState(Struct):
    """A table as the caller may see it."""

    game: str
    status: Status
    version: int
    seat: int | None
    view: Any
    prompt: Prompt | None
    result: Result | None


class TableUpdate(TableState, tag="update", tag_field="type"):
    """The same on a socket, with the events that are new to it."""

    events: list[Line]


class TableText(Struct):
    """The game in words, at this `version`."""

    version: int
    description: str
    rules: str


class GroupRequest(Struct):
    group_name: GroupName
    name: Name
    password: Secret | None = None


class GroupReply(Struct):
    group: str
    token: str
    invitation: str


class GroupJoinRequest(Struct):
    name: Name
    invitation: Secret


class GroupTableRequest(Struct):
    game: Word
    options: dict[str, Any] | None = None


class GroupTableReply(Struct):
    table: str


class GroupTable(Struct):
    table: str
    game: str
    status: Status
    awaited: list[str]


class GroupResult(Struct):
    """`players` and `scores` have an entry for each seat."""

    table: str
    game: str
    at: int
    players: list[str]
    winners: list[str]
    scores: list[int]


class GroupStanding(Struct):
    game: str
    name: str
    played: int
    wins: int


class GroupState(Struct):
    group_name: str
    members: list[str]
    tables: list[GroupTable]
    results: list[GroupResult]
    standings: list[GroupStanding]


class Problem(Struct):
    """A refusal. Programs go by `code`; `message` is English, for people."""

    code: str
    message: str


class Failure(Struct):
    error: Problem


class Refused(Struct, tag="error", tag_field="type"):
    """A failure on a socket. With `final` the socket closes, and connecting again is no use."""

    key: str | None
    error: Problem
    final: bool
