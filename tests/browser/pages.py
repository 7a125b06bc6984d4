"""Devices in Chromium, and what any test may ask of a page."""

import base64
import json
import os
import re
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

ROOT = Path(__file__).resolve().parents[2]
SCREENSHOTS = ROOT / "screenshots"
UNSEEN = bool(os.environ.get("BLACKTABLE_NO_PIXELS"))
"""Nobody will look at screenshots, so pages are laid out and painted but never turned into pixels."""

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
ZOOMED = {"viewport": {"width": 683, "height": 384}, "device_scale_factor": 2}
"""The laptop at 200%."""
TELEVISION = {"viewport": {"width": 1920, "height": 1080}}

PATIENCE = 30_000

# A loop of animation frames has always asked for the next one, which `pending` would show.
COUNT_FRAMES = """
    const [ask, cancel] = [requestAnimationFrame, cancelAnimationFrame];
    window.pending = new Set();
    window.requestAnimationFrame = then => {
        const id = ask(time => { pending.delete(id); then(time); });
        pending.add(id);
        return id;
    };
    window.cancelAnimationFrame = id => { pending.delete(id); cancel(id); };
"""

# The page's own code for sound runs as ever, but Chromium mixes no music and decodes no video.
_SILENCE = """{
    const nowhere = new WeakMap();
    Object.defineProperty(AudioContext.prototype, 'destination', {
        configurable: true,
        get() { return nowhere.get(this) ?? nowhere.set(this, new GainNode(this)).get(this); },
    });
    HTMLMediaElement.prototype.play = async () => {};
}"""

# A stage's moments and reactions last a few seconds. Here they last until the test lets them go.
HOLD_MOMENTS = """(() => {
    const [set, clear, held] = [setTimeout, clearTimeout, new Map()];
    window.setTimeout = (run, delay, ...rest) => {
        if (!(delay >= 2000 && delay <= 8000)) return set(run, delay, ...rest);
        const id = set(() => {});
        held.set(id, run);
        return id;
    };
    window.clearTimeout = (id) => held.delete(id) || clear(id);
    window.endMoments = () => [...held].forEach(([id, run]) => held.delete(id) && run());
})()"""

_LOOK_OUT = """holds => {
    const sight = { had: false };
    new MutationObserver((_, observer) => (sight.had = holds()) && observer.disconnect())
        .observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    return sight;
}"""

# Chromium logs a line that is cut, and a refusal that the page goes on to explain.
_EXPECTED = re.compile(r"WebSocket connection to .* failed|net::ERR_|status of (4\d\d|502) .*/api/")


@dataclass
class Devices:
    """Each page is a browser of its own, with its own storage. All their errors end up in `errors`."""

    browser: object

    def __post_init__(self):
        self.errors = []
        self._contexts = []

    def new(self, device=PHONE, motion=False, tips=False, media=False, **options):
        """With `media` or `motion`, sound is really mixed, and the video that keeps a screen on plays."""
        settings = {"locale": "en-GB", "reduced_motion": "no-preference" if motion else "reduce"}
        context = self.browser.new_context(**settings | device | options)
        context.set_default_timeout(PATIENCE)
        if not (media or motion):
            context.add_init_script(_SILENCE)
        if not tips:
            context.add_init_script("try { localStorage['blacktable:tips'] ??= 'false' } catch {}")
        # A breach of the content security policy is a console error too.
        context.on("console", self._logged)
        context.on("weberror", lambda failure: self.errors.append(failure.error.stack or str(failure.error)))
        self._contexts.append(context)
        return context.new_page()

    def pages(self):
        return [page for context in self._contexts for page in context.pages]

    def close(self):
        for context in self._contexts:
            context.close()

    def _logged(self, message):
        text = f"{message.text} {message.location.get('url', '')}"
        if message.type == "error" and not _EXPECTED.search(text):
            self.errors.append(text)


def settle(page, version=0):
    """Wait until the page shows at least this version of its table, and would take a move."""
    page.wait_for_selector(
        f"xpath=//main[@data-busy='false' and @data-version >= {version}]", state="attached"
    )


@contextmanager
def moment(page, holds):
    """Waits for a state that the block brings on, even if it is over before a slow test could look."""
    sight = page.evaluate_handle(f"({_LOOK_OUT})({holds})")
    yield
    page.wait_for_function("sight => sight.had", arg=sight)


def glimpse(page, selector, text=""):
    """A moment in which such an element is shown."""
    shows = f"one => one.checkVisibility() && one.textContent.includes({json.dumps(text)})"
    return moment(page, f"() => [...document.querySelectorAll({json.dumps(selector)})].some({shows})")


def toast(page, text):
    return glimpse(page, "[data-toast] p", text)


def resize(page, size):
    """Waits until scripts have answered the new size too."""
    page.set_viewport_size(size)
    page.evaluate("new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))")


def button(page, name, exact=True):
    return page.get_by_role("button", name=name, exact=exact)


def verb(page, name):
    """The buttons that play a move of this verb."""
    return page.locator(f"[data-verb={name}]")


def confirm(page):
    """Agree to the question that a control has asked."""
    page.locator("[data-confirm]").click()


def status(page):
    """The line that says who is awaited."""
    return page.locator("[data-awaited]")


def my_move(page):
    return page.locator("[data-awaited=you]")


def result(page):
    return page.locator("[data-result]")


def announced(page):
    """What a screen reader has lately been told."""
    return page.locator("[data-announcer] p").all_text_contents()


def log(page):
    """On a phone this opens the sheet that holds the log and the chat."""
    settle(page)
    if not page.get_by_role("log").count():
        button(page, re.compile("^Log and chat")).click()
    return page.get_by_role("log")


def menu(page, tab):
    button(page, "Menu").click()
    sheet = page.get_by_role("dialog")
    button(sheet, tab).click()
    return sheet


def shot(page, name):
    """Into the git-ignored screenshots/ folder."""
    page.evaluate(
        """async () => {
            await document.fonts.ready;
            for (const animation of document.getAnimations())
                if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
        }"""
    )
    if UNSEEN:
        # It waits for a new frame, as a screenshot does.
        page.query_selector("html").wait_for_element_state("stable")
        return
    # Playwright's own way spends seconds compressing the grain of the felt.
    session = page.context.new_cdp_session(page)
    picture = session.send("Page.captureScreenshot", {"optimizeForSpeed": True})
    session.detach()
    path = SCREENSHOTS / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(base64.b64decode(picture["data"]))


def check_only_heading(page, name):
    """Waits until the screen before has gone: a list of texts is retried, even while several match."""
    expect(page.get_by_role("heading")).to_have_text([name])


def check_access(page):
    """axe finds nothing, and nothing is wider than the screen."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    found = page.evaluate(
        """async () => {
            const ending = document.getAnimations().filter(a => a.effect.getComputedTiming().endTime < 5000);
            await Promise.allSettled(ending.map(animation => animation.finished));
            const { violations } = await axe.run({ resultTypes: ['violations'], preload: false });
            const faults = violations.flatMap(({ id, nodes }) =>
                nodes.map(node => `${id}: ${node.html.slice(0, 160)}: ${node.failureSummary}`));
            const cut = [...document.querySelectorAll('.backdrop, main > section > div, dialog')]
                .filter(box => box.getBoundingClientRect().right > innerWidth + 1)
                .map(box => `wider than the screen: ${box.className}`);
            return [...faults, ...cut];
        }"""
    )
    assert not found, "\n".join(found)


@cache
def _axe():
    return (ROOT / "web" / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8")


expect.set_options(timeout=PATIENCE)
