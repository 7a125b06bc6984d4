import csv
import io
import json
import re

import msgspec
import openpyxl
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from blacktable import games, packs
from blacktable.engine import Cards
from tests.packs.samples import STORIES, TALES, picture, read

KINDS = ["csv", "tsv", "xlsx", "json"]
LAYOUTS = [
    packs.find_layout(game, deck) for game in games.installed().values() for deck in Cards.of(game).decks
]
FORMULAS = [
    "=1+1",
    "+1",
    "-1",
    "@SUM(A1)",
    "'=1",
    "a;=1",
    'a,"=1',
    "a\n=1",
    "a\t-1",
    "＝1",
    "#REF!",
    "_x000A_",
]

every_deck = pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: layout.name)
every_kind = pytest.mark.parametrize("kind", KINDS)


def stories(texts):
    return read(json.dumps([{"title": t, "riddle": t, "solution": t, "hints": [t, t]} for t in texts]))


@every_deck
@every_kind
def test_every_field_of_our_cards_survives(layout, kind):
    ours = tuple(layout.deck.ours())
    assert read(packs.export(layout, ours, kind).body, layout) == ours


@every_kind
def test_pictures_survive(kind):
    pictures = {"a.png": picture(), "c.webp": picture("blue", kind="WEBP"), "d.png": picture()}
    cards = read("name\nA\nB\nC\nD", TALES, **pictures)
    assert [bool(card.picture) for card in cards] == [True, False, True, True]
    assert read(packs.export(TALES, cards, kind).body, TALES) == cards


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.text("ab1 '\"=+-@,;|\t\n\\/*_#ä😀", max_size=12).filter(str.strip), min_size=1, max_size=8)
)
@example([*FORMULAS, "007", "1e3", "TRUE", "---", "title", "a // b,]"])
def test_any_text_survives(texts):
    cards = stories(texts)
    assert [card.title for card in cards] == [*dict.fromkeys(text.strip() for text in texts)]
    for kind in KINDS:
        assert read(packs.export(STORIES, cards, kind).body) == cards


@pytest.mark.parametrize("kind", ["csv", "tsv"])
@pytest.mark.parametrize("separator", ",;\t")
def test_no_cell_is_a_formula_whichever_separator_the_spreadsheet_expects(kind, separator):
    text = packs.export(STORIES, stories(FORMULAS), kind).body.decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
    assert not [cell for cell in cells if re.match(r"[=+\-@＝\t\r]", cell)]


def test_a_workbook_holds_no_formula():
    sheet = openpyxl.load_workbook(io.BytesIO(packs.export(STORIES, stories(FORMULAS), "xlsx").body)).active
    assert sheet["B2"].value == "=1+1"
    assert {cell.data_type for row in sheet.rows for cell in row if cell.value} == {"s"}


@every_deck
@pytest.mark.parametrize("language", ["en", "de"])
def test_a_template_is_a_pack_of_one_card(layout, language):
    found = [packs.read_files(layout, {"t": packs.template(layout, k, language).body}) for k in KINDS]
    assert [(len(pack.cards), pack.ignored) for pack in found] == [(1, ())] * len(KINDS)
    assert len({msgspec.json.encode(pack.cards) for pack in found}) == 1
