"""Effects that events, conspirator cards and interrogations share."""

from blacktable.engine import Prompts, Step, Turn

from ...model.effect import Effect
from ...model.state import Group, State
from ...model.terms import EXTREME, HITLER, MAX_SUPPORT, TIMID, ZEALOUS
from ..hands import spend
from ..prompting import PASS, Window, ask, pick
from ..tracks import motivate, move_leader, shift_support, suspect


class Support(Effect, Step[State], frozen=True):
    by: int

    def in_full(self, state: State) -> bool:
        return state.support + self.by <= MAX_SUPPORT

    def run(self, state: State, turn: Turn) -> None:
        shift_support(state, turn, self.by)


class Motivate(Effect, Step[State], frozen=True):
    group: Group
    by: int

    def in_full(self, state: State) -> bool:
        members = state.group(self.group)
        return bool(members) and all(TIMID <= member.motivation + self.by <= ZEALOUS for member in members)

    def run(self, state: State, turn: Turn) -> None:
        for member in state.group(self.group):
            motivate(state, turn, member, self.by)


class Suspect(Effect, Step[State], frozen=True):
    group: Group
    by: int

    def in_full(self, state: State) -> bool:
        members = state.group(self.group)
        return bool(members) and all(member.suspicion + self.by <= EXTREME for member in members)

    def run(self, state: State, turn: Turn) -> None:
        for member in state.group(self.group):
            suspect(turn, member, self.by)


class Burn(Effect, Step[State], frozen=True):
    """It stops at the end of the stage's deck."""

    count: int

    def in_full(self, state: State) -> bool:
        return len(state.stages[state.stage - 1]) >= self.count

    def run(self, state: State, turn: Turn) -> None:
        deck = state.stages[state.stage - 1]
        state.seen += tuple(layer.cards[0] for layer in deck.layers[: self.count] if layer.known_to(None))
        turn.log("burned", count=deck.burn(self.count))


class MoveLeaders(Effect, Step[State], frozen=True):
    leaders: tuple[str, ...]
    to: str

    def run(self, state: State, turn: Turn) -> None:
        for leader in self.leaders:
            send_leader(state, turn, leader, self.to)


def send_leader(state: State, turn: Turn, leader: str, to: str) -> None:
    """As an event does it, so that a card may keep Hitler where he is."""
    if leader == HITLER and state.leaders[HITLER] != to and state.holder("detain"):
        turn.then(MayDetain(to), HitlerLeaves(to))
    else:
        move_leader(state, turn, leader, to)


class MayDetain(Window, frozen=True):
    to: str

    def prompts(self, state: State) -> Prompts:
        holder = state.holder("detain", self.passed)
        offers = [*pick("react", "card", (state.content.card_with["detain"],)), PASS]
        return ask(holder, "ask-detain", offers, to=self.to) if holder else {}

    def on_react(self, state: State, turn: Turn, card: str) -> None:
        holder = state.holder("detain", self.passed)
        assert holder
        spend(state, holder, card)
        turn.log("detained", who=holder.id, card=card, space=state.leaders[HITLER])
        turn.cancel(HitlerLeaves)


class HitlerLeaves(Step[State], frozen=True):
    to: str

    def run(self, state: State, turn: Turn) -> None:
        move_leader(state, turn, HITLER, self.to)
