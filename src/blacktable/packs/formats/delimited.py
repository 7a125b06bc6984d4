"""CSV and TSV, and what flashcard programs export."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from ..columns.headers import SEARCHED_ROWS, find_header
from ..layout import Layout
from ..limits import COLUMNS, FILE_BYTES, LINES, BadPack, TooLarge, fault
from ..rows import Row, Table, filled_rows
from .html_text import looks_like_html, plain

_WHOLE_LINES = "\x1f"
"""Comes first, so that a file of one column keeps the commas in its names."""
_SEPARATORS = (_WHOLE_LINES, "\t", ";", ",", "|")
_BETWEEN_SIDES = ("::", " - ", " – ", " — ", " => ", " -> ")
_UNSEEN = "\x1e"
"""Stands in for one of those, since the csv module takes a single character."""
# `|(?!)` matches nothing. Without it, a possessive group ends in the wrong place before Python 3.11.5.
_ANKI_SETTINGS = re.compile(r"(?:#(?:separator|html|columns|tags|deck|notetype|[a-z]+ column):.*\n|(?!))++")
_ANKI_SEPARATORS = {"comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_MOST_BROKEN = 20
"""Each open quote is followed to the end of the file."""

# A spreadsheet that expects another separator starts its cells elsewhere, so those places are guarded too.
_CELL_START = r'((?:^|[,;\t\n])"*+)'
_FORMULA = r"(?='*+[=+\-@＝＋－＠])"
_UNGUARDED = re.compile(_CELL_START + _FORMULA)
_GUARDED = re.compile(f"{_CELL_START}'{_FORMULA}")

# A picture is one cell.
csv.field_size_limit(max(csv.field_size_limit(), FILE_BYTES))


def read(layout: Layout, text: str) -> Table:
    if anki := _ANKI_SETTINGS.match(text):
        return _from_anki(anki[0], text[anki.end() :])
    separator = max(_SEPARATORS, key=lambda candidate: _fit(layout, text, candidate))
    if _fit(layout, text, separator)[0]:
        return Table(list(filled_rows(_rows(text, separator))), split=True)
    _check_width(layout, text)
    separator = _evenest(layout, text) or separator
    if len(separator) > 1:
        text, separator = text.replace(separator, _UNSEEN), _UNSEEN
    rows = list(filled_rows(_rows(text, separator)))
    return Table(_without_html(rows) if separator == "\t" and looks_like_html(text) else rows, split=True)


def has_header(layout: Layout, text: str) -> bool:
    return any(_fit(layout, text, separator)[0] for separator in _SEPARATORS)


def write(rows: Iterable[Sequence[str | int]], separator: str) -> bytes:
    """With the mark that tells Excel it is UTF-8, and an apostrophe before whatever could be a formula."""
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(
        [_UNGUARDED.sub(r"\1'", str(cell)) for cell in row] for row in rows
    )
    return file.getvalue().encode("utf-8-sig")


def _from_anki(top: str, text: str) -> Table:
    settings = dict(line[1:].partition(":")[::2] for line in top.splitlines())
    named = settings.get("separator", "")
    separator = _ANKI_SEPARATORS.get(named.lower()) or (named if named in _SEPARATORS else "\t")
    # Its own columns hold a note's id, type, deck and tags.
    own = {number.strip() for name, number in settings.items() if name.endswith(" column")}
    rows = list(filled_rows(_rows("\n" * top.count("\n") + text, separator)))
    for row in rows:
        row.cells = ["" if str(number) in own else cell for number, cell in enumerate(row.cells, 1)]
    titles = settings["columns"].split(separator)[:COLUMNS] if "columns" in settings else None
    return Table(_without_html(rows) if settings.get("html") == "true" else rows, titles)


def _without_html(rows: list[Row]) -> list[Row]:
    for row in rows:
        row.cells = [plain(cell) if isinstance(cell, str) else cell for cell in row.cells]
    return rows


def _evenest(layout: Layout, text: str) -> str | None:
    """With no header to go by, the separator that cuts most lines into the same number of cells."""
    shares = {}
    for separator in ("\t", ";", "|", ",", *_BETWEEN_SIDES) if layout.sides else ("\t", ";", ","):
        start = text[:200_000].replace(separator, _UNSEEN) if len(separator) > 1 else text[:200_000]
        rows = _first_rows(start, _UNSEEN if len(separator) > 1 else separator)
        widths = Counter(len(row.cells) for row in rows if row.filled > 1)
        # In a sentence, a space follows a comma or semicolon.
        punctuation = separator in ",;" and start.count(separator) == start.count(f"{separator} ")
        if widths and not (punctuation and separator == "," and '", "' not in start):
            shares[separator] = max(widths.values()) / len(rows) - (0.3 if punctuation else 0)
    if shares.get("\t", 0) >= 0.5:
        return "\t"
    best = max(shares, key=shares.__getitem__, default=None)
    return best if best and shares[best] >= (0.5 if layout.sides else 1) else None


def _check_width(layout: Layout, text: str) -> None:
    """A file that is too wide finds no header with its true separator, and would be blamed for that."""
    for candidate in _SEPARATORS:
        with suppress(csv.Error):
            for cells in islice(_reader(io.StringIO(text[:200_000]), candidate), SEARCHED_ROWS):
                if any(cells[COLUMNS:]) and find_header(layout, [Row(1, [*cells[:COLUMNS]])])[1].score:
                    raise TooLarge("header", COLUMNS, "columns")


def _first_rows(text: str, separator: str) -> list[Row]:
    rows: list[Row] = []
    with suppress(BadPack):
        rows.extend(islice(filled_rows(_rows(text[:200_000], separator)), SEARCHED_ROWS))
    return rows


def _fit(layout: Layout, text: str, separator: str) -> tuple[bool, int, int]:
    """How good a header this separator finds."""
    header = find_header(layout, _first_rows(text, separator))[1]
    return not header.missing, header.score, len(header.titles) if header.score else 0


def _rows(text: str, separator: str) -> Iterator[Row]:
    # A spreadsheet may save a million empty rows after the cards.
    text = text[: text.find("\n", len(text.rstrip(f"\n {separator}"))) + 1 or None]
    if text.count("\n") > LINES:
        raise TooLarge("file", LINES, "lines")
    file = io.StringIO(text)
    reader = _reader(file, separator)
    number = broken = 0
    while True:
        number += 1
        start = file.tell()
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            file.seek(start)
            try:
                cells = _loosely(file.readline(), separator, number)
            except BadPack as error:
                if (broken := broken + 1) > _MOST_BROKEN:
                    raise
                yield Row(number, [], broken=error.wording)
                continue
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
