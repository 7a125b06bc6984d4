"""Bots play Black Orchestra, and say what each position turned out to be worth, with the luck taken out.

At every roll, draw and event, the network says how much better or worse than average it fell. However poor
the network, that is zero on average, so the result less the sum is a fair and far steadier measure.
"""

from collections.abc import Callable, Iterable
from functools import cache, partial
from math import comb
from random import Random
from typing import Any, NamedTuple

from blacktable import new_match
from blacktable.engine import Move, Prompts, Turn, advance, make_move
from blacktable.games.black_orchestra.bots.expert import Expert, lookahead, network
from blacktable.games.black_orchestra.bots.expert.evaluator import Evaluator
from blacktable.games.black_orchestra.bots.expert.features import Numbers, Partners
from blacktable.games.black_orchestra.bots.expert.luck import Scripts, conspire_rolls, copy, outcomes
from blacktable.games.black_orchestra.bots.expert.search import NO_SEARCH
from blacktable.games.black_orchestra.bots.expert.worth import Position, Worth
from blacktable.games.black_orchestra.bots.normal import Normal
from blacktable.games.black_orchestra.model.state import State
from blacktable.games.black_orchestra.rules.actions import Act
from blacktable.games.black_orchestra.rules.odds import BLANK, EAGLE, TARGET

WAYS_OF_A_ROLL = 100
"""How many ways the dice of a plot might have fallen are weighed against the way that they did: all."""
WAYS = 10
"""The same for other luck. These are spread evenly, and the one that happens is among them."""
WIDTH = 8
"""Positions for the questions that follow."""


class Table(NamedTuple):
    bots: tuple[str, ...]
    """For each seat: `expert`, `normal`, or `person`, which is `normal` in a person's seat."""
    options: dict[str, Any]


class Game(NamedTuple):
    won: bool
    positions: list[Numbers]
    gains: list[float]
    """What luck and curiosity gained between each position and the next."""


class Learner(Expert):
    """It sometimes takes a choice that is nearly the best, and notes what that cost."""

    def __init__(self, content: Any, curiosity: float, rng: Random, story: list[Position | float]) -> None:
        super().__init__(content)
        self._curiosity, self._rng, self._story = curiosity, rng, story

    def pick(self, choices: Iterable[tuple[Worth, Any]]) -> Any:
        listed = list(choices)
        best = taken = super().pick([(each[0], each) for each in listed])
        if self._rng.random() < self._curiosity:
            taken = max(listed, key=lambda each: each[0].chance() + 0.025 * self._rng.random() ** 6)
            self._story.append(taken[0].chance() - best[0].chance())
        if position := taken[0].position():
            self._story.append(position)
        return taken[1]

    def _plan(self, state: State) -> Move:
        """What it tells people is no part of the game's story."""
        return {"verb": "end"}


def play(trained: network.Trained, table: Table, seed: int, curiosity: float = 0) -> Game:
    rng, seats = Random(seed), range(len(table.bots))
    match = new_match("black-orchestra", len(seats), seed, table.options)
    people = frozenset(seat for seat in seats if table.bots[seat] == "person")
    match.seat_people(people)
    state, prompts = match.state, match.prompts()

    story: list[Position | float] = []
    """The positions in their order, and between them what luck or curiosity gained."""
    expert, normal = Learner(state.content, curiosity, rng, story), Normal(state.content)
    expert.trained, expert.effort = trained, NO_SEARCH
    expert.other_players = frozenset(seat for seat in seats if table.bots[seat] == "normal")
    evaluator = Evaluator(state, Partners(people | expert.other_players, people), trained)
    bots = [expert if name == "expert" else normal for name in table.bots]

    with network.one_thread():
        while not state.result:
            seat, run, scripts, ways = state.you.seat, lookahead.run_on, (), WAYS
            for seat in sorted(prompts, key=lambda seat: prompts[seat].required):
                if move := bots[seat].decide(copy(state), prompts[seat], rng).move:
                    run, scripts = partial(make_move, move=move, stop=lookahead.STOPS), rolls(move)
                    ways = WAYS_OF_A_ROLL if move["verb"] in ("roll", "reroll") else ways
                    break
            else:
                run = _ask if isinstance(state.steps[-1], _ASKING) else run
            state, prompts = _step(evaluator, state, seat, run, ways, scripts, rng, story)
    return _told(story, bool(state.result.winners))


_ASKING = (Act, lookahead.Fetch)


def _ask(state: State, turn: Turn) -> Prompts:
    """Looking stops before these steps have asked anything."""
    return advance(
        state, turn, tuple(kind for kind in lookahead.STOPS if not isinstance(state.steps[-1], kind))
    )


def _step(
    evaluator: Evaluator,
    before: State,
    seat: int,
    run: Callable[[State, Turn], Prompts],
    ways: int,
    scripts: Scripts,
    rng: Random,
    story: list[Position | float],
) -> tuple[State, Prompts]:
    possible = list(outcomes(before, seat, run, ways, scripts, rng.getrandbits(60)))
    (index,) = rng.choices(range(len(possible)), [outcome.share for outcome in possible])
    _, state, prompts = possible[index]
    if possible[1:] or not prompts:
        worths = [
            lookahead.best_answer(evaluator, copy(each.state), each.prompts, WIDTH) for each in possible
        ]
        if possible[1:]:
            mean = sum(
                outcome.share * worth.chance() for outcome, worth in zip(possible, worths, strict=True)
            )
            story.append(worths[index].chance() - mean)
        if isinstance(worth := worths[index], Position):
            story.append(worth)
    return state, prompts


def rolls(move: Move) -> Scripts:
    if move["verb"] == "conspire":
        return conspire_rolls(move["dice"])
    return _plot_rolls(move["dice"]) if move["verb"] == "roll" else ()


@cache
def _plot_rolls(dice: int) -> Scripts:
    return [
        (
            comb(dice, eagles)
            * comb(dice - eagles, targets)
            * EAGLE**eagles
            * TARGET**targets
            * BLANK**blanks,
            ("eagle",) * eagles + ("target",) * targets + ("1",) * blanks,
        )
        for eagles in range(dice + 1)
        for targets in range(dice - eagles + 1)
        for blanks in [dice - eagles - targets]
    ]


def _told(story: list[Position | float], won: bool) -> Game:
    positions: list[Numbers] = []
    gains = [0.0]
    for each in story:
        if isinstance(each, float):
            gains[-1] += each
        elif [each.numbers] != positions[-1:]:
            positions.append(each.numbers)
            gains.append(0.0)
    return Game(won, positions, gains[1:])
