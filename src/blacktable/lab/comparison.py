"""A variant against its baseline. Game n of each has the same seed, so their difference has less luck."""

import math
from collections import Counter, defaultdict
from typing import Any, NamedTuple

from .card_effects import Z_95
from .simulation import Played
from .tally import Tally


class Difference(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def clear(self) -> bool:
        return self.low > 0 or self.high < 0


class Change(NamedTuple):
    name: str
    baseline: float
    variant: float
    difference: Difference
    share: bool
    """It is a share of games, as opposed to a mean."""


class _Pairs:
    """Running sums of one measure, as the baseline and the variant gave it."""

    def __init__(self) -> None:
        self.baseline = self.variant = self.squares = 0.0

    def add(self, baseline: float, variant: float) -> None:
        self.baseline += baseline
        self.variant += variant
        self.squares += (variant - baseline) ** 2

    def change(self, name: str, games: int, share: bool, each: int = 1) -> Change:
        total = self.variant - self.baseline
        # A share counts one more game won and one more lost by the change (Bonett and Price).
        # Otherwise a few games that all ended alike would prove that there is no difference.
        count, squares = (games + 2, self.squares + 2) if share else (games, self.squares)
        spread = max(0, squares - total**2 / count)
        reach = Z_95 * math.sqrt(spread / count / (count if share else max(1, count - 1)))
        ends = (total / count - reach, total / count + reach)
        low, high = (max(-1, min(1, end)) if share else end for end in ends)
        difference = Difference(total / games / each, low / each, high / each)
        return Change(name, self.baseline / games / each, self.variant / games / each, difference, share)


class Comparison:
    def __init__(self, variant: Tally, baseline: Tally) -> None:
        self.variant = variant
        self.baseline = baseline
        self.differing = 0
        """The games in which somebody's win differed."""
        self._wins: defaultdict[str, _Pairs] = defaultdict(_Pairs)
        self._means: defaultdict[str, _Pairs] = defaultdict(_Pairs)
        self._measured: Counter[str] = Counter()
        self._shares: defaultdict[str, _Pairs] = defaultdict(_Pairs)

    def add(self, variant: Played, baseline: Played) -> None:
        self.differing += variant.wins != baseline.wins
        before = self.baseline.plan.wins_by_side(baseline)
        for side, wins in self.variant.plan.wins_by_side(variant).items():
            self._wins[side].add(before[side], wins)
        olds, news = ({"moves": played.moves, **played.figures} for played in (baseline, variant))
        for name in [name for name in news if name in olds]:
            old, new = olds[name], news[name]
            if isinstance(old, str) or isinstance(new, str):
                for value in dict.fromkeys((old, new)):
                    self._shares[f"{name}: {value}"].add(old == value, new == value)
            else:
                self._means[name].add(old, new)
                self._measured[name] += 1

    def wins(self) -> list[Change]:
        games, sides = self.variant.games, self.variant.plan.sides()
        return [self._wins[side].change(side, games, True, each) for side, each in sides.items()]

    def means(self) -> list[Change]:
        return [pairs.change(name, self._measured[name], False) for name, pairs in self._means.items()]

    def shares(self) -> list[Change]:
        return [self._shares[name].change(name, self.variant.games, True) for name in sorted(self._shares)]

    def summary(self) -> dict[str, Any]:
        return {
            "baseline": self.baseline.summary(),
            "games_that_differ": self.differing,
            "wins": _as_json(self.wins()),
            "figures": _as_json(self.means() + self.shares()),
        }


def worded(difference: Difference, share: bool) -> tuple[str, str]:
    """The difference and its interval. A share's are in percentage points."""
    value, low, high = (
        (f"{100 * each:+.1f}" if share else f"{each:+.2f}").replace("-", "−") for each in difference
    )
    return value, f"{low} to {high}"


def level(value: float, share: bool) -> str:
    return f"{value:.1%}" if share else f"{value:.2f}"


def _as_json(changes: list[Change]) -> dict[str, Any]:
    return {
        name: {"baseline": old, "variant": new, "difference": by, "interval": [low, high]}
        for name, old, new, (by, low, high), _ in changes
    }
