"""What a choice is worth: the team's chance of winning after it. Choices and luck make a tree of these."""

from collections.abc import Callable, Iterable
from typing import Protocol

from .features import Numbers

TRUST = 0.75
"""How far a look ahead counts against the first guess. Both err, and a mean errs less than either."""


class Worth(Protocol):
    def chance(self) -> float: ...

    def line(self) -> "list[Position]":
        """The positions that best play goes through, until luck parts the ways. Each has seen the next."""


class Position:
    """The network's guess, and perhaps a look at what follows."""

    __slots__ = ("_weigh", "ahead", "guess", "look", "numbers")

    def __init__(self, weigh: Callable[[], None], numbers: Numbers, look: Callable[[], Worth] | None) -> None:
        self._weigh = weigh
        self.numbers = numbers
        self.guess = -1.0
        self.look = look
        """Works out what follows, where that can be done and has not been."""
        self.ahead: Worth | None = None

    def chance(self) -> float:
        if self.guess < 0:
            self._weigh()
        return self.guess + TRUST * (self.ahead.chance() - self.guess) if self.ahead else self.guess

    def line(self) -> "list[Position]":
        return [self, *self.ahead.line()] if self.ahead else [self]

    def look_ahead(self) -> None:
        assert self.look
        self.ahead, self.look = self.look(), None


class Certain:
    def __init__(self, won: bool) -> None:
        self._won = won

    def chance(self) -> float:
        return float(self._won)

    def line(self) -> list[Position]:
        return []


class Best:
    """The team will choose among these."""

    def __init__(self, choices: Iterable[Worth]) -> None:
        self.choices = list(choices)

    def chance(self) -> float:
        return max([choice.chance() for choice in self.choices], default=-1.0)

    def line(self) -> list[Position]:
        return max(self.choices, key=lambda choice: choice.chance()).line() if self.choices else []


class Lottery:
    """Luck will choose among these, each with its share. Nothing past it is looked at, so its mean stays."""

    def __init__(self, outcomes: Iterable[tuple[float, Worth]]) -> None:
        self._outcomes = list(outcomes)
        self._mean = -1.0

    def chance(self) -> float:
        if self._mean < 0:
            self._mean = sum([share * worth.chance() for share, worth in self._outcomes])
        return self._mean

    def line(self) -> list[Position]:
        return []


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

    def line(self) -> list[Position]:
        return self._worth.line()
