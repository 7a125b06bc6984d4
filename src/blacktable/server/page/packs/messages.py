"""The page's routes for decks. All but the first are the host's, under `tables/{table}/decks/{deck}`.

    GET    games/{game}/decks/{deck}/template.{kind}?language=     a file to fill in
    GET    .                                         list[KeptPack]
    POST   preview?language=            Source       Preview
    PUT    .                            Choice       {}; in the lobby
    DELETE .                                         {}; ours again, in the lobby
    POST   export.{kind}                Source       a file; kind is csv, tsv, xlsx or json
    POST   print.{paper}?language=      Source       an HTML file; paper is a4 or letter

The secret side of ours and of kept packs goes only to the server's owner. Anyone else gets back only the
secrets of files that they sent, with the request or earlier to this table.
"""

from typing import Annotated, Any

from msgspec import Meta, Struct

from blacktable.engine import Message
from blacktable.packs.columns.grid import FileColumn

from ..socket_messages import Problem


class Upload(Struct):
    name: Annotated[str, Meta(max_length=500)]
    data: bytes


Name = Annotated[str, Meta(max_length=100)]


class Source(Struct):
    """Files; or else a kept pack; or else the cards that the table holds; or else our own."""

    files: Annotated[list[Upload], Meta(max_length=1000)] = []
    kept: Annotated[str, Meta(max_length=200)] | None = None
    held: bool = False
    columns: Annotated[list[tuple[Name, int]], Meta(max_length=200)] = []
    header: bool | None = None
    encoding: Name | None = None
    """These three say how to read the files, as `packs.Choices` does."""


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


class Remarks(Struct):
    count: int
    first: list[dict[str, str]]
    """Each in every language."""


class Reading(Struct):
    """How files were read, for the host to check and correct."""

    columns: list[FileColumn]
    meanings: list[str]
    """The deck's columns."""
    lists: list[str]
    """Those that several of the file's may feed."""
    header: bool | None
    encoding: str | None
    encodings: dict[str, str]
    """Those to choose from, with their names. Empty for Unicode."""
    skipped: Remarks
    notes: Remarks
    problem: Problem | None
    """Why there are no cards."""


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
    reading: Reading | None = None
