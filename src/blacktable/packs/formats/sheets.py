"""What XLSX, XLS and ODS share: the size of a workbook, the choice of a sheet, and merged cells."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from zipfile import ZipFile

from blacktable.engine import Message

from ..columns.headers import SEARCHED_ROWS, find_header
from ..layout import Layout, folded
from ..limits import ROWS, SHEET_BYTES, SHEET_TAGS, BadPack, TooLarge, fault, note, quoted
from ..rows import Row, blank, filled_rows
from . import archives

MOST_SHEETS = 50
_XML = re.compile(rb"[\s\0\xef\xbb\xbf\xfe\xff]*+<")


def check_size(archive: ZipFile) -> None:
    parts = [part for part in archives.unpacked(archive, litter=True).values() if _XML.match(part)]
    if sum(map(len, parts)) > SHEET_BYTES:
        raise TooLarge("unpacked-workbook", SHEET_BYTES)
    if sum(part.count(b"<") for part in parts) > SHEET_TAGS:
        raise TooLarge("workbook", SHEET_TAGS, "tags")


def choose(layout: Layout, sheets: Sequence[tuple[str, Iterable[Row]]]) -> tuple[int, list[Message]]:
    """The sheet that holds the cards, or else the likeliest; and a note of others that may hold some."""
    if len(sheets) == 1:
        return 0, []
    names = [name for name, _ in sheets]
    merits, fitting = {}, []
    for place, (_, all_rows) in enumerate(sheets[:MOST_SHEETS]):
        rows = list(islice(filled_rows(all_rows), SEARCHED_ROWS + 1))
        start, header = find_header(layout, rows)
        merits[place] = (sum(row.filled >= len(layout.needed) for row in rows), header.score)
        if not header.missing and rows[start + 1 :]:
            fitting.append(place)
    chosen = [place for place in fitting if folded(names[place]) in layout.names] or fitting
    if len(chosen) > 1:
        one, other = (quoted(names[place]) for place in chosen[:2])
        raise BadPack(fault("two-sheets", one=one, other=other, name=quoted(layout.name)))
    best = chosen[0] if chosen else max(merits, key=merits.__getitem__)
    others = [quoted(names[place]) for place in merits if place != best and merits[place][0]]
    return best, [note("sheet", name=quoted(names[best]), others=", ".join(others))] if others else []


def spread_merged(rows: Sequence[Row], areas: Iterable[tuple[int, int, int]]) -> None:
    """A cell merged down several cards belongs to each. An area is its column, top and bottom, from 1."""
    index = {row.number: place for place, row in enumerate(rows)}
    budget = ROWS * 10
    for column, top, bottom in areas:
        if top not in index or column > len(rows[index[top]].cells):
            continue
        value = rows[index[top]].cells[column - 1]
        for row in rows[index[top] + 1 : index[top] + 1 + bottom - top]:
            if (budget := budget - 1) < 0:
                raise archives.damaged()
            cells = row.cells = [*row.cells, *[""] * (column - len(row.cells))]
            if row.number <= bottom and blank(cells[column - 1]):
                cells[column - 1] = value
