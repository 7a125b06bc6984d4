"""How large a pack may be, and how one is refused. docs/decks.md states the limits."""

from typing import Any

from blacktable.engine import BlacktableError, Message
from blacktable.text import server

MEGABYTE = 1_000_000

FILE_BYTES = 32 * MEGABYTE
"""All the files of one pack together."""
UNPACKED_BYTES = 64 * MEGABYTE
SHEET_BYTES = 16 * MEGABYTE
"""A workbook unpacked, less its pictures: parsing XML is the slow part."""
SHEET_TAGS = 1_000_000
MARKUP_CHARACTERS = 3_000_000
"""Markdown and YAML, which are slower still."""
PARTS = 5_000
CARDS = 2_000
ROWS = 20_000
"""Rows with anything in them, such as a running number."""
LINES = 500_000
COLUMNS = 200
CELL_CHARACTERS = 32_000
"""What a spreadsheet's cell holds, so that every pack can be exported."""
TEXT_CHARACTERS = 2_000
NAME_CHARACTERS = 100
"""These two hold where the game sets no limit of its own."""
PICTURES = 300
PICTURE_BYTES = 12 * MEGABYTE
PICTURE_PIXELS = 50_000_000
ALL_PIXELS = 1_000_000_000
CARDS_BYTES = 12 * MEGABYTE
"""The cards as JSON."""


class BadPack(BlacktableError, ValueError):
    """The file can't be read as a deck. Nothing was imported."""

    def __init__(self, why: Message | str) -> None:
        """A plain text is for what only the command line can meet."""
        if isinstance(why, str):
            super().__init__(why)
        else:
            super().__init__(server.word(why), wording=why)


class TooLarge(BadPack):
    def __init__(self, what: Message | str, limit: int, unit: str = "bytes") -> None:
        """`what` and `unit` are attributes of `fault-what` and `fault-limit`."""
        subject = fault(f"what.{what}") if isinstance(what, str) else what
        super().__init__(
            fault(f"limit.{unit}", what=subject, limit=limit // MEGABYTE if unit == "bytes" else limit)
        )


def fault(key: str, /, **arguments: Any) -> Message:
    """Its words are in `text/<language>/decks.ftl`. Give a number as text if it takes no separator."""
    return Message(f"fault-{key}", arguments)


def note(key: str, /, **arguments: Any) -> Message:
    """Something that was guessed or left out, which whoever sent the file should know."""
    return Message(f"read-{key}", arguments)


def within(place: Message) -> Message:
    """`Row 7` in the middle of a sentence."""
    return Message(f"{place.key}.within", place.args)


def quoted(text: str) -> str:
    """A user's words within a one-line message."""
    line = " ".join(text.split())
    return f"'{line[:40]}…'" if len(line) > 40 else f"'{line}'"
