"""What a seat sees of the market, which is all but others' limits, and the way back from it to a state."""

from functools import lru_cache
from typing import Any

from msgspec import Struct

from blacktable.sdk import Result, Step

from .bidding import Bidding, OpenMarket, Settle, Share
from .lot import Bid, Lot
from .options import Options
from .selling import Selling
from .state import Ledger, Limit, Phase, State, Trader
from .turn import EndTurn


class BidView(Struct, frozen=True, gc=False):
    seat: int
    quantity: int
    price: int
    sure: int
    """The rest of the quantity hangs on a tie."""


class LotView(Struct, frozen=True, gc=False):
    good: str
    units: int
    base: int
    bids: tuple[BidView, ...]
    """Best first."""
    outright: tuple[int, ...] = ()
    """While the reader may bid: for one unit, two, and so on, the lowest price that wins without a tie."""


class TraderView(Struct, frozen=True, gc=False):
    coins: int
    free: int
    """Coins that no standing bid has pledged."""
    goods: dict[str, int]
    done: bool


class View(Struct, frozen=True, gc=False):
    seat: int | None
    options: Options
    phase: Phase
    turn: int
    active: int
    famine: bool
    bag: dict[str, int]
    prices: dict[str, int]
    lots: list[LotView]
    traders: list[TraderView]
    ledger: tuple[Ledger, ...]
    limits: dict[str, Limit] = {}
    """The reader's own."""


def view_of(state: State, seat: int | None) -> View:
    bidder = seat if state.phase == "bidding" else None
    return View(
        seat=seat,
        options=state.options,
        phase=state.phase,
        turn=state.turn,
        active=state.active,
        famine=state.famine,
        bag=dict(state.bag),
        prices=dict(state.prices),
        lots=[_lot_view(lot, bidder) for lot in state.lots.values()],
        traders=[
            TraderView(trader.coins, free, dict(trader.goods), trader.done)
            for trader, free in zip(state.traders, state.free_coins(), strict=True)
        ],
        ledger=state.ledger,
        limits={} if seat is None else dict(state.traders[seat].limits),
    )


def state_of(view: View) -> State:
    return State(
        steps=_steps(view),
        result=Result.highest([trader.coins for trader in view.traders]) if view.phase == "over" else None,
        options=view.options,
        traders=[
            Trader(
                trader.coins, dict(trader.goods), trader.done, dict(view.limits) if seat == view.seat else {}
            )
            for seat, trader in enumerate(view.traders)
        ],
        bag=dict(view.bag),
        lots={lot.good: lot_of(view, lot) for lot in view.lots},
        prices=dict(view.prices),
        phase=view.phase,
        turn=view.turn,
        active=view.active,
        famine=view.famine,
        ledger=view.ledger,
    )


def lot_of(view: View, lot: LotView) -> Lot:
    bids = tuple(Bid(bid.seat, bid.quantity, bid.price) for bid in lot.bids)
    return Lot(lot.good, lot.units, lot.base, view.active, bids)


@lru_cache(2**14)
def _lot_view(lot: Lot, bidder: int | None) -> LotView:
    outright = () if bidder is None else lot.outright_prices(bidder)
    return LotView(lot.good, lot.units, lot.base, _bid_views(lot), outright)


@lru_cache(2**13)
def _bid_views(lot: Lot) -> tuple[BidView, ...]:
    return tuple(BidView(bid.seat, bid.quantity, bid.price, lot.sure(bid)) for bid in lot.bids)


def _steps(view: View) -> list[Step[Any]]:
    match view.phase:
        case "selling":
            return [EndTurn(), Settle(), Bidding(), OpenMarket(), Selling()]
        case "bidding":
            return [EndTurn(), Settle(), Bidding()]
        case "sharing":
            return [EndTurn(), Settle(), Share(view.lots[0].good)]
        case "over":
            return []
