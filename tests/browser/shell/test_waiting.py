"""A page that waits does nothing, so that a phone's battery lasts. test_phases.py looks at every phase."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, menu, settle
from tests.browser.rest import WATCH, wait_for_rest
from tests.serving import GAMES


def watched(table, name):
    page = table.open(name, motion=True)
    page.add_init_script(WATCH)
    page.reload()
    settle(page)
    return page


@pytest.mark.parametrize("game", GAMES)
def test_after_a_tap_no_animation_or_timer_runs_and_the_audio_rests(site, game):
    page = watched(site.table(game, ["Ada", "Ben", "Cem"]), "Ben")
    menu(page, "People")
    page.keyboard.press("Escape")
    wait_for_rest(page)
    assert page.evaluate("contexts.length") == 1


def test_a_countdown_has_one_timer_a_deadline_days_away_has_none_and_a_cursor_is_steady(site):
    table = site.table("black-market", ["Ada", "Ben"], start=False)
    table.command("Ada", "configure", timer=600)
    table.start()
    page = watched(table, "Ada")
    expect(page.get_by_role("timer")).to_be_visible()
    wait_for_rest(page)

    table = site.table("black-market", ["Ada", "Ben"], start=False)
    table.command("Ada", "configure", over_days=True, timer=86_400, zone="UTC")
    table.start()
    page.goto("about:blank")
    page = watched(table, "Ada")
    expect(page.locator("time.deadline")).to_be_visible()
    button(page, "Log and chat", exact=False).click()
    page.get_by_role("textbox").focus()
    wait_for_rest(page)


@pytest.mark.slow
def test_on_plain_http_chromium_takes_a_wake_lock_for_the_still_video(site, chromium):
    """By Chromium's own trace, which a new release may word otherwise."""

    def lock_messages(act):
        chromium.start_tracing(categories=["toplevel"])
        act()
        page.wait_for_timeout(3000)
        events = json.loads(chromium.stop_tracing())["traceEvents"]
        heard = (each["args"] for each in events if each["name"] == "Receive mojo message")
        return sum('"device.mojom.WakeLock"' in json.dumps(each) for each in heard)

    table = site.table("black-market", ["Ada", "Ben"], start=False)
    page = table.open("Ada", media=True)
    assert lock_messages(table.start) == 1, "taken"
    assert lock_messages(lambda: menu(page, "You")) == 0, "kept"
    assert lock_messages(page.get_by_role("switch", name="Keep the screen on").click) == 1, "given back"
