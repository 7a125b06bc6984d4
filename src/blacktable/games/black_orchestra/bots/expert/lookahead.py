"""Looking ahead through the rules' own steps, as far as the next action or the next event."""

from collections.abc import Iterable, Iterator
from functools import partial

from blacktable.engine import Move, Prompt, Prompts, Seeded, Turn, advance, make_move

from ...model.state import State
from ...model.terms import HITLER
from ...rules.actions import Act
from ...rules.attempts import MayFollow, MayMend
from ...rules.effects.conspirator_cards import Fetch
from ...rules.events import DrawEvent, EventDue
from ...rules.prison import Resist
from ...rules.turns import GetReady, NextTurn
from .answers import answers
from .evaluator import Evaluator
from .luck import Outcome, conspire_rolls, copy, outcomes
from .plot_options import Rolled, roll_options
from .worth import Best, Certain, Worth, lottery

STOPS = (Act, GetReady, Resist, EventDue, DrawEvent, NextTurn, Fetch)
"""With one tile left the engine would make a Fetch itself, and turn up a tile that is unknown."""
_LATER_STOPS = (Act, EventDue, NextTurn, Fetch)
_WIDEST = 150
"""Positions for one question. Past that, the questions that follow from it get their default answers."""
_AFTER_LUCK = 8
_DRAWS, _WITH_DISCARDS = 30, 10
"""With a full hand each card that is drawn leads to a choice, so fewer are tried."""
_EVENTS = 100
"""Enough for each event, and for the one that follows an event that is overtaken."""


def weigh_answers(
    evaluator: Evaluator, state: State, seat: int, prompt: Prompt, width: int = _WIDEST
) -> Iterator[tuple[Worth, Move]]:
    choices = answers(state, prompt)
    if prompt.default and width < min(len(choices), _WIDEST):
        choices = [prompt.default]
    for move in choices:
        yield after(evaluator, state, seat, move, width // len(choices)), move


def after(evaluator: Evaluator, state: State, seat: int, move: Move, width: int = _WIDEST) -> Worth:
    """The worth of answering the waiting step so."""
    verb = move["verb"]
    if verb == "attempt" and isinstance(state.steps[-1], MayFollow):
        plotter = next(member for member in state.free() if move["card"] in member.cards)
        return Best(roll_options(evaluator, state, plotter, move["card"], HITLER))
    if verb == "fetch" and state.tiles[move["space"]] is None:
        played = copy(state)
        played.discards += (state.playing or "",)
        return evaluator.position(played, "seize")
    ways = max(width // 4, 5 if width > 2 else 1)
    return _over(evaluator, outcomes(state, seat, partial(make_move, move=move, stop=STOPS), ways), width)


def after_luck(evaluator: Evaluator, state: State, move: Move) -> Worth:
    """Of an action that draws, turns up a tile or rolls for Conspire."""
    you, run = state.you, partial(make_move, move=move, stop=STOPS)
    scripts = conspire_rolls(move["dice"]) if move["verb"] == "conspire" else ()
    full = move["verb"] == "draw" and len(you.cards) >= state.hand_limit(you)
    return _over(
        evaluator, outcomes(state, you.seat, run, _WITH_DISCARDS if full else _DRAWS, scripts), _WIDEST
    )


def onward(evaluator: Evaluator, state: State) -> Worth:
    """Past the step at which looking stopped: an event, or the start of a turn."""
    ways = _EVENTS if isinstance(state.steps[-1], EventDue | DrawEvent) else _AFTER_LUCK
    return _over(evaluator, outcomes(state, state.you.seat, run_on, ways), _WIDEST)


def run_on(state: State, turn: Turn) -> Prompts:
    state.steps.pop().run(state, turn)
    return advance(state, turn, _LATER_STOPS)


def _over(evaluator: Evaluator, ways: Iterable[Outcome], width: int) -> Worth:
    narrow = min(_AFTER_LUCK, width // 4)
    return lottery(
        [
            (share, best_answer(evaluator, state, prompts, narrow if share < 1 else width))
            for share, state, prompts in ways
        ]
    )


def settled(evaluator: Evaluator, state: State, turn: Turn) -> Worth:
    """Once what the turn has set going has run on this state, with each question answered best."""
    return best_answer(evaluator, state, advance(state, turn, STOPS))


def best_answer(evaluator: Evaluator, state: State, prompts: Prompts, width: int = _WIDEST) -> Worth:
    if state.result:
        return Certain(bool(state.result.winners))
    if isinstance(step := state.steps[-1], Fetch):
        prompts = step.prompts(state) or advance(state, Turn(state.you.seat, Seeded(0)), _LATER_STOPS[:-1])
    if isinstance(step, MayMend) and state.attempt and state.attempt.target == HITLER:
        return Rolled(evaluator, state)
    for seat, prompt in prompts.items():
        return Best([worth for worth, _ in weigh_answers(evaluator, state, seat, prompt, width)])
    step = state.steps[-1]
    moment = (
        "acting"
        if isinstance(step, Act | GetReady)
        else "event over"
        if isinstance(step, NextTurn)
        else "event due"
    )
    return evaluator.stopped(state, moment)
