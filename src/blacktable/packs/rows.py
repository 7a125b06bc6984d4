"""What every format is read into: rows of cells."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from msgspec import Struct

from blacktable.engine import Message

from .limits import ROWS, TooLarge, fault


class Unreadable(Struct, frozen=True):
    """A cell that is an error only if its column is wanted."""

    cause: Message


Cell = str | list[str] | Unreadable


class Row(Struct):
    number: int
    cells: Sequence[Cell]
    pictures: Sequence[bytes] = ()
    called: Message | None = None
    """Where it is, if not in a row: `Card 7`, or a file's name."""
    broken: Message | None = None
    """Why it could not be cut into cells."""

    @property
    def place(self) -> Message:
        return self.called or fault("row", number=str(self.number))

    @property
    def filled(self) -> int:
        return sum(not blank(cell) for cell in self.cells)


class Table(Struct):
    rows: list[Row]
    titles: list[str] | None = None
    """The columns' names, where the format gives them. Otherwise one of the rows may."""
    split: bool = False
    """The cells were cut from lines of text, so a stray separator may have shifted them."""
    notes: list[Message] = []


def blank(cell: Cell) -> bool:
    return not cell.strip() if isinstance(cell, str) else not cell


def filled_rows(rows: Iterable[Row]) -> Iterator[Row]:
    kept = (row for row in rows if row.pictures or row.broken or not all(map(blank, row.cells)))
    yield from islice(kept, ROWS)
    if next(kept, None):
        raise TooLarge("table", ROWS, "rows")
