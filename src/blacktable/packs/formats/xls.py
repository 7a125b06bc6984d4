"""XLS, which Excel wrote until 2007."""

import io
from collections.abc import Iterator, Sequence
from typing import Any

import xlrd
from xlrd.compdoc import CompDoc

from ..layout import Layout
from ..limits import COLUMNS, ROWS, SHEET_BYTES, BadPack, TooLarge, fault
from ..rows import Cell, Row, Table, Unreadable, filled_rows
from . import archives, sheets
from .cell_text import as_shown


def read(layout: Layout, data: bytes) -> Table:
    if len(data) > SHEET_BYTES:
        raise TooLarge("workbook", SHEET_BYTES)
    try:
        check_chains(CompDoc(data, logfile=io.StringIO()).SSAT)
        book = xlrd.open_workbook(
            file_contents=data, logfile=io.StringIO(), formatting_info=True, ragged_rows=True, on_demand=True
        )
        shown, cells = [], 0
        for place in range(min(book.nsheets, sheets.MOST_SHEETS)):
            sheet = book.sheet_by_index(place)
            if (cells := cells + sum(map(sheet.row_len, range(sheet.nrows)))) > ROWS * COLUMNS:
                raise TooLarge("workbook", ROWS * COLUMNS, "cells")
            shown += [] if sheet.visibility else [sheet]
        place, notes = sheets.choose(layout, [(sheet.name, _rows(book, sheet)) for sheet in shown])
        rows = list(filled_rows(_rows(book, shown[place])))
        sheets.spread_merged(
            rows, ((left + 1, top + 1, end) for top, end, left, _ in shown[place].merged_cells)
        )
    except BadPack:
        raise
    except xlrd.XLRDError:  # Also a Word file, or any workbook with a password.
        raise BadPack(fault("foreign")) from None
    except Exception:  # xlrd lets through whatever its parsers raise.
        raise archives.damaged() from None
    return Table(rows, notes=notes)


def check_chains(following: Sequence[int]) -> None:
    """xlrd would follow a ring of small sectors for ever."""
    reached_from: dict[int, int] = {}
    for start in range(len(following)):
        sector = start
        while 0 <= sector < len(following) and sector not in reached_from:
            reached_from[sector] = start
            sector = following[sector]
        if reached_from.get(sector) == start:
            raise archives.damaged()


def _rows(book: Any, sheet: Any) -> Iterator[Row]:
    for index in range(sheet.nrows):
        if sheet.row_len(index):
            yield Row(index + 1, [_cell(book, cell) for cell in sheet.row(index)[:COLUMNS]])


def _cell(book: Any, cell: Any) -> Cell:
    if isinstance(cell.value, str):
        return cell.value
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return Unreadable(fault("cell-error", error=xlrd.error_text_from_code.get(cell.value, "#N/A")))
    key, value = book.xf_list[cell.xf_index].format_key, cell.value
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        value = bool(value)
    elif cell.ctype == xlrd.XL_CELL_DATE:
        moment = xlrd.xldate_as_datetime(value, book.datemode)
        value = moment.time() if value < 1 else moment
    # Format 14 is the date as each computer shows it.
    return as_shown(value, "mm-dd-yy" if key == 14 else book.format_map[key].format_str or "")
