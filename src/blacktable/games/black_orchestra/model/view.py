"""What a seat sees. All is open but face-down cards and tiles, and another's interrogation."""

from typing import Any, Literal

from msgspec import Struct

from blacktable.engine import Message

from .options import Options
from .state import Attempt, Clock, Request
from .terms import Ending, Phase


class ConspiratorView(Struct, frozen=True):
    id: str
    seat: int
    space: str
    """Or `prison`."""
    motivation: int
    """0 to 4, named by `motivation-<n>`."""
    suspicion: int
    """0 to 3, named by `suspicion-<n>`."""
    cards: tuple[str, ...]
    items: tuple[str, ...]
    hand_limit: int
    item_limit: int
    able: bool
    """The ability works just now."""


class StageView(Struct, frozen=True):
    size: int
    """Cards left in this stage's deck."""
    known: tuple[str, ...]
    """Its top cards, where somebody has looked."""
    seen: tuple[str, ...]
    """Its events that are known to be gone. The others are in the deck, or were removed unseen."""
    raids: int
    """The most raids that the deck can still hold."""


class Boost(Struct, frozen=True):
    """One thing that can be added to a plot."""

    id: str
    """What `roll` takes in `use`: `affiliation`, `team`, a conspirator, an item or a card. It may repeat."""
    kind: Literal["element", "item", "card", "reaction"]
    """Items and cards are spent. A reaction is played after the roll: it counts in the odds, not in `use`."""
    owner: str
    dice: int = 0
    cancels: int = 0
    """Eagles."""
    rerolls: int = 0


class PlotView(Struct, frozen=True):
    """A plot in someone's hand.

    With some boosts chosen, look up `Reference.odds` by: dice = min(1 + their dice, View.free_dice);
    `needed`; limit = `limit` + their cancels; rerolls = their rerolls.
    """

    who: str
    card: str
    target: str
    """Hitler; or, in that variant, a deputy who is with the plotter."""
    missing: tuple[Message, ...]
    """Required elements that are not met. Empty when it can be tried, at the right moment."""
    boosts: tuple[Boost, ...]
    wanted: tuple[Message, ...]
    """Optional elements that could still be gathered."""
    needed: int
    """Targets."""
    limit: int
    """The eagles on the dice that detect it, the current event counted in."""


class View(Struct, frozen=True):
    seat: int | None
    options: Options
    seats: int
    people: tuple[int, ...]
    """The seats that are not bots'."""
    phase: Phase
    turn: Clock
    team: tuple[ConspiratorView, ...]
    """In the order of play. It fills up while the phase is `choosing`."""
    active: str
    """A conspirator; empty while choosing."""
    actions: int

    stage: int
    support: int
    support_floor: int
    dissent: int
    free_dice: int
    leaders: dict[str, str]
    """Where each is. One who has left the game is absent."""
    tiles: dict[str, str | None]
    """By space: the item, or None while it is face down. A space whose tile is gone is absent."""
    open: tuple[str, ...]

    stages: tuple[StageView, ...]
    raid_chance: float
    """That the top event card is a raid."""
    event: str | None
    key_event: str | None
    eagles: int
    """What the current event adds to a plot's eagles."""
    silenced: tuple[str, ...]
    """Affiliations whose abilities are off for good."""

    deck: int
    discards: tuple[str, ...]
    """Oldest first."""
    discarded_items: tuple[str, ...]
    lost_items: tuple[str, ...]
    """Face-up tiles that have left the game."""
    playing: str | None
    """The conspirator card that is being resolved."""
    offered: tuple[str, ...]
    """The cards between which Oster is choosing."""
    interrogation: str | None
    """For the prisoner's seat alone."""
    attempt: Attempt | None

    routes: dict[str, tuple[str, ...]]
    """While acting: the way to every open space, one action a step. `move` takes the destination."""
    blocked: dict[str, Message]
    """While acting: why, for each action's verb that is not offered."""
    blocked_cards: dict[str, Message]
    """While acting: why, for each card in the active hand that can't be used now."""
    warnings: tuple[Message, ...]
    """While acting: what ending the turn here risks."""
    plots: tuple[PlotView, ...]

    requests: dict[str, Request]
    """By the conspirator who was asked: the request that comes first."""
    plans: dict[str, Message]
    """What each bot partner said that it would do next, at a table with people."""

    ending: Ending | None
    lives_saved: int
    """Millions: by the win, or by a win now."""
    pending: tuple[Any, ...]
    """The rules' waiting steps, which hold no secrets, for bots that look ahead."""
    later_requests: dict[str, tuple[Request, ...]] = {}
    """By the conspirator who was asked: those that wait behind `requests`, in order."""
