"""The contract between a game and everything else. Only `start` and `view` are a must."""

from collections.abc import Mapping
from functools import cache
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar

from msgspec import Struct

from .options import Options
from .state import Ask, State

S = TypeVar("S", bound=State)
V = TypeVar("V")


class Setup(Struct, frozen=True):
    """All that a match is dealt from."""

    seats: int
    options: Any
    content: Any
    people: tuple[int, ...] = ()
    """The seats that people hold."""
    memory: Mapping[str, Any] = {}
    """What `Lobby.remember` kept of this table's last match. It may come from a device, so check it."""
    language: str = "en"
    """The table's. A game whose bots write keeps it in its state, and puts it in its view."""


class Part:
    """An optional addition to a game's rules: `Cards`, `Lobby`, `Posts`, `Presentation` or `Agents`.

    A game subclasses those that it needs, and lists an instance of each in `Game.parts`.
    """

    @classmethod
    def of(cls, game: "Game[Any, Any]") -> Self:
        """The game's part of this kind, or else one with the defaults."""
        return _part(cls, game)  # type: ignore[no-any-return, arg-type]


@cache
def _part(kind: type[Part], game: "Game[Any, Any]") -> Any:
    return next((part for part in game.parts if isinstance(part, kind)), None) or kind()


class Game(Generic[S, V]):
    """Its words are in a `text` folder beside the module that defines it."""

    id: ClassVar[str]
    min_seats: ClassVar[int]
    max_seats: ClassVar[int]
    minutes: ClassVar[int] = 15
    min_age: ClassVar[int | None] = None
    icon: ClassVar[str] = "meeple"
    cooperative: ClassVar[bool] = False
    takes_text: ClassVar[bool] = True
    """False says that no move has a `Text`, so a table may compress views together with their secrets."""
    version: ClassVar[int] = 1
    """Of what is saved. Raise it, and extend `migrate`, when old states or content no longer load."""

    state_type: type[S]
    view_type: type[V]
    options_type: ClassVar[type[Options]] = Options
    asides: ClassVar[Ask[Any] | None] = None
    """Moves that never affect play, open at any time and after the end: a caption, a word to a partner."""
    parts: ClassVar[tuple[Part, ...]] = ()

    def start(self, setup: Setup) -> S:
        """The state before anything is dealt, with the steps that deal it. May raise BadSetup."""
        raise NotImplementedError

    def view(self, state: S, seat: int | None) -> V:
        """Built up from what this seat may see, and sharing nothing mutable with the state."""
        raise NotImplementedError

    def migrate(self, state: dict[str, Any], version: int) -> dict[str, Any]:
        """Turn the builtins of a state saved under `version` into those of `version + 1`."""
        return state

    def officers(self, state: S) -> int:
        """How many machine players the rules call for. They come after the seats, and have no score."""
        return 0

    def check(self, state: S) -> None:
        """Assert what is always true, such as that no piece is lost."""

    def disguise(self, state: S, seat: int | None, rng: Random) -> None:
        """Change all that the rules hide from this seat. Write it from the rules, not from `view`."""
