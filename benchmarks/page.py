"""The page on a phone, in headless Chromium, through the phases that the browser tests walk. Linux only.

python -m benchmarks.page waiting|taps [GAME ...]
"""

import argparse
import importlib
import json
import shutil
import statistics
import tempfile
import time
from contextlib import suppress
from functools import partialmethod
from pathlib import Path
from unittest.mock import patch

import psutil
from playwright.sync_api import Error, Locator, Page, sync_playwright

from blacktable.tables.runtime import presence
from tests.browser.pages import Devices, settle
from tests.browser.site import HOSTNAME, Party, Site, serving_in_a_thread
from tests.browser.touch import aim, touch, wait_for_guard

GAMES = ["black_market", "black_orchestra", "black_stories", "mekhane"]
CALM_SECONDS, WATCHED_SECONDS = 3, 2
SLOWDOWN, DELAY = 4, 0.15

_FINISHED = "() => document.getAnimations().every(each => each.playState !== 'running')"
_TIME_EVENTS = """() => {
    window.timings = [];
    window.timer ??= new PerformanceObserver(list => timings.push(...list.getEntries()));
    timer.observe({ type: 'event', durationThreshold: 16 });
}"""


def browser_cpu_seconds() -> float:
    """Of every thread of every process of the browser."""
    total = 0
    for process in psutil.Process().children(recursive=True):
        with suppress(OSError, psutil.Error):
            if "chrom" in process.name():
                threads = Path(f"/proc/{process.pid}/task").iterdir()
                total += sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads)
    return total / 1e9


def share_of_a_core(page: Page, seconds: float) -> float:
    cpu, started = browser_cpu_seconds(), time.monotonic()
    page.wait_for_timeout(1000 * seconds)
    return (browser_cpu_seconds() - cpu) / (time.monotonic() - started)


def frames_drawn(page: Page) -> int:
    """In a second. A screencast gets the first frame and each new one, but costs CPU even with none."""
    session, frames = page.context.new_cdp_session(page), []

    def drawn(frame: dict) -> None:
        frames.append(frame)
        with suppress(Error):
            session.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    session.on("Page.screencastFrame", drawn)
    session.send("Page.startScreencast", {"format": "jpeg", "maxWidth": 64, "maxHeight": 64})
    page.wait_for_timeout(1100)
    session.detach()
    return len(frames[1:])


def _settle(page: Page) -> None:
    if page.locator("main[data-version]").count():
        settle(page)


class Waiting:
    """At each screen: the share of a core, and the frames drawn, once all that a tap began has ended."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.seen: list[tuple[float, int, str]] = []

    def look(self, page: Page, name: str, main: str | None = None) -> None:
        _settle(page)
        page.wait_for_function(_FINISHED, polling=100)
        page.wait_for_timeout(1000 * CALM_SECONDS)
        # The browser tidies up once after a burst of work, so a busy screen is watched again, for longer.
        if (share := share_of_a_core(page, WATCHED_SECONDS)) >= 0.01:
            share = share_of_a_core(page, 2 * WATCHED_SECONDS)
        self.seen.append((share, frames_drawn(page), name))

    def tap(self, locator: Locator, moves: int = 1) -> None:
        wait_for_guard(locator.page)
        locator.click()
        _settle(locator.page)

    def report(self) -> str:
        shares = [share for share, _, _ in self.seen]
        odd = [f"{name} {share:.1%}, {n} frames" for share, n, name in self.seen if n or share >= 0.01]
        return f"{len(shares)} screens, median {statistics.median(shares):.2%} of a core. " + "; ".join(odd)


class Enough(Exception):
    pass


class Taps:
    """From a finger's event to the frame that shows its effect, as the browser's Event Timing gives it."""

    def __init__(self, site: Site, most: int) -> None:
        self.site = site
        self._most = most
        self.times: list[float] = []

    def look(self, page: Page, name: str, main: str | None = None) -> None:
        _settle(page)

    def tap(self, locator: Locator, moves: int = 1) -> None:
        page, (x, y) = locator.page, aim(locator)
        page.evaluate(_TIME_EVENTS)
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        touch(page, (x, y, 0))
        page.wait_for_timeout(600)
        session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        session.detach()
        _settle(page)
        self.times.append(page.evaluate("Math.max(16, ...timings.map(each => each.duration))"))
        if len(self.times) == self._most:
            raise Enough

    def report(self) -> str:
        return f"median {statistics.median(self.times):.0f} ms, of {self.times}"


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("part", choices=["waiting", "taps"])
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--taps", type=int, default=8, help="in each game")
    parser.add_argument("--video", action="store_true", help="keep the screen on as plain HTTP has to")
    asked = parser.parse_args()
    presence.RECENT = 3600
    new_device = Devices.new

    def new_phone(devices: Devices, *device: dict, **options: object) -> Page:
        page = new_device(devices, *device, **options | {"motion": True})
        settings = json.dumps(json.dumps({"awakeByVideo": asked.video}))
        page.add_init_script(f"if (origin !== 'null') localStorage['blacktable:settings'] ??= {settings}")
        return page

    Devices.new = new_phone
    arguments = [f"--host-resolver-rules=MAP {HOSTNAME} 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"]
    arguments += ["--disable-gpu", "--disable-software-rasterizer"]
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with (
        tempfile.TemporaryDirectory() as folder,
        serving_in_a_thread(Path(folder)) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=arguments) as browser,
    ):
        for game in asked.games:
            site = Site(server.port, Devices(browser), server.registry)
            walk, relay = Waiting(site), None
            if asked.part == "taps":
                walk, relay = Taps(site, asked.taps), site.relay()
                relay.delay = DELAY / 2
            try:
                with patch.object(Party, "open", partialmethod(Party.open, via=relay)), suppress(Enough):
                    importlib.import_module(f"tests.browser.phases.{game}").play(walk)
            finally:
                print(f"{game}: {walk.report()}", flush=True)
                site.devices.close()
                site.close()


if __name__ == "__main__":
    main()
