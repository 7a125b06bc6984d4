"""How long a description is beside the JSON that it replaces, and how long it takes to make.

python benchmarks/descriptions.py
"""

import time
from random import Random
from statistics import mean

import msgspec

from blacktable import games, new_match
from blacktable.agents import next_bot_move, seat_bots

SEATS, GAMES, EVERY = 3, 5, 5


def measure(game: str) -> str:
    words, json, seconds = [], [], []
    for seed in range(GAMES):
        match, rng = new_match(game, SEATS, seed), Random(seed)
        bots = seat_bots(match, dict.fromkeys(range(SEATS), "normal"))
        while chosen := next_bot_move(match, bots, rng):
            seat = chosen[0]
            if rng.randrange(EVERY) == 0:
                started = time.process_time()
                words.append(len(match.describe(seat).encode()))
                seconds.append(time.process_time() - started)
                json.append(len(msgspec.json.encode([match.view(seat), match.prompts()[seat]])))
            match.play(*chosen)
    rules = len(match.rules().encode())
    return (
        f"| {game} | {mean(words):,.0f} | {max(words):,} | {mean(json):,.0f} | {rules:,} "
        f"| {1000 * mean(seconds[1:]):.1f} |"
    )


if __name__ == "__main__":
    print("| game | description, mean bytes | longest | view and prompt as JSON | rules | CPU ms |")
    for name in games.installed():
        print(measure(name))
