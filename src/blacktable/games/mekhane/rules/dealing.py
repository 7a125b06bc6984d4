"""Set-up: M2 to M4."""

from collections.abc import Mapping

from blacktable.engine import BadSetup, Message, Setup, Step, Turn

from ..model.cards import Character, Content, Danger
from ..model.options import POSITIONS
from ..model.state import HAND, MOST_GAPS, RESERVE, Stage, State
from . import memory
from .chapter import Opening


def start(setup: Setup) -> State:
    content: Content = setup.content
    _check_sizes(content, setup.seats)
    return State(
        steps=[Deal(_chosen_fate(setup))],
        options=setup.options,
        hands=[[] for _ in range(setup.seats)],
        reserves=[0] * setup.seats,
        destinies=[None] * setup.seats,
        language=setup.language,
        met=memory.recall(setup.memory),
    )


def _check_sizes(content: Content, seats: int) -> None:
    least = {"characters": len(POSITIONS), "tales": (HAND + RESERVE) * (seats - 1) + MOST_GAPS}
    for deck, cards in content.decks().items():
        if len(cards) < (needed := least.get(deck, 1)):
            counts = {"seats": seats, "needed": needed, "cards": len(cards)}
            raise BadSetup(
                f"With {seats} seats the deck {deck!r} needs at least {needed}, and has {len(cards)}.",
                wording=Message("setup.few-cards", {"deck": Message(f"deck-{deck}"), **counts}),
            )


def _chosen_fate(setup: Setup) -> int | None:
    """M2: a rematch passes the role on, unless the table has made a new choice."""
    chosen: int | None = setup.options.fate
    last = setup.memory.get("fate")
    if type(last) is int and chosen in (None, setup.memory.get("chosen")):
        return (last + 1) % setup.seats
    return chosen


def _set_stage(state: State, turn: Turn) -> Stage:
    content: Content = state.content
    location = memory.pick_fresh(state, turn, "locations", list(content.locations))
    danger = memory.pick_fresh(state, turn, "dangers", _fitting(content.dangers, location, 1))
    characters, cast = _fitting(content.characters, location, len(POSITIONS)), []
    for _ in POSITIONS:
        cast.append(memory.pick_fresh(state, turn, "characters", characters))
        characters.remove(cast[-1])
    played, retold = memory.games_played(state.met), memory.to_retell(state.met, content)
    return Stage(location, danger, tuple(cast), played, retold)


def _fitting(cards: Mapping[str, Character | Danger], location: str, needed: int) -> list[str]:
    """M16: no wolves at sea, as long as the deck has enough else."""
    fitting = [card.id for card in cards.values() if location not in card.never_in]
    return fitting if len(fitting) >= needed else list(cards)


class Deal(Step[State], frozen=True):
    fate: int | None

    def run(self, state: State, turn: Turn) -> None:
        state.fate = turn.pick(range(len(state.hands))) if self.fate is None else self.fate
        turn.log("fate-chosen", seat=state.fate)

        stage = state.stage = _set_stage(state, turn)
        turn.log("stage-set", location=stage.location, danger=stage.danger, cast=list(stage.cast))

        undealt = dict(state.options.destinies)
        for seat in state.gods():
            first = turn.pick(list(undealt))
            second = undealt.pop(first)
            state.destinies[seat] = (first, second)
            memory.draw_tales(state, turn, seat, HAND)
            state.reserves[seat] = RESERVE
            # The log is open to a neighbour's glance, so the numbers stay under the Destiny's cover.
            turn.whisper([seat], "dealt", cards=list(state.hands[seat]))
        turn.then(Opening())
