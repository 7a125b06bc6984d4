"""The table: who is where, with what, and how far the war has gone."""

from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from blacktable import engine
from blacktable.engine import Message, Pile

from .board import Atlas
from .cards import Content, EventCard
from .options import Options
from .terms import (
    DICE,
    MEDIUM,
    POSITIVE,
    PRISON,
    START,
    TIMID,
    Ability,
    Affiliation,
    Ending,
    Face,
    Phase,
    Power,
)

Group = Literal["all", "you", "here", "berlin", "wehrmacht", "abwehr", "civilian", "wehrmacht-in-berlin"]
"""Some of the free conspirators. `you` is the active one, and `here` its space."""

HAND_LIMIT = (6, 6, 5, 5, 4)
ITEM_LIMIT = (4, 4, 3, 3, 3)
"""By the number of players (O2, O6)."""
TIMID_HAND_LIMIT = 2


class Conspirator(Struct, gc=False):
    id: str
    seat: int
    affiliation: Affiliation
    ability: Ability
    space: str = START
    motivation: int = TIMID
    suspicion: int = MEDIUM
    cards: tuple[str, ...] = ()
    items: tuple[str, ...] = ()


class Attempt(Struct, frozen=True):
    """A plot under way, or the last one tried."""

    who: str
    card: str
    target: str
    needed: int
    limit: int
    """The eagles on the dice that detect it, with all that cancels one counted in."""
    lent: tuple[str, ...] = ()
    """Conspirators of other seats who offer a card."""
    used: tuple[str, ...] = ()
    faces: tuple[Face, ...] = ()
    """Empty until the roll."""
    outcome: Literal["success", "quiet", "detected"] | None = None


class Request(Struct, frozen=True):
    """What a person has asked of a bot partner."""

    by: str
    wish: Literal["bring", "free", "come", "calm"]
    what: str | None = None
    had: int = 0
    """How many of that item the asker carried already."""


class Clock(Struct, frozen=True):
    """What has been used or lost in the present turn."""

    number: int = 0
    conspired: bool = False
    inspired: bool = False
    blended: bool = False
    driven: bool = False
    """Stauffenberg has had his fourth action."""
    muted: bool = False
    """By Goebbels."""
    watched: bool = False
    """By Bormann."""
    doubled: bool = False
    """A second event is due."""


class State(engine.State, kw_only=True):
    if TYPE_CHECKING:
        content: Content = NotImplemented

    options: Options
    seats: int
    team: dict[str, Conspirator] = {}
    """In the order of play."""
    active: str = ""
    phase: Phase = "choosing"
    clock: Clock = Clock()
    actions: int = 0

    stage: int = 1
    support: int
    support_floor: int
    dissent: int = 0
    leaders: dict[str, str]
    tiles: dict[str, str | None]
    """By space; None while face down."""
    hidden_items: tuple[str, ...]
    """What the face-down tiles may be, in no order. Chance settles one as it is turned."""
    discarded_items: tuple[str, ...] = ()
    lost_items: tuple[str, ...] = ()

    stages: list[Pile]
    seen: tuple[str, ...] = ()
    """Events known to be gone."""
    event: str | None = None
    key_event: str | None = None
    silenced: tuple[str, ...] = ()

    deck: tuple[str, ...]
    """In no order: chance picks each card as it is drawn."""
    discards: tuple[str, ...] = ()
    playing: str | None = None
    offered: tuple[str, ...] = ()
    interrogation: str | None = None
    attempt: Attempt | None = None

    requests: dict[str, Request] = {}
    """By the conspirator who was asked: the request that comes first."""
    plans: dict[str, Message] = {}
    ending: Ending | None = None
    plots_tried: int = 0
    arrests: int = 0
    later_requests: dict[str, tuple[Request, ...]] = {}
    """Those that wait behind it, in order."""

    @property
    def you(self) -> Conspirator:
        """The active conspirator, who also settles whatever the players decide (O15)."""
        return self.team[self.active]

    @property
    def atlas(self) -> Atlas:
        return self.content.atlases[self.stage]

    @property
    def free_dice(self) -> int:
        """A die that lies on the Dissent track can't be rolled (O1)."""
        return DICE - self.dissent

    @property
    def current(self) -> EventCard | None:
        return self.content.events[self.event] if self.event else None

    def free(self) -> list[Conspirator]:
        free = []
        for member in self.team.values():
            if member.space != PRISON:
                free.append(member)
        return free

    def prisoners(self) -> tuple[str, ...]:
        return tuple([member.id for member in self.team.values() if member.space == PRISON])

    def at(self, space: str) -> list[Conspirator]:
        return [member for member in self.team.values() if member.space == space]

    def group(self, group: Group) -> list[Conspirator]:
        match group:
            case "all":
                return self.free()
            case "you" | "here" if self.you.space == PRISON:
                return []
            case "you":
                return [self.you]
            case "here":
                return self.at(self.you.space)
            case "berlin":
                return [member for member in self.free() if self.content.spaces[member.space].berlin]
            case "wehrmacht-in-berlin":
                return [member for member in self.group("berlin") if member.affiliation == "wehrmacht"]
        return [member for member in self.free() if member.affiliation == group]

    def able(self, member: Conspirator) -> bool:
        """An ability works from Positive up, unless prison, Goebbels or an event stops it (O2, O10, O18)."""
        return (
            member.motivation >= POSITIVE
            and member.space != PRISON
            and not (self.clock.muted and member.id == self.active)
            and member.affiliation not in self.silenced
        )

    def can(self, member: Conspirator, ability: Ability) -> bool:
        return member.ability == ability and self.able(member)

    def hand_limit(self, member: Conspirator) -> int:
        if member.motivation == TIMID:
            return TIMID_HAND_LIMIT
        limit = HAND_LIMIT[self.seats - 1]
        return limit + 2 if member.ability == "network" and self.able(member) else limit

    def item_limit(self, member: Conspirator) -> int:
        limit = ITEM_LIMIT[self.seats - 1]
        return limit + 1 if member.ability == "supply" and self.able(member) else limit

    def holder(self, power: Power, but: tuple[int, ...] = ()) -> Conspirator | None:
        """Someone free who holds that card, leaving out some seats."""
        card = self.content.card_with[power]
        for member in self.team.values():
            if card in member.cards and member.space != PRISON and member.seat not in but:
                return member
        return None

    def requests_to(self, who: str) -> tuple[Request, ...]:
        """In the order in which they are served."""
        return (self.requests[who], *self.later_requests.get(who, ())) if who in self.requests else ()

    def next_deck(self) -> Pile | None:
        """Events are drawn from the earliest deck that has any (O12)."""
        for deck in self.stages:
            if deck.layers:
                return deck
        return None


def without(things: tuple[str, ...], thing: str) -> tuple[str, ...]:
    """Less one copy."""
    left = [*things]
    left.remove(thing)
    return tuple(left)


def distinct(things: tuple[str, ...]) -> tuple[str, ...]:
    return things if len(set(things)) == len(things) else tuple(dict.fromkeys(things))
