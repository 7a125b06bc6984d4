"""Games between bots. Each depends on the seed and its own number alone, wherever it is played."""

import time
from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from blacktable import games
from blacktable.agents import Agents, Bot, Draw, next_bot_move
from blacktable.engine import (
    BadSetup,
    BlacktableError,
    Decks,
    IllegalMove,
    Match,
    Move,
    Seeded,
    Setup,
    dealing,
    derive_seed,
    saving,
)
from blacktable.llm import LlmBot

from .entrants import seat_entrants


class Plan(Struct, frozen=True):
    game: str
    bots: tuple[str, ...]
    """The entrants, one for each seat. In game n, each has moved n seats to the left."""
    options: dict[str, Any]
    seed: int
    content: bytes | None = None
    """Changed cards, packed: a worker then unpacks them once for all its games."""
    count_draws: bool = False

    def setup(self) -> Setup:
        game = games.find(self.game)
        setup = dealing.prepare(game, len(self.bots), self.options)
        return replace(setup, content=saving.unpack_content(game, self.content)) if self.content else setup

    @property
    def cooperative(self) -> bool:
        return games.find(self.game).cooperative

    @property
    def by_seat(self) -> bool:
        """Rivals who are all one bot differ only in where they sit."""
        return not self.cooperative and len(set(self.bots)) == 1

    def sides(self) -> Counter[str]:
        """Whose wins are worth telling apart, and how many rivals' seats each of them holds."""
        return Counter(self._sides(0))

    def wins_by_side(self, played: "Played") -> dict[str, float]:
        wins = dict.fromkeys(self.sides(), 0.0)
        for side, won in zip(self._sides(played.number), played.wins, strict=False):
            wins[side] += won
        return wins

    def _sides(self, number: int) -> list[str]:
        if self.cooperative:
            return ["the team"]
        return [f"seat {seat}" if self.by_seat else bot for seat, bot in sorted(self.seating(number).items())]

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
    draws: list[Draw] = []
    llm: dict[str, dict[str, int]] = {}
    """`LlmBot.counts`, by the bot's name."""


def make_plan(
    game_id: str,
    seats: int,
    bots: list[str],
    options: dict[str, Any],
    seed: int,
    decks: Decks | None = None,
    count_draws: bool = False,
) -> Plan:
    """Refuses a bad plan now, rather than in a worker."""
    game = games.find(game_id)
    setup = dealing.prepare(game, seats, options, decks=decks)
    if len(bots) not in (1, seats):
        raise BadSetup(f"Name one bot, or one for each of the {seats} seats.")
    content = saving.pack_content(game, setup.content) if decks else None
    plan = Plan(game_id, tuple(bots * (seats // len(bots))), options, seed, content, count_draws)
    seat_entrants(deal_game(plan, 0), plan.seating(0))
    return plan


def deal_game(plan: Plan, number: int) -> Match:
    return dealing.deal(games.find(plan.game), plan.setup(), Seeded(derive_seed(plan.seed, number, "chance")))


def moves_of(
    plan: Plan, number: int, match: Match, bots: Mapping[int, Bot[Any]] | None = None
) -> Iterator[tuple[int, Move]]:
    names, rng = plan.seating(number), Random(derive_seed(plan.seed, number, "bots"))
    return play_out(match, bots or seat_entrants(match, names), names, rng, number)


def play_out(
    match: Match, bots: Mapping[int, Bot[Any]], names: Mapping[int, str], rng: Random, number: int
) -> Iterator[tuple[int, Move]]:
    """Plays the match to its end, yielding each move once it is made. The names and number are for errors."""

    def who(seat: int) -> str:
        return f"The bot {names[seat]!r} in seat {seat}" if seat in names else "The game's machine player"

    try:
        while chosen := next_bot_move(match, bots, rng):
            try:
                match.play(*chosen)
            except IllegalMove as error:
                played = f"{who(chosen[0])} played {repr(chosen[1])[:200]}"
                raise BlacktableError(f"{played}, which is illegal. {error}") from error
            yield chosen
    except Exception as error:
        reason = error if type(error) is BlacktableError else repr(error)
        raise BlacktableError(f"Game {number} broke off: {reason}") from error
    if match.result is None:
        seat = next(seat for seat, prompt in match.prompts().items() if prompt.required)
        raise BlacktableError(f"Game {number} stalled: {who(seat)} gave no move when it had to.")


def play_game(plan: Plan, number: int) -> Played:
    started = time.thread_time()
    match = deal_game(plan, number)
    agents, moves, events = Agents.of(match.game), 0, list(match.last.events)
    seating = plan.seating(number)
    bots = seat_entrants(match, seating)
    for _ in moves_of(plan, number, match, bots):
        moves += 1
        if plan.count_draws:
            events += match.last.events
    assert match.result
    seconds, figures = time.thread_time() - started, dict(agents.figures(match.state))
    draws = list(agents.draws(match.state, events)) if plan.count_draws else []
    llm: dict[str, Counter[str]] = {}
    for seat, bot in bots.items():
        if isinstance(bot, LlmBot):
            llm.setdefault(seating[seat], Counter()).update(bot.counts())
    counts = {name: dict(each) for name, each in llm.items()}
    return Played(number, moves, seconds, wins_of(match), match.result.scores, figures, draws, counts)


def wins_of(match: Match) -> list[float]:
    """Rivals split a shared win; partners each get all of it."""
    winners = match.result.winners if match.result else []
    share = 1.0 if match.game.cooperative else 1 / max(1, len(winners))
    return [share if seat in winners else 0.0 for seat in range(match.seats)]
