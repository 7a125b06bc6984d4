"""The `expert` partner: it tries each choice on a copy of the table, and has a learned judge weigh it."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, TypeVar

from blacktable.agents import Advice
from blacktable.engine import Message, Move, Prompt

from ..model.state import State
from ..model.terms import HITLER
from .evaluator import Judge, Worth
from .goals import END, Errand
from .lookahead import weigh_answers
from .partner import Partner
from .planning import ending, errands, free_cards
from .plot_options import mend, shots

T = TypeVar("T")

FAVOURITES = ("beck", "bonhoeffer", "stauffenberg", "goerdeler", "oster", "canaris", "olbricht", "tresckow")


class Expert(Partner):
    workload = "search"
    weights: Mapping[str, Any] | None = None
    """In place of the trained ones, while training."""

    def pick(self, choices: Iterable[tuple[Worth, T]]) -> T:
        # Listed first, so that the judge has every position before it weighs any.
        return max(list(choices), key=lambda choice: choice[0].chance())[1]

    def errand(self, state: State) -> Errand:
        return self.pick(errands(Judge(self.weights), state))

    def free_card(self, state: State, prompt: Prompt) -> Advice | None:
        """Both are best kept until the turn's actions are spent."""
        judge, seat = Judge(self.weights), _seat(state, prompt)
        if state.actions or not (cards := list(free_cards(judge, state, seat, prompt.offers))):
            return None
        errand = self.pick([(ending(judge, state), Errand("end", "", "", END)), *cards])
        return None if errand.move == END else Advice(errand.move, Message(f"reason-{errand.aim}"))

    def answer(self, state: State, prompt: Prompt, rng: Random) -> Move:
        judge = Judge(self.weights)
        match prompt.about:
            case "ask-conspirator":
                liked = [who for who in FAVOURITES if who not in state.team]
                return {"verb": "become", "who": liked[0]}
            case "ask-lend":
                return prompt.offers[0].sample(rng)
            case "ask-roll":
                return self._roll(judge, state, prompt)
            case "ask-rolled":
                move = mend(judge, state)
                return move if prompt.match(move) else {"verb": "pass"}
        return self.pick(weigh_answers(judge, state, _seat(state, prompt), prompt))

    def _roll(self, judge: Judge, state: State, prompt: Prompt) -> Move:
        attempt, everything = state.attempt, prompt.default
        assert attempt
        assert everything
        ways = list(shots(judge, state, state.team[attempt.who], attempt.card, everything["use"]))
        if attempt.target != HITLER or not ways:
            return everything
        return self.pick((shot, {"verb": "roll", "use": shot.use, "dice": shot.dice}) for shot in ways)


def _seat(state: State, prompt: Prompt) -> int:
    assert prompt.args
    return state.team[prompt.args["name"]].seat
