"""Out of turn: M10 to M12."""

from blacktable.engine import Ask, Prompts, Turn, may, must, offer

from ..model.state import State
from .telling import play_card, tell_offer

_INTERJECT = offer("interject")
_PASS = offer("pass")


def interject(state: State, turn: Turn) -> None:
    """A God takes a reserve card into its hand, to play a card out of turn (M10)."""
    state.reserves[turn.seat] -= 1
    card = state.tales.draw(turn)
    state.hands[turn.seat].append(card)
    state.passed = ()
    turn.log("interjects", seat=turn.seat, left=state.reserves[turn.seat])
    turn.whisper([turn.seat], "drew", cards=[card])
    turn.then(Interjection(turn.seat))


class Interjection(Ask[State], frozen=True):
    """M11: it has no standing offers of its own, so there is one at a time."""

    seat: int

    def prompts(self, state: State) -> Prompts:
        offers, default = tell_offer(state, self.seat, state.living())
        return {self.seat: must("ask-interjection", offers, default=default)}

    def on_tell(self, state: State, turn: Turn, card: str, character: int, text: str) -> None:
        play_card(state, turn, "interjection", card, character, text)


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
        seconds = state.options.last_call
        return {
            seat: must("ask-last-call", offers, default={"verb": "pass"}, seconds=seconds) for seat in asked
        }

    def on_interject(self, state: State, turn: Turn) -> None:
        turn.stay()
        interject(state, turn)

    def on_pass(self, state: State, turn: Turn) -> None:
        turn.stay()
        state.passed += (turn.seat,)

    def on_close(self, state: State, turn: Turn) -> None:
        turn.log("call-closed", seat=turn.seat)


def fate_closes(state: State) -> bool:
    """A bot can't hear that people have finished speaking, so among people it leaves that to the clock."""
    return state.options.telling == "spoken" and (state.fate in state.people or not state.people)
