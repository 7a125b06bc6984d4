"""The bots. They differ only in how they bet: in a story all of them ask and answer alike."""

from random import Random

from blacktable.agents import Advice, Bot, Workload
from blacktable.engine import Message, Move, Prompt

from ..presentation.view import View
from . import betting, search
from .guesser import guess
from .master import preside
from .strict import Answering


class Normal(Bot[View]):
    master: Answering | None = None
    """The riddle benchmark sets its own judge here."""

    @classmethod
    def workload_for(cls, prompt: Prompt) -> Workload:
        return "language" if prompt.about in ("ask-answer", "ask-guess") else cls.workload

    def choose(self, view: View, prompt: Prompt, rng: Random) -> Move | None:
        return self.advise(view, prompt, rng).move

    def advise(self, view: View, prompt: Prompt, rng: Random) -> Advice:
        match view.phase:
            case "guessing":
                return preside(view, prompt, self.master) if view.card else guess(view, prompt, rng)
            case "dare" | "garlic":
                return self.bet(view, prompt, rng)
            case "spin" if len(prompt.offers) > 1:
                purse = view.purses[view.spinner]
                # Debt costs nothing but pride, so it keeps enough for a hand of Black 13.
                if chips := min(purse.debt, max(purse.chips - betting.CHIPS_IN_HAND, 0)):
                    return Advice({"verb": "repay", "chips": chips}, Message("why-repay"))
            case "borrow" if prompt.default:
                chips = prompt.default["chips"] + betting.CHIPS_IN_HAND - 1
                return Advice({"verb": "borrow", "chips": chips}, Message("why-borrow"))
            case "reward":
                return Advice(prompt.default, Message("why-reward"))
        return Advice(prompt.default, Message("why-plain"))

    def bet(self, view: View, prompt: Prompt, rng: Random) -> Advice:
        return Advice(betting.dare(view) if view.phase == "dare" else prompt.default)


class Expert(Normal):
    workload = "search"

    def bet(self, view: View, prompt: Prompt, rng: Random) -> Advice:
        return search.advise(view, rng)


class RandomPlayer(Normal):
    """Plays at random, except in a story with people, whom random answers would only cheat."""

    def advise(self, view: View, prompt: Prompt, rng: Random) -> Advice:
        if view.phase == "borrow" or (
            view.people and view.phase in ("guessing", "verdict", "reward", "film")
        ):
            return super().advise(view, prompt, rng)
        return Advice(prompt.sample(rng) if prompt.required else None)


class Machine(Normal):
    """B32: the officer who presents every story."""

    workload = "language"
