import json
import re
import time
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from blacktable.tables.model import record
from tests.browser.layout import check_layout
from tests.browser.pages import LAPTOP, PHONE, button, check_access, menu, settle, shot, status, toast, verb

SLOW = [
    pytest.param(game, marks=pytest.mark.slow) for game in ("black-orchestra", "black-stories", "mekhane")
]
GAMES = ["black-market", *SLOW]
MAIN = "[data-lesson] button"

VOICE = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, 'speechSynthesis', { value: {
        getVoices: () => [{ lang: 'en-GB', localService: true, default: true, voiceURI: 'test' }],
        speak: (utterance) => spoken.push(utterance.text),
        cancel() {},
    } });
"""


def guide(page):
    return page.locator("[data-lesson]")


def at_scene(page, name):
    expect(guide(page)).to_have_attribute("data-lesson", name)


def version(page):
    return int(page.locator("main").get_attribute("data-version"))


def follow_the_marks(page):
    """Uses each control that the lesson outlines, as it comes into reach, until the next scene is shown."""
    before = version(page)
    while True:
        found = page.wait_for_function(
            """(before) => {
                const { version, busy } = document.querySelector('main').dataset;
                if (version > before) return 'done';
                const scope = document.querySelector('dialog[open]') ?? document;
                const marked = [...scope.querySelectorAll('[data-confirm], [data-pointed]')];
                return busy === 'false' && marked.find(
                    (one) => one.usedIn !== before && one.checkVisibility() && !one.ariaDisabled);
            }""",
            arg=before,
        )
        if not (control := found.as_element()):
            return
        if control.evaluate("(one, scene) => (one.usedIn = scene, one.matches('textarea'))", before):
            control.fill("Was he a snowman?")
            control.press("Enter")
        else:
            control.click()


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_plays_a_lesson_to_its_end_with_the_boards_own_controls(site, game):
    page = site.visit()
    card = page.locator(f"[data-game={game}]")
    expect(card.locator("[data-guidance]")).to_contain_text("Age 1")
    card.get_by_role("link", name="Learn by playing").click()
    at_scene(page, "goal")
    while not button(page, "With bots").count():
        before = version(page)
        check_layout(page, MAIN)
        shot(page, f"lessons/{game}-{before:02}")
        if guide(page).get_attribute("data-task"):
            follow_the_marks(page)
        else:
            button(page, "Next").click()
        settle(page, before + 1)
    expect(status(page)).to_contain_text(re.compile("You win|Victory"))
    button(page, "With bots").click()
    page.wait_for_selector("main[data-status=playing]")


def test_another_move_is_turned_down_and_a_reload_loses_nothing(site):
    page = site.visit("learn/black-market", LAPTOP)
    for scene in ("prices", "bid"):
        button(page, "Next").click()
        at_scene(page, scene)
    with toast(page, "Here, follow the lesson"):
        verb(page, "done").click()
    button(page, "Do it for me").click()
    at_scene(page, "outbid")
    page.reload()
    at_scene(page, "outbid")
    check_access(page)
    shot(page, "lessons/practice-laptop")
    button(page, "Start the lesson again").click()
    at_scene(page, "goal")


def test_the_host_teaches_the_table_which_pauses_skips_and_survives_a_reload(site):
    table = site.table("black-market", ["Ann", "Bo"], options={"turns": 6}, start=False)
    host, guest, television = table.open("Ann"), table.open("Bo", locale="de-DE"), table.television()
    television.add_init_script(VOICE)
    television.reload()
    button(host, "Teach the table").click()
    button(host, "Pause").click()
    expect(button(host, "Go on")).to_be_visible()
    table.command("Ann", "teach", scene=0, paused=True)
    expect(guide(television)).to_contain_text("after 6 turns")
    expect(guide(guest)).to_contain_text("nach 6 Runden")
    at_scene(host, "goal")

    button(host, "Next").click()
    guest.reload()
    for page in (host, guest, television):
        at_scene(page, "prices")
    check_access(host)
    button(guest, "Überspringen").click()
    guest.wait_for_selector("main[data-status=lobby]")
    at_scene(television, "prices")

    television.evaluate("spoken.length = 0")
    button(host, "Go on").click()
    television.wait_for_function("() => spoken.length")
    button(host, "Skip").click()
    for page in (host, television):
        page.wait_for_selector("main[data-status=lobby]")


def test_a_tour_moves_on_and_ends_by_itself(site, monkeypatch):
    table = site.table("black-market", ["Ann", "Bo"], start=False)
    page = table.open("Ann")
    page.clock.install()
    button(page, "Teach the table").click()
    expect(guide(page)).to_be_visible()
    # The server's clock goes first, since the page sets its own by every pong.
    monkeypatch.setattr(record, "time", SimpleNamespace(time=lambda: time.time() + 120))
    page.clock.fast_forward(120_000)
    page.wait_for_selector("main[data-status=lobby]")


@pytest.mark.slow
@pytest.mark.parametrize("game", ["black-market", "black-orchestra", "black-stories", "mekhane"])
def test_every_scene_of_a_tour_can_be_read_on_a_phone_and_the_television(site, game):
    table = site.table(game, ["Ann", "Bo", "Cat"], start=False)
    table.command("Ann", "configure", language="de")
    pages = {"phone": table.open("Bo", PHONE, locale="de-DE"), "television": table.television()}
    for scene in range(site.call("GET", f"tables/{table.code}/lesson")["total"]):
        table.command("Ann", "teach", scene=scene, paused=True)
        for name, page in pages.items():
            page.wait_for_selector(f"main[data-status=lesson][data-busy=false][data-version='{scene}']")
            expect(guide(page).locator(".caption")).to_be_in_viewport(ratio=1)
            shot(page, f"lessons/tour-{game}-{name}-{scene:02}")
        check_layout(pages["phone"], MAIN)


@pytest.mark.parametrize("game", GAMES)
def test_a_newcomer_gets_a_tip_once_and_it_hides_nothing(site, game):
    first = {"black-orchestra": {"first": 0}, "black-stories": {"first": 0}, "mekhane": {"fate": 0}}
    table = site.table(game, ["Ann", "Bo", "Cat"], options=first.get(game))
    page = table.open("Ann", tips=True)
    tip = page.locator(f"[data-tip={page.locator('[data-tip]').get_attribute('data-tip')}]")
    expect(status(page)).to_be_in_viewport(ratio=1)
    check_layout(page, "[data-verb], [data-main]")
    shot(page, f"lessons/tip-{game}")
    button(page, "Got it").click()
    expect(tip).to_have_count(0)
    with page.expect_response("**/tips?*"):
        page.reload()
    settle(page)
    expect(tip).to_have_count(0)


def test_a_tip_comes_when_it_matters_goes_when_it_is_done_and_can_be_switched_off(site):
    table = site.table("black-stories", ["Ann", "Bo"], options={"first": 1}, luck=[0])
    page, tip = table.open("Bo", tips=True), "[data-tip]"
    expect(page.locator(tip)).to_have_attribute("data-tip", "spin")
    verb(page, "spin").click()
    expect(page.locator(tip)).to_have_attribute("data-tip", "master")
    menu(page, "You").get_by_text("Tips for newcomers").click()
    expect(page.locator(tip)).to_have_count(0)


@pytest.mark.slow
def test_during_mekhanes_reveal_the_status_says_so_and_the_lesson_waits(site):
    page = site.devices.new(motion=True, locale="de-DE")
    progress = json.dumps({"id": "test", "moves": [None] * 6, "position": 10})
    page.add_init_script(f"sessionStorage['blacktable:lesson:mekhane'] ??= {json.dumps(progress)}")
    page.goto(f"{site.url}learn/mekhane")
    at_scene(page, "skip")
    button(page, "Weiter").click()
    expect(status(page)).to_have_text("Die Geschichte ist erzählt. Die Bestimmungen werden aufgedeckt.")
    expect(button(page, "Weiter")).to_be_disabled()
    shot(page, "lessons/mekhane-reveal")
    at_scene(page, "end")
    expect(status(page)).to_contain_text("gewinnst")
