"""A tournament of any game."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct

from blacktable import games
from blacktable.agents import Agents
from blacktable.engine import BadSetup, Match, Seeded, dealing, derive_seed

from ..simulation import wins_of
from ..workers import Workers
from . import schedule
from .outcome import Outcome
from .players import identify
from .ratings import standings
from .referee import Referee


class Tournament(Struct, frozen=True):
    game: str
    seats: int
    bots: tuple[str, ...]
    options: dict[str, Any]
    seed: int
    timeout: float

    @property
    def as_teams(self) -> bool:
        """Where the seats are not rivals, a bot is compared with the others who had the same deal."""
        return games.find(self.game).cooperative or self.seats == 1

    def describe(self, run: str, workers: Workers) -> dict[str, Any]:
        names = list(dict.fromkeys(self.bots))
        versions = workers.map(partial(identify, self.game, self.timeout, run), names)
        return msgspec.structs.asdict(self) | {"bot_versions": dict(zip(names, versions, strict=True))}

    def fixtures(self) -> Iterator[schedule.Fixture]:
        if self.as_teams:
            return schedule.teams(self.bots, self.seats)
        return schedule.rivals(self.bots, self.seats, self.seed)

    def deal(self, number: int) -> Match:
        game = games.find(self.game)
        setup = dealing.prepare(game, self.seats, self.options)
        return dealing.deal(game, setup, Seeded(derive_seed(self.seed, number, "chance")))

    def play(self, run: str, record: bool, fixture: schedule.Fixture) -> tuple[Outcome, bytes]:
        match = self.deal(fixture.deal)
        referee = Referee(match, fixture, self.seed, self.timeout, run, record)
        referee.play()
        assert match.result
        results = referee.results(wins_of(match), match.result.scores)
        return Outcome(fixture.number, fixture.deal, results), referee.decisions(results)

    def summary(self, outcomes: Iterator[Outcome]) -> dict[str, Any]:
        return {"standings": standings(self.bots, outcomes, self.as_teams)}


def make_tournament(
    game_id: str, seats: int, bots: list[str], options: dict[str, Any], seed: int, timeout: float
) -> Tournament:
    """Refuses a bad setup now, rather than in a worker."""
    fixed = Agents.of(games.find(game_id)).tournament_options
    for name, value in fixed.items():
        if options.get(name, value) != value:
            raise BadSetup(f"A tournament of {game_id} is always played with {name}={value}.")
    tournament = Tournament(game_id, seats, tuple(bots), options | dict(fixed), seed, timeout)
    tournament.deal(0)
    return tournament
