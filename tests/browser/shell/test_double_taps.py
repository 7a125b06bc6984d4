"""Every control outside a game's board, tapped twice: decks, presets, lessons, groups and the television."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, button, result
from tests.browser.touch import GAPS, double_tap, wait_for_guard
from tests.packs.samples import HEADER, ROWS, table

pytestmark = pytest.mark.slow

# Whatever has an effect beyond the page: commands, requests that change something, files and windows.
_RECORD = """() => {
    if (!window.effects) {
        const { send } = WebSocket.prototype, { fetch, open } = window;
        const { click } = HTMLAnchorElement.prototype;
        WebSocket.prototype.send = function (text) {
            const { key, type } = JSON.parse(text);
            if (key) effects.push(type);
            send.call(this, text);
        };
        window.fetch = (url, options) => {
            const changes = (options?.method ?? 'GET') !== 'GET' && !/mine$|memory$|export|print/.test(url);
            if (changes) effects.push(String(url).split('/').at(-1));
            return fetch(url, options);
        };
        window.open = (...given) => (effects.push('window'), open(...given));
        HTMLAnchorElement.prototype.click = function () {
            if (!this.isConnected) effects.push('file');
            click.call(this);
        };
        addEventListener('click', (event) => {
            const asksForFile = event.target.closest('a[download], input[type=file]');
            if (asksForFile && !event.defaultPrevented) effects.push('file');
        });
    }
    window.effects = [];
}"""


@pytest.fixture(params=[GAPS[1:3], GAPS[::-2]], ids=["usual", "extreme"])
def twice(request):
    """Taps a control twice, with each gap in turn. Together the taps may have only one tap's effects."""
    gaps, faults = cycle(request.param), []

    def twice(locator, effects=0):
        page, gap = locator.page, next(gaps)
        page.evaluate(_RECORD)
        double_tap(locator, gap)
        wait_for_guard(page)
        page.wait_for_function("count => effects.length >= count", arg=effects)
        if len(found := page.evaluate("effects")) != effects:
            faults.append(f"{str(locator).split('selector=')[1]}, {gap} s apart: {found}")

    yield twice
    assert not faults, "\n".join(faults)


def sheet(page):
    return page.get_by_role("dialog").last


def agree(twice, page, effects=1):
    twice(page.locator("[data-confirm]"), effects)


def test_a_deck_is_read_corrected_saved_and_played(site, twice):
    party = site.table("black-stories", ["Ada", "Ben"], start=False)
    page = party.open("Ada")
    page.on("filechooser", lambda chooser: None)
    twice(button(page, "Change or print: Stories", exact=False))
    twice(sheet(page).get_by_text("Choose a file"), 1)
    twice(sheet(page).get_by_role("link", name="CSV"), 1)
    sheet(page).get_by_role("textbox").fill(table([HEADER, *ROWS]).decode("utf-8-sig"))
    twice(button(page, "Read these cards"), 1)
    twice(button(page, "Choose other cards"))
    twice(button(page, "Read these cards"), 1)
    twice(sheet(page).locator("summary", has_text="Columns"))
    twice(page.get_by_role("switch", name="names the columns"), 1)
    expect(page.get_by_role("switch", name="names the columns")).not_to_be_checked()
    twice(page.get_by_role("switch", name="names the columns"), 1)
    twice(sheet(page).get_by_text("Print or export"))
    twice(button(page, "JSON"), 1)
    twice(button(page, "Print on A4"), 1)
    twice(button(page, "Mix them in"), 1)
    expect(page.locator("[data-deck=stories]")).to_contain_text("3 cards, mixed")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_preset_is_saved_applied_downloaded_and_forgotten(site, twice):
    party = site.table("black-market", ["Ada", "Ben"], options={"turns": 3}, start=False)
    page = party.open("Ada")
    twice(button(page, "Presets"))
    page.locator("#preset-name").fill("Short")
    twice(button(sheet(page), "Save"))
    assert page.evaluate("document.activeElement.id") != "preset-name"
    twice(button(page, "Download Short"), 1)
    party.command("Ada", "configure", options={})
    party.sync(page, "Ada")
    twice(button(page, "Short"), 1)
    assert party.state()["room"]["options"]["turns"] == 3
    twice(button(page, "Presets"))
    twice(button(page, "Delete Short"))
    agree(twice, page, 0)
    expect(page.locator("#preset-name")).to_be_visible()


def test_a_learner_misses_no_scene(site, twice):
    page = site.visit()
    twice(page.locator("[data-game=black-market]").get_by_role("link", name="Learn by playing"), 1)
    guide = page.locator("[data-lesson]")
    for name, effects, scene in [
        ("Next", 0, "prices"),
        ("Next", 0, "bid"),
        ("Do it for me", 1, "outbid"),
        ("Back", 0, "bid"),
        ("Start the lesson again", 1, "goal"),
    ]:
        twice(button(page, name), effects)
        expect(guide).to_have_attribute("data-lesson", scene)
    twice(page.get_by_role("link", name="Leave the lesson"))
    expect(page.locator("[data-game=black-market]")).to_be_visible()


def test_a_host_teaches_the_table(site, twice):
    party = site.table("black-market", ["Ada", "Ben"], start=False)
    page = party.open("Ada")
    for name in ("Teach the table", "Pause", "Next", "Back", "Go on", "Skip"):
        twice(button(page, name), 1)
    page.wait_for_selector("main[data-status=lobby]")


def test_a_group_is_started_joined_and_run(site, twice):
    ada = site.visit()
    twice(button(ada, "Start a group"))
    ada.get_by_label("Your name").fill("Ada")
    ada.get_by_label("The group's name").fill("Thursdays")
    twice(button(ada, "Start the group"), 1)
    twice(button(ada, "Invite"))
    twice(button(ada, "Replace the invitation", exact=False))
    agree(twice, ada)
    link = ada.get_by_label("Invitation link").input_value()
    twice(button(ada, "Close"))

    ben = site.devices.new()
    ben.goto(link)
    ben.get_by_label("Your name").fill("Ben")
    twice(button(ben, "Join"), 1)
    twice(button(ben, "Chat"))
    ben.get_by_role("textbox", name="Chat").fill("Tonight?")
    twice(button(ben, "Send"), 1)

    twice(button(ada, "Settings"))
    twice(button(sheet(ada), "You"))
    ada.get_by_label("Your name").fill("Adele")
    twice(button(ada, "Save"), 1)
    twice(button(sheet(ada), "Members"))
    twice(button(ada, "Remove Ben?"))
    agree(twice, ada)
    twice(button(ada, "Close"))
    twice(button(ada, "Wartime Black Market"), 1)
    twice(ada.get_by_role("link", name="To the group"))
    twice(button(ada, "Settings"))
    twice(button(sheet(ada), "Group"))
    twice(button(ada, "Delete", exact=False))
    agree(twice, ada)
    expect(button(ada, "Start a group")).to_be_visible()


def test_a_tablet_becomes_the_television_and_its_players_a_group(site, twice):
    party = site.table("black-market", ["Ada", "Ben"], options={"turns": 1})
    screen = site.visit(f"t/{party.code}", PHONE | {"viewport": {"width": 1024, "height": 600}})
    twice(screen.get_by_text("Use as the television"), 1)
    screen.wait_for_selector("[data-stage]")
    twice(button(screen, "Menu"))
    twice(button(screen, "Close"))
    expect(screen.get_by_role("dialog")).to_have_count(0)
    party.autoplay()
    ada = party.open("Ada")
    expect(result(ada)).to_be_visible()
    twice(button(ada, "Keep us as a group"), 1)
    assert ada.url == party.url
    twice(button(ada, "Play again"), 1)
