"""What a choice is worth: the team's chance of winning after it."""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol

from ..model.state import State
from .features import describe


class Worth(Protocol):
    def chance(self) -> float: ...


class Evaluator:
    """Made for one decision. It gathers positions, and weighs them all at once when the first is wanted."""

    def __init__(self, weights: Mapping[str, Any] | None = None) -> None:
        self._weights = weights
        self._waiting: list[Position] = []

    def position(self, state: State, moment: str) -> Worth:
        if state.result:
            return Certain(bool(state.result.winners))
        position = Position(self, describe(state, moment))
        self._waiting.append(position)
        return position

    def weigh(self) -> None:
        # A server that seats no expert need not load numpy.
        from .network import chances

        waiting, self._waiting = self._waiting, []
        numbers = [position.numbers for position in waiting]
        for position, chance in zip(waiting, chances(self._weights, numbers), strict=True):
            position.weighed = chance


class Position:
    def __init__(self, evaluator: Evaluator, numbers: tuple[bytes, bytes]) -> None:
        self._evaluator = evaluator
        self.numbers = numbers
        self.weighed = -1.0

    def chance(self) -> float:
        if self.weighed < 0:
            self._evaluator.weigh()
        return self.weighed


class Certain:
    def __init__(self, won: bool) -> None:
        self._won = won

    def chance(self) -> float:
        return float(self._won)


class Best:
    """The team will choose among these."""

    def __init__(self, choices: Iterable[Worth]) -> None:
        self.choices = list(choices)

    def chance(self) -> float:
        return max((choice.chance() for choice in self.choices), default=-1.0)


class Die:
    """Each of these is as likely."""

    def __init__(self, outcomes: Iterable[Worth]) -> None:
        self._outcomes = list(outcomes)

    def chance(self) -> float:
        return sum(outcome.chance() for outcome in self._outcomes) / len(self._outcomes)


class Discounted:
    """A little less than the evaluator thinks, so that its small errors don't make a choice look good."""

    _BY = 0.003

    def __init__(self, worth: Worth) -> None:
        self.worth = worth

    def chance(self) -> float:
        chance = self.worth.chance()
        return chance - self._BY * chance * (1 - chance)
