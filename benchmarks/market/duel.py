"""How often Black Market's expert wins among copies of another `Expert`, such as an earlier one.

git show 82f90ad:src/blacktable/games/black_market/expert.py > earlier.py
python -m benchmarks.market.duel earlier.py --games 200 --seed 1
"""

import argparse
from random import Random
from runpy import run_path

import blacktable
from blacktable.agents import next_bot_move
from blacktable.engine import derive_seed
from blacktable.games.black_market.expert import Expert
from blacktable.lab.simulation import wins_of
from blacktable.lab.tally import wilson

SEATS = 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    # Under this name, the file's relative imports find the game.
    rival = run_path(asked.file, run_name="blacktable.games.black_market.rival")["Expert"]()
    won = 0.0
    for number in range(asked.games):
        seed, own = derive_seed(asked.seed, number), number % SEATS
        match, rng = blacktable.new_match("black-market", SEATS, seed), Random(seed)
        bots = {seat: Expert() if seat == own else rival for seat in range(SEATS)}
        while chosen := next_bot_move(match, bots, rng):
            match.play(*chosen)
        won += wins_of(match)[own]
    low, high = wilson(won, asked.games)
    print(f"{won / asked.games:.1%} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
