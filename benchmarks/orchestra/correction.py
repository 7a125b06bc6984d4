"""Learns how the worth of a position differs beside other players: a few numbers, added to the log-odds.

Choices differ by a few tenths of a point, and moving the network's own weights with a few thousand games
blurs that. These features stay the same whichever action is about to be resolved, so they can't.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from blacktable.games.black_orchestra.bots.expert import network
from blacktable.games.black_orchestra.bots.expert.features import Layout

from .selfplay import Game

TRACE = 0.9
"""TD(λ)'s λ: how much of a surprise is carried back to the position before."""
LOOSE, TIGHT = 7.0, 200.0
"""How hard each number is held to zero: loosely if no choice can change its feature."""
OF_THE_TABLE = {"floor": LOOSE, "team": LOOSE, "stage": LOOSE, "events left": LOOSE, "support": TIGHT}
OF_A_CONSPIRATOR = {
    **dict.fromkeys(("ability", "out of reach", "no expert"), LOOSE),
    **dict.fromkeys(("motivation", "suspicion", "in prison", "partners here", "to hitler"), TIGHT),
    **dict.fromkeys(("useful items", "plots held", "plots in all"), TIGHT),
}
_STEPS = (0.7, 1, 1, 1, 1)


class Lesson(NamedTuple):
    """One game, with a row for each position."""

    odds: np.ndarray
    """The network's log-odds."""
    inputs: np.ndarray
    """The features that the correction reads."""
    gains: np.ndarray
    won: bool

    @classmethod
    def of(cls, game: Game, trained: network.Trained) -> "Lesson":
        tables, teams = network.arrays(trained.among_experts, game.positions)
        odds = network.log_odds(trained.among_experts, tables, teams)
        inputs = network.by_player(tables, teams)[:, _holds(trained.features) > 0]
        return cls(odds, inputs, np.array(game.gains), game.won)


def _holds(layout: Layout) -> np.ndarray:
    """For each of `network.by_player`'s numbers. Zero leaves it out."""
    parts = (layout.table, OF_THE_TABLE), *[(layout.conspirator, OF_A_CONSPIRATOR)] * 2
    return np.array([held.get(name, 0) for part, held in parts for name in part for _ in range(part[name])])


def fit(lessons: Sequence[Lesson], layout: Layout) -> np.ndarray:
    """Least-squares TD(λ), by Newton's method: the numbers with which the surprises average out."""
    holds = _holds(layout)
    hold, traces = holds[holds > 0], [_trace(lesson.inputs) for lesson in lessons]
    fitted = np.zeros(len(hold))
    for step in _STEPS:
        slopes, pull = np.diag(hold), -hold * fitted
        for lesson, trace in zip(lessons, traces, strict=True):
            chance = (1 + np.tanh((lesson.odds + lesson.inputs @ fitted) / 2)) / 2
            surprise = np.append(chance[1:], lesson.won) - lesson.gains - chance
            slope = lesson.inputs * (chance * (1 - chance))[:, None]
            slopes -= trace.T @ np.diff(slope, axis=0, append=0)
            pull += trace.T @ surprise
        fitted += step * np.linalg.solve(slopes, pull)
    correction = np.zeros(len(holds), np.float32)
    correction[holds > 0] = fitted
    return correction


def _trace(inputs: np.ndarray) -> np.ndarray:
    trace = inputs.copy()
    for row in range(1, len(trace)):
        trace[row] += TRACE * trace[row - 1]
    return trace
