"""A game's state, the steps of pending work inside it, and the `Turn` that a step is given."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from .chance import Chance
from .messages import Event
from .offers import Prompts

S = TypeVar("S", bound="State")
T = TypeVar("T")

NOBODY = -1


class Result(Struct, frozen=True):
    winners: list[int]
    scores: list[int]
    """One for each seat."""

    @classmethod
    def highest(cls, scores: list[int]) -> Result:
        """The top score wins, and equal scores share the win."""
        best = max(scores)
        return cls([seat for seat, score in enumerate(scores) if score == best], scores)


class Step(Struct, Generic[S], frozen=True, tag=True, tag_field="step"):
    """Work that runs by itself. It is saved under its class's name, so renaming one needs a migration."""

    _asks: ClassVar[bool] = False
    """Whether it is an `Ask`. `isinstance` is slow on structs, and `advance` needs this of every step."""

    def run(self, state: S, turn: Turn) -> None:
        raise NotImplementedError


class Ask(Step[S], frozen=True):
    """A step that waits for seats.

    A move with the verb `v` calls `on_v(state, turn, **fields)`. That ends the step, unless the handler
    calls `turn.stay()`. A step whose prompts require nobody is over, and is dropped.
    """

    _asks = True

    standing: ClassVar[Ask[Any] | None] = None
    """Offers that stay open during this step. What their handlers push runs first; then this step goes on."""

    obvious: ClassVar[bool] = False
    """With one seat asked and one move to make, the engine makes it. Not for options that are secret."""

    def prompts(self, state: S) -> Prompts:
        """New prompts each time (offers may be reused), from the state alone, which it must not change."""
        raise NotImplementedError


class State(Struct, kw_only=True):
    """Plain data: ids and numbers in lists, dicts and structs. Clones share whatever is frozen."""

    steps: list[Step[Any]]
    """Pending work; the last runs first."""
    content: Any = None
    """Fixed content, such as card texts. Clones share it, and a table stores it once."""
    people: tuple[int, ...] = ()
    """The seats that people hold. The table keeps it current."""
    result: Result | None = None
    """Setting it ends the match."""


class Turn(Struct, eq=False, gc=False):
    """All that a step can do besides changing the state, and the record of one move."""

    seat: int
    """Who moved; NOBODY while the game is dealt."""
    _chance: Chance
    events: list[Event] = []
    outcomes: list[Any] = []
    pending: list[Step[Any]] = []
    cancelled: tuple[type[Step[Any]], ...] = ()
    revealed: bool = False
    stays: bool = False
    depth: int = 0
    """Where on the stack the step that stayed is, so that prompt ids are kept. 0 once another asks."""

    @property
    def final(self) -> bool:
        """Undo never crosses chance or a secret shown."""
        return self.revealed or bool(self.outcomes)

    def then(self, *steps: Step[Any]) -> None:
        """Do these next, in the order given, before whatever was waiting."""
        self.pending.extend(steps)

    def stay(self) -> None:
        """Keep the asking step, under anything pushed. Other seats keep their prompt ids."""
        self.stays = True

    def cancel(self, *kinds: type[Step[Any]]) -> None:
        """Drop the waiting steps of these kinds."""
        self.cancelled += kinds

    def pick(self, options: Sequence[T]) -> T:
        """One of the options, each as likely. It is journaled, so options are ids or numbers."""
        outcome = self._chance.pick(options)
        self.outcomes.append(outcome)
        return outcome

    def roll(self, sides: int = 6) -> int:
        return self.pick(range(1, sides + 1))

    def log(self, key: str, /, **args: Any) -> None:
        """Tell everyone. Arguments must not be lists or dicts that the state goes on changing."""
        self.events.append(Event(key, args))

    def reveal(self, key: str, /, **args: Any) -> None:
        """Tell everyone something that was secret."""
        self.revealed = True
        self.events.append(Event(key, args))

    def whisper(self, seats: Iterable[int], key: str, /, **args: Any) -> None:
        """Show a secret to these seats alone."""
        self.revealed = True
        self.events.append(Event(key, args, tuple(seats)))
