"""A view as a row of numbers from 0 to 1, for reinforcement learning."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, Generic, TypeVar

V = TypeVar("V")


class Features:
    """Write the same features in the same order for every view, so that each keeps its place."""

    def __init__(self, named: bool = False) -> None:
        self.values: list[float] = []
        self.names: list[str] | None = [] if named else None

    def number(self, name: str, value: float, most: float = 1) -> None:
        """`value` as a share of `most`, and no more than all of it."""
        self.values.append(min(1.0, max(0.0, value / most)))
        if self.names is not None:
            self.names.append(name)

    def one_of(self, name: str, value: Any, among: Sequence[Any]) -> None:
        """All zeros if the value is not among them."""
        self.counts(name, (value,), among)

    def counts(self, name: str, values: Iterable[Any], among: Sequence[Any], most: int = 1) -> None:
        row = [0.0] * len(among)
        for value in values:
            if value in among:
                index = among.index(value)
                row[index] = min(1.0, row[index] + 1 / most)
        self.values += row
        if self.names is not None:
            self.names += [f"{name}={value}" for value in among]


class Encoding(Generic[V]):
    """How a game looks to a learning agent, for one number of seats and one set of options."""

    version = 0
    """Raise it when a feature or a token changes its place or meaning."""
    spare_actions = 0
    """For offered values that `values` does not list."""

    def __init__(self, seats: int, options: Any, content: Any) -> None:
        self.seats = seats
        self.options = options
        self.content = content

    def values(self) -> Iterable[Any]:
        """Every value that an offer may list, besides 0 to 19, True, False and None."""
        return ()

    def unused_verbs(self) -> Collection[str]:
        """Those that an agent is never offered. They get no token, so a new verb need not move any."""
        return ()

    def describe(self, view: V, features: Features) -> None:
        raise NotImplementedError
