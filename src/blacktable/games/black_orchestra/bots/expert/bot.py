"""The expert's decisions: each lists its choices, looks further into the close ones, and takes the best."""

from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING, TypeVar

from blacktable.agents import Advice
from blacktable.engine import Message, Move, Prompt

from ...model.state import State
from ...model.terms import HITLER
from ..goals import END, Goal
from ..partner import Partner
from .evaluator import Evaluator
from .features import Partners
from .lookahead import weigh_answers
from .planning import candidates, ending, free_cards, what_follows
from .plot_options import Rolled, roll_options
from .search import Effort, best_of
from .worth import Worth

if TYPE_CHECKING:
    from .network import Trained

T = TypeVar("T")

FAVOURITES = ("command", "inspire", "drive", "network", "sift", "cover", "logistics", "supply", "foresee")


class Expert(Partner):
    workload = "search"
    effort = Effort(rivals=3)
    trained: "Trained | None" = None
    """In place of the weights that ship, while training."""

    def decide(self, state: State, prompt: Prompt, rng: Random) -> Advice:
        # A server that seats no expert need not load numpy.
        from .network import one_thread

        with one_thread():
            return super().decide(state, prompt, rng)

    def evaluator(self, state: State, seat: int) -> Evaluator:
        """As a coach, it has a person's seat, and counts on that person."""
        people = frozenset(state.people)
        partners = Partners((people | self.other_players) - {seat}, frozenset() if seat in people else people)
        return Evaluator(state, partners, self.trained, what_follows)

    def pick(self, choices: Iterable[tuple[Worth, T]]) -> T:
        # Listed first, so that the evaluator has every position before it weighs any.
        listed = list(choices)
        return listed[best_of([worth for worth, _ in listed], self.effort)][1]

    def goal(self, state: State) -> Goal:
        evaluator = self.evaluator(state, state.you.seat)
        return self.pick(candidates(evaluator, state))

    def free_card(self, state: State, prompt: Prompt) -> Advice | None:
        """Both are best kept until the turn's actions are spent."""
        if state.actions:
            return None
        seat = _seat(state, prompt)
        evaluator = self.evaluator(state, seat)
        if not (cards := list(free_cards(evaluator, state, seat, prompt.offers))):
            return None
        goal = self.pick([(ending(evaluator, state), Goal("end", "", "", END)), *cards])
        return None if goal.move == END else Advice(goal.move, Message(f"reason-{goal.aim}"))

    def answer(self, state: State, prompt: Prompt, rng: Random) -> Move:
        if prompt.about == "ask-conspirator":
            left = [person for person in state.content.people.values() if person.id not in state.team]
            return {"verb": "become", "who": min(left, key=lambda one: FAVOURITES.index(one.ability)).id}
        seat = _seat(state, prompt)
        evaluator = self.evaluator(state, seat)
        match prompt.about:
            case "ask-lend" | "ask-draw":
                return prompt.offers[0].sample(rng)
            case "ask-roll":
                return self._roll(evaluator, state, prompt)
            case "ask-rolled" if state.attempt and state.attempt.target == HITLER:
                move = Rolled(evaluator, state).reaction()
                return move if prompt.match(move) else {"verb": "pass"}
        return self.pick(weigh_answers(evaluator, state, seat, prompt))

    def _roll(self, evaluator: Evaluator, state: State, prompt: Prompt) -> Move:
        attempt, everything = state.attempt, prompt.default
        assert attempt
        assert everything
        plotter = state.team[attempt.who]
        ways = roll_options(evaluator, state, plotter, attempt.card, attempt.target, everything["use"])
        moves = [(way, {"verb": "roll", "use": way.use, "dice": way.dice}) for way in ways]
        return self.pick(moves) if moves else everything


def _seat(state: State, prompt: Prompt) -> int:
    assert prompt.args
    return state.team[prompt.args["name"]].seat
