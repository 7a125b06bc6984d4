"""Files as people save them give the cards of a clean one."""

import csv
import json
from datetime import datetime, time

import pytest

from blacktable import packs
from tests.packs.samples import (
    HEADER,
    ROWS,
    STORIES,
    TALES,
    old_workbook,
    open_workbook,
    read,
    remarks,
    table,
    workbook,
    zipped,
)

CLEAN = [HEADER, *ROWS]
OBJECTS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]

LAYOUTS = {
    "clean": CLEAN,
    "capitals": [["TITLE", "Riddle", "SoLuTiOn"], *ROWS],
    "spacing": [[" title ", "riddle:\xa0", "Solution (secret)\n"], *ROWS],
    "order": [row[::-1] for row in CLEAN],
    "synonyms": [["Name", "Puzzle", "Answer"], *ROWS],
    "a synonym of several meanings": [["Title", "Story", "Answer"], *ROWS],
    "German": [["Titel", "Rätsel", "Lösung"], *ROWS],
    "German synonyms": [["Überschrift", "Frage", "Aufloesung"], *ROWS],
    "plurals": [["Titles", "Riddles", "Solutions"], *ROWS],
    "Spanish": [["Título", "Acertijo", "Solución"], *ROWS],
    "Portuguese": [["Nome", "Enigma", "Solução"], *ROWS],
    "French": [["Titre", "Énigme", "Réponse"], *ROWS],
    "Italian": [["Titolo", "Indovinello", "Soluzione"], *ROWS],
    "Chinese": [["标题", "汤面", "汤底"], *ROWS],
    "unknown names": [["Otsikko", "Arvoitus", "Ratkaisu"], *ROWS],
    "no header": ROWS,
    "a title above": [["Stories"], ["by Ada, 2024; all mine"], [], *CLEAN],
    "empty rows": [[], HEADER, ["", "", ""], ROWS[0], [], [" "], *ROWS[1:], []],
    "an empty first column": [["", *row] for row in CLEAN],
    "extra columns": [["Nr.", *HEADER, "Notes"], *(["1", *row, "good"] for row in ROWS), ["4"]],
    "a column that a synonym would claim": [[*HEADER, "Name"], *([*row, "Ada"] for row in ROWS)],
    "the header again": [HEADER, ROWS[0], HEADER, *ROWS[1:]],
    "spaces round cells": [HEADER, *([f" {cell.replace(' ', chr(0xA0))} " for cell in row] for row in ROWS)],
    "a separator after each row": [HEADER, *([*row, ""] for row in ROWS)],
}

FORMS = {
    **{f"CSV, {name}": table(rows) for name, rows in LAYOUTS.items()},
    **{f"XLSX, {name}": workbook(Sheet=rows) for name, rows in LAYOUTS.items()},
    **{f"XLS, {name}": old_workbook(rows) for name, rows in LAYOUTS.items()},
    **{f"ODS, {name}": open_workbook(rows) for name, rows in LAYOUTS.items()},
    **{f"separator {s!r}": table(CLEAN, s) for s in ";\t|"},
    **{
        f"{encoding}, {end!r}": table(CLEAN, ";", encoding, end)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
        for end in ("\n", "\r\n", "\r")
    },
    "every cell quoted": table(CLEAN, quoting=csv.QUOTE_ALL),
    "Excel's sep line": b"sep=;\r\n" + table(CLEAN, ";"),
    "no last line end": table(CLEAN).rstrip(),
    "a million empty rows": table(CLEAN) + b",,\n" * 1_000_000,
    "copied with its fence": b"```csv\n" + table(CLEAN) + b"```\n",
    "zipped": zipped({"deck/cards.csv": table(CLEAN), "__MACOSX/._cards.csv": b"x", "readme.txt": b"Hi"}),
    "XLSX, a number and a date as titles": workbook(
        Sheet=[HEADER, ROWS[0], [1984, *ROWS[1][1:]], [datetime(2001, 9, 11), *ROWS[2][1:]]]
    ),
    "XLSX, notes first": workbook(Notes=[["Title", "My riddles"]], Cards=CLEAN),
    "XLSX, the sheet of that name": workbook(Drafts=[HEADER, ["a", "b", "c"]], Stories=CLEAN),
    "XLSX, a stray cell far away": workbook(lambda sheet: sheet.cell(90_000, 16_000, "x"), Sheet=CLEAN),
    "JSON": json.dumps(OBJECTS),
    "JSON in UTF-16": json.dumps(OBJECTS, ensure_ascii=False, indent=2).encode("utf-16"),
    "JSON in Windows-1252": json.dumps(OBJECTS, ensure_ascii=False).encode("cp1252"),
    "JSON, within an object": json.dumps({"author": "Ada", "tags": ["dark"], "items": OBJECTS}),
    "JSON, by title": json.dumps({title: {"Rätsel": r, "LÖSUNG": s} for title, r, s in ROWS}),
    "JSON, as rows": json.dumps(CLEAN),
    "JSON, one to a line": "\n".join(map(json.dumps, OBJECTS)),
    "JSON, a number as a title": json.dumps(OBJECTS).replace('"1984"', "1984"),
    "JSON, nulls and extras": json.dumps(
        [{**card, "year": None, "level": float("nan"), "x": {"y": 1}} for card in OBJECTS]
    ),
    "JSON, edited by hand": "// mine\n" + json.dumps(OBJECTS)[:-1] + ",\n] /* end */",
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_cards(form):
    cards = read(FORMS[form])
    assert [[card.title, card.riddle, card.solution] for card in cards] == ROWS
    assert cards == read(table(CLEAN))


@pytest.mark.parametrize(
    ("value", "pattern", "shown"),
    [
        (7, "000", "007"),
        (3.1, "General", "3.1"),
        (3.1, "0.00", "3.10"),
        (0.5, "0%", "50%"),
        (datetime(1944, 7, 20), "dd\\.mm\\.yyyy;@", "20.07.1944"),
        (datetime(2024, 9, 11), "m/d", "9/11"),
        (datetime(1944, 7, 20), "mm-dd-yy", "1944-07-20"),
        (time(3, 10), "h:mm", "03:10"),
    ],
)
def test_a_number_or_date_reads_as_its_cell_shows_it(value, pattern, shown):
    data = workbook(lambda s: setattr(s["A2"], "number_format", pattern), Sheet=[HEADER, [value, "r", "s"]])
    assert read(data)[0].title == shown
    assert read(old_workbook([HEADER, [value, "r", "s"]], {value: pattern}))[0].title == shown


def test_optional_columns_take_lists_numbers_and_german_words():
    (card,) = read(
        "Titel;Rätsel;Lösung;Jahr;Schwierigkeit;Warnungen;Hinweis 1;Hinweis 2;Fakten;Symbol\n"
        'T;R;L;1994,0;Schwer;Mord, Krieg;"Erst, dies";Dann das;"Eins\n\nZwei";Milk Carton'
    )
    assert (card.year, card.difficulty, card.warnings) == (1994, "hard", ("murder", "war"))
    assert (card.hints, card.facts) == (("Erst, dies", "Dann das"), ("Eins", "Zwei"))
    assert card.picture == "milk-carton"


def test_a_cell_merged_down_belongs_to_each_card():
    rows = [[*HEADER, "difficulty"], [*ROWS[0], "hard"], *ROWS[1:]]
    cards = read(workbook(lambda sheet: sheet.merge_cells("D2:D3"), Sheet=rows))
    assert [card.difficulty for card in cards] == ["hard", "hard", "medium"]


@pytest.mark.parametrize(
    "data",
    [
        "name\nRope\nKey, rusty\nRope",
        'Tales\n\nName\nRope\n"Key, rusty"\nRope',
        "Rope\nKey, rusty\nRope",
        "- Rope\n- Key, rusty\n- Rope",
        '["Rope", "Key, rusty", "Rope"]',
        "| Name |\n|---|\n| Rope |\n| Key, rusty |\n| Rope |",
    ],
)
def test_a_name_is_enough_and_a_repeated_one_is_dealt_once(data):
    assert [card.name for card in read(data, TALES)] == ["Rope", "Key, rusty"]
    assert "is dealt only once" in remarks(data, TALES)


def test_copies_with_ids_of_their_own_are_all_dealt():
    assert len(read("id,name\na,Rope\nb,Rope", TALES)) == 2


@pytest.mark.parametrize("word", ["Card", "Name", "Tale", "Picture"])
@pytest.mark.parametrize("top", ["", "Name\n", "Title\n"])
@pytest.mark.parametrize("above", [["Rope"], ["Rope", "Key, rusty"]])
def test_in_a_plain_list_a_card_may_be_named_like_a_header(top, above, word):
    names = [*above, word, "Bell"]
    assert [card.name for card in read(top + "\n".join(names), TALES)] == names


def test_cells_pasted_from_a_spreadsheet_keep_their_quotes():
    (card,) = read('title\triddle\tsolution\nHelp\t"Help!" she cried.\tA 12" record.')
    assert (card.riddle, card.solution) == ('"Help!" she cried.', 'A 12" record.')


def test_an_id_owes_nothing_to_the_solution_and_is_not_one_of_ours():
    ours = STORIES.deck.ours()[0]
    ids = {read(table([HEADER, [ours.title, ours.riddle, solution]]))[0].id for solution in ("A", "B")}
    assert len(ids) == 1
    assert ours.id not in ids


def test_columns_that_were_left_out_are_named():
    assert packs.read_files(STORIES, {"a.csv": table(LAYOUTS["extra columns"])}).ignored == ("Nr.", "Notes")
