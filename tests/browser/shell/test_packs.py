"""Own decks and house rules in the lobby, and print and play."""

import io
import json

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from blacktable import packs
from tests.browser.pages import LAPTOP, button, check_access, settle, shot, toast
from tests.packs.samples import HEADER, STORIES, TALES, picture, read, table

RIDDLE, SOLUTION = (
    "Ein Bär steht vor der Tür; niemand öffnet.",
    "Er wohnt dort und hat den Schlüssel vergessen.",
)
GERMAN = table(
    [["Unsere Rätsel"], ["Titel", "Rätsel", "Lösung"], ["Größenwahn", RIDDLE, SOLUTION]], ";", "cp1252"
)


def upload(sheet, **files):
    given = [{"name": name, "mimeType": "text/csv", "buffer": data} for name, data in files.items()]
    sheet.locator("input[type=file]").set_input_files(given)


def open_sheet(page, name):
    button(page, name, exact=False).click()
    return page.get_by_role("dialog")


@pytest.mark.slow
def test_a_semicolon_file_with_umlauts_is_uploaded_and_played(site):
    options = {"mode": "riddles", "master": "spinner", "first": 1, "rounds": 1}
    party = site.table("black-stories", ["Ada", "Ben"], options=options, start=False)
    ada = party.open("Ada")
    sheet = open_sheet(ada, "Change or print: Stories")
    upload(sheet, **{"kaputt.csv": GERMAN + b"Leer;Wer?;"})
    expect(sheet.get_by_role("alert")).to_contain_text("Row 4, column 'Lösung': it is empty")
    check_access(ada)
    shot(ada, "packs-sources")

    button(sheet, "Choose other cards").click()
    upload(sheet, **{"Bären.csv": GERMAN})
    expect(sheet.get_by_role("listitem").get_by_text(RIDDLE)).to_be_visible()
    assert SOLUTION not in ada.content()
    check_access(ada)
    shot(ada, "packs-preview")
    button(sheet, "Solution", exact=False).press("Enter")
    expect(sheet.get_by_text(SOLUTION)).to_be_visible()
    button(sheet, "Play only these").click()
    expect(ada.locator("[data-deck=stories]")).to_contain_text("Bären: 1 card")

    sheet = open_sheet(ada, "Change or print: Stories")
    button(sheet, "At this table: Bären").click()
    sheet.get_by_text("Print or export").click()
    with ada.expect_popup() as opened:
        button(sheet, "Print on A4").click()
    expect(opened.value.locator(".back")).to_contain_text(SOLUTION)
    opened.value.close()
    ada.keyboard.press("Escape")

    button(ada, "Start").click()
    expect(ada.locator("main")).to_contain_text(RIDDLE)
    assert SOLUTION not in ada.content()
    ben = party.open("Ben")
    ada.get_by_role("textbox", name="Ask a yes-or-no question").fill("Wohnt der Bär dort?")
    settle(ada)
    ada.keyboard.press("Enter")
    button(ben, "Yes").click()
    expect(ada.locator("[data-question]")).to_contain_text("Yes")
    assert SOLUTION not in ada.content()
    settle(ben)
    button(ben, "Solved!").click()
    button(ben.get_by_role("dialog"), "Solved!").click()
    expect(ada.get_by_text(SOLUTION).first).to_be_visible()
    shot(ada, "packs-solved")


def test_the_host_turns_guessed_columns_round_and_plays_the_good_rows(site):
    party = site.table("black-stories", ["Ada", "Ben"], start=False)
    ada = party.open("Ada")
    sheet = open_sheet(ada, "Change or print: Stories")
    riddle, solution = "Mężczyzna otwiera okno i ginie.", "Był w łodzi podwodnej, więc utonął."
    rows = [
        [solution, riddle],
        ["Drugie miejsce zajęła wiolonczela.", "Kupuje dwa bilety."],
        ["Nikt nie wie."],
    ]
    upload(sheet, **{"fiszki.txt": table(rows, "\t", "cp1250")})
    expect(sheet.get_by_role("alert")).to_contain_text("Row 3")
    expect(sheet.get_by_label("Encoding")).to_have_value("cp1250")
    expect(sheet).to_contain_text("please check our guess")
    check_access(ada)
    shot(ada, "packs-guessed")
    sheet.get_by_label("Column 2").select_option("riddle")
    expect(sheet.get_by_label("Column 1")).to_have_value("solution")
    button(sheet, "Play only these").click()
    expect(ada.locator("[data-deck=stories]")).to_contain_text("fiszki: 2 cards")
    party.start()
    assert (riddle, solution) in [(c.riddle, c.solution) for c in party.match.state.content.stories.values()]


def test_cells_are_pasted_files_are_dropped_and_everyone_sees_which_cards_are_in(site):
    party = site.table("mekhane", ["Ada", "Ben"], bots=1, start=False)
    ada, ben = party.open("Ada", LAPTOP), party.open("Ben")
    sheet = open_sheet(ada, "Change or print: Characters")
    sheet.get_by_role("textbox").fill("Name\tBeruf\nOma Käthe\tBäckerin\n<b>Bo</b>\t")
    button(sheet, "Read these cards").click()
    expect(sheet.get_by_role("heading", name="<b>Bo</b>")).to_be_visible()
    expect(sheet).to_contain_text("needs at least 7, and has 2")
    expect(button(sheet, "Play only these")).to_be_disabled()
    button(sheet, "Mix them in").click()
    expect(ben.locator("[data-deck=characters]")).to_contain_text("2 cards, mixed with")
    expect(sheet).to_be_hidden()

    dropped = ada.evaluate_handle(
        """([table, picture]) => {
            const carried = new DataTransfer();
            carried.items.add(new File([table], 'home.csv'));
            carried.items.add(new File([new Uint8Array(picture)], 'cellar.png'));
            return carried;
        }""",
        ["name\nCellar", list(picture())],
    )
    ada.locator("[data-deck=locations]").dispatch_event("drop", {"dataTransfer": dropped})
    expect(sheet.locator("li img")).to_be_visible()
    shot(ada, "packs-laptop")
    sheet.get_by_text("Print or export").click()
    with ada.expect_download() as saved:
        button(sheet, "JSON").click()
    assert json.loads(saved.value.path().read_text("utf-8"))["cards"][0]["picture"].startswith(
        "data:image/png"
    )
    with ada.expect_popup() as opened:
        button(sheet, "Print on Letter").click()
    expect(opened.value.locator(".front .card")).to_have_css("overflow", "hidden")
    opened.value.close()
    button(sheet, "Play only these").click()
    expect(ben.locator("[data-deck=locations]")).to_contain_text("home: 1 card")
    button(ada, "Start").click()
    ben.wait_for_selector("[data-awaited]")
    assert [card.name for card in party.match.state.content.locations.values()] == ["Cellar"]


def test_a_house_rule_is_edited_checked_shown_to_all_and_kept_as_a_preset(site):
    party = site.table("black-stories", ["Ada", "Ben"], start=False)
    ada, ben = party.open("Ada"), party.open("Ben")
    sheet = open_sheet(ada, "Edit: Number cards")
    sheet.get_by_label("Copies 1", exact=True).fill("4")
    with toast(ada, "There are 20 number cards, not 21"):
        button(sheet, "Apply").click()
    button(sheet, "Remove number 8").click()
    check_access(ada)
    shot(ada, "house-numbers")
    button(sheet, "Apply").click()
    expect(ben.locator("[data-option=numbers]")).to_contain_text("Changed")
    expect(open_sheet(ben, "Show: Number cards").get_by_role("listitem")).to_have_count(8)

    party.command("Ada", "configure", timer=60, coach=False)
    party.sync(ada, "Ada")
    sheet = open_sheet(ada, "Presets")
    sheet.get_by_label("Save the present options as").fill("Our box")
    button(sheet, "Save").click()
    with ada.expect_download() as saved:
        button(sheet, "Download Our box").click()
    options = packs.read_preset("black-stories", saved.value.path())
    assert options["numbers"][0] == {"face": "1/10", "copies": 4}

    party.command("Ada", "configure", options={}, timer=None, coach=True)
    ada.reload()
    button(open_sheet(ada, "Presets"), "Our box").click()
    expect(ada.locator("[data-option=numbers]")).to_contain_text("Changed")
    assert [party.state()["room"][name] for name in ("timer", "coach")] == [60, False]
    party.command("Ada", "configure", options={}, timer=None)
    party.sync(ada, "Ada")
    upload(open_sheet(ada, "Presets"), **{"box.json": saved.value.path().read_bytes()})
    expect(ada.get_by_role("dialog")).to_be_hidden()
    assert party.state()["room"]["timer"] == 60
    party.start()
    assert party.match.state.options.number_cards().count("1/10") == 4


@pytest.mark.parametrize(("paper", "points"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_each_back_prints_behind_its_front(devices, paper, points):
    longest = [
        ("Wide Title " * 19)[:200],
        ("A long riddle. " * 140)[:2000],
        ("Mmm, how wordy! " * 250)[:4000],
    ]
    cards = [*STORIES.deck.ours(), *read(table([HEADER, longest]))]
    page = devices.new(LAPTOP)
    page.set_content(packs.sheets(STORIES, cards, paper).body.decode())
    page.emulate_media(media="print")
    sheets = page.evaluate(
        """[...document.querySelectorAll('.sheet')].map(sheet => {
            const paper = sheet.getBoundingClientRect(), back = sheet.matches('.back');
            return [...sheet.querySelectorAll('.words')].map(card => {
                const box = card.getBoundingClientRect(), text = card.lastChild.getBoundingClientRect();
                const fromEdge = back ? paper.right - box.right : box.left - paper.left;
                const fits = text.bottom < box.bottom - 15;
                const title = card.querySelector('h2').textContent;
                return [title, Math.round(fromEdge), Math.round(box.top - paper.top), fits];
            }).sort();
        })"""
    )
    assert sheets[0::2] == sheets[1::2]
    assert [fits for sheet in sheets[0::2] for *_, fits in sheet] == [True] * len(cards)

    page.set_content(packs.sheets(STORIES, cards[:5], paper).body.decode())
    printed = PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    assert [(round(p.mediabox.width), round(p.mediabox.height)) for p in printed] == [points] * 4
    last = [" ".join(p.extract_text().split()) for p in printed[2:]]
    assert [cards[4].solution[:25] in text for text in last] == [False, True]


def test_a_game_that_draws_its_cards_prints_those(devices):
    page = devices.new(LAPTOP)
    page.set_content(packs.sheets(TALES, TALES.deck.ours()[:10]).body.decode())
    assert page.evaluate("[...document.images].filter(image => image.naturalWidth).length") == 10
    expect(page.locator(".back .shared")).to_have_count(10)
