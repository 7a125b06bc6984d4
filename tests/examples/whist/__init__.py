"""One deal of a trick-taking game, which crowds the generic board: four seats, each with several values."""

from msgspec import Struct

from blacktable.sdk import (
    PLAYING_CARDS,
    Ask,
    Card,
    Game,
    Hand,
    Pile,
    Result,
    State,
    Step,
    Token,
    must,
    offer,
    one_of,
    playing_card,
)

SEATS = 4


class Table(State):
    hands: list[list[str]]
    trick: list[tuple[int, str]]
    tricks: list[int]


class Deal(Step[Table], frozen=True):
    def run(self, state, turn):
        pile = Pile.shuffled(PLAYING_CARDS)
        state.hands = [sorted(pile.deal(13, turn), key=PLAYING_CARDS.index) for _ in range(SEATS)]
        turn.then(Play(0))


class Play(Ask[Table], frozen=True):
    seat: int

    def prompts(self, state):
        return {self.seat: must("ask-play", [offer("play", card=one_of(state.hands[self.seat]))])}

    def on_play(self, state, turn, card):
        state.hands[self.seat].remove(card)
        state.trick.append((self.seat, card))
        following = (self.seat + 1) % SEATS
        if len(state.trick) == SEATS:
            following, _ = max(state.trick, key=lambda played: PLAYING_CARDS.index(played[1]))
            state.tricks[following] += 1
            state.trick.clear()
        if state.hands[following]:
            turn.then(Play(following))
        else:
            state.result = Result.highest(state.tricks)


class Player(Struct):
    cards: Hand
    tricks: int
    score: int


class View(Struct):
    seats: list[Player]
    deal: int
    trump: Token
    trick: list[Card]
    hand: Hand | None


class Whist(Game[Table, View]):
    id = "whist"
    min_seats = max_seats = SEATS
    state_type = Table
    view_type = View

    def start(self, setup):
        return Table(steps=[Deal()], hands=[], trick=[], tricks=[0] * SEATS)

    def view(self, state, seat):
        players = zip(state.hands, state.tricks, strict=True)
        return View(
            seats=[Player(Hand(hidden=len(hand)), tricks, 10 * tricks) for hand, tricks in players],
            deal=1,
            trump=Token("hearts", icon="hearts", colour="red"),
            trick=[playing_card(card, seat=by) for by, card in state.trick],
            hand=None if seat is None else Hand([playing_card(card) for card in state.hands[seat]]),
        )


GAME = Whist()
