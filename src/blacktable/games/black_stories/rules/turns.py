"""The course of a turn and of the game: the knife, Fresh Blood, Prison and the dark genius."""

from blacktable.engine import Ask, Prompts, Range, Result, Step, Turn, must, offer

from ..model.options import FIELDS
from ..model.state import State
from .debt import fine
from .guessing import DrawStory
from .thirteen import Shuffle


class ChooseFirst(Step[State], frozen=True):
    """The seat that the host named begins, or else one picked by chance (B7)."""

    def run(self, state: State, turn: Turn) -> None:
        first = state.options.first
        state.spinner = turn.pick(range(state.seats)) if first is None else first
        turn.then(BeginTurn())


class BeginTurn(Step[State], frozen=True):
    """Each seat has one turn in a round: a spin, or in riddles mode a story (B6, B33)."""

    def run(self, state: State, turn: Turn) -> None:
        done, into_round = divmod(state.turn, state.seats)
        if not into_round and state.options.rounds > 1:
            turn.log("round", round=done + 1, rounds=state.options.rounds)
        state.turn += 1
        turn.then(DrawStory("question") if state.options.mode == "riddles" else Spin(), EndTurn())


class Spin(Ask[State], frozen=True):
    """Spin the knife to pick a field. A seat in debt may repay first (B8, B29)."""

    def prompts(self, state: State) -> Prompts:
        purse = state.purses[state.spinner]
        offers = [offer("spin")]
        if most := min(purse.debt, purse.chips - 1):
            offers.append(offer("repay", chips=Range(1, most)))
        return {state.spinner: must("ask-spin", offers, default={"verb": "spin"})}

    def on_repay(self, state: State, turn: Turn, chips: int) -> None:
        purse = state.purses[state.spinner]
        purse.chips -= chips
        purse.debt -= chips
        turn.log("repaid", seat=state.spinner, chips=chips, debt=purse.debt)
        turn.stay()

    def on_spin(self, state: State, turn: Turn) -> None:
        state.case = state.bet = None
        state.knife = turn.pick(range(FIELDS))
        kind = state.options.wheel[state.knife].kind
        turn.log("spun", seat=state.spinner, field=state.knife, kind=kind)
        match kind:
            case "blood" | "prison":
                turn.then(SpinAgain())
            case "thirteen":
                turn.then(Shuffle())
            case _:
                silent = state.options.silent_fields == "on" and not state.options.strict
                turn.then(DrawStory(kind if silent else "question"))


class SpinAgain(Ask[State], frozen=True):
    """Take as many chips as the red number shows for Fresh Blood, or pay them for Prison (B9, B10)."""

    def prompts(self, state: State) -> Prompts:
        about = f"ask-{state.options.wheel[state.knife].kind}"
        return {state.spinner: must(about, [offer("spin")], default={"verb": "spin"})}

    def on_spin(self, state: State, turn: Turn) -> None:
        kind = state.options.wheel[state.knife].kind
        state.knife = turn.pick(range(FIELDS))
        red = state.options.wheel[state.knife].red
        turn.log("spun-red", seat=state.spinner, field=state.knife, red=red)
        if kind == "prison":
            fine(state, turn, state.spinner, red)
        else:
            state.purses[state.spinner].chips += red
            turn.log("bled", seat=state.spinner, chips=red)


class EndTurn(Step[State], frozen=True):
    def run(self, state: State, turn: Turn) -> None:
        if state.last_turn:
            end_game(state, turn)
        else:
            state.spinner = (state.spinner + 1) % state.seats
            turn.then(BeginTurn())


def end_game(state: State, turn: Turn) -> None:
    """All debts are repaid, and the seat with most chips is the dark genius (B30)."""
    for seat, purse in enumerate(state.purses):
        if purse.debt:
            turn.log("repaid", seat=seat, chips=purse.debt, debt=0)
            purse.chips, purse.debt = purse.worth, 0
    result = state.result = Result.highest([purse.chips for purse in state.purses])
    if state.seats > 1:
        turn.log("genius", seats=result.winners, count=len(result.winners), chips=max(result.scores))
    elif not state.solved:
        state.result = Result([], result.scores)
