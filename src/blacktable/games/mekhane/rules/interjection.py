"""Out of turn: M10 to M12."""

from blacktable.engine import Ask, Prompts, Turn, may, must, offer

from ..model.state import State
from .memory import draw_tales
from .telling import PlaysCard, ask_for_card, ask_to_finish

_INTERJECT = offer("interject")
_PASS = offer("pass")
_PASS_SHARED = offer("pass_shared")


def interject(state: State, turn: Turn) -> None:
    """A God takes a reserve card into its hand, to play a card out of turn (M10)."""
    state.reserves[turn.seat] -= 1
    drawn = draw_tales(state, turn, turn.seat, 1)
    state.passed = ()
    turn.log("interjects", seat=turn.seat, left=state.reserves[turn.seat])
    turn.whisper([turn.seat], "drew", cards=drawn)
    turn.then(Interjection(turn.seat))


class Interjection(PlaysCard, frozen=True):
    """It has no standing offers of its own, so there is one interjection at a time (M11)."""

    kind = "interjection"
    seat: int

    def prompts(self, state: State) -> Prompts:
        seat, living = self.seat, state.living()
        return {seat: ask_to_finish(state, seat) or ask_for_card(state, seat, "ask-interjection", living)}


class MayInterject(Ask[State], frozen=True):
    """M11: open to every God with a reserve, but the one whose turn it is."""

    def prompts(self, state: State) -> Prompts:
        teller = getattr(state.steps[-1], "seat", None)
        return {
            seat: may("ask-interject", [offer("interject")])
            for seat, reserve in enumerate(state.reserves)
            if reserve and seat != teller
        }

    def on_interject(self, state: State, turn: Turn) -> None:
        interject(state, turn)


class MayInterjectLate(MayInterject, frozen=True):
    """M12: while Fate ponders the death, an interjection opens the last call again."""

    def prompts(self, state: State) -> Prompts:
        return {} if state.unfinished(state.fate) else super().prompts(state)

    def on_interject(self, state: State, turn: Turn) -> None:
        interject(state, turn)
        turn.then(LastCall())


class LastCall(Ask[State], frozen=True):
    """Before each death, each God with a reserve interjects or passes (M12)."""

    def prompts(self, state: State) -> Prompts:
        asked = [seat for seat, reserve in enumerate(state.reserves) if reserve and seat not in state.passed]
        offers = [_INTERJECT, _PASS]
        if asked and fate_closes(state):
            close = must("ask-close", [offer("close")], default={"verb": "close"})
            return {state.fate: close} | {seat: may("ask-last-call", offers) for seat in asked}
        prompts = {}
        for seat in asked:
            beside = state.on_device_of(seat)
            own = [*offers, _PASS_SHARED] if any(other in asked for other in beside) else offers
            # A device that goes from hand to hand can't reach everyone in a few seconds.
            seconds = None if beside else state.options.last_call
            prompts[seat] = must("ask-last-call", own, default={"verb": "pass"}, seconds=seconds)
        if any(other in asked for other in state.on_device_of(state.fate)):
            prompts[state.fate] = may("ask-pass-shared", [_PASS_SHARED])
        return prompts

    def on_interject(self, state: State, turn: Turn) -> None:
        turn.stay()
        interject(state, turn)

    def on_pass(self, state: State, turn: Turn) -> None:
        turn.stay()
        state.passed += (turn.seat,)

    def on_pass_shared(self, state: State, turn: Turn) -> None:
        """Whoever holds a shared device asks the others on it, and passes for them all."""
        turn.stay()
        here = [turn.seat, *state.on_device_of(turn.seat)]
        passing = [seat for seat in here if state.reserves[seat] and seat not in state.passed]
        state.passed += tuple(passing)
        turn.log("passed-shared", seat=turn.seat, gods=passing)

    def on_close(self, state: State, turn: Turn) -> None:
        turn.log("call-closed", seat=turn.seat)


def fate_closes(state: State) -> bool:
    """A bot can't hear that people have finished speaking, so among people it leaves that to the clock."""
    return state.options.telling == "spoken" and (state.fate in state.people or not state.people)
