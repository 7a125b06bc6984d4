"""Taps by a finger, which waits for nothing."""

import base64
import io
import time

from PIL import Image, ImageChops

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


def pixels_changed_by_a_press(locator):
    """How many of a control's pixels change clearly while a finger is on it. No tap results."""
    x, y = aim(locator)
    box = locator.bounding_box()
    area = (box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"])
    session = locator.page.context.new_cdp_session(locator.page)

    def picture():
        data = session.send("Page.captureScreenshot", {"optimizeForSpeed": True})["data"]
        return Image.open(io.BytesIO(base64.b64decode(data))).convert("L").crop(area)

    # The tap before this one is shown for a moment longer.
    locator.page.locator("[data-pressed]").wait_for(state="detached")
    before = picture()
    # It would otherwise become a long press, on a slow machine.
    locator.page.evaluate("addEventListener('contextmenu', event => event.preventDefault())")
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    during = picture()
    session.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    session.detach()
    return sum(ImageChops.difference(before, during).histogram()[24:])


def double_tap(locator, gap=0.5):
    """Tap a control, and `gap` seconds later the same spot, give or take a finger's aim."""
    x, y = aim(locator)
    touch(locator.page, (x, y, 0), (x + 3, y - 2, gap))
    if locator.page.locator("main[data-version]").count():
        settle(locator.page)
