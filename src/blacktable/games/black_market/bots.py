"""The `normal` trader: it buys below a unit's expected resale value, and sells above it."""

from functools import lru_cache
from math import comb
from random import Random
from statistics import fmean
from typing import cast

from blacktable.sdk import Bot, Move, Offer, OneOf, Prompt, Range, Split

from .options import Options
from .view import View


def on_the_table(options: Options) -> float:
    """About how often a good's die is rolled in a turn."""
    units = sum(good.units for good in options.goods)
    drawn = min(options.stock, units)
    missed = fmean(comb(units - good.units, drawn) / comb(units, drawn) for good in options.goods)
    return round(20 * (1 - missed)) / 20


def spared(options: Options) -> float:
    """About how often a unit outlives a turn's risk of famine."""
    dice, one = len(options.goods), on_the_table(options) / options.sides
    too_few = range(min(options.famine, dice + 1))
    chance = sum(comb(dice, ones) * one**ones * (1 - one) ** (dice - ones) for ones in too_few)
    return round(chance, 2) if options.famine <= options.stock else 1.0


@lru_cache(1024)
def resale_value(turns_left: int, options: Options) -> float:
    """What a unit held now will fetch, if it is sold at the first price worth taking."""
    if not turns_left:
        return (options.sides + 1) / 2 if options.ending == "armistice" else 0.0
    later, traded = resale_value(turns_left - 1, options), on_the_table(options)
    rolled = sum(max(price, later) for price in range(1, options.sides + 1)) / options.sides
    return spared(options) * (traded * rolled + (1 - traded) * later)


def unit_value(view: View) -> float:
    return resale_value(view.options.turns - view.turn, view.options)


def cheapest(bid: Offer) -> Move:
    """The offered bid at its lowest price."""
    good, quantity = (cast(OneOf, bid.fields[name]).values[0] for name in ("good", "quantity"))
    return {"verb": "bid", "good": good, "quantity": quantity, "price": cast(Range, bid.fields["price"]).min}


class Normal(Bot[View]):
    def choose(self, view: View, prompt: Prompt, rng: Random) -> Move | None:
        if view.phase == "selling":
            return self.sell(view)
        if view.phase == "sharing":
            return self.share(view, prompt.offers[0])
        return self.bid(view, prompt, rng) or prompt.default

    def sell(self, view: View) -> Move:
        held = view.traders[cast(int, view.seat)].goods
        dear = [good for good, price in view.prices.items() if price >= unit_value(view)]
        return {"verb": "sell", "goods": [good for good in dear for _ in range(held[good])]}

    def bid(self, view: View, prompt: Prompt, rng: Random) -> Move | None:
        """The bid that adds most to its expected profit, if any does."""
        value = unit_value(view)
        standing = {
            lot.good: bid.quantity * (value - bid.price)
            for lot in view.lots
            for bid in lot.bids
            if bid.seat == view.seat
        }

        def gain(bid: Move) -> float:
            return float(bid["quantity"] * (value - bid["price"]) - standing.get(bid["good"], 0))

        bids = [cheapest(candidate) for candidate in prompt.offers if candidate.verb == "bid"]
        rng.shuffle(bids)
        best = max(bids, key=gain, default=None)
        return best if best and gain(best) > 0 else None

    def share(self, view: View, tie: Offer) -> Move:
        """Bargains go to the poorest rival first."""
        split = cast(Split, tie.fields["shares"])
        value = unit_value(view)
        traders = [view.traders[cast(int, seat)] for seat in split.values]
        wealth = [trader.coins + value * sum(trader.goods.values()) for trader in traders]
        shares = [0] * len(traders)
        for index in sorted(range(len(traders)), key=wealth.__getitem__):
            shares[index] = min(split.caps[index], split.total - sum(shares))
        return {"verb": "share", "good": view.lots[0].good, "shares": shares}
