"""The `expert` trader: it looks one move ahead, and takes the one that most raises its chance of winning.

So it hoards coins while they are scarce, spoils the leader's bargains first, and late in the game copies its
rivals' goods when ahead and gambles when behind. The constants were chosen by self-play, with the seed 10000,
for six-sided dice and ten units a turn; other house rules scale them.
"""

import math
from collections.abc import Iterator
from random import Random
from typing import cast

from blacktable.sdk import Advice, Message, Move, Prompt, Range

from .bots import Normal, cheapest, unit_value
from .lot import Bid, Lot
from .view import View, lot_of

SCARCITY = 0.6
"""What a coin in an empty purse is worth above its face, since it can buy the next bargain."""
PLENTY = 14
"""The purse at which about two thirds of that has gone."""
BARGAIN = 0.1
"""How much each cheap unit on the table adds to SCARCITY while selling."""
THRIFT = 0.4
"""How far a bid is judged by its gain for each coin, rather than by its whole gain."""
UNIT_VARIANCE = 2.9
TURN_VARIANCE = 14.0
"""Of the gap between two traders, for each turn to come."""


class Outlook:
    """Everyone's coins and goods, if the market closed with the bids as they stand."""

    def __init__(self, view: View) -> None:
        self.me = cast(int, view.seat)
        self.value = unit_value(view)
        self.turns_left = view.options.turns - view.turn
        self.coins = [trader.coins for trader in view.traders]
        self.goods = [dict(trader.goods) for trader in view.traders]
        self.wealth = [t.coins + self.value * sum(t.goods.values()) for t in view.traders]
        self.lots = {lot.good: lot_of(view, lot) for lot in view.lots}
        self.scarcity = SCARCITY * min(1, self.turns_left / 3)
        sides, spread = view.options.sides, (view.options.sides**2 - 1) / 35
        self.plenty = PLENTY * sides / 6
        self.unit_variance = UNIT_VARIANCE * spread
        self.turn_variance = TURN_VARIANCE * spread * view.options.stock / 10
        for lot in self.lots.values():
            self._settle(lot, +1)

    def trade(self, seat: int, good: str, units: int, price: int) -> None:
        self.goods[seat][good] += units
        self.coins[seat] -= units * price

    def with_bid(self, good: str, bid: Bid) -> float:
        before, after = self.lots[good], self.lots[good].with_bid(bid)
        self._settle(before, -1)
        self._settle(after, +1)
        promise = self.promise()
        self._settle(after, -1)
        self._settle(before, +1)
        return promise

    def promise(self) -> float:
        """The logarithm of the chance of ending ahead of every rival, taking each gap as normal."""
        own, total = self._worth(self.me), 0.0
        for rival, goods in enumerate(self.goods):
            if rival != self.me:
                apart = sum((units - goods[good]) ** 2 for good, units in self.goods[self.me].items())
                of_goods = self.unit_variance * apart / (1 + self.turns_left)
                variance = 1 + of_goods + self.turn_variance * self.turns_left
                lead = (own - self._worth(rival)) / math.sqrt(variance)
                total -= math.log1p(math.exp(min(500, -1.7 * lead)))
        return total

    def _worth(self, seat: int) -> float:
        coins = self.coins[seat]
        premium = self.scarcity * self.plenty * (1 - math.exp(-coins / self.plenty))
        return coins + premium + self.value * sum(self.goods[seat].values())

    def _settle(self, lot: Lot, sign: int) -> None:
        """An active seat has no reason to help the rich, so ties are expected to go to the poorest."""
        left = lot.units
        for bid in sorted(lot.bids, key=lambda b: (-b.price, b.seat != lot.active, self.wealth[b.seat])):
            units = min(left, bid.quantity)
            left -= units
            self.trade(bid.seat, lot.good, sign * units, bid.price)


class Expert(Normal):
    def sell(self, view: View) -> Move:
        outlook, sold = Outlook(view), []
        if outlook.turns_left:
            cheap = [lot.units for lot in view.lots if lot.base <= view.options.sides / 3]
            outlook.scarcity += BARGAIN * sum(cheap)
        # Rivals who have yet to sell are expected to take the good prices.
        for seat, trader in enumerate(view.traders):
            for good, price in view.prices.items():
                if seat != outlook.me and not trader.done and price >= outlook.value:
                    outlook.trade(seat, good, -trader.goods[good], price)
        for good, price in sorted(view.prices.items(), key=lambda entry: -entry[1]):
            promises = [outlook.promise()]
            held = outlook.goods[outlook.me][good]
            for _ in range(held):
                outlook.trade(outlook.me, good, -1, price)
                promises.append(outlook.promise())
            best = promises.index(max(promises))
            outlook.trade(outlook.me, good, held - best, price)
            sold += [good] * best
        return {"verb": "sell", "goods": sold}

    def bid(self, view: View, prompt: Prompt, rng: Random) -> Move | None:
        outlook = Outlook(view)
        now, best, best_gain = outlook.promise(), None, 1e-9
        for move in _bids_worth_weighing(prompt, outlook.value):
            bid = Bid(outlook.me, move["quantity"], move["price"])
            gain = (outlook.with_bid(move["good"], bid) - now) / (bid.quantity * bid.price) ** THRIFT
            if gain > best_gain:
                best, best_gain = move, gain
        return best

    def advise(self, view: View, prompt: Prompt, rng: Random) -> Advice:
        move = self.choose(view, prompt, rng)
        value = unit_value(view)
        match move:
            case {"verb": "sell", "goods": []}:
                reason = "hold"
            case {"verb": "sell", "goods": goods}:
                reason = "sell" if all(view.prices[good] >= value for good in goods) else "raise-cash"
            case {"verb": "bid", "price": price}:
                reason = "buy" if price < value else "spoil"
            case {"verb": "share"}:
                reason = "share"
            case _:
                reason = "stop"
        return Advice(move, Message(f"advice-{reason}", {"value": round(value, 1)}))


def _bids_worth_weighing(prompt: Prompt, value: float) -> Iterator[Move]:
    """Each offer at its lowest price, and one above, which breaks a tie."""
    for offer in prompt.offers:
        if offer.verb == "bid":
            move = cheapest(offer)
            highest = min(cast(Range, offer.fields["price"]).max, move["price"] + 1, int(value) + 1)
            yield from ({**move, "price": price} for price in range(move["price"], highest + 1))
