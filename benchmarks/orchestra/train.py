"""Makes the weights of Black Orchestra's expert, from a teacher's and then from games. See docs/expert.md.

python -m benchmarks.orchestra.train OUT.safetensors
"""

import argparse
import hashlib
import json
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from random import Random

import numpy as np
from safetensors.numpy import save_file

from blacktable import new_match
from blacktable.engine import derive_seed
from blacktable.games.black_orchestra.bots.expert import features, network
from blacktable.games.black_orchestra.bots.expert.network import Trained

from .correction import Lesson, fit
from .selfplay import Table, play
from .teacher import inherit

FIRST_NETWORK = Path(__file__).with_name("first-network.safetensors")
CURIOSITY = 0.05
"""How often the expert takes a choice that is nearly the best."""


def table_for(rng: Random) -> Table:
    seats = rng.choice((3,) * 14 + (2, 2, 2, 4, 4, 5))
    experts = 1 if rng.random() < 0.8 else rng.randint(1, seats - 1)
    other = "person" if rng.random() < 0.2 else "normal"
    difficulty = rng.choice(["easy", "standard", "standard", "standard", "hard"])
    return Table(("expert",) * experts + (other,) * (seats - experts), {"difficulty": difficulty})


def lesson(trained: Trained, seed: int, number: int) -> Lesson:
    # 64 bits long, so it is none of the small seeds that measure the expert.
    seed = derive_seed(seed, "training", number)
    with network.one_thread():
        return Lesson.of(play(trained, table_for(Random(seed)), seed, CURIOSITY), trained)


def todays_layout() -> features.Layout:
    return features.layout(new_match("black-orchestra", 3, 0).state)


def pupil_of(teacher: Path) -> Trained:
    """It plays as the teacher does among experts, whoever its partners are."""
    layout = todays_layout()
    weights = inherit(network.read(teacher), layout)
    return Trained(weights, weights, layout, {})


def save(trained: Trained, path: Path) -> None:
    tensors = {name: values.astype(np.float16) for name, values in trained.beside_others.items()}
    save_file(tensors, path, {**trained.record, "features": json.dumps(trained.features._asdict())})


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("out", type=Path)
    parser.add_argument("--teacher", type=Path, default=FIRST_NETWORK)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=600, help="beside `normal` partners")
    parser.add_argument("--jobs", type=int, help="processes; the weights don't depend on it")
    asked = parser.parse_args(arguments)

    pupil = pupil_of(asked.teacher)
    with ProcessPoolExecutor(asked.jobs, get_context("spawn")) as pool:
        lessons = list(pool.map(partial(lesson, pupil, asked.seed), range(asked.games), chunksize=5))
    with network.one_thread():
        weights = {**pupil.among_experts, network.CORRECTION: fit(lessons, pupil.features)}
    record = {
        "seed": str(asked.seed),
        "teacher": f"{asked.teacher.name}, SHA-256 {hashlib.sha256(asked.teacher.read_bytes()).hexdigest()}",
        "command": f"python -m benchmarks.orchestra.train --seed {asked.seed} --games {asked.games}",
    }
    save(pupil._replace(beside_others=weights, record=record), asked.out)


if __name__ == "__main__":
    main()
