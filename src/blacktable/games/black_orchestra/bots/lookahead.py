"""Looking ahead through the rules' own steps, as far as the next action or the next piece of luck."""

from collections.abc import Iterator
from typing import Any

from blacktable.engine import Move, Prompt, Prompts, Scripted, Turn, advance, make_move

from ..model.state import State
from ..model.terms import FACES
from ..rules.actions import Act
from ..rules.attempts import MayFollow
from ..rules.effects.conspirator_cards import Fetch
from ..rules.effects.visits import Bargain
from ..rules.events import DrawEvent, EventDue
from ..rules.prison import Resist
from ..rules.turns import GetReady, NextTurn
from .answers import answers
from .evaluator import Best, Certain, Die, Evaluator, Worth
from .plot_options import copy, roll_options

_STOPS = (Act, GetReady, Resist, EventDue, DrawEvent, NextTurn, Fetch)
"""With one tile left the engine would make a Fetch itself, and turn up a tile that is unknown."""
_WIDEST = 150
"""Positions for one question. Past that, the questions that follow from it get their default answers."""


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
    step, verb = state.steps[-1], move["verb"]
    if verb == "attempt" and isinstance(step, MayFollow):
        plotter = next(member for member in state.free() if move["card"] in member.cards)
        return Best(roll_options(evaluator, state, plotter, move["card"]))
    if verb == "fetch" and state.tiles[move["space"]] is None:
        played = copy(state)
        played.discards += (state.playing or "",)
        return evaluator.position(played, "seize")
    if verb == "release" or (verb == "accept" and isinstance(step, Bargain) and step.terms == "gamble"):
        rolled = {face: _played(evaluator, state, seat, move, width, [face]) for face in dict.fromkeys(FACES)}
        return Die(rolled[face] for face in FACES)
    return _played(evaluator, state, seat, move, width, [])


def _played(evaluator: Evaluator, before: State, seat: int, move: Move, width: int, luck: list[Any]) -> Worth:
    state = copy(before)
    prompts = make_move(state, Turn(seat, Scripted(luck)), move, stop=_STOPS)
    return _best_answer(evaluator, state, prompts, width)


def settled(evaluator: Evaluator, state: State, turn: Turn) -> Worth:
    """Once what the turn has set going has run on this state, with each question answered best."""
    return _best_answer(evaluator, state, advance(state, turn, _STOPS), _WIDEST)


def _best_answer(evaluator: Evaluator, state: State, prompts: Prompts, width: int) -> Worth:
    if state.result:
        return Certain(bool(state.result.winners))
    if isinstance(step := state.steps[-1], Fetch):
        prompts = step.prompts(state)
    for seat, prompt in prompts.items():
        return Best(worth for worth, _ in weigh_answers(evaluator, state, seat, prompt, width))
    return evaluator.position(state, _moment(state))


def _moment(state: State) -> str:
    if isinstance(state.steps[-1], Act | GetReady):
        return "acting"
    return "event over" if isinstance(state.steps[-1], NextTurn) else "event due"
