"""How often bots win Black Orchestra, in real matches, and with the luck of the plots' dice taken out.

python -m benchmarks.orchestra.strength expert,normal,normal --games 400 --option difficulty=standard
"""

import argparse
import gc
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from blacktable import new_match
from blacktable.agents import next_bot_move, seat_bots
from blacktable.engine import Move, make_move
from blacktable.games.black_orchestra.bots.expert import Expert, lookahead, network
from blacktable.games.black_orchestra.bots.expert.evaluator import Evaluator
from blacktable.games.black_orchestra.bots.expert.features import Partners
from blacktable.games.black_orchestra.bots.expert.luck import Scripts, copy, outcomes
from blacktable.games.black_orchestra.bots.expert.search import NO_SEARCH
from blacktable.games.black_orchestra.model.state import State
from blacktable.lab.tally import wilson

from .selfplay import WAYS_OF_A_ROLL, WIDTH, rolls
from .train import FIRST_NETWORK, pupil_of, todays_layout


class Result(NamedTuple):
    won: bool
    without_luck: float
    seconds: float
    slowest: float


def play(names: list[str], options: dict[str, Any], seed: int, **expert: Any) -> Result:
    """`expert` has attributes for the experts, in place of their own."""
    match, rng = new_match("black-orchestra", len(names), seed, options), Random(seed)
    seating = {seat: names[(seat + seed) % len(names)] for seat in range(len(names))}
    bots = seat_bots(match, seating)
    for bot in bots.values():
        if isinstance(bot, Expert):
            vars(bot).update(expert)
    judge = Evaluator(match.state, Partners(frozenset(s for s in seating if seating[s] != "expert")))
    luck, times = 0.0, []
    while not match.result:
        began = time.process_time()
        seat, move = next_bot_move(match, bots, rng) or (-1, {})
        times.append(time.process_time() - began)
        before = copy(match.state) if move["verb"] in ("roll", "reroll") else None
        events = match.play(seat, move)
        if before:
            told = next(event.args for event in events if event.key in ("plot-rolled", "rerolled"))
            fell = ((1.0, tuple(told.get("faces") or [told["face"]])),)
            luck += _worth(judge, before, seat, move, fell) - _worth(judge, before, seat, move, rolls(move))
    won = bool(match.result.winners)
    return Result(won, won - luck, sum(times), max(times))


def _worth(judge: Evaluator, state: State, seat: int, move: Move, scripts: Scripts) -> float:
    run = partial(make_move, move=move, stop=lookahead.STOPS)
    ways = [
        (share, lookahead.best_answer(judge, after, prompts, WIDTH))
        for share, after, prompts in outcomes(state, seat, run, WAYS_OF_A_ROLL, scripts)
    ]
    with network.one_thread():
        return sum(share * worth.chance() for share, worth in ways)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("bots", type=lambda names: names.split(","), help="one for each seat")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=100_000, help="the first game's")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--weights", type=Path, help="in place of those that ship")
    parser.add_argument("--first", action="store_true", help="the first network, with no search")
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()

    pairs = (option.split("=") for option in asked.option)
    options = {name: {"true": True, "false": False}.get(value, value) for name, value in pairs}
    expert: dict[str, Any] = (
        {"trained": network.load(asked.weights, todays_layout())} if asked.weights else {}
    )
    if asked.first:
        expert = {"trained": pupil_of(FIRST_NETWORK), "effort": NO_SEARCH}
    with ProcessPoolExecutor(asked.jobs, initializer=gc.set_threshold, initargs=(50_000,)) as pool:
        seeds = range(asked.seed, asked.seed + asked.games)
        results = list(pool.map(partial(play, asked.bots, options, **expert), seeds, chunksize=2))

    wins, fair = sum(result.won for result in results), [result.without_luck for result in results]
    low, high = wilson(wins, asked.games)
    print(f"Won {wins / asked.games:.1%} ({low:.1%} to {high:.1%}) of {asked.games}.")
    print(f"Without the dice's luck: {fmean(fair):.1%} ± {1.96 * stdev(fair) / asked.games**0.5:.1%}.")
    seconds, slowest = fmean(r.seconds for r in results), max(r.slowest for r in results)
    print(f"{seconds:.2f} CPU-seconds a game. The slowest decision took {slowest:.2f}.")


if __name__ == "__main__":
    main()
