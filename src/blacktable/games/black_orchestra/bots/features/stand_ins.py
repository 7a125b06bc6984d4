"""The network knows only our cards, so it is shown a changed or new card as the nearest of ours."""

import threading

from cachetools import LRUCache, cached
from msgspec.structs import replace

from blacktable.engine import Pile

from ...content import CONTENT
from ...model.cards import Card, Content, EventCard, Plot
from ...model.effect import Effect
from ...model.state import State
from .forecast import traits, traits_of


def in_known_cards(state: State) -> State:
    """A state to describe, and not to play on. The current event stays, since it is read by what it does."""
    known = stand_ins(state.content)
    if not known:
        return state

    def swapped(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple([known.get(name, name) for name in names])

    return replace(
        state,
        team={who: replace(member, cards=swapped(member.cards)) for who, member in state.team.items()},
        deck=swapped(state.deck),
        discards=swapped(state.discards),
        stages=[
            Pile([replace(each, cards=swapped(each.cards)) for each in deck.layers]) for deck in state.stages
        ],
    )


def stand_ins(content: Content) -> dict[str, str]:
    """By id, for the cards that are not their own nearest."""
    return {} if content is CONTENT else _stand_ins(content)[1]


# Content holds dicts, so it can't be a key. The pair keeps it alive, so its id is not used again.
@cached(LRUCache(16), id, threading.Lock())
def _stand_ins(content: Content) -> tuple[Content, dict[str, str]]:
    nearest = {
        **{name: _nearest_plot(plot) for name, plot in content.plots.items()},
        **{name: _nearest_card(card) for name, card in content.cards.items()},
        **{name: _nearest_event(event) for name, event in content.events.items()},
    }
    return content, {name: ours for name, ours in nearest.items() if name != ours}


def _nearest_event(event: EventCard) -> str:
    own = traits_of(event)

    def distance(ours: EventCard) -> tuple[float, bool, bool]:
        apart = sum(abs(one - other) for one, other in zip(own, traits(ours.id, False), strict=True))
        return apart, (ours.kind == "yellow") != (event.kind == "yellow"), ours.id != event.id

    return min(CONTENT.events.values(), key=distance).id


def _nearest_card(card: Card) -> str:
    def likeness(ours: Card) -> tuple[bool | int, ...]:
        return (
            ours.power == card.power,
            len({*map(_kind, ours.effects)} & {*map(_kind, card.effects)}),
            bool(ours.at) == bool(card.at),
            ours.restricted == card.restricted,
            len({*ours.effects} & {*card.effects}),
            ours.id == card.id,
        )

    return max(CONTENT.cards.values(), key=likeness).id


def _kind(effect: Effect) -> tuple[type, bool]:
    """Raising a track is not like lowering it."""
    return type(effect), getattr(effect, "by", 0) > 0


def _nearest_plot(plot: Plot) -> str:
    terms = ("starred", "affiliation", "team", "zealous", "fortified", "berlin", "stages")

    def likeness(ours: Plot) -> tuple[bool, int, bool]:
        alike = sum(getattr(ours, term) == getattr(plot, term) for term in terms)
        return ours.reach == plot.reach, alike - len({*ours.items} ^ {*plot.items}), ours.id == plot.id

    return max(CONTENT.plots.values(), key=likeness).id
