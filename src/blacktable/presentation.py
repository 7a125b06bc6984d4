"""The optional part of a game that shows it to people: on the page, in print and in a terminal."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

from msgspec import Struct

from blacktable.engine import Part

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
