"""People who come, go, share, take back and play on."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    LAPTOP,
    PHONE,
    button,
    check_access,
    check_only_heading,
    log,
    menu,
    my_move,
    result,
    settle,
    shot,
    status,
    verb,
)
from tests.browser.site import Party


def moved_on(table):
    return Party(table.site, table.state(table.host)["room"]["next"], table.tokens)


def test_a_bot_stands_in_for_someone_who_left_until_they_return(site, quick_absence):
    table = site.table("black-market", ["Ada", "Ben"])
    ada, ben = table.open("Ada"), table.open("Ben")
    ben.goto("about:blank")
    expect(ada.get_by_text("Ben is away, and play waits.")).to_be_visible()
    shot(ada, "away-phone")
    button(ada, "Let a bot play").click()
    expect(ada.get_by_text("Ben is away")).to_have_count(0)
    site.wait_for_bots(ada)
    expect(log(ada)).to_contain_text("Ben (bot) is done.")

    ben.go_back()
    button(ben, "Take my seat back").click()
    expect(log(ada)).to_contain_text("Ben is back in seat 2.")
    assert table.state("Ben")["seat"] == 1


def test_with_the_host_gone_another_starts_replaces_and_calls_a_rematch(site, quick_absence):
    table = site.table("black-market", ["Ada", "Ben", "Cy"], options={"turns": 1}, start=False)
    ben = table.open("Ben")
    button(ben, "Become host").click()
    button(ben, "Start").click()
    expect(my_move(ben)).to_be_visible()
    ben.close()

    cy = table.open("Cy")
    button(cy, "Become host").click()
    expect(cy.get_by_text("2 players are away")).to_be_visible()
    button(cy, "Let bots play").click()
    table.autoplay(names=["Cy"])
    expect(result(cy)).to_be_visible()
    cy.close()

    ben = table.open("Ben")
    button(ben, "Become host").click()
    button(ben, "Play again").click()
    expect(ben).not_to_have_url(table.url)
    expect(ben.locator("main")).to_have_attribute("data-status", "playing")


def test_names_in_any_script_stay_distinct_and_stay_text(site):
    names = ["李明", "Дарья", "ليلى", "O'Neill", "<b>x</b>", "Sam"]
    table = site.table("black-market", names, start=False)
    page = site.visit(f"t/{table.code}", LAPTOP)
    page.get_by_label("Your name").fill("Sam")
    page.keyboard.press("Enter")
    seats = page.get_by_role("list", name="People").locator("bdi")
    expect(seats).to_have_text([*names, "Sam 2"])
    table.command("李明", "sit", seat=0, person=len(names))
    expect(seats).to_have_text(["李明 & Sam 2", *names[1:]])
    table.command("李明", "stand")
    table.start()

    button(menu(page, "You"), "Change your name").click()
    page.get_by_role("textbox", name="Your name").fill("Samira")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(1)
    page.keyboard.press("Escape")
    table.play("ليلى", "done")
    table.command("<b>x</b>", "chat", text="<img src=x>")
    expect(log(page)).to_contain_text(re.compile("Sam 2 is now Samira.*is done.*<b>x</b> <img src=x>", re.S))
    assert "\u2068ليلى\u2069 is done." in log(page).text_content()
    expect(page.locator("b, img[src=x]")).to_have_count(0)

    chat = page.get_by_role("textbox", name="Chat")
    chat.focus()
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "ni", "selectionStart": 2, "selectionEnd": 2})
    keyboard.send(
        "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
    )
    keyboard.send("Input.insertText", {"text": "你好"})
    page.keyboard.press("Enter")
    expect(chat).to_have_value("")
    assert [line["args"]["text"] for line in table.events() if line["kind"] == "chat"] == [
        "<img src=x>",
        "你好",
    ]
    shot(page, "names-laptop")


def test_a_shared_phone_covers_the_screen_between_two_people(site):
    table = site.table("mekhane", ["Ada"], bots=2, start=False)
    page = table.open("Ada")
    button(page, "Share this device").click()
    page.get_by_label("Their name").fill("Ben")
    page.keyboard.press("Enter")
    expect(page.get_by_role("list", name="People")).to_contain_text("on this device")
    button(page, "Start").click()

    check_only_heading(page, re.compile("Pass the device to"))
    table.tokens["Ben"] = page.evaluate("JSON.parse(localStorage['blacktable:tables'])")[table.code][
        "tokens"
    ][1]
    table.autoplay(lambda match: match.prompts().get(0) and match.prompts()[0].required)
    page.reload()
    check_only_heading(page, "Pass the device to Ada")
    shot(page, "handover-phone")
    check_access(page)
    button(page, "I am Ada").click()
    page.get_by_role("group", name="on this device").get_by_role("button", name="Ben").click()
    expect(page.get_by_role("region", name="Board")).to_have_count(0)
    button(page, "I am Ben").click()
    expect(
        page.get_by_role("group", name="on this device").get_by_role("button", pressed=True)
    ).to_contain_text("Ben")
    shot(page, "shared-phone")
    page.reload()
    expect(page.locator("[data-handover]")).to_be_visible()


def test_a_game_without_secrets_passes_a_shared_phone_by_itself(site):
    table = site.table("black-market", ["Ada", "Ben"])
    page = table.open(["Ada", "Ben"])
    holder = page.get_by_role("group", name="on this device").get_by_role("button", pressed=True)
    verb(page, "done").click()
    expect(holder).to_contain_text("Ben")
    verb(page, "done").click()
    expect(log(page)).to_contain_text("Turn 2")


@pytest.mark.slow
def test_everyone_and_the_television_go_on_to_another_game(site):
    table = site.table("black-market", ["Ada", "Ben"], bots=1, options={"turns": 1}, start=False)
    ada, ben, television = table.open("Ada", LAPTOP), table.open("Ben"), table.television()
    expect(television.locator("[data-code]")).to_have_text(table.code)
    shot(television, "lobby-television")
    table.start()
    expect(status(television)).to_contain_text("Waiting for")
    shot(television, "table-television")
    check_access(television)

    table.autoplay()
    for name, page in {"laptop": ada, "phone": ben, "television": television}.items():
        expect(result(page)).to_be_visible()
        expect(status(page) if page is television else result(page)).to_contain_text("win")
        shot(page, f"result-{name}")
    check_access(ben)
    button(ada, "Another game").click()
    shot(ada, "another-game-laptop")
    button(ada, re.compile("^Mekhane")).click()
    for page in (ada, ben, television):
        expect(page.get_by_role("heading", level=1)).to_have_text("Mekhane")
    expect(television.locator("[data-code]")).to_have_text(moved_on(table).code)
    assert moved_on(table).state("Ben")["seat"] == 1


def test_undo_is_at_once_or_by_consent_and_the_coach_offers_a_move(site):
    table = site.table("black-market", ["Ada", "Ben", "Cy"])
    ada, ben = table.open("Ada"), table.open("Ben")
    verb(ada, "done").click()
    settle(ada)
    button(ada, "Undo").click()
    expect(my_move(ada)).to_be_visible()

    verb(ada, "done").click()
    settle(ada)
    table.sync(ben, "Ben")
    button(ben, "What would you do?").click()
    expect(button(ben, "Play it")).to_be_visible()
    shot(ben, "coach-phone")
    check_access(ben)
    button(ben, "Play it").click()
    settle(ben)
    table.sync(ada, "Ada")
    button(ada, "Undo").click()
    button(ben, "Allow").click()
    expect(ada.get_by_text("The undo waits for Cy to agree.")).to_be_visible()
    table.command("Cy", "vote", agree=True)
    expect(my_move(ada)).to_be_visible()
    expect(log(ben)).to_contain_text("with everyone's consent")


def test_a_host_locks_the_table_removes_someone_and_deletes_it(site):
    table = site.table("black-market", ["Ada", "Ben"])
    ada, ben = table.open("Ada"), table.open("Ben")
    sheet = menu(ada, "People")
    button(sheet, re.compile("^Ben")).click()
    shot(ada, "menu-phone")
    check_access(ada)
    button(sheet, "Remove Ben").click()
    button(ada, "Go ahead").click()
    check_only_heading(ben, "You are no longer at this table.")

    button(sheet, "Table").click()
    sheet.get_by_role("switch", name="Lock the table").click()
    expect(ada.locator("[data-announcer]")).to_contain_text("Ada locks the table.")
    ben.reload()
    check_only_heading(ben, "This table is locked.")

    button(sheet, "Delete the table").click()
    button(ada, "Go ahead").click()
    expect(ada).to_have_url(site.url)
    ben.reload()
    check_only_heading(ben, "There is no such table. Check the code, or ask whether it was deleted.")


def test_a_finished_game_is_saved_opened_elsewhere_and_replayed_from_any_seat(site):
    table = site.table("black-market", ["Ada", "Ben"], options={"turns": 2})
    table.autoplay()
    ada = table.open("Ada")
    with ada.expect_download() as download:
        button(ada, "Save to a file").click()

    page = site.visit(device=PHONE)
    button(page, "Open a saved table").click()
    page.locator("[type=file]").set_input_files(download.value.path())
    button(page, "Open").click()
    button(page, "One move on").click()
    expect(page.get_by_role("status").first).to_contain_text("Ada")
    page.get_by_label("Whose view").select_option(label="Ben")
    expect(page).to_have_url(re.compile(r"/replay\?seat=1&move=1$"))
    shot(page, "replay-phone")
    check_access(page)
    page.reload()
    expect(page.get_by_role("slider")).to_have_value("1")
    page.get_by_role("slider").press("End")
    expect(page.get_by_role("status").first).to_contain_text("win")


def test_a_television_opens_a_table_and_the_first_phone_runs_it(site):
    television = site.visit(device=LAPTOP)
    button(television.locator("[data-game=black-market]"), "With friends").click()
    television.get_by_role("switch", name="Use as the television").click()
    button(television, "Open the table").click()

    ada = site.visit(f"t/{television.locator('[data-code]').inner_text()}")
    ada.get_by_label("Your name").fill("Ada")
    button(ada, "Join").click()
    button(ada, "Seat a bot").click()
    expect(button(ada, "Seat a bot")).to_have_count(0)
    button(ada, "Start").click()
    expect(status(television)).to_contain_text("Waiting for Ada")
    expect(television.locator("[data-verb]")).to_have_count(0)
