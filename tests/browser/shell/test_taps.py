"""A tap's feedback, the tap guard, asking first, and Back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.layout import check_layout, layout_faults
from tests.browser.pages import button, menu, settle
from tests.browser.touch import aim, double_tap, pixels_changed_by_a_press, touch, wait_for_guard

# Stands for any board: a control that turns into another when it is tapped, and one that stays.
CONTROLS = """() => {
    window.taps = [];
    const add = (words, top, then) => {
        const control = document.body.appendChild(document.createElement('button'));
        control.textContent = words;
        control.style.cssText = `position: fixed; z-index: 9; top: ${top}px; width: 340px; height: 50px`;
        control.onclick = () => (taps.push(control.textContent), then?.(control));
    };
    add('Go there', 200, (control) => (control.textContent = 'End turn'));
    add('More', 300);
}"""


@pytest.fixture
def page(site):
    page = site.visit()
    page.wait_for_selector("main")
    page.evaluate(CONTROLS)
    return page


@pytest.mark.parametrize("gap", [0.1, 1.2])
def test_a_second_tap_on_a_changed_control_is_dropped_and_a_click_waits(page, gap):
    double_tap(button(page, "Go there"), gap)
    assert page.evaluate("taps") == ["Go there"]
    button(page, "End turn").click()
    assert page.evaluate("taps") == ["Go there", "End turn"]


def test_deliberate_taps_go_through_at_once(page):
    double_tap(button(page, "More"), 0.1)
    x, y = aim(button(page, "Go there"))
    touch(page, (x, y, 0), (x + 90, y, 0.1))
    page.keyboard.press("Enter")
    assert page.evaluate("taps") == ["More", "More", "Go there", "End turn", "End turn"]


def test_a_press_shows_at_once_and_the_guard_marks_each_control_once(site):
    page = site.table("black-market", ["Ada", "Ben"]).open("Ada")
    lot = page.locator("[data-good]").first
    for control in (lot.locator("h3 button"), lot.locator("[data-verb=bid]").first):
        assert pixels_changed_by_a_press(control) >= 20
        expect(page.locator("[data-pressed]")).to_have_count(0)

    # The lot's title takes taps on the whole tag, so it lies beside the button. A mark must not change that.
    page.evaluate(
        """() => {
            window.marks = [];
            const wanted = { subtree: true, attributeOldValue: true, attributeFilter: ['data-guarded'] };
            new MutationObserver(changes => marks.push(...changes.filter(each => each.oldValue === null)))
                .observe(document.body, wanted);
        }"""
    )
    spot = aim(control)
    # The guard's clock stands still, or a slow answer would find it over and start it again.
    page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    touch(page, (*spot, 0))
    expect(lot).to_have_class(re.compile("winning"))
    settle(page)
    page.evaluate("delete performance.now")
    wait_for_guard(page)
    titles = page.evaluate(
        "marks.filter(({ target }) => target.matches('[data-good]:first-child h3 *')).length"
    )
    assert titles == 1


def test_back_closes_one_sheet_at_a_time_and_then_leaves(site):
    table = site.table("black-market", ["Ada", "Ben"], bots=1)
    page = table.open("Ada")
    site.wait_for_bots(page)
    double_tap(button(page, "Menu"), 0.8)
    expect(page.get_by_role("dialog")).to_have_count(1)
    page.keyboard.press("Escape")
    button(menu(page, "Table"), "Delete the table").click()
    for still_open in (2, 1):
        expect(page.locator("dialog")).to_have_count(still_open)
        page.evaluate("history.back()")
    expect(page.locator("dialog")).to_have_count(0)
    settle(page)
    assert page.url == table.url

    button(page, "Menu").click()
    button(page, "Close").click()
    page.evaluate("history.back()")
    page.wait_for_url("about:blank")


def test_the_layout_check_finds_each_kind_of_fault(devices):
    page = devices.new()
    page.set_content("<meta name=viewport content='width=device-width'><button data-main>Fine</button>")
    check_layout(page)
    page.set_content(
        """<meta name=viewport content='width=device-width'>
        <p style='scale: 0.5'>Tiny</p>
        <bdi style='display: block; width: 1em; overflow: hidden'>Eleonore</bdi>
        <button style='position: fixed; top: 200px'>Under</button>
        <div style='position: fixed; top: 190px; width: 200px; height: 50px'></div>
        <button data-main style='margin-top: 900px'>Roll</button>"""
    )
    kinds = [fault.split(":")[0] for fault in layout_faults(page)]
    assert kinds == ["text of 8.0 px", "name cut short", "main action out of view", "covered"]


def test_a_switch_that_is_tapped_twice_changes_once(site):
    page = site.table("black-market", ["Ada", "Ben"]).open("Ada")
    switch = menu(page, "You").get_by_role("switch", name="Tips for newcomers")
    # The settings for sound come later, and move it.
    expect(page.get_by_role("switch", name=re.compile("^Music"))).to_be_attached()
    double_tap(switch, 0.3)
    expect(switch).to_be_checked()
