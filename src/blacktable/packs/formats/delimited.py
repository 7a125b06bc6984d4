"""CSV and TSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from ..headers import SEARCHED_ROWS, Grid, Row, filled_rows, find_header, grid_of
from ..layout import Layout
from ..limits import COLUMNS, FILE_BYTES, LINES, BadPack, TooLarge, fault

_WHOLE_LINES = "\x1f"
"""Comes first, so that a file of one column keeps the commas in its names."""
_SEPARATORS = (_WHOLE_LINES, "\t", ";", ",", "|")

# A spreadsheet that expects another separator starts its cells elsewhere, so those places are guarded too.
_CELL_START = r'((?:^|[,;\t\n])"*+)'
_FORMULA = r"(?='*+[=+\-@＝＋－＠])"
_UNGUARDED = re.compile(_CELL_START + _FORMULA)
_GUARDED = re.compile(f"{_CELL_START}'{_FORMULA}")

# A picture is one cell.
csv.field_size_limit(max(csv.field_size_limit(), FILE_BYTES))


def read(layout: Layout, text: str) -> Grid:
    separator = max(_SEPARATORS, key=lambda candidate: _fit(layout, text, candidate))
    _check_width(layout, text, separator)
    return grid_of(layout, list(filled_rows(_rows(text, separator))), split=True)


def write(rows: Iterable[Sequence[str | int]], separator: str) -> bytes:
    """With the mark that tells Excel it is UTF-8, and an apostrophe before whatever could be a formula."""
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(
        [_UNGUARDED.sub(r"\1'", str(cell)) for cell in row] for row in rows
    )
    return file.getvalue().encode("utf-8-sig")


def _check_width(layout: Layout, text: str, separator: str) -> None:
    """A file that is too wide finds no header with its true separator, and would be blamed for that."""
    if not _fit(layout, text, separator)[0]:
        for candidate in _SEPARATORS:
            with suppress(csv.Error):
                for cells in islice(_reader(io.StringIO(text[:200_000]), candidate), SEARCHED_ROWS):
                    if any(cells[COLUMNS:]) and find_header(layout, [Row(1, [*cells[:COLUMNS]])])[1].score:
                        raise TooLarge("header", COLUMNS, "columns")


def _fit(layout: Layout, text: str, separator: str) -> tuple[bool, int, int]:
    """How good a header this separator finds."""
    rows: list[Row] = []
    with suppress(BadPack):
        rows.extend(islice(filled_rows(_rows(text[:200_000], separator)), SEARCHED_ROWS))
    header = find_header(layout, rows)[1]
    return not header.missing, header.score, len(header.titles) if header.score else 0


def _rows(text: str, separator: str) -> Iterator[Row]:
    # A spreadsheet may save a million empty rows after the cards.
    text = text[: text.find("\n", len(text.rstrip(f"\n {separator}"))) + 1 or None]
    if text.count("\n") > LINES:
        raise TooLarge("file", LINES, "lines")
    file = io.StringIO(text)
    reader = _reader(file, separator)
    number = 0
    while True:
        number += 1
        start = file.tell()
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            file.seek(start)
            cells = _loosely(file.readline(), separator, number)
        if any(cells[COLUMNS:]):
            raise TooLarge(fault("row", number=str(number)), COLUMNS, "columns")
        if any(cells):
            yield Row(number, [_GUARDED.sub(r"\1", c) if "'" in c else c for c in cells[:COLUMNS]])


def _reader(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)


def _loosely(line: str, separator: str, number: int) -> list[str]:
    """A line that breaks the rules of quoting, if only one reading of it makes sense."""
    with suppress(csv.Error):
        return next(_reader([re.sub(f'" +(?={re.escape(separator)}|$)', '"', line)], separator))
    cells = line.rstrip("\n").split(separator)
    for column, cell in enumerate(map(str.strip, cells), 1):
        # As in: "Help!" she cried.
        if cell.startswith('"') and (cell.endswith('"') or cell.count('"') % 2):
            raise BadPack(fault("quote", number=str(number), column=column))
    return cells
