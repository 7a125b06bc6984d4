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

from ..layout import Layout
from ..limits import COLUMNS, ROWS, BadPack, TooLarge, fault
from ..rows import Cell, Row, Table, Unreadable, filled_rows
from . import archives, sheets
from .cell_text import as_shown

_LAST_ROW = 1_048_576
_PICTURE_POINTS = 90
_UNCALCULATED = re.compile(
    rb'<c r="([A-Z]+\d+)"(?![^<>]*t="str")[^<>]*><f[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)


def read(layout: Layout, data: bytes, archive: ZipFile) -> Table:
    sheets.check_size(archive)
    if "xl/workbook.xml" not in archive.namelist() and "word/document.xml" in archive.namelist():
        raise BadPack(fault("foreign"))
    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            shown = [each for each in book.worksheets if each.sheet_state == "visible"] or book.worksheets[:1]
            place, notes = sheets.choose(layout, [(s.title, _rows(s, {}, {}, last=1000)) for s in shown])
            sheet = shown[place]
            # openpyxl's streaming reader, the only one that a huge range can't stall, skips these three.
            path = sheet._worksheet_path
            source = archive.read(path)
            rows = list(filled_rows(_rows(sheet, _pictures(archive, path), _uncalculated(source))))
            sheets.spread_merged(rows, _merged(source))
    except BadPack:
        raise
    except Exception:  # openpyxl lets through whatever its parsers raise.
        raise archives.damaged() from None
    return Table(rows, notes=notes)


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


def _merged(source: bytes) -> Iterator[tuple[int, int, int]]:
    for area in re.findall(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"', source):
        column, top, _, bottom = range_boundaries(area.decode())
        yield column, top, bottom
