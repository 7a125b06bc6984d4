"""The public content, as the page reads it. Rule texts are messages, made from each card's data."""

from typing import Literal

from msgspec import Struct

from blacktable.engine import Message

from ..model.board import Space
from ..model.terms import Affiliation, Face


class SpaceInfo(Struct, frozen=True):
    space: Space
    rule: tuple[Message, ...]
    """Its delivery or its effect on entry."""
    note: Message | None
    """A line of history, for the camps."""


class ConspiratorInfo(Struct, frozen=True):
    full_name: str
    years: str
    affiliation: Affiliation
    rule: Message
    verbs: tuple[str, ...]
    """The actions that the ability adds."""
    history: str
    language: str


class LeaderInfo(Struct, frozen=True):
    start: str
    rule: Message


class CardInfo(Struct, frozen=True):
    title: str
    kind: Literal["plot", "restricted", "ordinary"]
    timing: Literal["action", "free", "ongoing"]
    copies: int
    icon: str
    """From game-icons."""
    rule: tuple[Message, ...]
    """For a plot, what it requires."""
    optional: tuple[Message, ...]
    """A plot's optional elements."""


class EventInfo(Struct, frozen=True):
    title: str
    stage: int
    kind: Literal["plain", "key", "yellow", "raid"]
    copies: int
    rule: tuple[Message, ...]
    history: str
    language: str


class InterrogationInfo(Struct, frozen=True):
    title: str
    options: dict[str, Message]
    """By `a`, `b` and `c`."""


class Reference(Struct, frozen=True):
    spaces: dict[str, SpaceInfo]
    conspirators: dict[str, ConspiratorInfo]
    leaders: dict[str, LeaderInfo]
    items: tuple[str, ...]
    cards: dict[str, CardInfo]
    events: dict[str, EventInfo]
    interrogations: dict[str, InterrogationInfo]
    eagle_limits: tuple[int, ...]
    """By Suspicion."""
    resists: tuple[tuple[Face, ...], ...]
    """By Motivation."""
    odds: dict[str, tuple[float, float, float]]
    """Success, quiet failure and detection, by `<dice>-<needed>-<limit>-<rerolls>`. See `PlotView`."""
