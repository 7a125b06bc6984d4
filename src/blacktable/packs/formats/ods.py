"""ODS. A row or a cell may say that it is there a million times, so repeats are counted first."""

import io
import re
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

from odfdo import Document

from ..layout import Layout
from ..limits import COLUMNS, ROWS, SHEET_BYTES, BadPack, TooLarge, fault
from ..rows import Cell, Row, Table, Unreadable, filled_rows
from . import archives, sheets

_ERROR = re.compile(r"#(?:REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!)|Err:\d{3}")


def read(layout: Layout, data: bytes, archive: ZipFile) -> Table:
    sheets.check_size(archive)
    try:
        _check_content(archive.read("content.xml"))
        tables = Document(io.BytesIO(data)).body.tables[: sheets.MOST_SHEETS]
        place, notes = sheets.choose(layout, [(table.name or "", _rows(table, [])) for table in tables])
        merged: list[tuple[int, int, int]] = []
        rows = list(filled_rows(_rows(tables[place], merged)))
        sheets.spread_merged(rows, merged)
    except BadPack:
        raise
    except Exception:  # odfdo lets through whatever its parsers raise.
        raise archives.damaged() from None
    return Table(rows, notes=notes)


def _check_content(content: bytes) -> None:
    """Entities, and runs of spaces, would be expanded as it is parsed."""
    if b"<!DOCTYPE" in content or b"\0" in content:
        raise archives.damaged()
    counts = re.findall(rb":c\s*+=\s*+[\"']([^\"']*+)", content)
    if sum(abs(int(count)) for count in counts) > SHEET_BYTES:
        raise TooLarge("unpacked-workbook", SHEET_BYTES)


def _rows(table: Any, merged: list[tuple[int, int, int]]) -> Iterator[Row]:
    number, characters = 1, 0
    for row in table.get_elements("descendant::table:table-row"):
        cells: list[Cell] = []
        for cell in row.get_elements("table:table-cell|table:covered-table-cell")[:COLUMNS]:
            if spanned := cell.get_attribute("table:number-rows-spanned"):
                merged.append((len(cells) + 1, number, number + int(spanned) - 1))
            cells += [_cell(cell)] * min(cell.repeated or 1, COLUMNS - len(cells))
        while cells and not cells[-1]:
            cells.pop()
        times = max(row.repeated or 1, 1)
        if cells:
            if times > ROWS:
                raise TooLarge("table", ROWS, "rows")
            characters += times * sum(len(cell) for cell in cells if isinstance(cell, str))
            if characters > SHEET_BYTES:
                raise TooLarge("unpacked-workbook", SHEET_BYTES)
            yield from (Row(number + copy, cells) for copy in range(times))
        number += times


def _cell(cell: Any) -> Cell:
    """Its paragraphs hold what it shows, for numbers and dates too. A comment lies deeper."""
    text = "\n".join(paragraph.inner_text for paragraph in cell.get_elements("text:p"))
    if not text and cell.get_attribute("table:formula") and not cell.get_attribute("office:value-type"):
        return Unreadable(fault("formula"))
    if _ERROR.fullmatch(text):
        return Unreadable(fault("cell-error", error=text))
    return text or str(cell.get_attribute("office:value") or cell.get_attribute("office:date-value") or "")
