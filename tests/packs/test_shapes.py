"""Decks as people keep them give their cards, with nothing chosen."""

import json
from pathlib import Path

import pytest
import yaml

from blacktable import packs
from tests.packs.samples import HEADER, STORIES, old_workbook, open_workbook, read, remarks, table, workbook
from tests.packs.shapes import CARDS, SIDES, TITLED, UNTITLED

DECKS = [path for path in sorted(Path(__file__).with_name("decks").iterdir()) if ".expected" not in path.name]
SAVERS = {
    "CSV": table,
    "CSV with semicolons and a mark": lambda rows: table(rows, ";", "utf-8-sig", "\r\n"),
    "Unicode text": lambda rows: table(rows, "\t", "utf-16", "\r\n"),
    "XLSX": lambda rows: workbook(Sheet=rows),
    "XLS": old_workbook,
    "ODS": open_workbook,
    "JSON": lambda rows: json.dumps([dict(zip(rows[0], row, strict=True)) for row in rows[1:]]),
    "YAML": lambda rows: yaml.safe_dump([dict(zip(rows[0], row, strict=True)) for row in rows[1:]]),
}
IN_CODE_PAGES = [
    ("cp1250", "Mężczyzna otwiera okno i ginie.", "Był w łodzi podwodnej."),
    ("iso8859-2", "Mężczyzna śpi i ginie.", "Utonął w łodzi, wziął źle."),
    ("cp1250", "Muž otevře okno a zemře.", "Byl v ponorce, příliš hluboko."),
    ("cp1250", "A férfi kinyitja az ablakot, és meghal.", "Ő a hűvös víz alatt ült."),
    ("cp1251", "Мужчина открывает окно и умирает.", "Он был в подводной лодке."),
    ("koi8-r", "Мужчина открывает окно и умирает.", "Он был в подводной лодке."),
    ("cp1253", "Ένας άντρας ανοίγει το παράθυρο.", "Ήταν σε υποβρύχιο."),
    ("cp1254", "Adam pencereyi açar ve ölür.", "Denizaltıdaydı, boğuldu."),
    ("gbk", "男人打开窗户后死了，没有人知道。", "他在潜水艇里。"),
    ("big5", "男人打開窗戶後死了。", "他在潛水艇裡。"),
    ("shift_jis", "男は窓を開けて死んだ。", "潜水艦の中だった。"),
    ("euc_kr", "남자가 창문을 열고 죽었다.", "잠수함 안이었다."),
    ("cp1252", "A man dies in a café.", "It’s the ice, at £2."),
    ("cp1252", "¿Por qué murió el niño?", "Estaba en un submarino."),
    ("cp1252", "O padeiro não acorda.", "Há um vazamento de gás."),
    ("cp1252", "Un homme ouvre la fenêtre.", "Il était à bord, très loin."),
    ("cp1252", "Perché è morto?", "Era già lì."),
    ("cp1252", "Der Bär läuft über die Straße.", "Er ruft „Hilfe“ – zu spät."),
    ("mac_roman", "Der Bär läuft über die Brücke.", "Er möchte hören."),
    ("cp850", "Der Bär läuft über die Brücke.", "Er möchte hören."),
]


def check(cards, expected):
    assert len(cards) == len(expected)
    for card, wanted in zip(cards, expected, strict=True):
        for name, value in wanted.items():
            if value is None:
                assert card.riddle.startswith(card.title.removesuffix("…"))
            else:
                assert getattr(card, name) == (tuple(value) if isinstance(value, list) else value)


def expected_of(path):
    return json.loads(path.with_suffix(".expected.json").read_text("utf-8"))


@pytest.mark.parametrize("path", DECKS, ids=lambda path: path.name)
def test_each_sample_gives_its_cards_and_so_does_each_way_of_saving_them(path):
    expected = expected_of(path)
    pack = packs.read_path(STORIES, path)
    check(pack.cards, expected)
    assert not pack.skipped
    names = [name for name, value in expected[0].items() if value]
    rows = [["\n".join(v) if isinstance(v := card[name], list) else v for name in names] for card in expected]
    for save in SAVERS.values():
        check(read(save([names, *rows])), expected)


@pytest.mark.parametrize("shape", TITLED)
def test_each_shape_gives_the_cards(shape):
    pack = packs.read_files(STORIES, dict([TITLED[shape]]))
    assert [(card.title, card.riddle, card.solution) for card in pack.cards] == CARDS


@pytest.mark.parametrize("shape", UNTITLED)
def test_a_card_with_no_title_is_named_after_its_riddles_first_words(shape):
    pack = packs.read_files(STORIES, dict([UNTITLED[shape]]))
    assert [(card.riddle, card.solution) for card in pack.cards] == SIDES
    assert [card.title for card in pack.cards] == ["The baker sleeps in and…", "She buys two tickets, and…"]


@pytest.mark.parametrize(("code_page", "riddle", "solution"), IN_CODE_PAGES)
def test_a_code_page_is_found_and_named(code_page, riddle, solution):
    data = table([HEADER[1:], [riddle, solution]], ";", code_page)
    assert [(card.riddle, card.solution) for card in read(data)] == [(riddle, solution)]
    assert "The text was read as" in remarks(data)


@pytest.mark.parametrize(
    ("cells", "wanted"),
    [
        (["1", "2", "3"], "easy medium hard"),
        (["2", "3", "4", "5"], "easy medium hard hard"),
        (["3", "5.5", "9"], "easy medium hard"),
        (["7/10 HARD", "4/10 EASY", "1/5", "very hard"], "hard easy easy hard"),
        (["★☆☆", "★★★★★", "困难", "Fácil"], "easy hard hard easy"),
        (["brutal", "-", "11/10"], "medium medium medium"),
    ],
)
def test_a_difficulty_is_read_on_its_scale(cells, wanted):
    cards = read(table([[*HEADER, "difficulty"], *([n, "r", "s", cell] for n, cell in enumerate(cells))]))
    assert [card.difficulty for card in cards] == wanted.split()


@pytest.mark.parametrize(
    "hints",
    [
        "```\n- It is 3.5 m\n- Look up\n```",
        "1. It is 3.5 m 2. Look up",
        "1) It is 3.5 m\n\n2) Look up",
        "['It is 3.5 m', \"Look up\"]",
        [{"order": 1, "text": "It is 3.5 m"}, {"order": 2, "text": "Look up"}],
        {"1": "It is 3.5 m", "2": "Look up"},
    ],
)
def test_a_list_is_read_however_it_is_written(hints):
    (card,) = read(json.dumps([{"riddle": "r", "solution": "s", "tips": hints}]))
    assert card.hints == ("It is 3.5 m", "Look up")


def test_a_scene_and_its_question_are_one_riddle_and_an_explanation_follows_its_answer():
    rows = [["Story", "Question", "Answer", "Explanation"], [CARDS[0][1], "How?", "Gas.", CARDS[0][2]]]
    (card,) = read(table(rows))
    assert (card.riddle, card.solution) == (f"{CARDS[0][1]}\n\nHow?", f"Gas.\n\n{CARDS[0][2]}")


def test_odd_optional_cells_cost_no_card():
    rows = [
        [*HEADER, "year", "warnings", "icon", "id"],
        *([*card, "soon", "war, ghosts", "?!x", "7"] for card in CARDS),
    ]
    assert [(card.year, card.warnings) for card in read(table(rows))] == [(None, ("war",))] * 2


@pytest.mark.parametrize("marker", ["### Solution\n", "Solution: ", "<details>"])
@pytest.mark.parametrize("titles", [["The Secret"], ["Fog", "The Secret", "Riddle 3"], ["Truth", "Fog"]])
def test_a_heading_may_be_a_title_that_looks_like_a_label(titles, marker):
    riddle, solution = "A: Who is it?\nB: Nobody.", "An echo."
    text = "\n".join(f"## {title}\n{riddle}\n\n{marker}{solution}\n" for title in titles)
    cards = packs.read_files(STORIES, {"a.md": text.encode()}).cards
    assert [(card.title, card.riddle, card.solution) for card in cards] == [
        (t, riddle, solution) for t in titles
    ]


def test_in_text_too_a_scene_and_its_question_are_one_riddle():
    (card,) = read(f"## Bread\n\n{CARDS[0][1]}\n\nQuestion: How?\nAnswer: Gas.")
    assert (card.riddle, card.solution) == (f"{CARDS[0][1]}\n\nHow?", "Gas.")


def test_riddles_with_no_full_stop_stay_on_the_front():
    rows = [(riddle.rstrip("."), solution) for riddle, solution in SIDES]
    assert [(card.riddle, card.solution) for card in read(table(rows, "\t"))] == rows
