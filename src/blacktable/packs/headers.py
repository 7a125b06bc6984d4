"""From rows of cells to entries: finding the header, and what each of its columns means."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from msgspec import Struct

from blacktable.engine import Message

from .layout import Column, Layout, folded, language_words
from .limits import ROWS, BadPack, TooLarge, fault, quoted

SEARCHED_ROWS = 30


class Unreadable(Struct, frozen=True):
    """A cell that is an error only if its column is wanted."""

    cause: Message


Cell = str | list[str] | Unreadable


class Row(Struct):
    number: int
    cells: Sequence[Cell]
    pictures: Sequence[bytes] = ()


class Entry(Struct):
    """One card as the file has it."""

    place: Message
    """Such as `Row 7`."""
    cells: dict[str, list[tuple[str, Cell]]]
    """By column: each header that feeds it, with its cell. A translation is under `<column> <language>`."""
    titles: dict[str, str]
    """What the file calls each column."""
    pictures: Sequence[bytes] = ()
    language: str = ""
    """The original's, if the header names it."""


class Grid(Struct):
    entries: list[Entry]
    ignored: list[str]
    """Headers that mean nothing to the game."""


class Header:
    def __init__(self, layout: Layout, cells: Sequence[Cell]) -> None:
        self.layout = layout
        self.titles = [" ".join(cell[:200].split()) if isinstance(cell, str) else "" for cell in cells]
        self.places: dict[str, list[int]] = {}
        self.score = 0
        by_language: dict[str, dict[int, str]] = {"": {}}
        for index, title in enumerate(self.titles):
            if title:
                language, rest = _language_in(title) if layout.translated else ("", title)
                by_language.setdefault(language, {})[index] = _key(rest)
        plain = by_language.pop("")
        self.language = ""
        self._assign_all(plain, "")
        # Where every riddle's column names a language, the first is the original.
        if by_language and any(column.name not in self.places for column in layout.required):
            self.language = next(iter(by_language))
            self._assign_all(by_language[self.language], "")
        for language, keys in by_language.items():
            self._assign_all(keys, f" {language}")
        left = sorted(index for keys in (plain, *by_language.values()) for index in keys)
        self.ignored = [self.titles[index] for index in left]
        self.missing = [column.name for column in layout.required if column.name not in self.places]

    def _assign_all(self, keys: dict[int, str], ending: str) -> None:
        """A column's own name beats a synonym, and a word of several meanings takes the one that is left."""
        self._assign(keys, ending, exact=True)
        while self._assign(keys, ending, exact=False):
            pass

    def _assign(self, keys: dict[int, str], ending: str, exact: bool) -> bool:
        columns = [column for column in self.layout.columns.values() if column.translatable or not ending]
        free = [column for column in columns if column.name + ending not in self.places or column.many]
        found = False
        for index, key in list(keys.items()):
            meant = [column for column in free if self._means(key, column, exact)]
            if len(meant) == 1:
                self.places.setdefault(meant[0].name + ending, []).append(index)
                self.score += 2 if exact else 1
                del keys[index]
                found = True
        return found

    def _means(self, key: str, column: Column, exact: bool) -> bool:
        words = column.names if exact else column.synonyms
        if not exact and column is self.layout.heading:
            words |= self.layout.names
        return key in words or (column.many and key.rstrip("0123456789") in words)

    def entry(self, place: Message, cells: Sequence[Cell], pictures: Sequence[bytes] = ()) -> Entry:
        filled = {
            name: [(self.titles[i], cells[i]) for i in places if i < len(cells) and not blank(cells[i])]
            for name, places in self.places.items()
        }
        titles = {name: self.titles[places[0]] for name, places in self.places.items()}
        given = {name: found for name, found in filled.items() if found}
        return Entry(place, given, titles, pictures, self.language)

    def lack(self, place: Message) -> BadPack:
        missing: list[Any] = [part for name in self.missing for part in (fault("or"), quoted(name))][1:]
        titles = ", ".join(quoted(title) for title in self.titles[:12] if title)
        return BadPack(fault("no-column", place=place, missing=missing, titles=titles or fault("nothing")))


def blank(cell: Cell) -> bool:
    return not cell.strip() if isinstance(cell, str) else not cell


def filled_rows(rows: Iterable[Row]) -> Iterator[Row]:
    kept = (row for row in rows if row.pictures or not all(map(blank, row.cells)))
    yield from islice(kept, ROWS)
    if next(kept, None):
        raise TooLarge("table", ROWS, "rows")


def find_header(layout: Layout, rows: Sequence[Row]) -> tuple[int, Header]:
    """The index of the row that is most like a header. A title above it may look a little like one."""
    headers = [Header(layout, row.cells) for row in rows[:SEARCHED_ROWS]] or [Header(layout, [])]
    best = max(headers, key=lambda header: (not header.missing, header.score))
    return headers.index(best), best


def grid_of(layout: Layout, rows: Sequence[Row], split: bool = False) -> Grid:
    """`split`: the cells were cut from lines of text, so a stray separator may have shifted them."""
    start, header = find_header(layout, rows)
    if not header.score:
        names = ", ".join(column.name for column in layout.required)
        raise BadPack(fault("no-header", wanted=names))
    if header.missing:
        raise header.lack(fault("header-row", number=str(rows[start].number)))
    body = [row for row in rows[start + 1 :] if not _is_furniture(row, header)]
    if split:
        _check_widths(header, body)
    entries = [header.entry(fault("row", number=str(row.number)), row.cells, row.pictures) for row in body]
    return Grid([entry for entry in entries if entry.pictures or set(entry.cells) - {"id"}], header.ignored)


def _language_in(title: str) -> tuple[str, str]:
    """The language that ends a title such as `riddle de` or `Riddle (German)`, and the rest of it."""
    parts = re.fullmatch(r"(.*?\w)[\W_]+([^\W_]+)\W*", title)
    language = parts and language_words().get(folded(parts[2]))
    return (language, parts[1]) if parts and language else ("", title)


def _key(title: str) -> str:
    return folded(re.sub(r"[(\[].*[)\]]", "", title)) or folded(title)


def _is_furniture(row: Row, header: Header) -> bool:
    """The header again, or the rule under it."""
    cells = [" ".join(cell.lstrip("\ufeff").split()) if isinstance(cell, str) else "?" for cell in row.cells]
    return cells == header.titles or all(re.fullmatch(r"(:?[-=]{3,}:?)?", cell) for cell in cells)


def _check_widths(header: Header, rows: Sequence[Row]) -> None:
    width = len(header.titles)
    usual = max([width, *(length for length, _ in Counter(len(row.cells) for row in rows).most_common(1))])
    ends_required = any(width - 1 in header.places[column.name] for column in header.layout.required)
    named = max(index for index, title in enumerate(header.titles) if title) + 1
    for row in rows:
        spills = not all(map(blank, row.cells[width:]))
        if spills or (
            len(row.cells) > usual and not ends_required and not all(map(blank, row.cells[named - 1 :]))
        ):
            raise BadPack(
                fault(
                    "wide-row",
                    number=str(row.number),
                    cells=len(row.cells),
                    width=width,
                    last=quoted(header.titles[named - 1]),
                )
            )
