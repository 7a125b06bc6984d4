"""The riddle benchmark: each bot, alone, tries each story of Black Stories under the strict Master (B37)."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, islice, zip_longest
from random import Random
from statistics import fmean
from typing import Any

import msgspec
from msgspec import Struct

from blacktable import games
from blacktable.agents import Agents, seat_bots
from blacktable.engine import BadSetup, Cards, Seeded, dealing, derive_seed

from ..entrants import model_of
from ..tally import wilson
from ..workers import Workers
from . import judges, schedule
from .outcome import Attempt, Outcome
from .players import identify
from .ratings import add_faults
from .referee import Referee

GAME = "black-stories"
FULL_MARKS = 100
QUESTION_COST = 2
HINT_COST = 10


class Marks(Struct):
    """For the stories of one origin."""

    stories: int
    solved: int
    solved_interval: tuple[float, float]
    score: float
    score_interval: tuple[float, float]
    questions: float
    hints: float


class Result(Struct):
    bot: str
    origins: dict[str, Marks] = {}
    answered_by: dict[str, int] = {}
    solved_by: dict[str, int] = {}
    faults: int = 0
    faults_by_kind: dict[str, int] = {}
    first_fault: str | None = None


def stories_in_order(seed: int) -> list[Any]:
    """The origins take turns, so that a short run has some of each."""
    cards, by_origin = Cards.of(games.find(GAME)), defaultdict(list)
    stories = list(cards.in_deck(cards.our_content, "stories"))
    for story in Random(seed).sample(stories, len(stories)):
        by_origin[story.origin].append(story)
    turns = zip_longest(*(by_origin[origin] for origin in sorted(by_origin)))
    return list(filter(None, chain.from_iterable(turns)))


class RiddleBenchmark(Struct, frozen=True):
    bots: tuple[str, ...]
    judge: str
    seed: int
    timeout: float

    def describe(self, run: str, workers: Workers) -> dict[str, Any]:
        game = games.find(GAME)
        for name in self.bots:
            if name in Agents.of(game).bots() or name.startswith("blacktable."):
                raise BadSetup(
                    f"The bot {name!r} is barred: our own guessers can follow a script that was written from "
                    "the solution. Enter llm, llm:MODEL or a bot of your own as module:Class."
                )
        versions = dict(
            zip(self.bots, workers.map(partial(identify, GAME, self.timeout, run), self.bots), strict=True)
        )
        (judge,) = workers.map(judges.name_of, [self.judge])
        for name, version in versions.items():
            if model_of(game, name) is not None and version.casefold() == judge.casefold():
                raise BadSetup(f"The model of {name!r} would judge its own solutions. Name another --judge.")
        return msgspec.structs.asdict(self) | {"judge": judge, "bot_versions": versions}

    def fixtures(self) -> Iterator[schedule.Fixture]:
        return islice(schedule.teams(self.bots, 1), len(stories_in_order(self.seed)) * len(self.bots))

    def play(self, run: str, record: bool, fixture: schedule.Fixture) -> tuple[Outcome, bytes]:
        game, story = games.find(GAME), stories_in_order(self.seed)[fixture.deal]
        options = {**Agents.of(game).tournament_options, "mode": "riddles", "rounds": 1}
        setup = dealing.prepare(game, 1, options, decks={"stories": [story]})
        match = dealing.deal(game, setup, Seeded(derive_seed(self.seed, fixture.deal, "chance")))
        case, master = match.state.case, judges.CountingMaster(self.judge)
        officers: dict[int, Any] = seat_bots(match, {})
        officers[1].master = master
        referee = Referee(match, fixture, self.seed, self.timeout, run, record)
        referee.play(officers, until=lambda: bool(case.outcome))
        solved_by = master.last_judged_by if case.outcome == "solved" else None
        asked, hints = len(case.questions), len(case.hints)
        attempt = Attempt(story.id, story.origin, asked, hints, dict(master.answered_by), solved_by)
        score = FULL_MARKS - QUESTION_COST * asked - HINT_COST * hints if solved_by else 0
        results = referee.results([float(bool(solved_by))], [score])
        return Outcome(fixture.number, fixture.deal, results, attempt), referee.decisions(results)

    def summary(self, outcomes: Iterator[Outcome]) -> dict[str, Any]:
        results = {name: Result(name) for name in self.bots}
        tried: dict[tuple[str, str], list[tuple[Attempt, int]]] = defaultdict(list)
        for outcome in outcomes:
            (seat,), attempt = outcome.seats, outcome.attempt
            assert attempt
            result = results[seat.bot]
            tried[seat.bot, attempt.origin].append((attempt, seat.score))
            add_faults(result, outcome.number, seat)
            result.answered_by = dict(Counter(result.answered_by) + Counter(attempt.answered_by))
            if attempt.solved_by:
                result.solved_by[attempt.solved_by] = result.solved_by.get(attempt.solved_by, 0) + 1
        for (name, origin), attempts in tried.items():
            results[name].origins[origin] = _marks(attempts)
        return {"results": list(results.values())}


def _marks(tried: Sequence[tuple[Attempt, int]]) -> Marks:
    attempts, scores = zip(*tried, strict=True)
    solved = sum(bool(attempt.solved_by) for attempt in attempts)
    # No score between 0 and full marks varies more than all or nothing does, so Wilson's interval covers it.
    low, high = wilson(sum(scores) / FULL_MARKS, len(scores))
    return Marks(
        len(attempts),
        solved,
        wilson(solved, len(attempts)),
        fmean(scores),
        (FULL_MARKS * low, FULL_MARKS * high),
        fmean(attempt.questions for attempt in attempts),
        fmean(attempt.hints for attempt in attempts),
    )
