"""The market in words."""

from collections.abc import Iterator

from blacktable.sdk import Say

from .view import BidView, View


def describe(view: View, say: Say) -> Iterator[str]:
    options = view.options
    yield say("describe-turn", turn=view.turn, turns=options.turns, active=view.active, ending=options.ending)
    for seat, trader in enumerate(view.traders):
        goods = ", ".join(say("units", good=good, quantity=n) for good, n in trader.goods.items() if n)
        pledged = trader.coins - trader.free
        yield say(
            "describe-trader", seat=seat, coins=trader.coins, pledged=pledged, goods=goods or say("no-goods")
        )
    for lot in view.lots:
        yield say("describe-lot", good=lot.good, quantity=lot.units, price=lot.base)
        yield from (_bid(bid, lot.good, say) for bid in lot.bids)
    for good, limit in view.limits.items():
        yield say("limit-set", good=good, quantity=limit.quantity, price=limit.price)


def _bid(bid: BidView, good: str, say: Say) -> str:
    tied = bid.sure < bid.quantity
    return say("describe-bid", seat=bid.seat, good=good, quantity=bid.quantity, price=bid.price, tied=tied)
