"""Set-up: M2 to M4."""

from blacktable.engine import BadSetup, Pile, Setup, Step, Turn

from ..model.cards import Content
from ..model.options import POSITIONS
from ..model.state import HAND, MOST_GAPS, RESERVE, Stage, State
from .chapter import Opening


def start(setup: Setup) -> State:
    content: Content = setup.content
    _check_sizes(content, setup.seats)
    return State(
        steps=[Deal(_chosen_fate(setup))],
        options=setup.options,
        tales=Pile.shuffled(content.tales),
        hands=[[] for _ in range(setup.seats)],
        reserves=[0] * setup.seats,
        destinies=[None] * setup.seats,
    )


def _check_sizes(content: Content, seats: int) -> None:
    least = {"characters": len(POSITIONS), "tales": (HAND + RESERVE) * (seats - 1) + MOST_GAPS}
    for deck, cards in content.decks().items():
        if len(cards) < (needed := least.get(deck, 1)):
            raise BadSetup(
                f"With {seats} seats the deck {deck!r} needs at least {needed}, and has {len(cards)}."
            )


def _chosen_fate(setup: Setup) -> int | None:
    """M2: a rematch passes the role on, unless the table has made a new choice."""
    chosen: int | None = setup.options.fate
    last = setup.memory.get("fate")
    if type(last) is int and chosen in (None, setup.memory.get("chosen")):
        return (last + 1) % setup.seats
    return chosen


class Deal(Step[State], frozen=True):
    fate: int | None

    def run(self, state: State, turn: Turn) -> None:
        content: Content = state.content
        state.fate = turn.pick(range(len(state.hands))) if self.fate is None else self.fate
        turn.log("fate-chosen", seat=state.fate)

        location, danger = turn.pick(list(content.locations)), turn.pick(list(content.dangers))
        characters = Pile.shuffled(content.characters)
        state.stage = Stage(location, danger, tuple(characters.draw(turn) for _ in POSITIONS))
        turn.log("stage-set", location=location, danger=danger, cast=list(state.stage.cast))

        undealt = dict(state.options.destinies)
        for seat in state.gods():
            first = turn.pick(list(undealt))
            second = undealt.pop(first)
            state.destinies[seat] = (first, second)
            state.hands[seat] = [state.tales.draw(turn) for _ in range(HAND)]
            state.reserves[seat] = RESERVE
            # The log is open to a neighbour's glance, so the numbers stay under the Destiny's cover.
            turn.whisper([seat], "dealt", cards=list(state.hands[seat]))
        turn.then(Opening())
