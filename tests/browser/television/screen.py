"""One television page, which goes from table to table and is checked at both of its sizes."""

import os
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pages import HOLD_MOMENTS, TELEVISION, shot
from tests.browser.walker import NAMES

SIZES = [TELEVISION["viewport"], {"width": 1280, "height": 720}]
_SHOTS = os.environ.get("BLACKTABLE_SHOTS")
_FAULTS = (Path(__file__).parent / "faults.js").read_text(encoding="utf-8").rstrip().removesuffix(";")


class Screen:
    def __init__(self, site, game, language):
        self.site, self.game, self.language = site, game, language
        # Painting takes most of the time, and the layout is the same with fewer pixels.
        self.page = site.devices.new(TELEVISION, device_scale_factor=1 if _SHOTS else 0.25)
        self.page.add_init_script(HOLD_MOMENTS)
        self.table = None
        self.faults = []
        self.phases = set()
        self._sizes = list(SIZES)

    def show(self, match):
        """A new table of people with long names, which goes on from this match."""
        first = self.table is None
        self.table = self.site.table(self.game, NAMES[: match.seats], start=False)
        self.table.command(self.table.host, "configure", language=self.language)
        self.table.start(match=match)
        address = f"{self.table.url}/screen"
        if first:
            self.page.goto(address)
        else:
            self.page.evaluate(
                "url => { history.pushState({}, '', url); dispatchEvent(new PopStateEvent('popstate')) }",
                address,
            )
        expect(self.page.locator("[data-strip] [data-code]")).to_have_text(self.table.code)
        self.table.sync(self.page)

    def play(self, seat, verb, /, *luck, **fields):
        if luck:
            self.table.rig(*luck)
        self.table.play(NAMES[seat], verb, **fields)

    def look(self, name, *needed, secrets=()):
        """Notes text under 24 px at 1080p, cut off, covered or overlapping, motion, and secrets in the page.

        Each selector in `needed` must be on the stage. A name (`<bdi>`) or a `data-excerpt` may be shortened,
        `data-ornament` exempts decoration, and the parts of a `data-layered` picture may cover each other.
        """
        self.table.sync(self.page)
        self.phases.add(self.table.state()["view"]["phase"])
        for selector in needed:
            expect(self.page.locator("[data-stage]").locator(selector).first).to_be_in_viewport()
        content = self.page.content()
        self.faults += [f"{name}: shows the secret {secret!r}" for secret in secrets if secret in content]
        found = {}
        for size in self._sizes:
            self.page.set_viewport_size(size)
            found |= dict.fromkeys(self.page.evaluate(_FAULTS), size["height"])
            if str(size["height"]) == _SHOTS:
                shot(self.page, f"television/{self.game}-{name}-{self.language}")
        self.faults += [f"{name} at {height}p: {fault}" for fault, height in found.items()]
        # The next look starts at this size, which saves a layout.
        self._sizes.reverse()

    def end_moments(self):
        self.page.evaluate("endMoments()")
        expect(self.page.locator("[data-curtain]")).to_have_count(0)
