"""The Gestapo Raid (O16)."""

from blacktable.engine import Ask, Prompts, Step, Turn, offer, some_of

from ...model.effect import Effect
from ...model.state import Conspirator, State
from ...model.terms import EXTREME
from ..hands import discard, restricted_cards
from ..prompting import ask
from ..tracks import arrest, suspect


def incriminating(state: State, member: Conspirator) -> list[str]:
    """The cards that a raid would charge for."""
    return [] if state.content.card_with["safe"] in member.cards else restricted_cards(state, member)


class Raid(Effect, Step[State], frozen=True):
    def run(self, state: State, turn: Turn) -> None:
        turn.log("raid")
        for member in state.free():
            if member.suspicion == EXTREME:
                arrest(state, turn, member)
        turn.then(*[BurnPapers(member.id) for member in state.free()], Search())


class BurnPapers(Ask[State], frozen=True):
    """Only those with something to hide are asked."""

    who: str

    def prompts(self, state: State) -> Prompts:
        member = state.team[self.who]
        if not restricted_cards(state, member):
            return {}
        default = {"verb": "discard", "what": incriminating(state, member)}
        return ask(member, "ask-raid", [offer("discard", what=some_of(member.cards))], default)

    def on_discard(self, state: State, turn: Turn, what: list[str]) -> None:
        discard(state, turn, state.team[self.who], what, "raid")


class Search(Step[State], frozen=True):
    def run(self, state: State, turn: Turn) -> None:
        for member in state.free():
            if not restricted_cards(state, member):
                continue
            if found := incriminating(state, member):
                turn.log("papers-found", who=member.id, what=found)
                suspect(turn, member, len(found))
            else:
                turn.log("papers-safe", who=member.id, card=state.content.card_with["safe"])
        if state.dissent:
            state.dissent = 0
            turn.log("dissent-emptied")
