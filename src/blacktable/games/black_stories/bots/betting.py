"""Black 13 by rule of thumb."""

from blacktable.engine import Move

from ..presentation.view import View
from ..rules.thirteen import LIMIT, total

CHIPS_IN_HAND = 3
"""The chips that a bot likes to have in hand."""
WORTH_TRYING = 0.35
SAFE_ENOUGH = 0.75


def next_cards(view: View) -> tuple[str, ...]:
    """What the top card may be, each as likely."""
    assert view.stack
    return (view.stack.placed[0],) if 0 in view.stack.placed else view.stack.unplaced


def survival(view: View) -> float:
    """The chance that the seat whose go it is lives through another card."""
    assert view.bet
    hand, cards = view.bet.hands[view.bet.seat], next_cards(view)
    return sum(total([*hand, card]) <= LIMIT for card in cards) / len(cards)


def dare(view: View) -> Move:
    """Behind, it draws unless that is nearly hopeless. Ahead, it draws only while that is safe and needed."""
    bet = view.bet
    assert bet
    own = view.totals[bet.seat]
    rivals = [seat for seat, standing in enumerate(bet.standings) if seat != bet.seat and standing != "dead"]
    if any(view.totals[seat] > own for seat in rivals):
        draws = survival(view) >= WORTH_TRYING
    else:
        threatened = any(bet.standings[seat] == "in" or view.totals[seat] == own for seat in rivals)
        draws = threatened and own < 10 and survival(view) >= SAFE_ENOUGH
    return {"verb": "draw" if draws else "step_out"}
