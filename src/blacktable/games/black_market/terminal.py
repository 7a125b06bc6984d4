"""The market, drawn for a terminal."""

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from blacktable.sdk import Say

from .view import BidView, View

PIPS = " ⚀⚁⚂⚃⚄⚅"
"""Unicode has no other dice."""


def draw(view: View, say: Say) -> RenderableType:
    title = say("turn-of", turn=view.turn, turns=view.options.turns)
    lots = Table(
        say("column-lot"), say("column-price"), say("column-bids"), title=title, title_justify="left"
    )
    for lot in view.lots:
        bids = ", ".join(_bid(bid, say) for bid in lot.bids)
        price = f"{PIPS[lot.base]} {lot.base}" if view.options.sides < len(PIPS) else str(lot.base)
        lots.add_row(Text(say("units", good=lot.good, quantity=lot.units)), price, Text(bids))

    traders = Table(say("column-trader"), say("column-coins"), say("column-free"), say("column-goods"))
    for seat, trader in enumerate(view.traders):
        name = Text(
            say.seat(seat) + (" ★" if seat == view.active else ""), "bold" if seat == view.seat else ""
        )
        goods = ", ".join(
            say("units", good=good, quantity=count) for good, count in trader.goods.items() if count
        )
        traders.add_row(name, str(trader.coins), str(trader.free), Text(goods))
    return Group(lots, traders) if view.lots else traders


def _bid(bid: BidView, say: Say) -> str:
    return say(
        "standing-bid", seat=bid.seat, quantity=bid.quantity, price=bid.price, tied=bid.sure < bid.quantity
    )
