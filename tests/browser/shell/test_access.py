"""The shell by keyboard, by ear, enlarged, and under a phone's keyboard."""

from playwright.sync_api import expect

from tests.browser.pages import (
    LAPTOP,
    ZOOMED,
    announced,
    button,
    check_access,
    log,
    my_move,
    settle,
    shot,
    verb,
)


def tab_to(page, control):
    for _ in range(60):
        if control.evaluate("control => control === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}.")


def test_focus_holds_while_others_act_and_each_turn_is_announced_once(site):
    table = site.table("black-market", ["Ada", "Ben"], options={"turns": 2})
    page = table.open("Ada", ZOOMED)
    tab_to(page, verb(page, "done"))
    table.play("Ben", "done")
    table.command("Ben", "chat", text="Hurry up")
    table.sync(page, "Ada")
    expect(verb(page, "done")).to_be_focused()
    shot(page, "table-zoomed")
    check_access(page)

    page.keyboard.press("Enter")
    expect(page.locator("[data-announcer]")).to_contain_text("Turn 2")
    settle(page)
    assert page.evaluate("document.querySelector('main').contains(document.activeElement)")
    heard = announced(page)
    assert [sum(words in line for line in heard) for words in ("Turn 2", "Ben: Hurry up")] == [1, 1]

    table.autoplay()
    expect(page.locator("[data-result] h2").first).to_be_focused()


def test_a_secret_is_uncovered_by_keyboard_and_covered_again(site):
    page = site.table("mekhane", ["Ada", "Ben", "Cy"]).open("Ada", LAPTOP)
    cover, secret = page.locator(".secret > button").first, page.locator(".secret .slip")
    tab_to(page, cover)
    expect(secret).to_have_count(0)
    page.keyboard.press("Space")
    expect(secret).to_be_in_viewport(ratio=1)
    page.keyboard.press("Tab")
    expect(secret).to_have_count(0)


def test_send_stays_above_a_keyboard_that_covers_the_page(site):
    page = site.table("black-market", ["Ada", "Ben"]).open("Ada")
    log(page)
    page.get_by_role("textbox", name="Chat").fill("Deal?")
    # As on an iPhone: the window keeps its size, and only the visual viewport shrinks.
    page.evaluate(
        """() => {
            Object.defineProperty(visualViewport, 'height', { value: 380 });
            visualViewport.dispatchEvent(new Event('resize'));
        }"""
    )
    send = button(page, "Send").bounding_box()
    assert 0 < send["y"] < 380 - send["height"]
    shot(page, "keyboard-phone")


def test_the_screen_is_kept_awake_and_a_hidden_tab_is_called_back(site):
    table = site.table("black-market", ["Ada", "Ben"], start=False)
    page = table.open("Ada", media=True)
    page.evaluate(
        """() => {
            const [{ play }, { start }] = [HTMLMediaElement.prototype, OscillatorNode.prototype];
            const { dataset } = document.body;
            HTMLMediaElement.prototype.play = function () {
                return play.call(this).then(() => (dataset.awake = true));
            };
            OscillatorNode.prototype.start = function (at) {
                start.call(this, at);
                if (document.hidden) dataset.chimed = true;
            };
        }"""
    )
    assert not page.evaluate("'wakeLock' in navigator")
    button(page, "Start").click()
    verb(page, "done").click()
    expect(page.locator("body")).to_have_attribute("data-awake", "true")
    expect(my_move(page)).to_have_count(0)
    assert "Your move" not in page.title()

    page.evaluate("Object.defineProperty(document, 'hidden', { value: true }) && 0")
    # A chime is left out if the audio is slow to wake.
    page.evaluate("void (performance.now = () => 0)")
    table.play("Ben", "done")
    expect(page.locator("body")).to_have_attribute("data-chimed", "true")
    assert "Your move" in page.title()
