"""A hand of Black 13 played to its end by rule of thumb, thousands of times a second.

It repeats the rules of thirteen.py on bare numbers, since a `Match` is far too slow for this.
"""

from collections.abc import Sequence

from ..presentation.view import View
from ..rules.thirteen import EITHER, GARLIC, LIMIT, lowest

IN, OUT, DEAD = range(3)
SOFT = 100
"""A card is its lowest value, plus this for a "1 or 10". A hand is the sum of its cards."""

TOTAL_WORTH = (9.6, 9.4, 9.3, 9.3, 9.2, 9.2, 8.9, 8.5, 8.3, 6.5, 7.8, 10, 12.5, 13)
"""The worth of each total to a seat that may still draw and holds no ten. Fitted to exact play."""
DRAWS_AHEAD_UP_TO = 9
DRAWS_LEVEL_UP_TO = 10
WORTH_A_CHIP = 1.6
"""Behind, a seat draws if its chance of living times the pot is more than this. Rivals still in raise it."""

Choice = bool | tuple[int, int]
"""Whether to draw; or the seat and card to destroy."""


def code(card: str) -> int:
    return lowest(card) + (SOFT if card == EITHER else 0)


def best(hand: int) -> int:
    low = hand % SOFT
    return low + 9 if hand >= SOFT and low + 9 <= LIMIT else low


class Playout:
    def __init__(self, view: View) -> None:
        bet = view.bet
        assert bet
        self.seat, self.pot, self.undealt = bet.seat, bet.pot, len(bet.hands) - bet.dealt
        self.cards = [[code(card) for card in hand if card != GARLIC] for hand in bet.hands]
        self.standings = [("in", "out", "dead").index(standing) for standing in bet.standings]
        self.worths = [purse.worth for purse in view.purses]
        self.order = [(view.spinner + step) % len(bet.hands) for step in range(len(bet.hands))]

    def gain(self, choice: Choice, stack: list[int]) -> int:
        """What the seat whose go it is wins or loses from here. The stack is used up, from its end."""
        cards = [hand.copy() for hand in self.cards]
        totals = [best(sum(hand)) for hand in cards]
        standings, worths = self.standings.copy(), self.worths.copy()
        seat, pot, undealt, seats = self.seat, self.pot, self.undealt, len(cards)
        while True:
            if choice is False:
                standings[seat] = OUT
            elif choice is True:
                pot += 1
                worths[seat] -= 1
                if card := stack.pop():
                    cards[seat].append(card)
                    totals[seat] = best(sum(cards[seat]))
                    if totals[seat] > LIMIT:
                        standings[seat], totals[seat] = DEAD, -1
                elif victim := _victim(seat, cards, standings):
                    choice = victim
                    continue
            else:
                hand = cards[choice[0]]
                hand.remove(choice[1])
                stack.insert(0, choice[1])
                totals[choice[0]] = best(sum(hand))
            if not stack or IN not in standings:
                break
            seat = (seat + 1) % seats
            while standings[seat] != IN:
                seat = (seat + 1) % seats
            choice = undealt > 0 or _dares(seat, sum(cards[seat]), totals, standings, stack, pot)
            undealt -= 1
        return worths[self.seat] - self.worths[self.seat] + self._share(totals, standings, worths, pot)

    def _share(self, totals: list[int], standings: list[int], worths: list[int], pot: int) -> int:
        if standings[self.seat] == DEAD:
            return 0
        living = [seat for seat in self.order if standings[seat] != DEAD]
        top = max([totals[seat] for seat in living])
        if totals[self.seat] < top:
            return 0
        winners = [seat for seat in living if totals[seat] == top]
        share, remainder = divmod(pot, len(winners))
        return share + (remainder if min(winners, key=worths.__getitem__) == self.seat else 0)


def _dares(
    seat: int, hand: int, totals: list[int], standings: list[int], stack: Sequence[int], pot: int
) -> bool:
    top, chasers = -1, 0
    for rival, standing in enumerate(standings):
        if rival != seat and standing != DEAD:
            top = max(top, totals[rival])
            chasers += standing == IN
    own = totals[seat]
    if own > top and not chasers:
        return False
    if own == top:
        return own <= DRAWS_LEVEL_UP_TO
    if own > top:
        return own <= DRAWS_AHEAD_UP_TO or (hand == SOFT + 1 and chasers > 0)
    room = LIMIT - hand % SOFT
    safe = sum([card % SOFT <= room for card in stack])
    return safe * (pot + 1) > WORTH_A_CHIP * len(stack) * (1 + chasers / 2)


def _victim(seat: int, cards: list[list[int]], standings: list[int]) -> tuple[int, int] | None:
    """The card whose loss leaves this seat furthest ahead of its strongest rival. It is often its own."""

    def promise(owner: int, lost: int = 0) -> float:
        hand = sum(cards[owner]) - lost
        total = best(hand)
        return total if standings[owner] != IN or total > hand % SOFT else TOTAL_WORTH[total]

    living = [owner for owner, standing in enumerate(standings) if standing != DEAD]
    now = {owner: promise(owner) for owner in living}

    def lead(target: tuple[int, int]) -> float:
        after = {**now, target[0]: promise(*target)}
        return after.pop(seat) - max(after.values(), default=0)

    return max([(owner, card) for owner in living for card in cards[owner]], key=lead, default=None)
