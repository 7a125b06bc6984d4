"""The page on a phone, in headless Chromium, through the phases that the browser tests walk. Linux only.

The page is on plain HTTP, as on a home network, so a video keeps its screen on.

python -m benchmarks.page waiting|taps|work [GAME ...]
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
from playwright.sync_api import Locator, Page, sync_playwright

from blacktable.tables.runtime import presence
from tests.browser.pages import Devices, settle
from tests.browser.rest import frames_drawn
from tests.browser.site import HOSTNAME, Party, Site, serving_in_a_thread
from tests.browser.touch import aim, touch
from tests.browser.walker import every_click_a_tap

GAMES = ["black_market", "black_orchestra", "black_stories", "mekhane"]
CALM_SECONDS, WATCHED_SECONDS = 2, 5
SLOWDOWN, DELAY = 4, 0.15

_FINISHED = "() => document.getAnimations().every(each => each.playState !== 'running')"
_TIME_EVENTS = """() => {
    window.timings = [];
    window.timer ??= new PerformanceObserver(list => timings.push(...list.getEntries()));
    timer.observe({ type: 'event', durationThreshold: 16 });
}"""
_TIMINGS = """async () => {
    for (const _ of 'abc') await new Promise(requestAnimationFrame);
    return window.timings?.map(each => [each.name, each.duration]);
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


def _settle(page: Page) -> None:
    if page.locator("main[data-version]").count():
        settle(page)


class Waiting:
    """At each screen, from two seconds after its last animation: the share of a core, and the frames drawn.

    Some seconds after a burst of work, V8 collects its garbage once. The mean counts that in.
    Other players' open pages count too: one whose scripts were paused would never let its audio rest.
    """

    def __init__(self, site: Site) -> None:
        self.site = site
        self.seen: list[tuple[list[float], int, str]] = []

    def look(self, page: Page, name: str, main: str | None = None) -> None:
        _settle(page)
        page.wait_for_function(_FINISHED, polling=100)
        page.wait_for_timeout(1000 * CALM_SECONDS)
        shares = [share_of_a_core(page, 1) for _ in range(WATCHED_SECONDS)]
        self.seen.append((shares, frames_drawn(page), name))

    def tap(self, locator: Locator, moves: int = 1) -> None:
        touch(locator.page, (*aim(locator), 0))
        _settle(locator.page)

    def report(self) -> str:
        usual = [(statistics.median(shares), n, name) for shares, n, name in self.seen]
        mean = statistics.mean(share for shares, _, _ in self.seen for share in shares)
        odd = [f"{name} {share:.2%}, {n} frames" for share, n, name in usual if n or share >= 0.01]
        typical, worst = statistics.median(share for share, _, _ in usual), max(usual)
        return (
            f"{len(usual)} screens; their median second: median {typical:.2%} of a core, "
            f"worst {worst[0]:.2%} ({worst[2]}); mean of all seconds {mean:.2%}. " + "; ".join(odd)
        )


class Enough(Exception):
    pass


class Taps:
    """From a finger's landing to the frame that shows the press, and to the one that follows the click.

    The finger lifts at once, which is the worst case: the click's work can then hold up the first frame.
    That a press changes pixels is tested in tests/browser/test_phases.py.
    """

    def __init__(self, site: Site, most: int) -> None:
        self.site = site
        self._most = most
        self.times: list[tuple[float, float]] = []

    def look(self, page: Page, name: str, main: str | None = None) -> None:
        _settle(page)

    def tap(self, locator: Locator, moves: int = 1) -> None:
        # This ends the guard of the last tap, which saves waiting for it.
        locator.page.mouse.move(0, 0)
        self.times.append(self.measure(locator.page, *aim(locator)))
        _settle(locator.page)
        if len(self.times) == self._most:
            raise Enough

    def measure(self, page: Page, x: float, y: float) -> tuple[float, float]:
        """By the browser's Event Timing, which rounds to 8 ms and leaves out what takes under 16."""
        page.evaluate(_TIME_EVENTS)
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        touch(page, (x, y, 0))
        page.wait_for_timeout(600)
        session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        session.detach()
        timings = page.evaluate(_TIMINGS)
        first = max((took for name, took in timings if name == "pointerdown"), default=16)
        return first, max((took for _, took in timings), default=16)

    def report(self) -> str:
        lines = [
            f"  {name}: median {statistics.median(times):.0f} ms, worst {max(times):.0f}, of "
            + " ".join(f"{each:.0f}" for each in times)
            for name, times in zip(
                ("first frame", "after the click"), zip(*self.times, strict=True), strict=False
            )
        ]
        return "\n".join([f"{len(self.times)} taps", *lines])


class TapWork(Taps):
    """The same two spans in CPU time of the page's main thread, not slowed. It suits a busy machine."""

    def measure(self, page: Page, x: float, y: float) -> tuple[float, float]:
        browser = page.context.browser
        browser.start_tracing(categories=["devtools.timeline", "disabled-by-default-devtools.timeline"])
        touch(page, (x, y, 0))
        page.evaluate(_TIMINGS)
        events = sorted(json.loads(browser.stop_tracing())["traceEvents"], key=lambda event: event["ts"])
        heard = {each["args"]["data"]["type"]: each for each in events if each["name"] == "EventDispatch"}
        down = heard["pointerdown"]
        thread = [each for each in events if (each["pid"], each["tid"]) == (down["pid"], down["tid"])]

        def until_drawn(event: dict) -> float:
            commit = next(each for each in thread if each["name"] == "Commit" and each["ts"] > event["ts"])
            return (commit["tts"] + commit.get("tdur", 0) - down["tts"]) / 1000

        return until_drawn(down), until_drawn(heard["click"])


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("part", choices=["waiting", "taps", "work"])
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--taps", type=int, default=8, help="in each game")
    asked = parser.parse_args()
    presence.RECENT = 3600
    new_device = Devices.new

    def new_phone(devices: Devices, *device: dict, **options: object) -> Page:
        return new_device(devices, *device, **options | {"motion": True})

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
            if asked.part != "waiting":
                walk, relay = (Taps if asked.part == "taps" else TapWork)(site, asked.taps), site.relay()
                relay.delay = DELAY / 2
            try:
                with (
                    patch.object(Party, "open", partialmethod(Party.open, via=relay)),
                    every_click_a_tap(walk),
                    suppress(Enough),
                ):
                    importlib.import_module(f"tests.browser.phases.{game}").play(walk)
            finally:
                print(f"{game}: {walk.report()}", flush=True)
                site.devices.close()
                site.close()


if __name__ == "__main__":
    main()
