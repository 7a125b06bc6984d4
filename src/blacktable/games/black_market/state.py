"""All that there is to know about a market. Only traders' limits are secret."""

from typing import Literal

from msgspec import Struct

from blacktable import sdk

from .lot import Lot
from .options import Options

Phase = Literal["selling", "bidding", "sharing", "over"]


class Limit(Struct, frozen=True, gc=False):
    """A secret order to bid for this many units, up to this price each (W22)."""

    quantity: int
    price: int


class Trader(Struct, gc=False):
    coins: int
    goods: dict[str, int]
    done: bool = False
    """It has sold, or has said that it is done bidding."""
    limits: dict[str, Limit] = {}
    """By good, until this market closes."""


class Ledger(Struct, frozen=True, gc=False):
    """One finished turn, for the chart at the end."""

    prices: dict[str, int]
    purses: tuple[int, ...]
    famine: bool


class State(sdk.State, kw_only=True):
    options: Options
    traders: list[Trader]
    bag: dict[str, int]
    lots: dict[str, Lot] = {}
    prices: dict[str, int] = {}
    """The dice on the table."""
    phase: Phase = "selling"
    turn: int = 0
    active: int = 0
    famine: bool = False
    ledger: tuple[Ledger, ...] = ()

    def free_coins(self) -> list[int]:
        """Each purse, less what its standing bids would cost."""
        free = [trader.coins for trader in self.traders]
        for lot in self.lots.values():
            for bid in lot.bids:
                free[bid.seat] -= bid.quantity * bid.price
        return free

    def hand_in(self, trader: Trader, good: str, quantity: int, price: int) -> None:
        trader.goods[good] -= quantity
        trader.coins += quantity * price
        self.bag[good] += quantity

    def clear_marks(self) -> None:
        for trader in self.traders:
            trader.done = False
