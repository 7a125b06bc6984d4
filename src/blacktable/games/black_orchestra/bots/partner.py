"""The frame of a bot partner's decisions: its own turn, a person's request, and every other question."""

from random import Random

from msgspec.structs import replace

from blacktable.agents import Advice, Bot
from blacktable.engine import Message, Move, Prompt

from ..model.state import State
from ..model.terms import ACTIONS
from ..model.view import View
from ..rules.talk import AIMS
from .goals import END, Goal, next_move, requested
from .imagine import state_of


class Partner(Bot[View]):
    def goal(self, state: State) -> Goal:
        """What to do with the next action of its own turn."""
        raise NotImplementedError

    def free_card(self, state: State, prompt: Prompt) -> Advice | None:
        """A card to play for no action, during anyone's turn."""
        raise NotImplementedError

    def answer(self, state: State, prompt: Prompt, rng: Random) -> Move:
        """To any question but what to do with an action."""
        raise NotImplementedError

    def choose(self, view: View, prompt: Prompt, rng: Random) -> Move | None:
        return self.advise(view, prompt, rng).move

    def advise(self, view: View, prompt: Prompt, rng: Random) -> Advice:
        if prompt.about == "ask-act" and not view.actions and len(prompt.offers) == 1:
            return Advice(END, Message("reason-end"))
        return self.decide(state_of(view, self.content, rng), prompt, rng)

    def decide(self, state: State, prompt: Prompt, rng: Random) -> Advice:
        """The state is the bot's own, to change as it likes."""
        if prompt.about not in ("ask-act", "ask-free"):
            move = self.answer(state, prompt, rng)
            return Advice(move, Message(f"reason-{prompt.about}", {"verb": move["verb"]}))
        if advice := self.free_card(state, prompt):
            return advice
        if not prompt.required:
            return Advice(None, Message("reason-keep"))
        if state.actions:
            goal = requested(state) or self.goal(state)
            move = next_move(state, goal)
            if move != END:
                return Advice(move, Message(f"reason-{goal.aim}", {"what": goal.what, "space": goal.space}))
        return Advice(
            self._plan(state) if any(offer.verb == "plan" for offer in prompt.offers) else END,
            Message("reason-end"),
        )

    def _plan(self, state: State) -> Move:
        """What it would set about with a fresh turn, Conspire aside."""
        state.actions = ACTIONS
        state.clock = replace(state.clock, conspired=True, inspired=False, muted=False)
        goal = requested(state) or self.goal(state)
        if goal.aim not in AIMS:
            return {"verb": "plan", "aim": "wait", "what": state.active}
        return {"verb": "plan", "aim": goal.aim, "what": goal.what}
