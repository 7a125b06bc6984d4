"""The event that ends a turn, and the stages of the war (O12 to O14)."""

from msgspec.structs import replace

from blacktable.engine import Message, Prompts, Step, Turn

from ..model.cards import EventCard
from ..model.state import State
from ..model.terms import HITLER, STAGES
from .attempts import MayFollow
from .effects.event_cards import Retreat
from .hands import spend
from .prompting import PASS, Window, ask, pick
from .tracks import blend, finish


class EventDue(Step[State], frozen=True):
    def run(self, state: State, turn: Turn) -> None:
        state.phase = "event"
        state.actions = 0
        if state.holder("skip"):
            turn.then(MaySkip(), DrawEvent())
        else:
            _draw_event(state, turn)
        if state.clock.doubled:
            state.clock = replace(state.clock, doubled=False)
            turn.then(self)


class MaySkip(Window, frozen=True):
    """O17: before it is seen. The deck and the current event stay as they are."""

    def prompts(self, state: State) -> Prompts:
        holder = state.holder("skip", self.passed)
        offers = [*pick("react", "card", (state.content.card_with["skip"],)), PASS]
        return ask(holder, "ask-skip", offers) if holder else {}

    def on_react(self, state: State, turn: Turn, card: str) -> None:
        holder = state.holder("skip", self.passed)
        assert holder
        spend(state, holder, card)
        turn.log("event-skipped", who=holder.id, card=card)
        turn.cancel(DrawEvent)


class DrawEvent(Step[State], frozen=True):
    def run(self, state: State, turn: Turn) -> None:
        _draw_event(state, turn)


def _draw_event(state: State, turn: Turn) -> None:
    """From the earliest deck that has any (O12)."""
    for deck in state.stages:
        while deck.layers:
            event = state.content.events[deck.draw(turn)]
            state.seen += (event.id,)
            if not (state.key_event and event.kind == "yellow"):
                _take_effect(state, turn, event)
                return
            turn.reveal("event-overtaken", event=event.id, key_event=state.key_event)
    finish(state, turn, "time")


def eagles_rule(by: int) -> Message:
    return Message("eagles", {"count": abs(by), "way": "up" if by > 0 else "down"})


def _take_effect(state: State, turn: Turn, event: EventCard) -> None:
    if event.stage > state.stage:
        state.stage = event.stage
        state.key_event = None
        turn.log("stage", stage=event.stage)
        if event.stage == STAGES:
            turn.then(Retreat(hitler_too=True))
    state.event = event.id
    if event.kind == "key":
        state.key_event = event.id
    turn.reveal("event", event=event.id)
    if event.eagles:
        turn.log("eagles", **eagles_rule(event.eagles).args)
    if event.lasting:
        turn.log(f"lasting-{event.lasting}")
    turn.then(*event.effects, AfterEvent(state.leaders[HITLER]))


class AfterEvent(Step[State], frozen=True):
    hitler_was: str

    def run(self, state: State, turn: Turn) -> None:
        blend(state, turn)
        if state.leaders[HITLER] != self.hitler_was:
            turn.then(MayFollow())
