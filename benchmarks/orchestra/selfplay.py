"""Experts play Black Orchestra, and say what each position that they chose turned out to be worth."""

from collections.abc import Iterable
from random import Random
from typing import Any, NamedTuple

from blacktable import new_match
from blacktable.agents import next_bot_move
from blacktable.games.black_orchestra.bots.evaluator import Best, Discounted, Position, Worth
from blacktable.games.black_orchestra.bots.expert import Expert

SEATS = (3,) * 14 + (2, 2, 1, 4, 4, 5)
CURIOSITY = 0.06
"""How often it takes a choice that is nearly the best."""
TRACE = 0.8
"""TD(λ)'s λ: how far back a surprise is carried."""

Numbers = tuple[bytes, bytes]


class Decision(NamedTuple):
    best: float
    taken: float
    position: Numbers | None
    """None where dice decide which."""


class Learner(Expert):
    def __init__(self, content: Any, weights: dict, rng: Random) -> None:
        super().__init__(content)
        self.weights, self._rng = weights, rng
        self.decisions: list[Decision] = []

    def pick(self, choices: Iterable[tuple[Worth, Any]]) -> Any:
        listed = list(choices)
        whim = 0.05 * (self._rng.random() < CURIOSITY)
        worth, choice = max(listed, key=lambda each: each[0].chance() + whim * self._rng.random() ** 6)
        best, taken = max(each.chance() for each, _ in listed), worth.chance()
        worth = worth.worth if isinstance(worth, Discounted) else worth
        while isinstance(worth, Best):
            worth = max(worth.choices, key=lambda each: each.chance())
        self.decisions.append(Decision(best, taken, worth.numbers if isinstance(worth, Position) else None))
        return choice


def play(weights: dict, seed: int) -> tuple[bool, list[tuple[Numbers, float]]]:
    rng = Random(seed)
    seats, difficulty = rng.choice(SEATS), rng.choice(["easy", "standard", "hard"])
    match = new_match("black-orchestra", seats, seed, {"difficulty": difficulty})
    learner = Learner(match.state.content, weights, rng)
    while not match.result:
        match.play(*next_bot_move(match, dict.fromkeys(range(seats), learner), rng))

    # A roll counts at its odds, however it fell, which takes most of the luck out of the lessons.
    lessons, worth, surprise = [], 0.0, 0.0
    for best, taken, position in reversed(learner.decisions):
        if position:
            lessons.append((position, worth))
            surprise = worth - taken
        worth = best + TRACE * surprise
    return bool(match.result.winners), lessons
