"""The page's routes for decks. All but the first are the host's, under `tables/{table}/decks/{deck}`.

    GET    games/{game}/decks/{deck}/template.{kind}?language=     a file to fill in
    GET    .                                         list[KeptPack]
    POST   preview                      Source       Preview
    PUT    .                            Choice       {}; in the lobby
    DELETE .                                         {}; ours again, in the lobby
    POST   export.{kind}                Source       a file; kind is csv, tsv, xlsx or json
    POST   print.{paper}?language=      Source       an HTML file; paper is a4 or letter

None of them reads the cards that a table holds. The secret side of ours and of kept packs goes only to the
host's own machine; anyone else gets back only the secrets of the files that they sent.
"""

from typing import Annotated, Any

from msgspec import Meta, Struct

from blacktable.engine import Message

from ..socket_messages import Problem


class Upload(Struct):
    name: Annotated[str, Meta(max_length=500)]
    data: bytes


class Source(Struct):
    """Files; or else a kept pack; or else our own cards."""

    files: Annotated[list[Upload], Meta(max_length=1000)] = []
    kept: Annotated[str, Meta(max_length=200)] | None = None


class Choice(Source):
    mixed: bool = False
    keep: bool = False
    """Also for later tables; only from the host's own machine."""


class KeptPack(Struct):
    name: str
    cards: int


class CardPreview(Struct):
    heading: str
    front: list[str]
    picture: str | None
    back: dict[str, Any]
    """By column. Empty if the deck has no secrets, or they are not the caller's to see."""
    rules: list[Message] = []
    """The card's text, where the game words it."""


class Preview(Struct):
    name: str
    cards: list[CardPreview]
    ignored: list[str]
    """The file's columns that mean nothing to the game."""
    secret: bool
    """The cards have a secret side."""
    open: bool
    """The caller may export and print them."""
    too_few: Problem | None
    """Why the table as it is could not be dealt from these cards alone."""
