"""Black 13 (B20 to B27)."""

from collections.abc import Iterable

from blacktable.engine import Ask, Pile, Prompts, Step, Turn, just, must, offer, one_of

from ..model.state import Bet, State
from .debt import spend

LIMIT = 13
GARLIC = "garlic"
EITHER = "1/10"


def lowest(card: str) -> int:
    return 0 if card == GARLIC else 1 if card == EITHER else int(card)


def total(hand: Iterable[str]) -> int:
    """B22: the best sum, or the lowest if none is safe. Two tens are always too many."""
    cards = list(hand)
    low = sum(map(lowest, cards))
    return low + 9 if EITHER in cards and low + 9 <= LIMIT else low


def vampires(bet: Bet) -> dict[int, list[str]]:
    """B23: what garlic can destroy, by seat."""
    return {
        seat: faces
        for seat, hand in enumerate(bet.hands)
        if bet.standings[seat] != "dead"
        and (faces := [card for card in dict.fromkeys(hand) if card != GARLIC])
    }


class Shuffle(Step[State], frozen=True):
    def run(self, state: State, turn: Turn) -> None:
        state.stack = Pile.shuffled(state.options.number_cards())
        state.bet = Bet([[] for _ in state.purses], ["in"] * state.seats, state.spinner)
        turn.then(NextGo())


class NextGo(Step[State], frozen=True):
    """Deal each seat a card, then go round while a seat is in and a card is left (B20, B21, B25)."""

    def run(self, state: State, turn: Turn) -> None:
        bet = state.open_bet()
        still_in = [seat for seat in state.clockwise(bet.seat + 1) if bet.standings[seat] == "in"]
        if bet.dealt < state.seats:
            bet.seat = (state.spinner + bet.dealt) % state.seats
            bet.dealt += 1
            stake(state, turn)
            turn.then(NextGo())
        elif still_in and state.stack:
            bet.seat = still_in[0]
            turn.then(Dare(), NextGo())
        else:
            show_down(state, turn)


class Dare(Ask[State], frozen=True):
    """Stake another chip for another card, or step out for good (B21)."""

    def prompts(self, state: State) -> Prompts:
        offers = [offer("draw"), offer("step_out")]
        return {state.open_bet().seat: must("ask-dare", offers, default={"verb": "step_out"})}

    def on_draw(self, state: State, turn: Turn) -> None:
        stake(state, turn)

    def on_step_out(self, state: State, turn: Turn) -> None:
        bet = state.open_bet()
        bet.standings[bet.seat] = "out"
        turn.log("stepped-out", seat=bet.seat, total=total(bet.hands[bet.seat]))


class TakeCard(Step[State], frozen=True):
    """Over 13 is dead. Garlic counts 0, and destroys a card (B22, B24)."""

    def run(self, state: State, turn: Turn) -> None:
        bet = state.open_bet()
        hand = bet.hands[bet.seat]
        hand.append(card := state.stack.draw(turn))
        turn.log("drew", seat=bet.seat, card=card, total=total(hand))
        if total(hand) > LIMIT:
            bet.standings[bet.seat] = "dead"
            turn.log("died", seat=bet.seat, total=total(hand))
        elif card == GARLIC and vampires(bet):
            turn.then(Garlic())
        elif card == GARLIC:
            turn.log("garlic-wasted")


class Garlic(Ask[State], frozen=True):
    """Whoever draws garlic must destroy a vampire: any other card of a living seat (B23)."""

    def prompts(self, state: State) -> Prompts:
        bet = state.open_bet()
        targets = vampires(bet)
        offers = [offer("destroy", seat=just(seat), card=one_of(faces)) for seat, faces in targets.items()]
        victim = max(targets, key=lambda seat: (seat != bet.seat, total(bet.hands[seat])))
        hand = bet.hands[victim]
        card = min(targets[victim], key=lambda face: total(without(hand, face)))
        default = {"verb": "destroy", "seat": victim, "card": card}
        return {bet.seat: must("ask-garlic", offers, default=default)}

    def on_destroy(self, state: State, turn: Turn, seat: int, card: str) -> None:
        hand = state.open_bet().hands[seat]
        hand.remove(card)
        state.stack.put_under(card)
        turn.log("destroyed", seat=turn.seat, victim=seat, card=card, total=total(hand))


def without(hand: list[str], card: str) -> list[str]:
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]


def stake(state: State, turn: Turn) -> None:
    """B28: one who runs dry borrows before seeing the card."""
    bet = state.open_bet()
    bet.pot += 1
    spend(state, turn, bet.seat, 1)
    turn.then(TakeCard())


def show_down(state: State, turn: Turn) -> None:
    """The living seats nearest to 13 share the pot. If all are dead, the bank takes it (B26, B27)."""
    bet = state.open_bet()
    bet.won = [0] * state.seats
    living = [seat for seat in state.clockwise(state.spinner) if bet.standings[seat] != "dead"]
    if not living:
        turn.log("all-dead", chips=bet.pot)
        return
    best = max(total(bet.hands[seat]) for seat in living)
    winners = [seat for seat in living if total(bet.hands[seat]) == best]
    poorest = min(winners, key=lambda seat: state.purses[seat].worth)
    share, remainder = divmod(bet.pot, len(winners))
    for seat in winners:
        bet.won[seat] = share + (remainder if seat == poorest else 0)
        state.purses[seat].chips += bet.won[seat]
        turn.log("took-pot", seat=seat, chips=bet.won[seat], total=best)
