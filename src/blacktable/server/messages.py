"""Messages that `v1/` and `page/` share."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from blacktable.tables.commands.kinds import Count
from blacktable.tables.model.journal import Line

Secret = Annotated[str, Meta(max_length=200)]
GroupName = Annotated[str, Meta(min_length=1, max_length=80)]


class Hello(Struct, tag="hello", tag_field="type"):
    """The first message."""

    token: Secret | None = None
    after: Count | None = None
    """The last `n` that the sender has."""
    tail: Count | None = None
    """Send at most this many past events; the `events` route has the rest."""


class Ack(Struct, tag="ack", tag_field="type"):
    """The command is on disk. Its update, if there is one, came first."""

    key: str
    version: int


class Events(Struct):
    events: list[Line]


class Address(Struct):
    url: str
    """Of the home page, ending in a slash. Never a loopback address."""
    label: str
    """The network adapter's name; empty for a public address."""


class Sharing(Struct, frozen=True):
    """How the tunnel stands. `missing` is for want of cloudflared; `needless` is with a public address."""

    state: Literal["off", "opening", "open", "failed", "missing", "needless"]
    error: str = ""
    """The last that cloudflared reported."""
