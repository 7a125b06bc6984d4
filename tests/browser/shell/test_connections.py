"""Pages that sleep, lag, lose the server or tell another time."""

import re
import time

from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, button, confirm, log, menu, my_move, settle, status, toast, verb


def first_bid(table, name):
    offer = next(offer for offer in table.state(name)["prompt"]["offers"] if offer["verb"] == "bid")
    return {field: (kind.get("values") or [kind["min"]])[0] for field, kind in offer["fields"].items()}


def quick_bid(page):
    return verb(page, "bid").first


def moves_of(table, key, seat):
    return [event for event in table.events() if event["key"] == key and event["args"]["seat"] == seat]


def test_a_phone_that_slept_through_the_start_wakes_to_its_turn(site):
    table, relay = site.table("black-market", ["Ada", "Ben"], start=False), site.relay()
    page = table.open("Ben", via=relay)
    page.wait_for_load_state("networkidle")
    page.evaluate("window.neverReloaded = true")
    # The page's own clock measures the two seconds, whatever else the machine is doing.
    page.clock.install()
    page.clock.pause_at(time.time() + 60)
    relay.go_dead()
    table.start()

    page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    page.clock.run_for(1500)
    expect(my_move(page)).to_be_visible()
    expect(quick_bid(page)).to_be_visible()
    assert page.evaluate("window.neverReloaded")


def test_a_private_link_or_the_host_gives_a_seat_back_but_a_name_does_not(site):
    table = site.table("black-market", ["Ada", "Ben"])
    ada, old = table.open("Ada"), table.open("Ben")
    button(menu(old, "You"), "Your private link").click()
    link = old.get_by_label("Private link", exact=True).input_value()
    new, asked = site.devices.new(), []
    new.on("request", lambda request: asked.append(request.url))
    new.goto(link)
    expect(my_move(new)).to_be_visible()
    assert not [url for url in [new.url, *asked] if link.partition("#words=")[2] in url]

    button(old, "Make new words").click()
    confirm(old)
    expect(old.get_by_label("Private link", exact=True)).not_to_have_value(link)
    namesake = site.devices.new()
    namesake.goto(link)
    expect(namesake.get_by_text("Those are not anyone's recovery words")).to_be_visible()
    button(namesake, "Close").click()
    namesake.get_by_label("Your name").fill("Ben")
    button(namesake, "Join").click()
    expect(namesake.get_by_text("You are watching.")).to_be_visible()
    expect(my_move(namesake)).to_have_count(0)

    namesake.get_by_label("Ask for a seat").select_option(label="Ben")
    button(ada, "Hand it over").click()
    expect(my_move(namesake)).to_be_visible()


def test_two_tabs_hold_one_seat(site, quick_absence):
    table = site.table("black-market", ["Ada", "Ben"])
    first = table.open("Ben")
    second = first.context.new_page()
    second.goto(table.url)
    for tab in first, second:
        expect(tab.get_by_text("Ada is away")).to_be_visible()
    quick_bid(second).click()
    settle(second)
    table.sync(first, "Ben")
    verb(first, "done").click()
    expect(status(second)).to_contain_text("Waiting for Ada")
    assert len(moves_of(table, "bid", 1)) == 1

    second.close()
    people = menu(first, "People").get_by_role("listitem")
    expect(people.first).to_contain_text("away")
    expect(people.last).not_to_contain_text("away")


def test_a_page_that_was_held_back_is_refused_with_a_reason(site):
    table, relay = site.table("black-market", ["Ada", "Ben"]), site.relay()
    page = table.open("Ben", via=relay)
    expect(quick_bid(page)).to_be_visible()
    relay.holding = True
    table.play("Ben", "done")
    table.play("Ada", "done")
    with toast(page, "The game had moved on"):
        verb(page, "done").click()
        relay.holding = False

    expect(my_move(page)).to_be_visible()
    assert len(moves_of(table, "done", 1)) == 1


def test_a_double_tap_acts_once_on_a_slow_line_and_on_a_fast_one(site):
    table, relay = site.table("black-market", ["Ada", "Ben"]), site.relay()
    page = table.open("Ben", via=relay)
    for turn, relay.delay in enumerate([0.25, 0], start=1):
        table.play("Ada", "done")
        table.sync(page, "Ben")
        # The second tap would be a legal move in the next turn.
        page.evaluate(
            """async () => {
                const tap = () => document.querySelector('[data-verb=done]').click();
                // Set first, it runs before any longer timer of the tap's, however late both are.
                const gap = new Promise(resolve => setTimeout(resolve, 200));
                tap();
                await gap;
                tap();
            }"""
        )
        settle(page)
        assert len(moves_of(table, "done", 1)) == turn


def test_half_typed_words_keep_text_and_focus_through_moves_and_reconnection(site):
    table, relay = site.table("black-market", ["Ada", "Ben"]), site.relay()
    page = table.open("Ben", via=relay)
    log(page)
    chat = page.get_by_role("textbox", name="Chat")
    chat.press_sequentially("I would never")

    table.command("Ada", "chat", text="Well?")
    relay.cut()
    expect(page.get_by_text("The connection is lost")).to_be_attached()
    table.play("Ada", "bid", **first_bid(table, "Ada"))
    relay.mend()
    expect(log(page)).to_contain_text(re.compile(r"Well\?.*Ada bids", re.S))
    page.keyboard.type(" sell")
    expect(chat).to_have_value("I would never sell")

    page.reload()
    log(page)
    expect(chat).to_have_value("I would never sell")


def test_a_move_made_while_cut_off_arrives_once_and_what_was_missed_is_summed_up(site):
    table, relay = site.table("black-market", ["Ada", "Ben"]), site.relay()
    page = table.open("Ben", via=relay)
    expect(quick_bid(page)).to_be_visible()
    relay.cut()
    expect(page.get_by_text("The connection is lost")).to_be_visible()
    verb(page, "done").click()
    for text in ("One", "Two", "Three"):
        table.command("Ada", "chat", text=text)
    relay.mend()
    expect(status(page)).to_contain_text("Waiting for Ada")
    assert len(moves_of(table, "done", 1)) == 1

    page.goto("about:blank")
    table.play("Ada", "done")
    table.command("Ada", "chat", text="Where are you?")
    page.go_back()
    button(page, "Catch up").click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("Turn 2.*Where are you", re.S))
    expect(page.get_by_role("dialog")).not_to_contain_text("Three")


def test_clocks_ten_minutes_apart_show_the_same_countdown(site):
    table = site.table("black-market", ["Ada", "Ben"], start=False)
    table.command("Ada", "configure", timer=300)
    pages = [table.open("Ada", LAPTOP), table.open("Ben")]
    pages[1].clock.set_system_time(time.time() + 600)
    assert pages[1].evaluate("Date.now()") - pages[0].evaluate("Date.now()") > 590_000
    table.start()

    for page in pages:
        expect(page.get_by_role("timer")).to_have_text("< 5 min")
