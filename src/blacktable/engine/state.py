"""A game's state, and the steps of pending work inside it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from .offers import Prompts

if TYPE_CHECKING:
    from .turn import Turn

S = TypeVar("S", bound="State")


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
