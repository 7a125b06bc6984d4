"""Cards and items coming into a conspirator's hands, and leaving them (O6)."""

from collections.abc import Iterable
from typing import Literal

from blacktable.engine import Ask, Offer, Prompts, SomeOf, Turn

from ..model.state import TIMID_HAND_LIMIT, Conspirator, State, without
from ..model.terms import ITEMS
from .prompting import ask

_ITEMS = frozenset(ITEMS)


def gain(state: State, turn: Turn, member: Conspirator, what: str) -> None:
    if what in _ITEMS:
        member.items += (what,)
    else:
        member.cards += (what,)
    trim(state, turn, member)


def lose(member: Conspirator, what: str) -> None:
    if what in _ITEMS:
        member.items = without(member.items, what)
    else:
        member.cards = without(member.cards, what)


def spend(state: State, member: Conspirator, what: str) -> None:
    """Discard without a word, where the log tells of it otherwise."""
    lose(member, what)
    if what in _ITEMS:
        state.discarded_items += (what,)
    else:
        state.discards += (what,)


def discard(
    state: State, turn: Turn, member: Conspirator, things: Iterable[str], why: str = "effect"
) -> None:
    listed = tuple(things)
    for what in listed:
        spend(state, member, what)
    if listed:
        turn.log("discarded", who=member.id, what=listed, why=why)


def top_card(state: State, turn: Turn) -> str:
    """O11. All the hands together can't hold the whole deck, so there always is one."""
    if not state.deck:
        state.deck, state.discards = state.discards, ()
        turn.log("reshuffled")
    card = turn.pick(state.deck)
    state.deck = without(state.deck, card)
    return card


def draw(state: State, turn: Turn, member: Conspirator) -> None:
    card = top_card(state, turn)
    turn.reveal("drew", who=member.id, card=card)
    gain(state, turn, member, card)


def turn_up(state: State, turn: Turn, space: str) -> str:
    item = state.tiles[space]
    if item is None:
        item = state.tiles[space] = turn.pick(state.hidden_items)
        state.hidden_items = without(state.hidden_items, item)
        turn.reveal("tile-shown", space=space, item=item)
    return item


def take_tile(state: State, turn: Turn, member: Conspirator, space: str) -> None:
    item = turn_up(state, turn, space)
    del state.tiles[space]
    turn.log("procured", who=member.id, space=space, item=item)
    gain(state, turn, member, item)


def restricted_cards(state: State, member: Conspirator) -> list[str]:
    found = []
    for card in member.cards:
        if card in state.content.restricted:
            found.append(card)
    return found


def trim(state: State, turn: Turn, member: Conspirator) -> None:
    """Whoever is over a limit discards at once. No hand limit is lower than a Timid one's."""
    if len(member.cards) > TIMID_HAND_LIMIT and len(member.cards) > state.hand_limit(member):
        turn.then(Trim(member.id, "card"))
    if member.items and len(member.items) > state.item_limit(member):
        turn.then(Trim(member.id, "item"))


def _ask_discard(member: Conspirator, things: tuple[str, ...], count: int, kind: str, why: str) -> Prompts:
    count = min(count, len(things))
    if count <= 0:
        return {}
    offers = [Offer("discard", {"what": SomeOf(things, count, count)})]
    return ask(member, "ask-discard", offers, count=count, kind=kind, why=why)


class Trim(Ask[State], frozen=True):
    who: str
    kind: Literal["card", "item"]

    obvious = True

    def prompts(self, state: State) -> Prompts:
        member = state.team[self.who]
        if self.kind == "card":
            return _ask_discard(
                member, member.cards, len(member.cards) - state.hand_limit(member), "card", "limit"
            )
        return _ask_discard(
            member, member.items, len(member.items) - state.item_limit(member), "item", "limit"
        )

    def on_discard(self, state: State, turn: Turn, what: list[str]) -> None:
        discard(state, turn, state.team[self.who], what, "limit")


Kind = Literal["card", "item", "plot", "not-plot"]


def held(state: State, member: Conspirator, kind: Kind) -> tuple[str, ...]:
    if kind == "item":
        return member.items
    if kind == "card":
        return member.cards
    return tuple([card for card in member.cards if (card in state.content.plots) == (kind == "plot")])


class Discard(Ask[State], frozen=True):
    """So many, or as many as there are, of the owner's choice."""

    who: str
    kind: Kind
    count: int = 1

    obvious = True

    def prompts(self, state: State) -> Prompts:
        member = state.team[self.who]
        return _ask_discard(member, held(state, member, self.kind), self.count, self.kind, "effect")

    def on_discard(self, state: State, turn: Turn, what: list[str]) -> None:
        discard(state, turn, state.team[self.who], what)
