"""The optional part of a game that shows it to people: on the page, in print and in a terminal."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

from msgspec import Struct

from blacktable.engine import Part, Prompt

if TYPE_CHECKING:
    from rich.console import RenderableType


class Document(Struct, frozen=True):
    """A file that a game makes: a picture, or a book of the match."""

    media_type: str
    body: bytes
    filename: str | None = None


class Say(Protocol):
    """Puts a message into the reader's language."""

    language: str

    def __call__(self, key: str, /, **args: Any) -> str: ...

    def seat(self, seat: int) -> str: ...


class Presentation(Part):
    """Its methods get the content and the view already in the reader's language."""

    terminal_options: ClassVar[Mapping[str, Any]] = {}
    """Defaults for a terminal, where nobody can draw or act."""
    described_events: ClassVar[frozenset[str]] = frozenset()
    """The keys of events that `describe` covers, which a description need not tell again."""

    def reference(self, content: Any) -> Any:
        """Public content that the page fetches once, so that views can hold ids alone."""
        return None

    def words(self, content: Any) -> Mapping[str, str]:
        """Public names that come from the content rather than the catalogue, by message id."""
        return {}

    def picture(self, content: Any, name: str) -> Document | None:
        """A public picture, such as a card's face."""
        return None

    def document(self, content: Any, view: Any, name: str, say: Say) -> Document | None:
        """Something to read or keep, made from a view."""
        return None

    def draw(self, content: Any, view: Any, say: Say) -> RenderableType | None:
        """The table, for a terminal. None prints the view as it is."""
        return None

    def describe(self, content: Any, view: Any, prompt: Prompt | None, say: Say) -> Iterable[str] | None:
        """The table as lines of plain text, given the open content. None words the view key by key."""
        return None

    def value_names(self, content: Any, view: Any) -> Mapping[tuple[str, Any], str]:
        """For a description: by field and value, the names that `field-<name>.value` can't give."""
        return {}
