"""Gathers the positions of one decision, and has the network weigh them many at a time."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ...model.state import State
from .features import ALL_EXPERTS, Partners, blocks_of, describe, layout
from .worth import Certain, Horizon, Position, Worth

if TYPE_CHECKING:
    from .network import Trained

_shipped: list["Trained"] = []
"""Once they have been checked, which takes a state to describe."""


def shipped(state: State) -> "Trained":
    # A server that seats no expert need not load numpy.
    from . import network

    if not _shipped:
        _shipped.append(network.load(network.SHIPPED, layout(state)))
    return _shipped[0]


class Evaluator:
    def __init__(
        self,
        state: State,
        partners: Partners = ALL_EXPERTS,
        trained: "Trained | None" = None,
        what_follows: "Callable[[Evaluator, State], Worth] | None" = None,
    ) -> None:
        self._what_follows = what_follows
        trained = trained or shipped(state)
        self.partners = partners
        self._weights = trained.beside_others if partners.others else trained.among_experts
        self._blocks = blocks_of(state.content)
        self._waiting: list[Position] = []

    def position(self, state: State, moment: str, look: Callable[[], Worth] | None = None) -> Worth:
        if state.result:
            return Certain(bool(state.result.winners))
        numbers = describe(self._blocks, state, moment, self.partners)
        position = Position(self._weigh, numbers, _horizon(state, moment), look)
        self._waiting.append(position)
        return position

    def stopped(self, state: State, moment: str) -> Worth:
        """A position from which the rules can run on. It keeps the state, so nothing may change that."""
        # What somebody else would do with their actions can't be looked up.
        if not self._what_follows or (moment == "acting" and state.you.seat in self.partners.others):
            return self.position(state, moment)
        return self.position(state, moment, partial(self._what_follows, self, state))

    def _weigh(self) -> None:
        from .network import chances

        waiting, self._waiting = self._waiting, []
        for position, chance in zip(
            waiting, chances(self._weights, [p.numbers for p in waiting]), strict=True
        ):
            position.guess = chance


def _horizon(state: State, moment: str) -> Horizon:
    if moment == "event over":
        return Horizon.NEXT_TURN
    spent = moment == "acting" and not state.actions
    return Horizon.EVENT if spent or moment == "event due" else Horizon.THIS_TURN
