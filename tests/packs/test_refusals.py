"""What is wrong, ambiguous or too large gets a message that names the place and the cause."""

import json
import struct
import zlib

import pytest

from blacktable.packs import BadPack, limits
from blacktable.packs.formats.xls import check_chains
from tests.packs.samples import (
    HEADER,
    TALES,
    open_workbook,
    picture,
    read,
    remarks,
    table,
    workbook,
    zipped,
)

TOP = "title,riddle,solution"
GERMAN = [HEADER, ["Tür", "Der Bär läuft über die Brücke", "Er möchte hören"]]

FAULTS = {
    "Row 3, column 'Lösung': it is empty": "Titel;Rätsel;Lösung\na;b;c\nd;e;",
    "Row 4, column 'year': 'soon' is not a whole number": f'{TOP},year\na,"b\nb",c\n\nd,e,f,soon',
    "Row 2, column 'year': '1.994' is not a whole number": f"{TOP},year\na,b,c,1.994",
    "Row 2, column 'year': 12 is less than 1880": f"{TOP},year\na,b,c,12",
    "Row 2, column 'Level': 'brutal' is not one of easy, hard, medium": f"{TOP},Level\na,b,c,brutal",
    "Row 2, column 'icon': 'x.jpg' is not the name of an icon": f"{TOP},icon\na,b,c,x.jpg",
    "Row 2, column 'title': it has 201 characters, and may have 200": f"{TOP}\n{'a' * 201},b,c",
    "Row 2, column 'hints': it has 51 entries": table([[*HEADER, "hints"], ["a", "b", "c", "h\n" * 51]]),
    "Row 2, column 'Name': the column 'Heading' also means": "Name,Heading,riddle,solution\na,b,c,d",
    "There is no header": "12,3.5\n14,2.5",
    "Row 3 has 3 cells, and most rows 2": "Who knocks?\tThe wind.\nWho calls me?\tOwls.\nWho\tis it?\tI.",
    "Line 2: not valid YAML": zipped({"a.yaml": "- title: a\n  riddle: b: c\n  solution: d"}),
    "Line 2, column 11: not valid JSON": '{"riddle": "a", "solution": "b"}\n{"riddle":}\n',
    "The card 'B', column 'solution': it is empty": "## A\nWho?\n\nAnswer: Me.\n## B\nWhy?",
    "The file 'b.md': No riddle": zipped({"a.md": "Who?\n\nAnswer: Me.", "b.md": "Hello."}),
    "Row 3, column 'id': row 2 has the same id": f"id,{TOP}\nx,a,b,c\nx,d,e,f",
    "Row 2 has 4 cells, and the header 3": f"{TOP}\na,One day, he died,c",
    "Row 3 has 5 cells, and the header 4": f"{TOP},notes\na,b,c,\na,One day, he died,c,\nd,e,f,",
    "Row 2, column 2: a quote is not closed": f'{TOP}\na,"b,c\nd,e,f',
    "Row 3, column 2: a quote is not closed, or": f'{TOP}\na,b,c\na,"He said "no" twice",c',
    "Row 1, the header, has no column 'solution'. It has: 'title', 'riddle', 'x'": "title,riddle,x\na,b,c",
    "no cards": TOP,
    "empty": " \n",
    "And 2 more": TOP + "\na,b," * 5,
    "Line 3 is damaged, or in another encoding": table(GERMAN) + table(GERMAN[1:], encoding="cp1252"),
    "not a CSV": picture(),
    "Save it as XLSX": b"%PDF-1.4",
    "damaged": workbook(Sheet=GERMAN)[:-40],
    "The sheets 'A' and 'B' both hold cards": workbook(A=GERMAN, B=GERMAN),
    "Row 2, column 'riddle': the cell shows the error #REF!": workbook(A=[HEADER, ["a", "#REF!", "c"]]),
    "Row 2, column 'film': its formula has no result": workbook(A=[[*HEADER, "film"], [*"abc", "=A2"]]),
    "Line 2, column 2: not valid JSON": '[{"title":\n x}]',
    "the field 'title' twice": '[{"title": "a", "title": "b"}]',
    "Card 2, column 'solution': it is empty": json.dumps(
        [dict.fromkeys(HEADER, "a"), dict.fromkeys(HEADER[:2], "a")]
    ),
    "Card 1, column 'title': give text": json.dumps([{"title": [["a"]], "riddle": "b", "solution": "c"}]),
    "half of a character": json.dumps([dict.fromkeys(HEADER, "\ud800")]),
    "nested too deeply": "[" * 100_000,
    "for the deck 'tales', not 'stories'": '{"blacktable_pack": 1, "deck": "tales", "cards": []}',
    "newer release": '{"blacktable_pack": 2, "deck": "stories", "cards": []}',
    "'a.csv' and 'b.csv' could both hold": zipped({"a.csv": TOP, "b.csv": TOP}),
}


@pytest.mark.parametrize("message", FAULTS)
def test_each_fault_is_named(message):
    assert message in remarks(FAULTS[message])


def claimed_size(png, width, height):
    """A PNG whose header claims this size, with no pixels to match: only the header may be read."""
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


ODS_ROW = (
    '<table:table-row table:number-rows-repeated="{}">'
    '<table:table-cell table:number-columns-repeated="999999">'
    "<text:p>{}</text:p></table:table-cell></table:table-row>"
)
TOO_LARGE = {
    "32 MB": lambda: remarks(b"x" * (limits.FILE_BYTES + 1)),
    "64 MB": lambda: remarks(zipped({"a.csv": bytes(limits.UNPACKED_BYTES + 1)})),
    "16 MB": lambda: remarks(zipped({"[Content_Types].xml": b"<" + bytes(limits.SHEET_BYTES)})),
    "1,000,000 XML tags": lambda: remarks(zipped({"[Content_Types].xml": b"<c/>" * (limits.SHEET_TAGS + 1)})),
    "2,000 cards": lambda: remarks(TOP + "".join(f"\n{n},b,c" for n in range(2001))),
    "20,000 rows": lambda: remarks(TOP + "\na,b,c" * 400_000),
    "500,000 lines": lambda: remarks(TOP + "\n" * 500_001 + "a,b,c"),
    "500,000 values": lambda: remarks(
        "a0: &a0\n  - x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(30))
    ),
    "16 MB.": lambda: remarks(f"- riddle: &a {'x' * 100_000}\n" + "- riddle: *a\n" * 200),
    "20,000 rows.": lambda: remarks(open_workbook([HEADER], ODS_ROW.format(10**9, "x"))),
    "16 MB. ": lambda: remarks(open_workbook([HEADER], ODS_ROW.format(1, '<text:s text:c="2000000000"/>'))),
    "200,000 formatting marks": lambda: remarks(zipped({"a.md": "[" * 1_000_000})),
    "200 columns": lambda: remarks(TOP + "\n" + "a," * 201),
    "12 MB": lambda: remarks("name\nRope", TALES, **{"rope.png": picture() + bytes(limits.PICTURE_BYTES)}),
    "50 megapixels": lambda: remarks(
        "name\nRope", TALES, **{"rope.png": claimed_size(picture(), 8000, 8000)}
    ),
}


@pytest.mark.parametrize("limit", TOO_LARGE)
def test_each_limit_is_stated(limit):
    assert f"over the limit of {limit}" in TOO_LARGE[limit]() + " "


def test_a_pack_at_the_limit_is_read():
    assert len(read(TOP + "".join(f"\n{n},b,c" for n in range(limits.CARDS)))) == limits.CARDS


@pytest.mark.parametrize("text", ["a:\n  - &a [*a]", "a:\n  - " + "[" * 50])
def test_yaml_that_holds_itself_or_nests_for_ever_is_refused(text):
    assert "nested too deeply" in remarks(text)


def test_an_old_workbook_whose_small_sectors_form_a_ring_is_refused():
    check_chains([1, 2, -2, 2])
    with pytest.raises(BadPack, match="damaged"):
        check_chains([1, -2, 3, 4, 3])
