"""One small deck, and ways to write it."""

import csv
import io
import zipfile
from html import escape

import openpyxl
import xlwt
from PIL import Image

from blacktable import games, packs
from blacktable.text import server

STORIES = packs.find_layout(games.find("black-stories"), None)
TALES = packs.find_layout(games.find("mekhane"), "tales")

HEADER = ["title", "riddle", "solution"]
ROWS = [
    ["Der Bär", "Ein Mann, tot im Wald; warum?", 'Er rief "Grüß dich" – zu laut.'],
    ["1984", "A clock strikes thirteen.", "It was broken.\nNobody noticed."],
    ["2001-09-11", "She drinks and lives, he dies.", "The ice cost 5 €."],
]


def table(rows, separator=",", encoding="utf-8", end="\n", **dialect):
    file = io.StringIO()
    csv.writer(file, delimiter=separator, lineterminator="\n", **dialect).writerows(rows)
    return file.getvalue().replace("\n", end).encode(encoding)


def workbook(edit=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if edit:
        edit(book.worksheets[-1])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def picture(colour="red", size=(40, 60), kind="PNG", **options):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, kind, **options)
    return file.getvalue()


def read(data, layout=STORIES, **beside):
    data = data.encode() if isinstance(data, str) else data
    return packs.read_files(layout, {"mine.csv": data, **beside}).cards


def said(lines):
    return " ".join(map(server.word, lines))


def remarks(data, layout=STORIES, **beside):
    """All that the sender of a file is told: why it was refused, or what was left out of it."""
    try:
        pack = packs.read_files(
            layout, {"mine.csv": data.encode() if isinstance(data, str) else data, **beside}
        )
    except packs.BadPack as refusal:
        return str(refusal)
    return said([*pack.skipped, *pack.notes])


def old_workbook(rows, styles=None):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet")
    for number, row in enumerate(rows):
        for column, value in enumerate(row):
            sheet.write(
                number, column, value, xlwt.easyxf(num_format_str=(styles or {}).get(value, "General"))
            )
    book.save(file := io.BytesIO())
    return file.getvalue()


def open_workbook(rows=(), more=""):
    """As LibreOffice saves one, with empty cells and rows repeated to the edge of the sheet."""

    def cell(text):
        paragraphs = "".join(f"<text:p>{escape(line)}</text:p>" for line in text.split("\n"))
        return f"<table:table-cell>{paragraphs}</table:table-cell>"

    rest = '<table:table-cell table:number-columns-repeated="16000"/></table:table-row>'
    body = "".join(f"<table:table-row>{''.join(map(cell, row))}{rest}" for row in rows)
    names = (
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {' '.join(names)}><office:body><office:spreadsheet>"
        f'<table:table table:name="Sheet">{body}{more}'
        f'<table:table-row table:number-rows-repeated="1048000">{rest}'
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    return zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content})
