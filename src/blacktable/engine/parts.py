"""The two optional parts of a game that a match is dealt from: its cards, and what it tells the lobby."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cached_property
from typing import Any, ClassVar

from msgspec import Struct

from .game import Part
from .messages import Message

Decks = Mapping[str, Sequence[Any]]

MOST_REMEMBERED = 1000


class Deck(Struct, frozen=True):
    """Cards that a table may replace with its own."""

    card: type[Struct]
    """A frozen struct with an `id`. Its other fields without a default are the columns that a pack needs."""
    ours: Callable[[], Sequence[Any]]
    secret: tuple[str, ...] = ()
    """Fields that a preview keeps covered, and that print on the back."""
    printed: tuple[str, ...] = ()
    """Optional fields that a printed card also shows. The last gives way first where room is short."""
    aligned: tuple[str, ...] = ()
    """Lists whose items the rules count or number, so that a translation must have as many."""
    rules: Callable[[Any], Sequence[Message]] | None = None
    """A card's text, where the game words it from the card's data. Previews and printed cards show it."""


class Cards(Part):
    """A game's fixed content. A match keeps its own, so that it outlives changes to the cards."""

    content_type: ClassVar[Any] = None
    decks: ClassVar[Mapping[str, Deck]] = {}

    def content(self, decks: Decks) -> Any:
        """The content, as a `content_type`, given the cards of every deck."""
        return None

    @cached_property
    def our_content(self) -> Any:
        return self.content({name: deck.ours() for name, deck in self.decks.items()})

    def in_deck(self, content: Any, deck: str) -> Sequence[Any]:
        """The reverse of `content`. Unless overridden, the content holds each deck under its name, by id."""
        return tuple(getattr(content, deck).values())

    def open_content(self, content: Any) -> Any:
        """The content less its secrets: what bots may read."""
        return content

    def migrate_content(self, content: Any, version: int) -> Any:
        """As `Game.migrate`, for the builtins of saved content."""
        return content


class Lobby(Part):
    """What a game has to say about who sits down, and with which options."""

    over_days: ClassVar[Mapping[str, Any]] = {}
    """Defaults for a table that plays over days."""

    def suggest(self, seats: int, people: int) -> Mapping[str, Any]:
        """Defaults that depend on who is at the table."""
        return {}

    def notes(self, seats: int, options: Any) -> list[Message]:
        """What the lobby should point out."""
        return []

    def may_take(self, state: Any, seat: int, seen: Collection[int]) -> bool:
        """Whether someone who has seen the secrets of the `seen` seats may take over this one."""
        return True

    def remember(self, state: Any) -> Mapping[str, Any]:
        """Builtins for the next match's `Setup.memory`."""
        return {}


def recalled(memory: Mapping[str, Any], name: str) -> tuple[str, ...]:
    """A list of ids from `Setup.memory`. It grows from match to match, and a device may send anything."""
    ids = memory.get(name)
    if not isinstance(ids, list):
        return ()
    recent = ids[-MOST_REMEMBERED:]
    return tuple(dict.fromkeys(i for i in recent if isinstance(i, str) and len(i) <= 100 and i.isprintable()))
