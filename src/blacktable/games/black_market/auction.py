"""The expert's forecast of one auction: the bidding is played out quickly, and the lots are handed over.

Rivals are expected to bid and to share ties as `normal` does. The rules themselves are `Lot`'s.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import cycle
from math import ceil, sqrt

from msgspec import Struct

from .bidding import bid_terms
from .lot import Bid, Lot

MOST_BIDS = 60
"""A forecast stops here. Only dice with many sides make so long an auction."""
THRIFT = 0.9
"""The share of a unit's resale value up to which the expert expects to bid later in the auction."""
MOST_NODES = 2**13

Goods = tuple[tuple[int, ...], ...]
"""The units of each seat, by good."""


class Wish(Struct, gc=False):
    """A bid that would add to a seat's profit."""

    appeal: float
    cost: int
    """The further coins that it pledges."""
    bid: Bid
    after: "Node | None" = None
    refunds: Sequence[tuple[int, int]] = ()


class Node:
    """A lot as it stands, with what has been worked out about it. Forecasts meet the same few many times."""

    _known: dict[tuple[Lot, float], "Node"] = {}

    def __init__(self, lot: Lot, value: float) -> None:
        self.lot, self.value = lot, value
        self.wishes: dict[int, list[Wish]] = {}
        """Best first, by seat. The expert's own are under `~seat`."""

    @classmethod
    def of(cls, units: int, base: int, bids: tuple[Bid, ...], value: float) -> "Node":
        """The good has no name, and the value is rounded, so that more lots are alike."""
        return cls._shared(Lot("", units, base, 0, bids), ceil(4 * value) / 4 - 0.05)

    @classmethod
    def _shared(cls, lot: Lot, value: float) -> "Node":
        if len(cls._known) >= MOST_NODES:
            cls._known.clear()
        return cls._known.get((lot, value)) or cls._known.setdefault((lot, value), cls(lot, value))

    def with_bid(self, bid: Bid) -> "Node":
        return self._shared(self.lot.with_bid(bid), self.value)

    def list_wishes(self, key: int) -> list[Wish]:
        seat, value = (~key, THRIFT * self.value) if key < 0 else (key, self.value)
        terms, own = bid_terms(self.lot, seat), self.lot.bid_of(seat)
        standing, wishes = own.quantity * value - terms.pledged if own else 0, []
        for quantity, price in terms.choices():
            if (gain := quantity * (value - price) - standing) > 0:
                appeal = gain / sqrt(quantity * price) if key < 0 else gain
                wishes.append(Wish(appeal, quantity * price - terms.pledged, Bid(seat, quantity, price)))
        self.wishes[key] = sorted(wishes, key=lambda wish: -wish.appeal)
        return self.wishes[key]

    def grant(self, wish: Wish) -> "Node":
        after, refunds = (
            self.with_bid(wish.bid),
            {bid.seat: bid.quantity * bid.price for bid in self.lot.bids},
        )
        for bid in after.lot.bids:
            refunds[bid.seat] = refunds.get(bid.seat, 0) - bid.quantity * bid.price
        # `after` is set last, since another thread may be reading.
        wish.refunds = [(seat, coins) for seat, coins in refunds.items() if coins]
        wish.after = after
        return after

    @cached_property
    def claims(self) -> tuple[list[Bid], list[Bid]]:
        """The bids that will be filled, and those that hang on a tie."""
        tied = self.lot.contested()[1]
        return [bid for bid in self.lot.bids if bid not in tied], tied


Lots = tuple[Node, ...]


class Auction(Struct, frozen=True, cache_hash=True):
    """Seats count from the active one."""

    me: int
    value: float
    """What a unit should fetch later."""
    coins: tuple[int, ...]
    goods: Goods
    lots: Lots
    kinds: tuple[int, ...]
    """Each lot's place in a seat's goods."""

    def free_coins(self, lots: Lots) -> list[int]:
        free = list(self.coins)
        for node in lots:
            for bid in node.lot.bids:
                free[bid.seat] -= bid.quantity * bid.price
        return free

    def with_bid(self, place: int, bid: Bid) -> Lots:
        return (*self.lots[:place], self.lots[place].with_bid(bid), *self.lots[place + 1 :])

    def played_out(self, start: Lots, order: Sequence[int], passed: bool = False) -> Lots:
        """Seats act in this order, over and over, until none wants to bid. `passed`: the expert just did."""
        lots, free, me, bids = list(start), self.free_coins(start), self.me, 0
        everyone, content = (1 << len(free)) - 1, passed << me
        for seat in cycle(order):
            if content >> seat & 1:
                continue
            most, best, purse, key = 0.0, None, free[seat], ~seat if seat == me else seat
            for node in lots if purse else ():
                for wish in node.wishes[key] if key in node.wishes else node.list_wishes(key):
                    if wish.cost <= purse:
                        if wish.appeal > most:
                            most, best, where = wish.appeal, wish, node
                        break
            if best:
                lots[lots.index(where)] = best.after or where.grant(best)
                for bidder, coins in best.refunds:
                    free[bidder] += coins
                content, bids = 0, bids + 1
            else:
                content |= 1 << seat
            if content == everyone or bids == MOST_BIDS:
                break
        return tuple(lots)

    def closed(self, lots: Lots) -> tuple[list[int], Goods]:
        """Everyone's coins and goods afterwards. A tie goes to whoever is poorest when its lot comes up."""
        coins, goods = list(self.coins), list(map(list, self.goods))
        for kind, node in zip(self.kinds, lots, strict=True):
            left, (bids, tied) = node.lot.units, node.claims
            if tied:
                bids = bids + sorted(
                    tied, key=lambda bid: coins[bid.seat] + self.value * sum(goods[bid.seat])
                )
            for bid in bids:
                units = bid.quantity if bid.quantity < left else left
                left -= units
                goods[bid.seat][kind] += units
                coins[bid.seat] -= units * bid.price
        return coins, tuple(map(tuple, goods))
