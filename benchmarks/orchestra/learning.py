"""Moves a network towards what its positions turned out to be worth: TD(λ), by Adam."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from blacktable.games.black_orchestra.bots.expert import network
from blacktable.games.black_orchestra.bots.expert.network import Weights

from .selfplay import Game

BATCH = 512


class Lesson(NamedTuple):
    """One game, with a row for each position. Half precision, since thousands are kept."""

    tables: np.ndarray
    teams: np.ndarray
    gains: np.ndarray
    won: bool

    @classmethod
    def of(cls, game: Game, weights: Weights) -> "Lesson":
        tables, teams = network.arrays(weights, game.positions)
        return cls(tables.astype(np.float16), teams.astype(np.float16), np.array(game.gains), game.won)


class Batch(NamedTuple):
    """Positions whose teams are of one size."""

    tables: np.ndarray
    teams: np.ndarray
    worths: np.ndarray


def worths(chances: Sequence[float], gains: Sequence[float], won: bool, trace: float) -> list[float]:
    """Each position's: that of the next, less what luck gained between them.

    `trace` is λ: how far the next one's worth is believed over the network's guess at it.
    """
    found, following = [], float(won)
    for chance, gain in zip(reversed(chances), reversed(gains), strict=True):
        found.append(following - gain)
        following = chance + trace * (found[-1] - chance)
    return found[::-1]


def batches(
    weights: Weights, lessons: Sequence[Lesson], trace: float, rng: np.random.Generator
) -> list[Batch]:
    by_size: dict[int, list[Batch]] = {}
    for lesson in lessons:
        tables, teams = lesson.tables.astype(np.float32), lesson.teams.astype(np.float32)
        chances = network.as_chance(network.layers(weights, tables, teams).log_odds)
        found = np.array(worths(chances.tolist(), lesson.gains.tolist(), lesson.won, trace), np.float32)
        by_size.setdefault(teams.shape[1], []).append(Batch(tables, teams, found))
    dealt = []
    for games in by_size.values():
        whole = Batch(*map(np.concatenate, zip(*games, strict=True)))
        order = rng.permutation(len(whole.worths))
        for rows in np.array_split(order, -(-len(order) // BATCH)):
            dealt.append(Batch(*(part[rows] for part in whole)))
    return [dealt[index] for index in rng.permutation(len(dealt))]


def slopes(weights: Weights, batch: Batch) -> dict[str, np.ndarray]:
    """Of the cross-entropy, by each weight."""
    tables, teams, wanted = batch
    each, whole, deep, log_odds = network.layers(weights, tables, teams)
    width, rows = each.shape[2], teams.reshape(-1, teams.shape[2])
    at_out = (network.as_chance(log_odds).astype(np.float32) - wanted) / BATCH
    at_deep = at_out[:, None] * weights["out"] * (deep > 0)
    at_whole = (at_deep @ weights["deep"].T + at_out[:, None] * weights["shortcut"]) * (whole > 0)
    at_sum, at_most, at_table = np.split(at_whole, [width, 2 * width], 1)
    most = each == whole[:, None, width : 2 * width]
    at_each = (at_sum[:, None] / 3 + at_most[:, None] * most) * (each > 0)
    at_table = np.concatenate([at_each.sum(1), at_table], 1)
    at_rows, others = at_each.reshape(-1, width), rows[:, -1] > 0
    return {
        "table": tables.T @ at_table,
        "table bias": at_table.sum(0),
        "conspirator": rows.T @ at_rows,
        "no expert": rows[others].T @ at_rows[others],
        "deep": whole.T @ at_deep,
        "deep bias": at_deep.sum(0),
        "out": at_out @ deep,
        "shortcut": at_out @ whole,
        "direct": at_out @ network.by_player(tables, teams),
        "out bias": at_out.sum(keepdims=True),
    }


class Adam:
    """`steady` follows the weights slowly. It errs less than they do, so it is what plays."""

    def __init__(self, weights: Weights) -> None:
        self.weights = {name: values.copy() for name, values in weights.items()}
        self.steady = {name: values.copy() for name, values in weights.items()}
        self._drift = {name: np.zeros_like(values) for name, values in weights.items()}
        self._spread = {name: np.zeros_like(values) for name, values in weights.items()}
        self._steps = 0

    def step(self, batch: Batch, rates: Weights) -> None:
        self._steps += 1
        unbiased = (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        found = slopes(self.weights, batch)
        for name, rate in rates.items():
            slope, drift, spread = found[name], self._drift[name], self._spread[name]
            drift += 0.1 * (slope - drift)
            spread += 0.001 * (slope * slope - spread)
            self.weights[name] -= rate * unbiased * drift / (np.sqrt(spread) + 1e-5)

    def settle(self, share: float) -> None:
        self.steady = {name: old + share * (self.weights[name] - old) for name, old in self.steady.items()}
