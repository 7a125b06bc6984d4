"""Games between bots. Each depends on the seed and its own number alone, wherever it is played."""

import time
from collections.abc import Iterator
from random import Random
from typing import Any

from msgspec import Struct

from blacktable import games
from blacktable.agents import Agents, next_bot_move
from blacktable.engine import BadSetup, BlacktableError, Match, Move, Seeded, Setup, dealing, derive_seed

from .entrants import seat_entrants


class Plan(Struct, frozen=True):
    game: str
    bots: tuple[str, ...]
    """The entrants, one for each seat. In game n, each has moved n seats to the left."""
    options: dict[str, Any]
    seed: int

    def setup(self) -> Setup:
        return dealing.prepare(games.find(self.game), len(self.bots), self.options)

    def seat_of(self, entrant: int, number: int) -> int:
        return (entrant + number) % len(self.bots)

    def seating(self, number: int) -> dict[int, str]:
        return {self.seat_of(entrant, number): name for entrant, name in enumerate(self.bots)}


class Played(Struct, frozen=True):
    number: int
    moves: int
    cpu_seconds: float
    wins: list[float]
    """By seat."""
    scores: list[int]
    figures: dict[str, float | str]


def make_plan(game_id: str, seats: int, bots: list[str], options: dict[str, Any], seed: int) -> Plan:
    """Refuses a bad plan now, rather than in a worker."""
    dealing.prepare(games.find(game_id), seats, options)
    if len(bots) not in (1, seats):
        raise BadSetup(f"Name one bot, or one for each of the {seats} seats.")
    plan = Plan(game_id, tuple(bots * (seats // len(bots))), options, seed)
    seat_entrants(deal_game(plan, 0), plan.seating(0))
    return plan


def deal_game(plan: Plan, number: int) -> Match:
    return dealing.deal(games.find(plan.game), plan.setup(), Seeded(derive_seed(plan.seed, number, "chance")))


def moves_of(plan: Plan, number: int, match: Match) -> Iterator[tuple[int, Move]]:
    """Plays the match out, yielding each move once it is made."""
    bots = seat_entrants(match, plan.seating(number))
    rng = Random(derive_seed(plan.seed, number, "bots"))
    try:
        while chosen := next_bot_move(match, bots, rng):
            match.play(*chosen)
            yield chosen
    except Exception as error:
        raise BlacktableError(f"Game {number} broke off: {error!r}") from error
    if match.result is None:
        raise BlacktableError(f"Game {number} stalled: a bot gave no move when it had to.")


def play_game(plan: Plan, number: int) -> Played:
    started = time.thread_time()
    match = deal_game(plan, number)
    moves = sum(1 for _ in moves_of(plan, number, match))
    assert match.result
    figures = dict(Agents.of(match.game).figures(match.state))
    return Played(number, moves, time.thread_time() - started, wins_of(match), match.result.scores, figures)


def wins_of(match: Match) -> list[float]:
    """Rivals split a shared win; partners each get all of it."""
    winners = match.result.winners if match.result else []
    share = 1.0 if match.game.cooperative else 1 / max(1, len(winners))
    return [share if seat in winners else 0.0 for seat in range(match.seats)]
