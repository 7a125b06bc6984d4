"""What the home page, the lobby and the menu do about a slip."""

from playwright.sync_api import expect

from tests.browser.layout import check_layout
from tests.browser.pages import button, confirm, menu, result, settle, shot, toast
from tests.browser.site import Party
from tests.browser.touch import double_tap
from tests.browser.walker import NAMES
from tests.server.page.test_packs import files
from tests.serving import eventually


def test_another_game_asks_in_mid_game_and_the_old_one_is_never_listed_as_finished(site):
    table = site.table("black-market", ["Ada", "Ben"])
    page = table.open("Ada")
    button(menu(page, "Table"), "Another game").click()
    button(page, "Mekhane", exact=False).click()
    expect(page.get_by_role("dialog", name="Abandon this game?")).to_be_visible()
    button(page, "Cancel").click()
    assert table.state()["room"]["next"] is None
    button(page, "Mekhane", exact=False).click()
    confirm(page)
    page.wait_for_selector("main[data-status=lobby]")
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_role("region", name="My tables").get_by_role("link")).to_contain_text(["Not started"])
    Party(site, table.state()["room"]["next"], table.tokens).command("Ada", "delete")
    page.reload()
    expect(page.get_by_role("link", name=table.code)).to_contain_text("Abandoned")


def test_a_preset_and_an_uploaded_deck_go_only_after_a_question(site):
    table = site.table("black-stories", start=False)
    page = table.open("Ada")
    button(page, "Presets").click()
    page.locator("#preset-name").fill("Quick")
    page.keyboard.press("Enter")
    button(page, "Delete Quick").click()
    expect(button(page, "Quick")).to_be_attached()
    confirm(page)
    expect(button(page, "Quick")).to_have_count(0)
    page.keyboard.press("Escape")

    site.call("PUT", f"tables/{table.code}/decks/stories", table.tokens["Ada"], {"files": files()})
    table.sync(page, "Ada")
    button(page, "Change the game").click()
    button(page, "Wartime Black Market", exact=False).click()
    expect(page.get_by_role("dialog", name="Change the game?")).to_be_visible()
    assert table.state()["room"]["packs"]
    confirm(page)
    expect(page.get_by_role("heading", level=1)).to_have_text("Wartime Black Market")


def test_a_latecomer_to_a_full_lobby_watches_or_asks_for_a_team(site):
    table = site.table("black-market", NAMES[:6], start=False)
    host, page = table.open(NAMES[0]), site.visit(f"t/{table.code}")
    expect(page.get_by_text("Every seat is taken")).to_be_visible()
    page.get_by_label("Your name").fill("Zoe")
    button(page, "Join").click()
    expect(button(page, "Just watch").first).to_be_visible()
    page.get_by_label("Ask to join a team").wait_for()
    shot(page, "full-lobby-phone")
    check_layout(page)
    assert [len(seat["people"]) for seat in table.state()["room"]["seats"]] == [1] * 6
    page.get_by_label("Ask to join a team").select_option(label=NAMES[4])
    button(host, "Allow").click()
    expect(page.get_by_role("list", name="People")).to_contain_text(f"{NAMES[4]} & Zoe")
    table.sync(host, NAMES[0])
    check_layout(host)


def test_three_players_with_bots_are_three_seats(site):
    page = site.visit()
    button(page, "3").click()
    check_layout(page, main=".party button")
    button(page.locator("[data-game=black-market]"), "With bots").click()
    settle(page)
    assert len(site.call("GET", f"tables/{page.url.rpartition('/')[2]}")["room"]["seats"]) == 3


def test_a_double_tap_opens_a_saved_table_once(site, tmp_path):
    table = site.table("black-market", ["Ada", "Ben"], options={"turns": 1})
    table.autoplay()
    page = table.open("Ada")
    with page.expect_download() as download:
        button(result(page), "Save to a file").click()
    download.value.save_as(tmp_path / "saved")

    page.get_by_role("link", name="Home").click()
    button(page, "Open a saved table").click()
    page.locator("[type=file]").set_input_files(tmp_path / "saved")
    held = []
    page.route("**/import", lambda route: held.append(route))
    double_tap(button(page, "Open"), 0.3)
    # Playwright hears of a request only during a call of its own.
    eventually(lambda: page.wait_for_timeout(100) or held)
    held[0].continue_()
    page.wait_for_selector("main[data-status=replay]")
    assert len(held) == 1


def test_whoever_asked_for_an_undo_is_told_when_it_lapses(site):
    table = site.table("black-market", ["Ada", "Ben", "Cy"])
    page = table.open("Ada")
    table.play("Ada", "done")
    table.play("Ben", "done")
    table.sync(page, "Ada")
    button(page, "Undo").click()
    expect(page.get_by_text("The undo waits for")).to_be_visible()
    with toast(page, "has lapsed"):
        table.play("Cy", "done")
