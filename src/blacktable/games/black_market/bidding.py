"""The open auction and its settlement (W8, W9, W16, W17, W22)."""

from functools import lru_cache

from msgspec import Struct

from blacktable.sdk import Ask, Offer, Prompts, Range, Split, Step, Turn, just, may, must, offer

from .lot import Bid, Lot
from .state import Limit, State


class OpenMarket(Step[State], frozen=True):
    def run(self, state: State, turn: Turn) -> None:
        state.phase = "bidding"
        state.clear_marks()
        turn.log("market-opens")


class Bidding(Ask[State], frozen=True):
    def prompts(self, state: State) -> Prompts:
        prompts, free = {}, state.free_coins()
        for seat, trader in enumerate(state.traders):
            bids = legal_bids(state, seat, free[seat])
            if bids and state.options.limits:
                bids += limit_offers(state, seat)
            if bids and trader.done:
                prompts[seat] = may("ask-bid-again", bids)
            elif bids:
                prompts[seat] = must("ask-bid", [*bids, offer("done")], default={"verb": "done"})
        return prompts

    def on_bid(self, state: State, turn: Turn, good: str, quantity: int, price: int) -> None:
        state.traders[turn.seat].done = False
        place(state, turn, good, Bid(turn.seat, quantity, price))
        bid_up_to_limits(state, turn)
        turn.stay()

    def on_limit(self, state: State, turn: Turn, good: str, quantity: int, price: int) -> None:
        state.traders[turn.seat].limits[good] = Limit(quantity, price)
        turn.whisper([turn.seat], "limit-set", good=good, quantity=quantity, price=price)
        bid_up_to_limits(state, turn)
        turn.stay()

    def on_unlimit(self, state: State, turn: Turn, good: str) -> None:
        del state.traders[turn.seat].limits[good]
        turn.whisper([turn.seat], "limit-lifted", good=good)
        turn.stay()

    def on_done(self, state: State, turn: Turn) -> None:
        state.traders[turn.seat].done = True
        turn.log("done", seat=turn.seat)
        turn.stay()


class Settle(Step[State], frozen=True):
    """Lot by lot, stopping where the active seat must share."""

    def run(self, state: State, turn: Turn) -> None:
        state.phase = "sharing"
        for trader in state.traders:
            trader.limits.clear()
        for lot in list(state.lots.values()):
            if lot.contested()[1]:
                turn.then(Share(lot.good), Settle())
                return
            hand_over(state, turn, lot, {})


class Share(Ask[State], frozen=True):
    """The active seat shares out what is left of a lot among the seats that are tied for it (W17)."""

    good: str

    def prompts(self, state: State) -> Prompts:
        units, tied = state.lots[self.good].contested()
        shares = Split(units, tuple(bid.seat for bid in tied), tuple(bid.quantity for bid in tied))
        offers = [offer("share", good=just(self.good), shares=shares)]
        default = {"verb": "share", "good": self.good, "shares": dealt_round(shares)}
        return {state.active: must("ask-share", offers, args={"good": self.good}, default=default)}

    def on_share(self, state: State, turn: Turn, good: str, shares: list[int]) -> None:
        lot = state.lots[good]
        seats = [bid.seat for bid in lot.contested()[1]]
        turn.log("shared", seat=turn.seat, good=good, seats=seats)
        hand_over(state, turn, lot, dict(zip(seats, shares, strict=True)))


def place(state: State, turn: Turn, good: str, new: Bid) -> None:
    before = state.lots[good]
    after = state.lots[good] = before.with_bid(new)
    # Whether a limit answers a bid tells something of it, so no bid can then be undone.
    tell = turn.reveal if state.options.limits else turn.log
    tell("bid", seat=new.seat, good=good, quantity=new.quantity, price=new.price)
    for old in before.bids:
        if old.seat != new.seat and disturbs(after, new, old):
            if good not in state.traders[old.seat].limits:
                state.traders[old.seat].done = False
            left = after.bid_of(old.seat)
            if left != old:
                turn.log("outbid", seat=old.seat, good=good, quantity=left.quantity if left else 0)


def bid_up_to_limits(state: State, turn: Turn) -> None:
    """Limits bid against each other, the active seat's first, until none can or need go higher (W22)."""
    while state.options.limits and (next_bid := _next_limit_bid(state)):
        place(state, turn, *next_bid)


def _next_limit_bid(state: State) -> tuple[str, Bid] | None:
    seats, free = len(state.traders), state.free_coins()
    for seat in ((state.active + step) % seats for step in range(seats)):
        for good, limit in state.traders[seat].limits.items():
            lot, wanted = state.lots[good], limit.quantity
            own = lot.bid_of(seat)
            if own and lot.sure(own) >= wanted:
                continue
            pledged = own.quantity * own.price if own else 0
            highest = min(limit.price, (free[seat] + pledged) // wanted)
            lowest = lot.lowest_price(seat, wanted)
            if lowest is not None and lowest <= highest:
                # It settles for a tie only where it may go no higher.
                return good, Bid(
                    seat, wanted, min(highest, max(lowest, lot.outright_prices(seat)[wanted - 1]))
                )
    return None


def limit_offers(state: State, seat: int) -> list[Offer]:
    trader = state.traders[seat]
    offers = [
        offer("limit", good=just(good), quantity=Range(1, lot.units), price=Range(lot.base, trader.coins))
        for good, lot in state.lots.items()
        if lot.base <= trader.coins
    ]
    return offers + [offer("unlimit", good=just(good)) for good in trader.limits]


def legal_bids(state: State, seat: int, free: int) -> list[Offer]:
    offers: list[Offer] = []
    for lot in state.lots.values():
        offers += _bids_on(lot, seat, free)
    return offers


# A bid changes one lot, so what was worked out for the others holds. There is room for 1,000 busy tables.
@lru_cache(2**15)
def _bids_on(lot: Lot, seat: int, free: int) -> tuple[Offer, ...]:
    """An offer for each quantity, since the prices allowed depend on it."""
    terms = bid_terms(lot, seat)
    budget = free + terms.pledged
    offers = [
        _bid_offer(lot.good, quantity, lowest, budget // quantity)
        for quantity, lowest in terms.choices()
        if lowest * quantity <= budget
    ]
    return tuple(offers)


class Terms(Struct, frozen=True, gc=False):
    """One seat's, on one lot. It is flat, since the garbage collector would look at nested tuples."""

    pledged: int
    lowest: tuple[int | None, ...]
    """The lowest price for one unit, two, and so on. None where the seat may not bid for so few."""

    def choices(self) -> list[tuple[int, int]]:
        """Each quantity that the seat may bid for, with its lowest price."""
        return [(quantity, price) for quantity, price in enumerate(self.lowest, 1) if price]


@lru_cache(2**15)
def bid_terms(lot: Lot, seat: int) -> Terms:
    own = lot.bid_of(seat)
    lowest = [lot.lowest_price(seat, quantity) for quantity in range(1, lot.units + 1)]
    return Terms(own.quantity * own.price if own else 0, tuple(lowest))


@lru_cache(2**13)
def _bid_offer(good: str, quantity: int, lowest: int, highest: int) -> Offer:
    return offer("bid", good=just(good), quantity=just(quantity), price=Range(lowest, highest))


def disturbs(lot: Lot, new: Bid, old: Bid) -> bool:
    """W16: the new bid outranks or ties the old one. It can't shrink one without outranking it."""
    return lot.rank(new.seat, new.price) >= lot.rank(old.seat, old.price)


def dealt_round(shares: Split) -> list[int]:
    """One unit at a time to each tied seat in turn."""
    parts = [0] * len(shares.caps)
    for _ in range(shares.total):
        wanting = [index for index, cap in enumerate(shares.caps) if parts[index] < cap]
        parts[min(wanting, key=parts.__getitem__)] += 1
    return parts


def hand_over(state: State, turn: Turn, lot: Lot, shares: dict[int, int]) -> None:
    """W9: each buyer pays its own price, and what is left goes back."""
    unsold = lot.units
    for bid in lot.bids:
        if quantity := shares.get(bid.seat, bid.quantity):
            buyer = state.traders[bid.seat]
            buyer.coins -= quantity * bid.price
            buyer.goods[lot.good] += quantity
            unsold -= quantity
            turn.log("bought", seat=bid.seat, good=lot.good, quantity=quantity, price=bid.price)
    if unsold:
        turn.log("unsold", good=lot.good, quantity=unsold)
    state.bag[lot.good] += unsold
    del state.lots[lot.good]
