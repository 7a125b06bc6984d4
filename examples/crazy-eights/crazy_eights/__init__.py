"""Crazy Eights: match the top card's suit or rank, and be the first with an empty hand."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from msgspec import Struct

from blacktable.sdk import (
    PLAYING_CARDS,
    SUITS,
    Advice,
    Agents,
    Ask,
    Bot,
    Game,
    Hand,
    Message,
    Move,
    Offer,
    Pile,
    Prompt,
    Prompts,
    RandomBot,
    Result,
    Setup,
    Stack,
    State,
    Step,
    Token,
    Turn,
    must,
    offer,
    one_of,
    playing_card,
    redeal,
)

PENALTIES = {"8": 50, "J": 10, "Q": 10, "K": 10, "A": 1}


def penalty(card: str) -> int:
    rank = playing_card(card).rank
    return PENALTIES.get(rank) or int(rank)


class Table(State):
    stock: Pile
    hands: list[list[str]]
    discards: list[str] = []
    suit: str = ""
    """The one to follow: the top card's, unless that is an eight."""
    passes: int = 0

    def fits(self, card: str) -> bool:
        face, top = playing_card(card), playing_card(self.discards[-1])
        return face.suit == self.suit or face.rank == top.rank

    def finish(self) -> None:
        self.result = Result.highest([-sum(map(penalty, hand)) for hand in self.hands])


class Deal(Step[Table], frozen=True):
    def run(self, state: Table, turn: Turn) -> None:
        for hand in state.hands:
            hand += state.stock.deal(7 if len(state.hands) == 2 else 5, turn)
        starter = state.stock.draw(turn)
        state.discards, state.suit = [starter], playing_card(starter).suit
        turn.reveal("dealt", card=starter)
        turn.then(Play(0))


class Play(Ask[Table], frozen=True):
    seat: int

    def prompts(self, state: Table) -> Prompts:
        hand = state.hands[self.seat]
        eights = [card for card in hand if playing_card(card).rank == "8"]
        fitting = [card for card in hand if card not in eights and state.fits(card)]
        offers: list[Offer] = []
        if fitting:
            offers.append(offer("play", card=one_of(fitting)))
        if eights:
            offers.append(offer("call", card=one_of(eights), suit=one_of(SUITS)))
        if state.stock:
            offers.append(offer("draw"))
        if not offers:
            offers.append(offer("pass"))
        default = offers[0].sample(Random(0))
        return {self.seat: must("ask-play", offers, default=default, args={"suit": state.suit})}

    def on_play(self, state: Table, turn: Turn, card: str) -> None:
        turn.reveal("played", seat=self.seat, card=card)
        self.discard(state, turn, card, playing_card(card).suit)

    def on_call(self, state: Table, turn: Turn, card: str, suit: str) -> None:
        turn.reveal("called", seat=self.seat, card=card, suit=suit)
        self.discard(state, turn, card, suit)

    def on_draw(self, state: Table, turn: Turn) -> None:
        card = state.stock.draw(turn)
        state.hands[self.seat].append(card)
        turn.log("drew", seat=self.seat)
        turn.whisper([self.seat], "got", card=card)
        turn.stay()

    def on_pass(self, state: Table, turn: Turn) -> None:
        turn.log("passed", seat=self.seat)
        state.passes += 1
        self.go_on(state, turn)

    def discard(self, state: Table, turn: Turn, card: str, suit: str) -> None:
        state.hands[self.seat].remove(card)
        state.discards.append(card)
        state.suit, state.passes = suit, 0
        self.go_on(state, turn)

    def go_on(self, state: Table, turn: Turn) -> None:
        if not state.hands[self.seat] or state.passes == len(state.hands):
            state.finish()
        else:
            turn.then(Play((self.seat + 1) % len(state.hands)))


class View(Struct):
    seats: list[Hand]
    stock: Stack
    discards: Stack
    called: Token | None
    hand: Hand | None


def view_of(state: Table, seat: int | None) -> View:
    top = playing_card(state.discards[-1])
    colour = playing_card(f"A-{state.suit}").colour
    mine = None if seat is None else sorted(state.hands[seat], key=PLAYING_CARDS.index)
    return View(
        seats=[Hand(hidden=len(hand)) for hand in state.hands],
        stock=Stack(len(state.stock), verb="draw"),
        discards=Stack(len(state.discards), top),
        called=Token(state.suit, icon=state.suit, colour=colour) if top.rank == "8" else None,
        hand=None if mine is None else Hand([playing_card(card) for card in mine]),
    )


class Normal(Bot[View]):
    """It plays into its longest suit, and keeps its eights until nothing else fits."""

    def choose(self, view: View, prompt: Prompt, rng: Random) -> Move | None:
        return self.advise(view, prompt, rng).move

    def advise(self, view: View, prompt: Prompt, rng: Random) -> Advice:
        assert view.hand
        held = Counter(card.suit for card in view.hand.cards if card.rank != "8")
        if cards := prompt.values_of("play", "card"):
            best = max(cards, key=lambda card: (held[playing_card(card).suit], penalty(card)))
            return Advice({"verb": "play", "card": best}, Message("why-play"))
        if eights := prompt.values_of("call", "card"):
            suit = max(SUITS, key=lambda suit: held[suit])
            return Advice({"verb": "call", "card": eights[0], "suit": suit}, Message("why-call"))
        return Advice(prompt.sample(rng))


class EightsAgents(Agents):
    def bots(self) -> Mapping[str, type[Bot[View]]]:
        return {"random": RandomBot, "normal": Normal}

    def figures(self, state: Table) -> Mapping[str, float | str]:
        return {"cards played": len(state.discards) - 1, "ending": "blocked" if all(state.hands) else "out"}


class CrazyEights(Game[Table, View]):
    id = "crazy-eights"
    min_seats = 2
    max_seats = 6
    minutes = 10
    icon = "card-8-spades"
    state_type = Table
    view_type = View
    parts = (EightsAgents(),)

    def start(self, setup: Setup) -> Table:
        return Table(
            steps=[Deal()], stock=Pile.shuffled(PLAYING_CARDS), hands=[[] for _ in range(setup.seats)]
        )

    def view(self, state: Table, seat: int | None) -> View:
        return view_of(state, seat)

    def check(self, state: Table) -> None:
        held = [card for hand in state.hands for card in hand]
        assert sorted(held + state.stock.cards() + state.discards) == sorted(PLAYING_CARDS)

    def disguise(self, state: Table, seat: int | None, rng: Random) -> None:
        redeal(rng, state.stock, *(hand for other, hand in enumerate(state.hands) if other != seat))


GAME = CrazyEights()
