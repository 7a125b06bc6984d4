"""All that a step can do besides changing the state, and the record of one move."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from msgspec import Struct

from .chance import Chance
from .events import Event
from .state import Step

T = TypeVar("T")

NOBODY = -1


class Turn(Struct, eq=False, gc=False):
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
