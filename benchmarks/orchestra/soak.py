"""Play Black Orchestra at every table size and option, and name any card that never took effect.

python benchmarks/orchestra/soak.py --games 10000
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from blacktable import new_match
from blacktable.agents import make_bot, next_bot_move
from blacktable.engine import Cards, Event
from blacktable.games.black_orchestra import GAME
from blacktable.games.black_orchestra.model.options import STARTING_SUPPORT

PLAYED = (
    "played",
    "plot-rolled",
    "rerolled",
    "eagle-ignored",
    "detained",
    "event-skipped",
    "card-works",
    "papers-safe",
)


class Tally(NamedTuple):
    endings: Counter[str]
    unresolved: set[str]
    moves: int


def resolved(event: Event) -> Iterator[str]:
    if event.key in (*PLAYED, "interrogation"):
        yield event.args["card"]
    elif event.key == "event":
        yield event.args["event"]
    elif event.key == "discarded" and event.args["why"] == "plot":
        yield from event.args["what"]


def soak(games: int, bot_every: int) -> Tally:
    """One game in `bot_every` is between `normal` bots, and the rest are random."""
    content = Cards.of(GAME).our_content
    unresolved = {*content.deck, *content.events, *content.interrogations}
    endings: Counter[str] = Counter()
    moves = 0
    for seed in range(games):
        rng = Random(seed)
        options = {
            "difficulty": rng.choice(list(STARTING_SUPPORT)),
            "conspirators": rng.choice(["dealt", "chosen"]),
            "deputy_plots": rng.random() < 0.5,
            "shared_items": rng.random() < 0.5,
        }
        match = new_match(GAME.id, rng.randint(GAME.min_seats, GAME.max_seats), seed, options)
        bots = dict.fromkeys(
            range(match.seats), make_bot(GAME, "random" if seed % bot_every else "normal", content)
        )
        try:
            while not match.result:
                moves += 1
                for event in match.play(*next_bot_move(match, bots, rng)):
                    unresolved.difference_update(resolved(event))
            GAME.check(match.state)
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
        endings[match.state.ending] += 1
    return Tally(endings, unresolved, moves)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--bot-every", type=int, default=5)
    given = parser.parse_args()
    tally = soak(given.games, given.bot_every)
    print(f"{given.games} games, {tally.moves} moves, endings {dict(tally.endings)}")
    print(f"Never resolved: {', '.join(sorted(tally.unresolved)) or 'none'}")
    sys.exit(bool(tally.unresolved))
