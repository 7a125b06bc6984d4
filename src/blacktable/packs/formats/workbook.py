"""XLSX."""

import io
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any
from zipfile import ZipFile

import openpyxl
from openpyxl.drawing.image import Image
from openpyxl.drawing.spreadsheet_drawing import SpreadsheetDrawing
from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.xml.functions import fromstring

from ..headers import SEARCHED_ROWS, Cell, Grid, Row, Unreadable, blank, filled_rows, find_header, grid_of
from ..layout import Layout, folded
from ..limits import COLUMNS, ROWS, SHEET_BYTES, SHEET_TAGS, BadPack, TooLarge, fault, quoted
from . import archives
from .cell_text import as_shown

_LAST_ROW = 1_048_576
_MOST_SHEETS = 50
_PICTURE_POINTS = 90
_XML = re.compile(rb"[\s\0\xef\xbb\xbf\xfe\xff]*+<")
_UNCALCULATED = re.compile(
    rb'<c r="([A-Z]+\d+)"(?![^<>]*t="str")[^<>]*><f[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)


def is_workbook(archive: ZipFile) -> bool:
    return "[Content_Types].xml" in archive.namelist()


def read(layout: Layout, data: bytes, archive: ZipFile) -> Grid:
    _check_size(archive)
    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            sheet = _choose(layout, book.worksheets)
            # openpyxl's streaming reader, the only one that a huge range can't stall, skips these three.
            path = sheet._worksheet_path
            source = archive.read(path)
            rows = list(filled_rows(_rows(sheet, _pictures(archive, path), _uncalculated(source))))
            _spread_merged(rows, source)
    except BadPack:
        raise
    except Exception:  # openpyxl lets through whatever its parsers raise.
        raise archives.damaged() from None
    return grid_of(layout, rows)


def write(
    title: str, rows: Sequence[Sequence[str | int]], pictures: Mapping[tuple[int, int], bytes]
) -> bytes:
    """Text is stored as text, so it never runs. Pictures are keyed by row and column, from 0."""
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title[:31], "A2"
    wrapped = Alignment(wrap_text=True, vertical="top")
    for column, values in enumerate(zip(*rows, strict=True), 1):
        dimension = sheet.column_dimensions[get_column_letter(column)]
        dimension.width = min(60, max(18, *(len(str(value)) for value in values)))
        dimension.number_format = "@"
        for row, value in enumerate(values, 1):
            cell = sheet.cell(row, column)
            cell.alignment = wrapped
            if isinstance(value, int):
                cell.value = value
            elif value:
                cell.value = re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", value)
                cell.data_type, cell.quotePrefix = "s", True
        sheet.cell(1, column).font = Font(bold=True)
    for (row, column), picture in pictures.items():
        image = Image(io.BytesIO(picture))
        scale = _PICTURE_POINTS / max(image.width, image.height)
        image.width, image.height = max(1, image.width * scale), max(1, image.height * scale)
        sheet.add_image(image, f"{get_column_letter(column + 1)}{row + 1}")
        sheet.row_dimensions[row + 1].height = _PICTURE_POINTS
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _check_size(archive: ZipFile) -> None:
    parts = [part for part in archives.unpacked(archive, litter=True).values() if _XML.match(part)]
    if sum(map(len, parts)) > SHEET_BYTES:
        raise TooLarge("unpacked-workbook", SHEET_BYTES)
    if sum(part.count(b"<") for part in parts) > SHEET_TAGS:
        raise TooLarge("workbook", SHEET_TAGS, "tags")


def _choose(layout: Layout, sheets: Sequence[Any]) -> Any:
    """The sheet that holds the cards. Failing that, the likeliest, so that its faults are reported."""
    shown = [sheet for sheet in sheets[:_MOST_SHEETS] if sheet.sheet_state == "visible"] or sheets[:1]
    if len(shown) == 1:
        return shown[0]
    scores, fitting = {}, []
    for sheet in shown:
        rows = list(islice(filled_rows(_rows(sheet, {}, {}, last=1000)), SEARCHED_ROWS + 1))
        start, header = find_header(layout, rows)
        scores[sheet] = header.score
        if not header.missing and rows[start + 1 :]:
            fitting.append(sheet)
    chosen = [sheet for sheet in fitting if folded(sheet.title) in layout.names] or fitting
    if len(chosen) > 1:
        raise BadPack(
            fault(
                "two-sheets",
                one=quoted(chosen[0].title),
                other=quoted(chosen[1].title),
                name=quoted(layout.name),
            )
        )
    return chosen[0] if chosen else max(scores, key=scores.__getitem__)


def _rows(
    sheet: Any, pictures: dict[int, list[bytes]], faults: Mapping[str, Cell], last: int = _LAST_ROW
) -> Iterator[Row]:
    # Many programs state a sheet's size wrongly.
    sheet.reset_dimensions()
    cells_read = 0
    for number, cells in enumerate(islice(sheet.iter_rows(), last), 1):
        cells_read += len(cells)
        if cells_read > ROWS * COLUMNS:
            raise TooLarge("sheet", ROWS * COLUMNS, "cells")
        if cells or number in pictures:
            yield Row(number, [_cell(cell, faults) for cell in cells[:COLUMNS]], pictures.pop(number, ()))
    for number in sorted(pictures):
        yield Row(number, [], pictures[number])


def _cell(cell: Any, faults: Mapping[str, Cell]) -> Cell:
    if cell.value is None:
        return faults.get(getattr(cell, "coordinate", ""), "") if faults else ""
    if cell.data_type == "e":
        return Unreadable(fault("cell-error", error=str(cell.value)))
    if isinstance(cell.value, str):
        return str(unescape(cell.value))
    return as_shown(cell.value, cell.number_format or "")


def _uncalculated(source: bytes) -> dict[str, Cell]:
    unknown = Unreadable(fault("formula"))
    return {place.decode(): unknown for place in _UNCALCULATED.findall(source)}


def _pictures(archive: ZipFile, sheet_path: str) -> dict[int, list[bytes]]:
    """By the row that holds each one's top left corner."""
    found: dict[int, list[bytes]] = {}
    files: dict[str, bytes] = {}
    for drawing in _links(archive, sheet_path).values():
        if not drawing.Type.endswith("/drawing"):
            continue
        links = _links(archive, drawing.target)
        shapes = SpreadsheetDrawing.from_tree(fromstring(archive.read(drawing.target)))
        for anchor in [*shapes.oneCellAnchor, *shapes.twoCellAnchor]:
            if anchor.pic and (link := links.get(anchor.pic.blipFill.blip.embed)):
                if link.target not in files:
                    files[link.target] = archive.read(link.target)
                found.setdefault(anchor._from.row + 1, []).append(files[link.target])
    return found


def _links(archive: ZipFile, path: str) -> dict[str, Any]:
    listing = get_rels_path(path)
    return (
        {link.id: link for link in get_dependents(archive, listing)} if listing in archive.namelist() else {}
    )


def _spread_merged(rows: Sequence[Row], source: bytes) -> None:
    """A cell merged down several cards belongs to each."""
    index = {row.number: place for place, row in enumerate(rows)}
    budget = ROWS * 10
    for area in re.findall(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"', source):
        column, top, _, bottom = range_boundaries(area.decode())
        if top not in index or column > len(rows[index[top]].cells):
            continue
        value = rows[index[top]].cells[column - 1]
        for row in rows[index[top] + 1 : index[top] + 1 + bottom - top]:
            if (budget := budget - 1) < 0:
                raise archives.damaged()
            cells = row.cells = [*row.cells, *[""] * (column - len(row.cells))]
            if row.number <= bottom and blank(cells[column - 1]):
                cells[column - 1] = value
