"""Taps by a finger, which waits for nothing."""

import time

from tests.browser.pages import settle

GAPS = (0.1, 0.3, 0.5, 0.8, 1.2)
"""Seconds between the two taps of a slip."""


def wait_for_guard(page):
    """Wait until no control is guarded."""
    page.wait_for_selector("[data-shield]", state="detached")


def aim(locator):
    """The middle of a control, once it is in view and would take a tap."""
    locator.click(trial=True)
    wait_for_guard(locator.page)
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(page, *taps, start=None):
    """Each tap is (x, y, seconds after `start`). The events carry those times, however slow the machine."""
    session = page.context.new_cdp_session(page)
    start = start or time.time()
    for x, y, after in taps:
        page.wait_for_timeout(max(0, start + after - time.time()) * 1000)
        for kind, points in ("touchStart", [{"x": x, "y": y}]), ("touchEnd", []):
            event = {"type": kind, "touchPoints": points, "timestamp": start + after}
            session.send("Input.dispatchTouchEvent", event)
    session.detach()


def double_tap(locator, gap=0.5):
    """Tap a control, and `gap` seconds later the same spot, give or take a finger's aim."""
    x, y = aim(locator)
    touch(locator.page, (x, y, 0), (x + 3, y - 2, gap))
    if locator.page.locator("main[data-version]").count():
        settle(locator.page)
