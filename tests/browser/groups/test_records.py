"""What a group keeps of real games."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.games.orchestra import scene, tap
from tests.browser.games.test_black_orchestra import LOW, SIX_DICE
from tests.browser.groups.phones import look
from tests.browser.pages import button, result
from tests.browser.site import Party


@pytest.mark.slow
def test_a_new_phone_reads_the_book_of_a_locked_table_and_sees_the_best_rescue(site):
    story = site.table("mekhane", ["Ada"], bots=2, options={"fate": 0})
    story.command("Ada", "configure", locked=True)
    story.play("Ada", "open", text="Told once only.")
    story.autoplay()
    token = story.tokens["Ada"]
    group = site.call("POST", f"tables/{story.code}/group", token, {"group_name": "Donnerstags"})["group"]

    made = site.call("POST", f"groups/{group}/tables", token, {"game": "black-orchestra"})
    plot = Party(site, made["table"], story.tokens)
    luck = ["2", "target", "eagle", "target", "target"]
    plot.start(match=scene(olbricht={**SIX_DICE, "suspicion": LOW}, luck=luck))
    table = plot.open("Ada")
    for control in ("[data-action=attempt]", "[data-boost=intel]", "[data-verb=attempt]"):
        tap(table, control)
    button(table, "Roll 5 dice").click()
    expect(result(table)).to_be_visible()
    look(table, "result")

    page = site.visit(locale="de-DE")
    page.evaluate("kept => localStorage['blacktable:groups'] = kept", json.dumps({group: {"token": token}}))
    page.reload()
    page.get_by_role("link", name="Donnerstags").click()
    button(page, "Tabelle").click()
    score = max(plot.match.result.scores)
    expect(page.get_by_text(f"Wertung {score} ·")).to_be_visible()
    page.get_by_text(f"Wertung {score} ·").scroll_into_view_if_needed()
    look(page, "standings-de")
    button(page, "Regal").click()
    with page.expect_popup() as popup:
        page.get_by_role("link", name="Das Buch lesen").click()
    expect(popup.value.get_by_text("Told once only.")).to_be_visible()
    popup.value.close()
    look(page, "shelf-de")
    page.set_viewport_size({"width": 740, "height": 360})
    look(page, "sideways-de")
    page.get_by_role("link", name="Wiederholung").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Mekhane")
