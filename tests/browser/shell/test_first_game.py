"""From the home page to a match, by clicking alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    LAPTOP,
    ZOOMED,
    button,
    check_access,
    check_only_heading,
    glimpse,
    log,
    my_move,
    shot,
    status,
    verb,
)
from tests.harness import NAMES


def box(page, game):
    return page.locator(f"[data-game={game}]")


def test_a_first_move_against_bots_is_the_second_tap(site):
    page = site.visit()
    assert not page.evaluate("isSecureContext")
    expect(box(page, "black-market")).to_be_visible()
    shot(page, "home-phone")
    check_access(page)

    button(box(page, "black-market"), "With bots").tap()
    expect(my_move(page)).to_be_visible()
    site.wait_for_bots(page)
    shot(page, "table-phone")
    verb(page, "done").tap()
    site.wait_for_bots(page)
    expect(log(page)).to_contain_text("Player is done.")
    page.keyboard.press("Escape")

    page.get_by_role("link", name="Home").tap()
    expect(page.get_by_role("link", name=re.compile("Wartime Black Market.*Your move"))).to_be_visible()
    expect(page).to_have_title(re.compile("Your move"))


def test_a_host_invites_a_friend_sets_options_and_starts(site):
    ada = site.visit(device=LAPTOP)
    button(ada, "7").click()
    expect(box(ada, "black-market")).to_contain_text("In teams")
    expect(ada.locator("[data-game]").first).to_contain_text("Good for 7")
    shot(ada, "home-laptop")
    button(box(ada, "black-market"), "With friends").click()
    ada.get_by_label("Your name").fill("Ada")
    ada.keyboard.press("Enter")
    expect(button(ada, "Start")).to_be_disabled()

    ben = site.devices.new()
    ben.goto(ada.get_by_role("img", name="QR code").get_attribute("data-url"))
    ben.get_by_label("Your name").fill("Ben")
    shot(ben, "join-phone")
    check_access(ben)
    button(ben, "Join").tap()
    expect(ada.get_by_role("list", name="People").locator("bdi")).to_have_text(["Ada", "Ben"])

    button(ada, "Add a bot").click()
    expect(ada.get_by_role("list", name="People")).to_contain_text("Edda")
    button(ada, "Less: Turns").dblclick()
    ada.get_by_label("Ending").select_option(label="Only coins count")
    expect(ben.get_by_role("region", name="Options")).to_contain_text(
        re.compile(r"Turns\s*10.*Only coins count", re.S)
    )
    button(ada, re.compile(r"^Ben")).click()
    button(ada, "Move up").click()
    expect(ben.get_by_role("list", name="People").locator("bdi")).to_have_text(["Ben", "Ada", "Edda"])
    for name, page in {"laptop": ada, "phone": ben}.items():
        shot(page, f"lobby-{name}")
        check_access(page)

    with glimpse(ada, "[data-announcer] p", "Ada starts the game."):
        button(ada, "Start").click()
    expect(my_move(ben)).to_be_visible()
    site.wait_for_bots(ben)
    verb(ben, "done").tap()
    expect(status(ben)).to_contain_text("Waiting for Ada")
    site.wait_for_bots(ada)
    expect(button(ada, "Catch up")).to_have_count(0)
    shot(ada, "table-laptop")


def test_a_typed_code_opens_its_table_and_a_wrong_one_says_so(site):
    table = site.table("black-market", start=False)
    page = site.visit(device=ZOOMED)
    page.get_by_label("Code or link").fill("nosuch")
    page.keyboard.press("Enter")
    check_only_heading(page, "There is no such table. Check the code, or ask whether it was deleted.")
    page.go_back()
    page.get_by_label("Code or link").fill(f" {table.code.lower()}")
    page.keyboard.press("Enter")
    expect(page.get_by_text("With Ada.")).to_be_visible()


def test_on_loopback_no_qr_code_is_shown(site):
    page = site.devices.new(LAPTOP)
    page.goto(site.url.replace("table.test", "127.0.0.1"))
    button(box(page, "black-market"), "With friends").click()
    page.get_by_label("Your name").fill("Ada")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Only this computer can join")).to_be_visible()
    expect(page.get_by_role("img", name="QR code")).to_have_count(0)


def test_each_player_chooses_a_language(site):
    table = site.table("black-market", ["Ada", "Ben"])
    page = table.open("Ben", LAPTOP, locale="de-DE")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.get_by_role("log")).to_contain_text("Ada startet die Partie.")
    button(page, "Spielanleitung").click()
    button(page, "Alle Regeln").click()
    expect(page.get_by_role("dialog")).to_contain_text("Hausregel")
    shot(page, "rules-laptop")
    check_access(page)
    page.keyboard.press("Escape")
    expect(button(page, "Spielanleitung")).to_be_focused()

    button(page, "Menü").click()
    button(page, "Du").click()
    page.get_by_role("combobox", name="Sprache").select_option("en")
    expect(page.get_by_role("log", include_hidden=True)).to_contain_text("The bidding is open.")


FIRST_LOAD = {
    "black-market": {"en-GB": 179_736, "de-DE": 184_041},
    "black-orchestra": {"en-GB": 236_233, "de-DE": 250_000},
    "black-stories": {"en-GB": 200_950, "de-DE": 209_850},
    "mekhane": {"en-GB": 210_370, "de-DE": 215_582},
}
"""The most bytes: what a table took with English cards alone, and never over 250 KB."""


@pytest.mark.parametrize("locale", ["en-GB", "de-DE"])
def test_a_table_loads_in_250_kb_in_one_language_and_from_no_other_host(site, locale):
    for game in site.call("GET", "games"):
        page = site.table(game["id"], NAMES[: max(2, game["min_seats"])]).open(
            "Ada", locale=locale, tips=True
        )
        page.wait_for_load_state("networkidle")
        sizes = page.evaluate(
            """Object.fromEntries(performance.getEntries()
                .filter(entry => 'encodedBodySize' in entry)
                .map(entry => [entry.name, entry.encodedBodySize]))"""
        )
        assert all(url.startswith(site.url) for url in sizes)
        total = sum(size for url, size in sizes.items() if not re.search(r"/icons\?|/pictures/", url))
        print(f"{game['id']}: {total} bytes")
        assert 100_000 < total <= FIRST_LOAD.get(game["id"], {}).get(locale, 250_000), sizes
        assert [url for url in sizes if url.endswith(".ftl")] == [
            f"{site.url}api/page/games/{game['id']}/text/{locale[:2]}/messages.ftl"
        ]
        page.close()
