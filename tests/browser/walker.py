"""Ways to go through a game's phases, which a module in `phases/` lists as `play(walk)`."""

import os
from itertools import cycle
from unittest.mock import patch

from playwright.sync_api import Locator

from tests.browser.layout import layout_faults
from tests.browser.pages import PHONE, settle, shot
from tests.browser.rest import frames_drawn, wait_for_rest
from tests.browser.touch import aim, double_tap, pixels_changed_by_a_press, touch, wait_for_guard

NAMES = [
    "Eleonore-Wilhelmine von Hohenzollern",
    "Maximilian Schwarzenberger",
    "Bartholomäus Oberhuber",
    "Anastasia Konstantinopoulou",
    "Wolfgang Amadeus",
    "Guðrún Þorsteinsdóttir",
    "Chukwuemeka Oluwaseun",
    "Rosalind Featherstonehaugh",
]

UPRIGHT = PHONE["viewport"]
SIDEWAYS = {"width": 740, "height": 360}

# As another tab would change it, so that whatever is open stays open.
_CHOOSE_LANGUAGE = """language => {
    const key = 'blacktable:settings';
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key] ?? '{}'), language });
    dispatchEvent(new StorageEvent('storage', { key }));
}"""

_RECORD_COMMANDS = """() => {
    if (!window.sent) {
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) {
            const { key, ...command } = JSON.parse(text);
            if (key) window.sent[key] = command;
            send.call(this, text);
        };
    }
    window.sent = {};
}"""


class LayoutWalk:
    """Looks at each screen upright and sideways, in German and English, and collects all that is wrong."""

    def __init__(self, site, game):
        self.site = site
        self.game = game
        self.faults = []

    def look(self, page, name, main=None):
        views = [("en", UPRIGHT), ("de", UPRIGHT), ("de", SIDEWAYS), ("en", SIDEWAYS)]
        for language, size in views:
            page.evaluate(_CHOOSE_LANGUAGE, language)
            if page.viewport_size != size:
                page.set_viewport_size(size)
            _settle(page)
            where = f"{name}-{language}-{size['width']}"
            self.faults += [f"{where}: {fault}" for fault in layout_faults(page, main)]
            if os.environ.get("BLACKTABLE_SHOTS"):
                shot(page, f"phases/{self.game}/{where}")
        page.set_viewport_size(UPRIGHT)

    def tap(self, locator, moves=1):
        # A click that has to wait scrolls the page about, which would spoil the next look.
        locator.page.mouse.move(0, 0)
        wait_for_guard(locator.page)
        locator.click()
        _settle(locator.page)


class DoubleTapWalk:
    """Taps everything twice, taking the gaps in turn. Only the first tap may send a command."""

    def __init__(self, site, gaps):
        self.site = site
        self._gaps = cycle(gaps)

    def look(self, page, name, main=None):
        _settle(page)

    def tap(self, locator, moves=1):
        page, gap = locator.page, next(self._gaps)
        page.evaluate(_RECORD_COMMANDS)
        double_tap(locator, gap)
        sent = page.evaluate("Object.values(window.sent)")
        assert len(sent) == moves, f"Two taps on {locator}, {gap} s apart, sent {sent}"


class PressWalk:
    """Each control must look different under a finger, before the tap is over."""

    def __init__(self, site):
        self.site = site

    def look(self, page, name, main=None):
        _settle(page)

    def tap(self, locator, moves=1):
        locator.page.mouse.move(0, 0)
        assert pixels_changed_by_a_press(locator) >= 20, f"{locator} does not show a press"
        touch(locator.page, (*aim(locator), 0))
        _settle(locator.page)


class RestWalk:
    """Each screen must come to rest, and then draw nothing but a countdown. Its pages need `rest.WATCH`."""

    def __init__(self, site):
        self.site = site

    def look(self, page, name, main=None):
        _settle(page)
        wait_for_rest(page)
        if not page.get_by_role("timer").count():
            # A scroll bar fades out by itself, once.
            assert any(frames_drawn(page) == 0 for _ in range(3)), f"{name} goes on drawing"

    def tap(self, locator, moves=1):
        touch(locator.page, (*aim(locator), 0))
        _settle(locator.page)


def every_click_a_tap(walk):
    """A context in which the controls that a phase merely clicks, to open or select, go to `walk.tap` too."""
    click = Locator.click

    def tap(locator, **options):
        return click(locator, **options) if options else walk.tap(locator, moves=0)

    return patch.object(Locator, "click", tap)


def _settle(page):
    if page.locator("main[data-version]").count():
        settle(page)
