"""The `expert` partner: it tries each choice on a copy of the state, and a trained network weighs it."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, TypeVar

from blacktable.agents import Advice
from blacktable.engine import Message, Move, Prompt

from ..model.state import State
from ..model.terms import HITLER
from .evaluator import Evaluator, Worth
from .goals import END, Goal
from .lookahead import weigh_answers
from .partner import Partner
from .planning import candidates, ending, free_cards
from .plot_options import react_to_roll, roll_options

T = TypeVar("T")

FAVOURITES = ("command", "inspire", "drive", "network", "sift", "cover", "logistics", "supply", "foresee")


class Expert(Partner):
    workload = "search"
    weights: Mapping[str, Any] | None = None
    """In place of the trained ones, while training."""

    def pick(self, choices: Iterable[tuple[Worth, T]]) -> T:
        # Listed first, so that the evaluator has every position before it weighs any.
        return max(list(choices), key=lambda choice: choice[0].chance())[1]

    def goal(self, state: State) -> Goal:
        return self.pick(candidates(Evaluator(self.weights), state))

    def free_card(self, state: State, prompt: Prompt) -> Advice | None:
        """Both are best kept until the turn's actions are spent."""
        evaluator, seat = Evaluator(self.weights), _seat(state, prompt)
        if state.actions or not (cards := list(free_cards(evaluator, state, seat, prompt.offers))):
            return None
        goal = self.pick([(ending(evaluator, state), Goal("end", "", "", END)), *cards])
        return None if goal.move == END else Advice(goal.move, Message(f"reason-{goal.aim}"))

    def answer(self, state: State, prompt: Prompt, rng: Random) -> Move:
        evaluator = Evaluator(self.weights)
        match prompt.about:
            case "ask-conspirator":
                left = [person for person in state.content.people.values() if person.id not in state.team]
                return {"verb": "become", "who": min(left, key=lambda one: FAVOURITES.index(one.ability)).id}
            case "ask-lend":
                return prompt.offers[0].sample(rng)
            case "ask-roll":
                return self._roll(evaluator, state, prompt)
            case "ask-rolled":
                move = react_to_roll(evaluator, state)
                return move if prompt.match(move) else {"verb": "pass"}
        return self.pick(weigh_answers(evaluator, state, _seat(state, prompt), prompt))

    def _roll(self, evaluator: Evaluator, state: State, prompt: Prompt) -> Move:
        attempt, everything = state.attempt, prompt.default
        assert attempt
        assert everything
        ways = list(roll_options(evaluator, state, state.team[attempt.who], attempt.card, everything["use"]))
        if attempt.target != HITLER or not ways:
            return everything
        return self.pick(
            (option, {"verb": "roll", "use": option.use, "dice": option.dice}) for option in ways
        )


def _seat(state: State, prompt: Prompt) -> int:
    assert prompt.args
    return state.team[prompt.args["name"]].seat
