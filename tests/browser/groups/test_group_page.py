"""Starting, joining and running a group, and coming back to a table that has none."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.groups.phones import ask_to_be_let_in, let_in, look
from tests.browser.pages import LAPTOP, button, confirm, log, menu, my_move, settle, verb


def tab(page, name):
    button(page, "Settings").click()
    button(page.get_by_role("dialog"), name).click()
    return page.get_by_role("dialog")


def test_a_group_is_started_joined_used_and_deleted(site):
    ada = site.visit()
    ada.evaluate("localStorage['blacktable:memory:black-stories'] = JSON.stringify({ met: ['elsewhere'] })")
    button(ada, "Start a group").click()
    ada.get_by_label("Your name").fill("Ada")
    ada.get_by_label("The group's name").fill("Thursday <Club>")
    with ada.expect_response(lambda reply: reply.ok and "elsewhere" in (reply.request.post_data or "")):
        button(ada, "Start the group").click()
    button(ada, "Invite").click()
    link = ada.get_by_label("Invitation link").input_value()
    look(ada, "invitation")
    button(ada, "Close").click()

    ben = site.devices.new(LAPTOP)
    ben.goto(link)
    ben.get_by_label("Your name").fill("ada")
    button(ben, "Join").click()
    expect(ben.get_by_role("heading", name="Are you Ada?")).to_be_visible()
    button(ben, "Cancel").click()
    look(ben, "join")
    ben.get_by_label("Your name").fill("Ben")
    button(ben, "Join").click()
    button(ben, "Chat").click()
    assert "#" not in ben.url
    ben.get_by_role("textbox", name="Chat").fill("<b>Tonight?</b>")
    ben.keyboard.press("Enter")
    button(ada, "Chat 1").click()
    expect(ada.get_by_role("log")).to_contain_text("Ben <b>Tonight?</b>")

    sheet = tab(ada, "Group")
    sheet.get_by_label("Link to your call").fill("https://call.example.org/us")
    ada.keyboard.press("Enter")
    expect(ben.get_by_role("link", name="Join the call")).to_have_attribute("href", re.compile("/us$"))
    look(ada, "settings")
    button(ada, "Close").click()

    # A member needs no name at the group's table, and its presets are the group's.
    button(ada, "Wartime Black Market").click()
    button(ada, "Presets").click()
    ada.locator("#preset-name").fill("Our way")
    ada.keyboard.press("Enter")
    button(ada, "Close").click()
    expect(ben.get_by_role("link", name=re.compile("Black Market Join"))).to_be_visible()
    button(ben, "Shelf").click()
    expect(ben.get_by_text("Our way")).to_be_visible()
    look(ben, "laptop")
    ben.goto(ada.url)
    expect(ada.get_by_text(re.compile(r"2 of \d+ seats"))).to_be_visible()
    for page in (ada, ben):
        page.get_by_role("link", name="To the group").click()
    expect(ada.get_by_role("heading", name="Under way")).to_be_visible()
    look(ada, "phone")

    button(tab(ada, "Members"), "Remove Ben?").click()
    confirm(ada)
    expect(ben.get_by_role("heading")).to_have_text(["You are no longer in this group."])
    ben.goto(link)
    expect(ben.get_by_role("heading")).to_contain_text(["This invitation no longer holds."])
    button(ada.get_by_role("dialog"), "You").click()
    expect(ada.get_by_text("Browsers allow these only over HTTPS.")).to_be_visible()
    ada.get_by_role("combobox", name="Language").select_option("de")
    button(ada, "Gruppe").click()
    button(ada, "Gruppe löschen").click()
    confirm(ada)
    expect(button(ada, "Gruppe gründen")).to_be_visible()
    expect(ada.get_by_text("Thursday")).to_have_count(0)


@pytest.mark.slow
def test_a_second_ben_becomes_ben_again_once_another_player_has_seen_his_number(site, quick_absence):
    table = site.table("black-market", ["Ada", "Ben"])
    ada, ben = table.open("Ada"), site.visit(f"t/{table.code}")
    ben.get_by_label("Your name").fill("Ben")
    look(ben, "table-join")
    button(ben, "Join").click()
    expect(button(ben, "That's me")).to_be_visible()
    look(ben, "namesake")
    button(ben, "That's me").click()
    look(ben, "back-in")
    number = ask_to_be_let_in(ben, "Ben")
    ben.reload()
    expect(ben.locator("[data-number]")).to_have_text(number)
    look(ben, "number")
    look(ada, "claim")
    let_in(ada, number)
    expect(my_move(ben)).to_be_visible()
    assert [person["name"] for person in table.state("Ada")["room"]["people"]] == ["Ada", "Ben"]
    expect(log(ada)).to_contain_text("Ada lets Ben in on a new device.")


def test_words_open_a_locked_table_after_a_rematch_and_the_owner_lets_in_a_lone_host(site, threaded_server):
    table = site.table("black-market", ["Ada"], bots=1)
    table.command("Ada", "configure", locked=True)
    old = table.open("Ada")
    button(menu(old, "You"), "Your private link").click()
    words = old.locator("[data-words]").inner_text()
    look(old, "private-link")
    old.context.close()
    table.command("Ada", "play_again", start=True)
    rematch = table.state("Ada")["room"]["next"]

    new = site.visit(f"t/{table.code}")
    button(new, "I was already playing here").click()
    new.get_by_label("Or your recovery words").fill("not the right words")
    button(new, "Use my words").click()
    expect(new.get_by_text("Those are not anyone's recovery words here.")).to_be_visible()
    new.get_by_label("Or your recovery words").fill(words.upper())
    button(new, "Use my words").click()
    expect(my_move(new)).to_be_visible()
    assert new.url.endswith(rematch)
    button(menu(new, "You"), "Your private link").click()
    expect(new.locator("[data-words]")).to_have_text(words)

    third = site.visit(f"t/{rematch}")
    button(third, "I was already playing here").click()
    number = ask_to_be_let_in(third, "Ada")
    let_in(site.visit(f"owner#owner={threaded_server.owner_key.current()}", LAPTOP), number)
    expect(my_move(third)).to_be_visible()


def test_my_tables_follows_a_rematch_counts_chat_and_outlives_another_database(site, quick_absence):
    table = site.table("black-market", ["Ada", "Ben"], start=False)
    table.command("Ada", "configure", over_days=True, timer=86_400)
    table.start()
    ben = table.open("Ben")
    ben.goto("about:blank")
    table.command("Ada", "play_again", start=True)
    table.code = table.state("Ada")["room"]["next"]
    table.command("Ada", "chat", text="Your go")

    ben.route("**/mine", lambda route: route.fulfill(body=json.dumps({"tables": [None]})))
    with ben.expect_response("**/mine"):
        ben.goto(site.url)
    ben.unroute("**/mine")
    ben.reload()
    row = ben.get_by_role("link", name=re.compile(f"Your move {table.code}"))
    expect(row).to_contain_text(re.compile(r"Move by \w{3}.*1 new"))
    look(ben, "home")
    row.click()
    expect(button(ben, re.compile("^Log and chat"))).to_contain_text("1 new")
    verb(ben, "done").click()
    button(ben, "Nudge").click()
    expect(button(ben, "Nudged")).to_be_disabled()
    look(ben, "nudge")
    expect(log(ben)).to_contain_text("Ben nudges Ada.")
    ben.reload()
    settle(ben)
    expect(button(ben, re.compile("^Log and chat"))).not_to_contain_text("1 new")
