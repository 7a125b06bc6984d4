"""The market as numbers, for reinforcement learning."""

from blacktable.sdk import Encoding, Features

from .view import View

MOST_COINS = 250
MOST_PRICE = 50


class MarketEncoding(Encoding[View]):
    def values(self) -> list[str]:
        return [good.name for good in self.options.goods]

    def unused_verbs(self) -> tuple[str, ...]:
        return () if self.options.limits else ("limit", "unlimit")

    def describe(self, view: View, features: Features) -> None:
        features.one_of("phase", view.phase, ["selling", "bidding", "sharing"])
        features.one_of("turn", view.turn, range(1, view.options.turns + 1))
        features.one_of("active", view.active, range(self.seats))
        for seat, trader in enumerate(view.traders):
            features.number(f"seat {seat} coins", trader.coins, MOST_COINS + view.options.coins)
            features.number(f"seat {seat} free", trader.free, MOST_COINS + view.options.coins)
            features.number(f"seat {seat} done", trader.done)
        stock, sides = view.options.stock, view.options.sides
        lots = {lot.good: lot for lot in view.lots}
        for good in view.options.goods:
            lot = lots.get(good.name)
            bids = {bid.seat: bid for bid in lot.bids} if lot else {}
            features.number(f"{good.name} in bag", view.bag[good.name], good.units)
            features.number(f"{good.name} on table", lot.units if lot else 0, stock)
            features.one_of(f"{good.name} price", view.prices.get(good.name), range(1, sides + 1))
            if view.options.limits:
                limit = view.limits.get(good.name)
                features.number(f"{good.name} limit quantity", limit.quantity if limit else 0, stock)
                features.number(f"{good.name} limit price", limit.price if limit else 0, MOST_PRICE)
            for seat, trader in enumerate(view.traders):
                bid, name = bids.get(seat), f"seat {seat} {good.name}"
                features.number(f"{name} held", trader.goods[good.name], good.units)
                features.number(f"{name} bid quantity", bid.quantity if bid else 0, stock)
                features.number(f"{name} bid sure", bid.sure if bid else 0, stock)
                features.number(f"{name} bid price", bid.price if bid else 0, MOST_PRICE)
