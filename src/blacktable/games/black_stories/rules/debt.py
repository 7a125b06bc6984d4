"""Paying the bank, and borrowing from it (B28)."""

from blacktable.engine import Ask, Prompts, Range, Turn, must, offer

from ..model.state import State

MOST_EXTRA = 20


class Borrow(Ask[State], frozen=True):
    seat: int
    due: int
    """A fine that waits for the loan."""

    def prompts(self, state: State) -> Prompts:
        least = self.due + 1 - state.purses[self.seat].chips
        offers = [offer("borrow", chips=Range(least, least + MOST_EXTRA))]
        default = {"verb": "borrow", "chips": least}
        return {self.seat: must("ask-borrow", offers, args={"due": self.due}, default=default)}

    def on_borrow(self, state: State, turn: Turn, chips: int) -> None:
        purse = state.purses[self.seat]
        purse.chips += chips
        purse.debt += chips
        turn.log("borrowed", seat=self.seat, chips=chips, debt=purse.debt)
        if self.due:
            fine(state, turn, self.seat, self.due)


def fine(state: State, turn: Turn, seat: int, chips: int) -> None:
    """Pay the bank, borrowing first if need be (B10)."""
    if state.purses[seat].chips < chips:
        turn.then(Borrow(seat, chips))
        return
    turn.log("fined", seat=seat, chips=chips)
    spend(state, turn, seat, chips)


def spend(state: State, turn: Turn, seat: int, chips: int) -> None:
    purse = state.purses[seat]
    purse.chips -= chips
    if not purse.chips:
        turn.then(Borrow(seat, 0))
