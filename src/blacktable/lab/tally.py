"""Running totals of a simulation, whose size does not grow with the number of games."""

import math
from collections import Counter, defaultdict
from typing import Any, NamedTuple

from .card_effects import Z_95, CardTally
from .simulation import Plan, Played


class Rate(NamedTuple):
    name: str
    share: float
    low: float
    high: float


def rate(name: str, hits: float, games: int, seats: int = 1) -> Rate:
    """For each of the seats that share the hits."""
    low, high = wilson(hits, games)
    return Rate(name, hits / games / seats, low / seats, high / seats)


def wilson(wins: float, games: int) -> tuple[float, float]:
    """The 95% interval of a rate, which stays honest near 0 and 1."""
    rate, spread = wins / games, Z_95**2 / games
    centre = (rate + spread / 2) / (1 + spread)
    reach = Z_95 * math.sqrt(max(0, rate * (1 - rate)) / games + spread / (4 * games)) / (1 + spread)
    return max(0.0, centre - reach), min(1.0, centre + reach)


class Tally:
    def __init__(self, plan: Plan, swept: dict[str, Any]) -> None:
        self.plan = plan
        self.swept = swept
        """The options that tell this run from the others of a sweep."""
        self.games = 0
        self.moves = 0
        self.cpu_seconds = 0.0
        self.entrant_wins = [0.0] * len(plan.bots)
        self.seat_wins = [0.0] * len(plan.bots)
        self.side_wins = dict.fromkeys(plan.sides(), 0.0)
        self.cards = CardTally()
        self.lengths: Counter[int] = Counter()
        self.figures: defaultdict[str, Counter[float | str]] = defaultdict(Counter)
        self.notable: dict[str, Played] = {}
        self.llm: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def add(self, played: Played) -> None:
        self.games += 1
        self.moves += played.moves
        self.cpu_seconds += played.cpu_seconds
        for index, won in enumerate(played.wins):
            self.seat_wins[index] += won
            self.entrant_wins[index] += played.wins[self.plan.seat_of(index, played.number)]
        for side, won in self.plan.wins_by_side(played).items():
            self.side_wins[side] += won
        self.cards.add(played.draws, played.wins)
        self.lengths[played.moves] += 1
        for name, value in played.figures.items():
            self.figures[name][value if isinstance(value, str) else round(float(value), 2)] += 1
        for name, counts in played.llm.items():
            self.llm[name].update(counts)
        for title, measure in _NOTABLE.items():
            self.notable[title] = max(self.notable.get(title, played), played, key=measure)

    def rates(self) -> list[Rate]:
        return [
            rate(side, self.side_wins[side], self.games, each) for side, each in self.plan.sides().items()
        ]

    def summary(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "moves": self.moves,
            "cpu_seconds": self.cpu_seconds,
            "win_rate": [wins / self.games for wins in self.entrant_wins],
            "win_interval": [wilson(wins, self.games) for wins in self.entrant_wins],
            "seat_win_rate": [wins / self.games for wins in self.seat_wins],
            "figures": {
                name: mean(counts) if numeric(counts) else shares(counts)
                for name, counts in self.figures.items()
            },
            "cards": [effect._asdict() for effect in self.cards.effects()],
        } | ({"llm": {name: dict(counts) for name, counts in self.llm.items()}} if self.llm else {})


def numeric(counts: Counter[Any]) -> bool:
    return not any(isinstance(value, str) for value in counts)


def mean(counts: Counter[Any]) -> float:
    return float(sum(value * count for value, count in counts.items()) / counts.total())


def shares(counts: Counter[Any]) -> dict[str, float]:
    return {str(value): count / counts.total() for value, count in counts.most_common()}


_NOTABLE = {
    "Shortest": lambda played: -played.moves,
    "Longest": lambda played: played.moves,
    "Highest score": lambda played: max(played.scores),
}
