"""What a choice is worth: the team's chance of winning after it. Choices and luck make a tree of these."""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import Protocol

from .features import Numbers

TRUST = 0.75
"""How far a look ahead counts against the first guess. Both err, and a mean errs less than either."""


class Horizon(Enum):
    """What looking past a position would go through."""

    THIS_TURN = auto()
    EVENT = auto()
    NEXT_TURN = auto()


class Worth(Protocol):
    def chance(self) -> float: ...

    def position(self) -> "Position | None":
        """The one that best play leads to, unless luck comes first."""


class Position:
    """The network's guess, and what looking further has changed about it."""

    __slots__ = ("_weigh", "change", "guess", "horizon", "look", "numbers")

    def __init__(
        self, weigh: Callable[[], None], numbers: Numbers, horizon: Horizon, look: Callable[[], Worth] | None
    ) -> None:
        self._weigh = weigh
        self.numbers = numbers
        self.horizon = horizon
        self.look = look
        """Works out what follows, where that can be done."""
        self.guess = -1.0
        self.change = 0.0

    def chance(self) -> float:
        if self.guess < 0:
            self._weigh()
        return self.guess + TRUST * self.change

    def position(self) -> "Position":
        return self


class Certain:
    def __init__(self, won: bool) -> None:
        self._won = won

    def chance(self) -> float:
        return float(self._won)

    def position(self) -> None:
        return None


class Best:
    """The team will choose among these."""

    def __init__(self, choices: Iterable[Worth]) -> None:
        self.choices = list(choices)

    def chance(self) -> float:
        return max([choice.chance() for choice in self.choices], default=-1.0)

    def position(self) -> Position | None:
        return max(self.choices, key=lambda choice: choice.chance()).position() if self.choices else None


class Lottery:
    """Luck will choose among these, each with its share. Nothing past it is looked at, so its mean stays."""

    def __init__(self, outcomes: Iterable[tuple[float, Worth]]) -> None:
        self._outcomes = list(outcomes)
        self._mean = -1.0

    def chance(self) -> float:
        if self._mean < 0:
            self._mean = sum([share * worth.chance() for share, worth in self._outcomes])
        return self._mean

    def position(self) -> None:
        return None


def lottery(outcomes: list[tuple[float, Worth]]) -> Worth:
    return Lottery(outcomes) if outcomes[1:] else outcomes[0][1]


class Discounted:
    """A little less than the network thinks, so that its small errors don't make a choice look good."""

    _BY = 0.003

    def __init__(self, worth: Worth) -> None:
        self._worth = worth

    def chance(self) -> float:
        chance = self._worth.chance()
        return chance - self._BY * chance * (1 - chance)

    def position(self) -> Position | None:
        return self._worth.position()
