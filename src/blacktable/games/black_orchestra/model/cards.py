"""The shapes of the cards, and `Content`, which a match keeps so that it outlives changes to them."""

from collections import Counter
from functools import cached_property
from typing import Generic, Literal, get_args

from msgspec import Struct
from typing_extensions import TypeVar

from blacktable.engine import Translated

from .board import Atlas, Space
from .effect import Effect
from .terms import STAGES, Ability, Affiliation, Power

E = TypeVar("E", bound=Effect, default=Effect, covariant=True)
"""Loading needs the union of all effects. They are rules: `content_type` names it."""


class Person(Translated, frozen=True):
    id: str
    name: str
    full_name: str
    years: str
    affiliation: Affiliation
    ability: Ability
    history: str


class Card(Translated, Generic[E], frozen=True):
    """A conspirator card that is not a plot. It has effects, which cost an action, or else a power."""

    id: str
    title: str
    icon: str
    effects: tuple[E, ...] = ()
    power: Power | None = None
    copies: int = 1
    restricted: bool = False
    at: tuple[str, ...] = ()
    """The only spaces where it can be played."""


class Plot(Translated, frozen=True):
    id: str
    title: str
    icon: str
    reach: Literal["with", "beside", "follow"]
    """In the target's space, one link from it, or from anywhere once an event has moved Hitler."""
    items: tuple[str, ...]
    """Each gives a die, but a Badge cancels an eagle."""
    starred: str | None = None
    """The item that may be spent more than once."""
    affiliation: Affiliation | None = None
    team: bool = False
    """Two more dice with the whole team in one space."""
    zealous: bool = False
    fortified: bool | None = None
    berlin: bool = False
    stages: tuple[int, ...] = ()
    """These three are asked of the target's space."""


class EventCard(Translated, Generic[E], frozen=True):
    id: str
    title: str
    stage: int
    effects: tuple[E, ...]
    history: str
    kind: Literal["plain", "key", "yellow", "raid"] = "plain"
    copies: int = 1
    eagles: int = 0
    lasting: Literal["rally", "uprising"] | None = None
    """These two hold while it is the current event."""


class Interrogation(Translated, Generic[E], frozen=True):
    id: str
    title: str
    options: dict[str, E]


class Content(Struct, Generic[E], frozen=True, dict=True):
    spaces: dict[str, Space]
    leader_starts: dict[str, str]
    people: dict[str, Person]
    plots: dict[str, Plot]
    cards: dict[str, Card[E]]
    events: dict[str, EventCard[E]]
    interrogations: dict[str, Interrogation[E]]

    @cached_property
    def atlases(self) -> dict[int, Atlas]:
        """The open spaces, by stage."""
        return {
            stage: Atlas(self.spaces, [space.id for space in self.spaces.values() if space.is_open(stage)])
            for stage in range(1, STAGES + 1)
        }

    @cached_property
    def whole_map(self) -> Atlas:
        return Atlas(self.spaces, self.spaces)

    @cached_property
    def deck(self) -> tuple[str, ...]:
        return (*self.plots, *(card.id for card in self.cards.values() for _ in range(card.copies)))

    @cached_property
    def stage_decks(self) -> tuple[tuple[str, ...], ...]:
        return tuple(
            tuple(
                event.id
                for event in self.events.values()
                if event.stage == stage
                for _ in range(event.copies)
            )
            for stage in range(1, STAGES + 1)
        )

    @cached_property
    def restricted(self) -> frozenset[str]:
        return frozenset(card.id for card in self.cards.values() if card.restricted)

    @cached_property
    def free_cards(self) -> frozenset[str]:
        """Those that cost no action and answer nothing in particular (O17)."""
        return frozenset((self.card_with["hurry"], self.card_with["summon"]))

    @cached_property
    def tile_spaces(self) -> tuple[str, ...]:
        return tuple(space.id for space in self.spaces.values() if space.delivery)

    @cached_property
    def twin_cards(self) -> tuple[Card[E], Card[E]] | None:
        """Two cards with the same power, which `check_decks` refuses."""
        for card in self.cards.values():
            if card.power and (other := self.cards[self.card_with[card.power]]) is not card:
                return card, other
        return None

    @cached_property
    def shared_id(self) -> str | None:
        """An id that cards of two decks have, which `check_decks` refuses."""
        ids = Counter([*self.people, *self.plots, *self.cards, *self.events, *self.interrogations])
        return next((shared for shared, count in ids.most_common(1) if count > 1), None)

    @cached_property
    def raids(self) -> frozenset[str]:
        return frozenset(event.id for event in self.events.values() if event.kind == "raid")

    @cached_property
    def card_with(self) -> dict[Power, str]:
        """Empty for a power that no card has, so that no hand holds it."""
        held = {card.power: card.id for card in self.cards.values() if card.power}
        return dict.fromkeys(get_args(Power), "") | held
