"""How often one Mekhane God wins among `normal` ones, and how much its play shows of its Destiny.

python benchmarks/mekhane_gods.py --seats 5 --games 1000
"""

import argparse
from random import Random

import blacktable
from blacktable.agents import next_bot_move, seat_bots
from blacktable.games.mekhane.bots.assessment import favour
from blacktable.games.mekhane.bots.normal import OPEN_FROM_CHAPTER
from blacktable.lab.tally import wilson


def trial(bot: str, seats: int, seed: int) -> tuple[bool, bool | None]:
    """Whether the God won; and, if its favourite was among the last four, whether a watcher named it."""
    match = blacktable.new_match("mekhane", seats=seats, seed=seed, options={"fate": 0})
    rng, god = Random(seed), 1 + seed % (seats - 1)
    bots = seat_bots(match, {seat: bot if seat == god else "normal" for seat in range(seats)})
    named = None
    while chosen := next_bot_move(match, bots, rng):
        if chosen[1]["verb"] == "kill" and match.state.chapter == OPEN_FROM_CHAPTER - 1:
            # The watcher names whichever living Character this God has treated best.
            trail = favour(match.view(None), match.state.content, god)
            first = match.state.destinies[god][0]
            if first in trail:
                named = max(trail, key=lambda position: trail[position] + rng.random() / 100) == first
        match.play(*chosen)
    return match.view(None).winner == god, named


def share(outcomes: list[bool]) -> str:
    low, high = wilson(sum(outcomes), len(outcomes))
    return f"{sum(outcomes) / len(outcomes):.1%} ({low:.1%} to {high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, default=5)
    parser.add_argument("--games", type=int, default=1000)
    asked = parser.parse_args()
    for bot in ("normal", "expert"):
        trials = [trial(bot, asked.seats, seed) for seed in range(asked.games)]
        guesses = [named for _, named in trials if named is not None]
        print(f"{bot}: wins {share([won for won, _ in trials])}; favourite named {share(guesses)}")


if __name__ == "__main__":
    main()
