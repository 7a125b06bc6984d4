"""The oldest browsers that are supported, those that are older still, and keeping a screen on."""

import json
import platform
import sys
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.engines import old_chromium
from tests.browser.engines.whole_games import SHORT_GAMES, play_through
from tests.browser.pages import menu, settle
from tests.harness import NAMES
from tests.serving import eventually

BOXES = """[...document.querySelectorAll('main > section *')].filter(one => one instanceof HTMLElement)
    .map(one => one.getBoundingClientRect()).map(box => [box.x, box.y, box.width, box.height])"""


@pytest.mark.parametrize(("locale", "words"), [("en-GB", "too old"), ("de-DE", "zu alt")])
def test_an_older_browser_is_told_so(site, locale, words):
    page = site.devices.new(locale=locale)
    page.add_init_script("delete Object.hasOwn")
    page.goto(site.url)
    expect(page.get_by_role("heading")).to_contain_text(words)
    expect(page.get_by_role("main")).to_contain_text("Chrome 94, Firefox 98")


def test_a_browser_without_inert_gets_it_with_no_breach_of_the_content_policy(site):
    page = site.devices.new()
    page.add_init_script("delete HTMLElement.prototype.inert")
    page.goto(site.url)
    page.wait_for_function("() => 'inert' in HTMLElement.prototype")
    page.evaluate(
        """() => {
            const fragment = new DocumentFragment();
            Object.assign(fragment.appendChild(document.createElement('button')), { id: 'off', inert: true });
            document.body.append(fragment);
        }"""
    )
    expect(page.locator("#off")).to_have_attribute("tabindex", "-1")
    expect(page.locator("style")).to_have_count(0)


def test_a_refused_wake_lock_is_asked_for_again_on_a_tap(site):
    table = site.table("black-market", ["Ada", "Ben"])
    page = table.open("Ada")
    page.add_init_script(
        """window.asked = 0;
        navigator.wakeLock = { request: async () => {
            if (++asked === 1) throw new DOMException('No tap yet', 'NotAllowedError');
            return { released: false, release() {} };
        } };"""
    )
    page.reload()
    settle(page)
    assert page.evaluate("asked") == 1
    menu(page, "You")
    assert page.evaluate("asked") == 2, "two taps, and the second found the lock held"


def test_an_iphone_plays_the_video_that_stops_its_music_only_when_asked(site):
    table = site.table("black-market", ["Ada", "Ben"])
    page = table.open("Ada", media=True)
    page.add_init_script(
        """Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
        HTMLMediaElement.prototype.play = async () => (document.body.dataset.video = 'playing');
        HTMLMediaElement.prototype.pause = () => (document.body.dataset.video = 'paused');"""
    )
    page.reload()
    switch = menu(page, "You").get_by_role("switch", name="Keep the screen on")
    expect(switch).not_to_be_checked()
    assert page.locator("body").get_attribute("data-video") is None
    for state in ("playing", "paused"):
        switch.click()
        expect(page.locator("body")).to_have_attribute("data-video", state)


@pytest.fixture(scope="module")
def television(tmp_path_factory):
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        pytest.skip("The old Qt is tried on x86 Linux only.")
    with old_chromium.launch(tmp_path_factory.mktemp("qt")) as browser:
        assert "Chrome/94." in browser.run("navigator.userAgent")
        yield browser


@pytest.mark.slow
@pytest.mark.timeout(1000)
@pytest.mark.parametrize(("game", "seats", "options"), SHORT_GAMES)
def test_chromium_94_lays_a_game_out_as_a_new_one_does_and_follows_it(site, television, game, seats, options):
    table = site.table(game, NAMES[:seats], options=options)
    moves = count()
    table.autoplay(lambda _: next(moves) >= 8)
    home = site.url.replace("table.test", "127.0.0.1")
    television.goto(home)
    television.find("[data-game]")
    television.run(f"localStorage['blacktable:settings'] = {json.dumps(json.dumps({'calm': True}))}")
    television.goto(f"{home}t/{table.code}/screen")
    television.find("main[data-busy=false]")
    new = table.television()

    def misplaced():
        old_boxes, new_boxes = television.run(BOXES), new.evaluate(BOXES)
        if len(old_boxes) != len(new_boxes) or len(new_boxes) < 20:
            return 1
        # Text is measured a little differently.
        apart = [max(abs(a - b) for a, b in zip(*two, strict=True)) for two in zip(old_boxes, new_boxes)]  # noqa: B905
        return sum(distance > 24 for distance in apart) / len(apart)

    try:
        eventually(lambda: misplaced() < 0.02, 30)
    finally:
        television.shot(f"chromium-94-{game}")
    new.close()

    def shows(version):
        assert not television.errors, television.errors[0]
        return television.run("+document.querySelector('main').dataset.version") >= version

    play_through(table, lambda version: eventually(lambda: shows(version)))
    television.find("[data-result]")
    television.shot(f"chromium-94-{game}-result")
    assert not television.errors, television.errors[0]
