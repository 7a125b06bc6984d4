"""Trains the evaluator of Black Orchestra's expert by self-play, on every core. See docs/expert.md.

uv run --group training benchmarks/orchestra/train.py OUT.safetensors --games 1000 [--afresh]
"""

import argparse
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import jax
import numpy as np
import optax
from safetensors.numpy import save_file
from selfplay import play

from blacktable import new_match
from blacktable.games.black_orchestra.bots import features, network

ROUND = 200
"""Games between lessons."""
BATCH = 512
FIRST_SEED = 1_000_000


def untrained(rng: np.random.Generator) -> dict:
    table, team = features.describe(new_match("black-orchestra", 3, 0).state, "acting")
    shapes = {name: values.shape for name, values in network.trained().items()}
    shapes["table"] = len(table) // 4, shapes["table"][1]
    shapes["conspirator"] = len(team) // 4 // 3, shapes["conspirator"][1]
    return {
        name: rng.normal(0, 0.05 if len(shape) == 2 else 0.003, shape).astype(np.float32)
        for name, shape in shapes.items()
    }


def batches(weights: dict, lessons: list, rng: np.random.Generator) -> list[tuple]:
    """Each of one size of team."""
    by_team = defaultdict(list)
    for index in rng.permutation(len(lessons)):
        by_team[len(lessons[index][0][1])].append(lessons[index])
    made = []
    for alike in by_team.values():
        for start in range(0, len(alike) - BATCH + 1, BATCH):
            positions, worths = zip(*alike[start : start + BATCH], strict=True)
            made.append((*network.arrays(weights, positions), np.array(worths, np.float32)))
    return [made[index] for index in rng.permutation(len(made))]


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("out", type=Path)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--rate", type=float, default=1e-4, help="of learning; 1e-3 suits a fresh start")
    parser.add_argument("--afresh", action="store_true", help="rather than from the weights that ship")
    asked = parser.parse_args()

    rng = np.random.default_rng(0)
    weights = steady = untrained(rng) if asked.afresh else dict(network.trained())
    optimiser = optax.adamw(asked.rate, weight_decay=0.03)
    memory = optimiser.init(weights)

    def loss(weights: dict, tables: jax.Array, teams: jax.Array, worths: jax.Array) -> jax.Array:
        odds = network.log_odds(weights, tables, teams, jax.numpy)
        return optax.sigmoid_binary_cross_entropy(odds, worths).mean()

    @jax.jit
    def learn(weights: dict, steady: dict, memory: optax.OptState, batch: tuple) -> tuple:
        """Play uses a running average of the weights, since choices differ by less than one step's noise."""
        changes, memory = optimiser.update(jax.grad(loss)(weights, *batch), memory, weights)
        weights = optax.apply_updates(weights, changes)
        return weights, optax.incremental_update(weights, steady, 0.01), memory

    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for done in range(0, asked.games, ROUND):
            seeds = range(FIRST_SEED + done, FIRST_SEED + min(done + ROUND, asked.games))
            games = list(pool.map(partial(play, jax.device_get(steady)), seeds, chunksize=5))
            for batch in batches(steady, [lesson for _, lessons in games for lesson in lessons], rng):
                weights, steady, memory = learn(weights, steady, memory, batch)
            save_file({name: np.asarray(values, np.float16) for name, values in steady.items()}, asked.out)
            print(f"{done + len(games):,} games, {np.mean([won for won, _ in games]):.0%} of the last won")


if __name__ == "__main__":
    main()
