"""The Conspire action, and the Dissent track that it fills (O5, O11)."""

from functools import cache

from msgspec.structs import replace

from blacktable.engine import Ask, Prompts, Step, Turn, offer

from ..model.state import State
from ..model.terms import DISSENT_FULL, FACES, ZEALOUS, Face
from .effects.common import Motivate
from .hands import discard
from .prompting import ask, pick
from .tracks import motivate, shift_support, suspect


def conspire(state: State, turn: Turn, dice: int) -> None:
    state.clock = replace(state.clock, conspired=True)
    faces = tuple(map(turn.pick, [FACES] * dice))
    turn.log("conspired", who=state.active, faces=faces)
    eagles, targets, extra = _tally(faces)
    if eagles:
        for member in state.at(state.you.space):
            suspect(turn, member, eagles)
    if listener := state.holder("listen"):
        card = state.content.card_with["listen"]
        if eagles:
            discard(state, turn, listener, [card], "eagle")
            suspect(turn, listener, 1)
        elif targets:
            turn.log("card-works", who=listener.id, card=card)
            suspect(turn, listener, -targets)
    if targets:
        turn.then(Dissent(targets))
    if extra:
        state.actions += extra
        turn.log("extra-actions", who=state.active, count=extra)


@cache
def _tally(faces: tuple[Face, ...]) -> tuple[int, int, int]:
    """Eagles, targets and extra actions."""
    return faces.count("eagle"), faces.count("target"), sum(int(face) for face in faces if face.isdigit())


class Dissent(Step[State], frozen=True):
    targets: int

    def run(self, state: State, turn: Turn) -> None:
        state.dissent += self.targets
        if state.dissent >= DISSENT_FULL:
            state.dissent -= DISSENT_FULL
            turn.log("dissent-full", left=state.dissent)
            turn.then(Reward())
        else:
            turn.log("dissent", count=state.dissent)


class Reward(Ask[State], frozen=True):
    """Only what would change something is offered."""

    obvious = True

    def prompts(self, state: State) -> Prompts:
        wavering = tuple([member.id for member in state.free() if member.motivation < ZEALOUS])
        offers = pick("rally", "who", wavering)
        if wavering and (event := state.current) and event.lasting == "uprising":
            offers.insert(0, offer("rally_all"))
        if state.support > state.support_floor:
            offers.append(offer("undermine"))
        return ask(state.you, "ask-dissent", offers)

    def on_rally(self, state: State, turn: Turn, who: str) -> None:
        motivate(state, turn, state.team[who], 1)

    def on_rally_all(self, state: State, turn: Turn) -> None:
        turn.then(Motivate("all", 1))

    def on_undermine(self, state: State, turn: Turn) -> None:
        shift_support(state, turn, -1)
