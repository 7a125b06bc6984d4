"""The expert's chance of winning, judged from everyone's coins and goods at the end of a turn."""

import math
from collections.abc import Sequence
from functools import partial
from operator import lt, mul, sub, truediv

from msgspec import Struct

from .auction import Goods
from .bots import resale_value
from .options import Options

PLENTY = 12
"""Coins buy bargains, but a market has only so many. About two thirds of that use is in the first 12."""

Gap = tuple[int, float, float]
"""A rival, the lead over it apart from coins, and the standard deviation of that lead."""
_ANY = partial(lt, 0)


class Weights(Struct, frozen=True):
    """In coins, for six-sided dice. `python -m benchmarks.market.fit` prints them."""

    kind: float = -0.083
    """For each kind of good held, of which a famine would take a unit."""
    hoarded: float = -0.638
    """For a unit, times the share of its good that is out of the bag: a hoarded good is seldom rolled."""

    # What the lead over a rival gains in each turn to come.
    edge: float = 0.143
    own_cash: float = 0.096
    crowding: float = 0.027
    """How fast rivals' cash takes away the use of one's own."""
    own_unit: float = 0.05
    rival_cash: float = -0.169
    rival_unit: float = -0.232
    others_cash: float = 0.061
    """The other rivals compete with that one too."""
    others_unit: float = 0.102

    # The variance of that lead.
    unit_variance: float = 2.664
    turn_variance: float = 33.187
    independence: float = 0.814
    """Below 1, because luck that beats one rival tends to beat the rest."""


WEIGHTS = Weights()


class Outlook:
    def __init__(self, options: Options, turn: int, me: int, weights: Weights = WEIGHTS) -> None:
        self.me, self.weights = me, weights
        self.turns_left = options.turns - turn
        self.value = resale_value(self.turns_left, options)
        self.supply = [good.units for good in options.goods]
        self.scale = options.sides / 6
        spread = (options.sides**2 - 1) / 35
        self.unit_variance = weights.unit_variance * spread if self.value else 0
        self.variance = 0.3 + weights.turn_variance * spread * self.turns_left * options.stock / 10
        self.fading = math.exp(-1 / PLENTY / self.scale)
        self._by_goods: dict[Goods, list[Gap]] = {}

    def promise(self, coins: Sequence[int], goods: Goods) -> float:
        """The logarithm of the chance of ending ahead of every rival."""
        if goods not in self._by_goods:
            self._by_goods[goods] = self.by_goods(goods)
        behind = 0.0
        for odds in self.log_odds(coins, self._by_goods[goods]):
            behind += math.log1p(math.exp(-odds)) if odds > -30 else -odds
        return -self.weights.independence * behind

    # The next two use operators alone, so that fitting can pass them arrays of positions.

    def by_goods(self, goods: Goods) -> list[Gap]:
        w, me, left, scale = self.weights, self.me, self.turns_left, self.scale
        units = list(map(sum, goods))
        worth = [self.value * count for count in units]
        if left:
            out = list(map(truediv, map(sum, zip(*goods, strict=True)), self.supply))
            for seat, held in enumerate(goods):
                worth[seat] += scale * (w.kind * sum(map(_ANY, held)) + w.hoarded * sum(map(mul, held, out)))
        own, gaps = w.edge + w.own_unit * units[me] + w.others_unit * (sum(units) - units[me]), []
        for rival, theirs in enumerate(goods):
            if rival != me:
                gain = own + (w.rival_unit - w.others_unit) * units[rival]
                # All sell at the same prices, so only a difference in goods is a risk.
                apart = list(map(sub, goods[me], theirs))
                spread = (self.variance + self.unit_variance * sum(map(mul, apart, apart))) ** 0.5
                gaps.append((rival, worth[me] - worth[rival] + left * scale * gain, spread))
        return gaps

    def log_odds(self, coins: Sequence[int], gaps: list[Gap]) -> list[float]:
        """Of ending ahead of each rival."""
        w, me, ahead = self.weights, self.me, self.turns_left * self.scale
        cash = [PLENTY * (1 - self.fading**purse) for purse in coins]
        rivals = sum(cash) - cash[me]
        own = coins[me] + ahead * (
            w.own_cash * cash[me] * math.e ** (-w.crowding * rivals) + w.others_cash * rivals
        )
        rival_cash = ahead * (w.rival_cash - w.others_cash)
        return [
            1.7 * (lead + own - coins[rival] + rival_cash * cash[rival]) / spread
            for rival, lead, spread in gaps
        ]
