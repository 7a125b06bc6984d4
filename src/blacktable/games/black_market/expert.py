"""The `expert` trader: it plays out the auction after each sale or bid, and takes the likeliest to win.

So it sees when a bid would only start a bidding war, when rivals will run out of coins, and who will get a
tie. Late in the game it copies its rivals' goods when ahead, and gambles when behind.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import ceil, sqrt
from random import Random
from typing import TypeVar, cast

from msgspec.structs import replace

from blacktable.sdk import Advice, Message, Move, Prompt

from .auction import Auction, Lots, Node
from .bidding import bid_terms
from .bots import Normal, unit_value
from .lot import Bid
from .options import Options
from .outlook import Outlook
from .view import LotView, TraderView, View

T = TypeVar("T")
Rounds = Sequence[tuple[int, int]]
"""For each round, how many forecasts every choice gets, and how many choices then stay."""

BID_ROUNDS: Rounds = ((1, 5), (2, 2), (3, 1))
SALE_ROUNDS: Rounds = ((3, 3), (4, 1))
MOST_BIDS_TRIED = 24
MOST_SALES_TRIED = 6
FACE_VALUE = 2
"""How many forecasts it counts for that a bid would do well if nobody answered it."""


class Search:
    def __init__(self, auction: Auction, options: Options, turn: int) -> None:
        self.auction, self.outlook = auction, Outlook(options, turn, auction.me)
        self._promises: dict[tuple[Auction, Lots], float] = {}
        # The position seeds the orders, so that asking twice gets the same answer.
        rng, seats = Random(hash((turn, *auction.free_coins(auction.lots)))), range(len(auction.coins))
        self.orders = [[*rng.choices(seats, k=20), *seats] for _ in range(7)]

    def promise(self, auction: Auction, lots: Lots) -> float:
        """If the market closed with these bids."""
        if (known := self._promises.get((auction, lots))) is None:
            known = self._promises[auction, lots] = self.outlook.promise(*auction.closed(lots))
        return known

    def best(self, scores: dict[T, float], forecast: Callable[[T, list[int]], float], rounds: Rounds) -> T:
        """All choices meet the same orders of bidding, and the worse ones drop out after each round."""
        orders, left = iter(self.orders), list(scores)
        for forecasts, staying in rounds:
            for _ in range(forecasts if len(left) > 1 else 0):
                order = next(orders)
                for choice in left:
                    scores[choice] += forecast(choice, order)
            left = sorted(left, key=scores.__getitem__, reverse=True)[:staying]
        return left[0]

    def bid(self) -> tuple[int, Bid] | None:
        """With the place of its lot."""
        auction = self.auction
        now, gains, starts = self.promise(auction, auction.lots), {}, {}
        for place, bid in _bids_worth_trying(auction):
            start = starts[place, bid] = auction.with_bid(place, bid)
            gain = self.promise(auction, start) - now
            if bid.price < auction.value or gain > 0:
                gains[place, bid] = FACE_VALUE * gain / sqrt(bid.quantity * bid.price)
        scores: dict[tuple[int, Bid] | None, float] = {None: 0.0}
        for choice in sorted(gains, key=gains.__getitem__, reverse=True)[:MOST_BIDS_TRIED]:
            scores[choice] = gains[choice]

        def forecast(choice: tuple[int, Bid] | None, order: list[int]) -> float:
            start = starts[choice] if choice else auction.lots
            return self.promise(auction, auction.played_out(start, order, passed=not choice))

        return self.best(scores, forecast, BID_ROUNDS)

    def sale(self, prices: dict[int, int]) -> Auction:
        """The auction as the best sale leaves it. Units are sold one by one, the least missed first."""
        me, sales = self.auction.me, [self.auction]
        while saleable := [kind for kind in prices if sales[-1].goods[me][kind]]:
            now = self.promise(sales[-1], self.auction.lots)
            after = {kind: _after_sale(sales[-1], me, kind, 1, prices[kind]) for kind in saleable}
            gains = {
                kind: (self.promise(after[kind], self.auction.lots) - now) / prices[kind] for kind in after
            }
            sales.append(after[max(gains, key=gains.__getitem__)])
        # It may pay to sell more than this, for coins to bid with.
        plain = max(range(len(sales)), key=lambda sold: self.promise(sales[sold], self.auction.lots))
        scores = dict.fromkeys(sales[max(0, plain - 1) :][:MOST_SALES_TRIED], 0.0)
        return self.best(
            scores, lambda sale, order: self.promise(sale, sale.played_out(sale.lots, order)), SALE_ROUNDS
        )

    def mostly_loses(self, place: int, bid: Bid) -> bool:
        """Whether the bidder ends with none of the lot in most forecasts."""
        auction, kind = self.auction, self.auction.kinds[place]
        ends = [auction.closed(auction.played_out(auction.with_bid(place, bid), o))[1] for o in self.orders]
        return 2 * sum(goods[bid.seat][kind] == auction.goods[bid.seat][kind] for goods in ends) > len(ends)


class Expert(Normal):
    def sell(self, view: View) -> Move:
        auction, names = auction_of(view), _names(view)
        prices = {names.index(good): price for good, price in view.prices.items()}
        # Rivals who have yet to sell are expected to take the good prices.
        for seat, trader in enumerate(_from_active(view)):
            for kind, price in prices.items():
                if seat != auction.me and not trader.done and price >= auction.value:
                    auction = _after_sale(auction, seat, kind, auction.goods[seat][kind], price)
        kept = Search(auction, view.options, view.turn).sale(prices).goods[auction.me]
        held = auction.goods[auction.me]
        return {"verb": "sell", "goods": [names[k] for k in prices for _ in range(held[k] - kept[k])]}

    def bid(self, view: View, prompt: Prompt, rng: Random) -> Move | None:
        auction = auction_of(view)
        if not (chosen := _best_bid(auction, view.options, view.turn)):
            return None
        good, bid = _in_play(view)[chosen[0]].good, chosen[1]
        return {"verb": "bid", "good": good, "quantity": bid.quantity, "price": bid.price}

    def advise(self, view: View, prompt: Prompt, rng: Random) -> Advice:
        move = self.choose(view, prompt, rng)
        return Advice(move, Message(f"advice-{_reason(view, move)}", {"value": round(unit_value(view), 1)}))


def auction_of(view: View) -> Auction:
    names, value, traders, lots = _names(view), unit_value(view), _from_active(view), _in_play(view)

    def node(lot: LotView) -> Node:
        bids = tuple(
            Bid((bid.seat - view.active) % len(traders), bid.quantity, bid.price) for bid in lot.bids
        )
        return Node.of(lot.units, lot.base, bids, value)

    return Auction(
        me=(cast(int, view.seat) - view.active) % len(traders),
        value=value,
        coins=tuple(trader.coins for trader in traders),
        goods=tuple(tuple(map(trader.goods.__getitem__, names)) for trader in traders),
        lots=tuple(map(node, lots)),
        kinds=tuple(names.index(lot.good) for lot in lots),
    )


# A seat that is done is asked again after every move, though most leave the bids as they were.
@lru_cache(256)
def _best_bid(auction: Auction, options: Options, turn: int) -> tuple[int, Bid] | None:
    return Search(auction, options, turn).bid() if any(_bids_worth_trying(auction)) else None


def _bids_worth_trying(auction: Auction) -> Iterator[tuple[int, Bid]]:
    """Each quantity at its two lowest prices, and at the three around which rivals give up."""
    free, top = auction.free_coins(auction.lots)[auction.me], ceil(auction.value)
    for place, node in enumerate(auction.lots):
        terms = bid_terms(node.lot, auction.me)
        for quantity, lowest in terms.choices():
            for price in range(lowest, min(top, (free + terms.pledged) // quantity) + 1):
                if price <= lowest + 1 or price >= top - 2:
                    yield place, Bid(auction.me, quantity, price)


def _after_sale(auction: Auction, seat: int, kind: int, units: int, price: int) -> Auction:
    coins, goods, held = list(auction.coins), list(auction.goods), list(auction.goods[seat])
    coins[seat] += units * price
    held[kind] -= units
    goods[seat] = tuple(held)
    return replace(auction, coins=tuple(coins), goods=tuple(goods))


def _reason(view: View, move: Move | None) -> str:
    value, held = unit_value(view), view.traders[cast(int, view.seat)].goods
    match move:
        case {"verb": "sell", "goods": []}:
            return "keep" if any(held[good] and view.prices[good] > value for good in view.prices) else "hold"
        case {"verb": "sell", "goods": goods}:
            return "sell" if all(view.prices[good] > value for good in goods) else "raise-cash"
        case {"verb": "bid", "good": good, "quantity": quantity, "price": price}:
            search = Search(auction_of(view), view.options, view.turn)
            place = [lot.good for lot in _in_play(view)].index(good)
            if search.mostly_loses(place, Bid(search.auction.me, quantity, price)):
                return "push"
            return "buy" if price < value else "spoil"
        case {"verb": "share"}:
            return "share"
    return "stop"


def _names(view: View) -> list[str]:
    return [good.name for good in view.options.goods]


def _from_active(view: View) -> list[TraderView]:
    return view.traders[view.active :] + view.traders[: view.active]


def _in_play(view: View) -> list[LotView]:
    top = ceil(unit_value(view))
    return [lot for lot in view.lots if lot.bids or lot.base <= top]
