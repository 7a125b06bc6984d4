"""Makes the weights of Black Orchestra's expert, from a teacher's and then from games. See docs/expert.md.

python -m benchmarks.orchestra.train OUT.safetensors
"""

import argparse
import gc
import hashlib
import json
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np
from safetensors.numpy import save_file

from blacktable import new_match
from blacktable.engine import derive_seed
from blacktable.games.black_orchestra.bots.expert import features, network
from blacktable.games.black_orchestra.bots.expert.network import Trained, Weights

from .learning import Adam, Lesson, batches
from .selfplay import Table, play
from .teacher import inherit

FIRST_NETWORK = Path(__file__).with_name("first-network.safetensors")
CURIOSITY = 0.15
"""How often the expert takes a choice that is nearly the best."""
ROUND = 20
"""Games that are played with the same weights."""
KEPT, STUDIED = 1000, 120
"""After each round, so many of the latest games are learned from."""
REPORT = 500
RATE, TRACE = 2e-4, 0.85
WARM_UP = 300
"""Games in which only `SETTLED` features are learned. The first surprise beside others, that far fewer
games are won, would otherwise be put down to whatever the expert had just chosen."""
SETTLED = ("floor", "team", "stage", "events left", "ability", "out of reach", "no expert")


def among_experts(rng: Random) -> Table:
    seats, difficulty = _seats(rng), rng.choice(["easy", *["standard"] * 3, *["hard"] * 4])
    return Table(("expert",) * seats, {"difficulty": difficulty, **_variants(rng)})


def beside_others(rng: Random) -> Table:
    seats, difficulty = _seats(rng), rng.choice(["easy", *["standard"] * 6, "hard"])
    experts = 1 if rng.random() < 0.85 else rng.randint(1, seats - 1)
    other = "person" if rng.random() < 0.15 else "normal"
    bots = ("expert",) * experts + (other,) * (seats - experts)
    return Table(bots, {"difficulty": difficulty, **_variants(rng)})


def _seats(rng: Random) -> int:
    return rng.choice((3,) * 15 + (2, 2, 4, 4, 5))


def _variants(rng: Random) -> dict[str, bool]:
    return {name: rng.random() < 0.08 for name in ("deputy_plots", "shared_items")}


def lesson(weights: Weights, table_for: Callable[[Random], Table], seed: int, number: int) -> Lesson:
    # 64 bits long, so it is none of the small seeds that measure the expert.
    seed = derive_seed(seed, table_for.__name__, number)
    trained = Trained(weights, weights, todays_layout(), {})
    return Lesson.of(play(trained, table_for(Random(seed)), seed, CURIOSITY), weights)


def _pace(weights: Weights, played: int) -> tuple[Weights, float]:
    """Each weight's rate, and λ. Neither depends on how many games are yet to come."""
    rate = RATE / (1 + played / 2000) ** 0.5
    if "direct" not in weights:
        return dict.fromkeys(weights, rate / 2), TRACE
    layout = todays_layout()
    parts = layout.table, layout.conspirator, layout.conspirator
    settled = np.float32([name in SETTLED for part in parts for name in part for _ in range(part[name])])
    if played <= WARM_UP:
        return {"direct": 5 * RATE * settled}, 1
    return {**dict.fromkeys(weights, rate), "no expert": 2 * rate}, TRACE


def learn(
    pool: Executor, weights: Weights, table_for: Callable[[Random], Table], seed: int, games: int
) -> Iterator[tuple[int, Weights]]:
    """The games played and the weights, at each report and at the end.

    At any one time the weights fit the luck of the latest games, so this gives their mean over the reports.
    """
    reported: list[Weights] = []
    adam, rng, kept = Adam(weights), np.random.default_rng(seed), deque[Lesson](maxlen=KEPT)

    def begin(first: int) -> list[Future[Lesson]]:
        numbers = range(first, min(first + ROUND, games))
        return [pool.submit(lesson, adam.steady, table_for, seed, number) for number in numbers]

    played, playing = 0, begin(0)
    while playing:
        played += len(playing)
        # The next round is played while this one is studied.
        done, playing = playing, begin(played)
        kept += [game.result() for game in done]
        rates, trace = _pace(weights, played)
        studied = [kept[index] for index in rng.permutation(len(kept))[:STUDIED]]
        with network.one_thread():
            for batch in batches(adam.weights, studied, trace, rng):
                adam.step(batch, rates)
        adam.settle(0.5 if played <= WARM_UP else max(0.04, 100 / played))
        if played % REPORT == 0 or not playing:
            latest = list(kept)[-REPORT:]
            fair = fmean(each.won - each.gains.sum() for each in latest)
            print(f"{table_for.__name__}, {played} games: {fair:.1%} of the latest, without luck", flush=True)
            reported.append({name: values.astype(np.float16) for name, values in adam.steady.items()})
            yield played, mean_of(reported)


def mean_of(many: Sequence[Weights]) -> Weights:
    return {name: np.float32([weights[name] for weights in many]).mean(0) for name in many[0]}


@cache
def todays_layout() -> features.Layout:
    return features.layout(new_match("black-orchestra", 3, 0).state)


def pupil_of(teacher: Path) -> Trained:
    """It plays as the teacher does."""
    return inherit(network.read(teacher), todays_layout())


def save(trained: Trained, path: Path) -> None:
    beside = {network.BESIDE + name: values for name, values in trained.beside_others.items()}
    tensors = {
        name: values.astype(np.float16) for name, values in {**trained.among_experts, **beside}.items()
    }
    save_file(tensors, path, {**trained.record, "features": json.dumps(trained.features._asdict())})


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("out", type=Path, help=f"written every {REPORT} games")
    parser.add_argument("--teacher", type=Path, default=FIRST_NETWORK)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--among", type=int, default=0, help="games among experts")
    parser.add_argument("--beside", type=int, default=8500, help="games beside `normal` partners")
    parser.add_argument("--jobs", type=int, help="processes; the weights don't depend on it")
    asked = parser.parse_args(arguments)

    pupil, played = pupil_of(asked.teacher), Counter[str]()
    teacher = f"{asked.teacher.name}, SHA-256 {hashlib.sha256(asked.teacher.read_bytes()).hexdigest()}"

    def write() -> None:
        counts = f"--among {played['among_experts']} --beside {played['beside_others']}"
        command = f"python -m benchmarks.orchestra.train --seed {asked.seed} {counts}"
        save(
            pupil._replace(record={"seed": str(asked.seed), "teacher": teacher, "command": command}),
            asked.out,
        )

    write()
    with ProcessPoolExecutor(asked.jobs, get_context("spawn"), gc.set_threshold, (50_000,)) as pool:
        for table_for, games in (among_experts, asked.among), (beside_others, asked.beside):
            name = table_for.__name__
            for count, weights in learn(pool, getattr(pupil, name), table_for, asked.seed, games):
                pupil, played[name] = pupil._replace(**{name: weights}), count
                write()


if __name__ == "__main__":
    main()
