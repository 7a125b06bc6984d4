"""From rows to entries: each of the file's columns gets its meaning, by name, by guess or by choice."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

from msgspec import Struct

from blacktable.engine import Message

from ..layout import Layout, folded
from ..limits import BadPack, fault, note, quoted
from ..rows import Cell, Row, Table, blank
from . import guessing
from .headers import Header, find_header, key_of, means


class Choices(Struct, frozen=True):
    """How to read a file, where it can't be told or was guessed wrongly."""

    columns: tuple[tuple[str, str | int], ...] = ()
    """A card's column, or "" for none; and the file's that holds it, by name or counting from 1."""
    header: bool | None = None
    """Whether a row names the columns."""
    encoding: str | None = None


class FileColumn(Struct, frozen=True):
    number: int
    title: str
    sample: str
    meaning: str
    """A card's column, or empty if it is left out."""
    guessed: bool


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
    broken: Message | None = None


class Grid(Struct):
    entries: list[Entry]
    columns: list[FileColumn]
    ignored: list[str]
    """Headers that mean nothing to the game."""
    notes: list[Message]
    header: bool | None
    """Whether a row was taken for the header. None if the format names its fields."""
    lack: Message | None
    """Why there are no entries."""


def grid_of(layout: Layout, table: Table, choices: Choices) -> Grid:
    notes = list(table.notes)
    if table.titles is None:
        top, header, body = _cut(layout, table.rows, choices.header, notes)
    else:
        top, header, body = None, Header(layout, table.titles), table.rows
    whole = [row for row in body if not row.broken]
    guessed = guessing.settle(header, whole)
    chosen = _choose(header, choices)
    if header.missing:
        guessed |= guessing.guess(header, whole, barred=chosen)
    columns = [
        FileColumn(index + 1, title, sample, header.meaning(index), index in guessed - chosen)
        for index, title in enumerate(header.titles)
        if (sample := _sample(whole, index)) or title
    ]
    notes += [note("guess", column=_called(each), name=each.meaning) for each in columns if each.guessed]
    ignored = [
        each.title or str(each.number) for each in columns if not each.meaning and (each.title or not top)
    ]
    grid = Grid([], columns, ignored, notes, top is not None if table.titles is None else None, None)
    if header.missing:
        grid.lack = _lack(header, top, table)
        return grid
    if table.split:
        _mark_shifted(header, whole, headed=top is not None)
    own_header = cache(lambda titles: Header(layout, titles))
    for row in body:
        entry = _entry(header, row)
        if table.titles and not choices.columns and not all(c.name in entry.cells for c in layout.needed):
            # One object may call its fields otherwise than the rest, or lack their language.
            own = own_header(
                tuple("" if blank(c) else t for t, c in zip(table.titles, row.cells, strict=False))
            )
            entry = entry if own.missing else _entry(own, row)
        if entry.pictures or entry.broken or set(entry.cells) - {"id"} or (table.titles and row.filled > 1):
            grid.entries.append(entry)
    return grid


def _cut(
    layout: Layout, rows: list[Row], headed: bool | None, notes: list[Message]
) -> tuple[Row | None, Header, list[Row]]:
    """The header's row if there is one, what it means, and the rows of cards."""
    start: int | None
    start, header = find_header(layout, rows)
    if header.missing and not (header.score and all(map(guessing.is_label, header.titles))):
        start = guessing.unknown_header(rows) if layout.sides else None
        if start is None and headed and rows:
            start = 0
        if start is not None:
            header = Header(layout, rows[start].cells)
    if start is None or headed is False or not rows:
        body = [row for row in rows if not _is_rule(row)]
        return None, Header(layout, [""] * max((len(row.cells) for row in body), default=0)), body
    top = rows[start]
    if top.filled == 1 and header.score < 2:
        notes.append(note("header", number=str(top.number), text=quoted(" ".join(header.titles))))
    if above := [row for row in rows[:start] if row.filled >= top.filled]:
        notes.append(note("above", count=len(above), number=str(top.number)))
    again = header.titles if top.filled > 1 else None
    return top, header, [row for row in rows[start + 1 :] if not _is_rule(row) and _texts(row) != again]


def _choose(header: Header, choices: Choices) -> set[int]:
    """Returns the file's columns that were chosen for."""
    pairs = [(_meaning(header.layout, name), _index(header, source)) for name, source in choices.columns]
    for name, index in pairs:
        header.release(index)
        header.places.pop(name, None)
    for name, index in dict.fromkeys(pairs):
        if name:
            header.places.setdefault(name, []).append(index)
    return {index for _, index in pairs}


def _meaning(layout: Layout, name: str) -> str:
    if not name:
        return ""
    for column in layout.columns.values():
        if means(layout, key_of(name), column, exact=True):
            return column.name
    # Beside a whole original, so that it is read as a translation.
    named = Header(layout, [*(column.name for column in layout.required), name]).meaning(len(layout.required))
    if " " not in named:
        raise BadPack(fault("no-such-column", name=quoted(name), names=", ".join(layout.columns)))
    return named


def _index(header: Header, source: str | int) -> int:
    titles = [folded(title) for title in header.titles]
    if isinstance(source, str) and folded(source) and folded(source) in titles:
        return titles.index(folded(source))
    if re.fullmatch(r"[0-9]{1,4}", str(source)) and 1 <= int(source) <= len(titles):
        return int(source) - 1
    raise BadPack(fault("no-such-source", name=quoted(str(source)), count=len(titles)))


def _sample(rows: Sequence[Row], index: int) -> str:
    cells = (row.cells[index] for row in rows if index < len(row.cells))
    texts = (
        cell if isinstance(cell, str) else cell[0] for cell in cells if cell and isinstance(cell, str | list)
    )
    first = next((text for text in texts if text.strip()), "")
    return " ".join(first[:80].split()).encode(errors="replace").decode()


def _called(column: FileColumn) -> str:
    return quoted(column.title) if column.title else str(column.number)


def _lack(header: Header, top: Row | None, table: Table) -> Message:
    if not table.rows:
        return fault("no-cards")
    if top is None and table.titles is None:
        return fault("no-header", wanted=", ".join(column.name for column in header.layout.needed))
    missing: list[Any] = [part for name in header.missing for part in (fault("or"), quoted(name))][1:]
    titles = ", ".join(quoted(title) for title in header.titles[:12] if title)
    place = fault("header-row", number=str(top.number)) if top else table.rows[0].place
    return fault("no-column", place=place, missing=missing, titles=titles or fault("nothing"))


def _entry(header: Header, row: Row) -> Entry:
    def title(index: int) -> str:
        return header.titles[index] or str(index + 1)

    filled = {
        name: [(title(i), row.cells[i]) for i in places if i < len(row.cells) and not blank(row.cells[i])]
        for name, places in header.places.items()
    }
    titles = {name: title(places[0]) for name, places in header.places.items()}
    given = {name: found for name, found in filled.items() if found}
    return Entry(row.place, given, titles, row.pictures, header.language, row.broken)


def _texts(row: Row) -> list[str]:
    return [" ".join(cell.lstrip("\ufeff").split()) if isinstance(cell, str) else "?" for cell in row.cells]


def _is_rule(row: Row) -> bool:
    """The line under a header."""
    return bool(row.filled) and all(re.fullmatch(r"(:?[-=]{3,}:?)?", cell) for cell in _texts(row))


def _mark_shifted(header: Header, rows: Sequence[Row], headed: bool) -> None:
    if not rows:
        return
    commonest = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    width = len(header.titles) if headed else commonest
    usual = max(width, commonest)
    ends_required = any(width - 1 in header.places.get(c.name, ()) for c in header.layout.required)
    named = max((index + 1 for index, title in enumerate(header.titles) if title), default=width)
    for row in rows:
        spills = not all(map(blank, row.cells[width:]))
        if spills or (
            len(row.cells) > usual and not ends_required and not all(map(blank, row.cells[named - 1 :]))
        ):
            counts = {"number": str(row.number), "cells": len(row.cells), "width": width}
            last = quoted(header.titles[named - 1])
            row.broken = fault("wide-row", **counts, last=last) if headed else fault("odd-row", **counts)
