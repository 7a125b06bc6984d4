import re

import pytest
from playwright.sync_api import expect

from tests.browser.games.mekhane import draft, far_along, hand, name_of, pick, portrait, send, story
from tests.browser.pages import (
    LAPTOP,
    PHONE,
    ZOOMED,
    button,
    check_access,
    confirm,
    glimpse,
    my_move,
    result,
    settle,
    shot,
    verb,
)
from tests.games.mekhane.table import opened, to_death
from tests.harness import play

PEOPLE = ["Ada", "Ben", "Cy"]
"""Ada is Fate."""


def play_a_step(page, text="Something happened.", position=None):
    """Answers by clicking whatever this page's seat is asked."""
    settle(page)
    for answer in ("pass", "close"):
        if verb(page, answer).count():
            return verb(page, answer).click()
    pick(page, position)
    draft(page).fill(text)
    return send(page).click()


def step(table, pages, name, **how):
    table.sync(pages[name], name)
    told = table.state(name)["prompt"]["id"]
    play_a_step(pages[name], **how)
    while (prompt := table.state(name)["prompt"]) and prompt["id"] == told:
        pages[name].wait_for_timeout(20)


def next_person(table):
    """Waits while it is the bot's move."""
    table.autoplay(until=lambda match: not asks_the_bot(match), names=PEOPLE[:1])
    return next((PEOPLE[seat] for seat, prompt in table.match.prompts().items() if prompt.required), None)


def asks_the_bot(match):
    prompt = match.prompts().get(len(PEOPLE))
    return bool(prompt and prompt.required)


def play_to_the_end(table, *pages):
    """The pages leave meanwhile, so that they have no backlog of moves to draw."""
    for page in pages:
        page.goto("about:blank")
    table.autoplay()
    for page in pages:
        page.goto(table.url)


@pytest.mark.slow
def test_three_people_and_a_bot_tell_a_chapter_and_keep_the_book(site):
    table = site.table("mekhane", PEOPLE, bots=1, options={"fate": 0, "last_call": 120}, seed=3)
    pages = {"Ada": table.open("Ada"), "Ben": table.open("Ben"), "Cy": table.open("Cy", LAPTOP)}
    ada, ben, cy = pages.values()

    button(ada, "Suggest a line").click()
    expect(draft(ada)).to_have_value(re.compile("seven", re.IGNORECASE))
    shot(ada, "mekhane-opening")
    check_access(ada)
    button(ada, "Tell").click()

    # Cy interjects while Ben types, and Ben's card then covers Cy's.
    expect(my_move(ben)).to_be_visible()
    pick(ben, 2)
    draft(ben).press_sequentially("<b>Half</b> a tho")
    expect(cy.locator("[data-god='1']")).to_contain_text("is telling")
    verb(cy, "interject").click()
    confirm(cy)
    expect(ben.get_by_text("Cy is interjecting: one at a time")).to_be_visible()
    shot(ben, "mekhane-interrupted")
    step(table, pages, "Cy", text="She is badly hurt.", position=2)
    expect(verb(cy, "interject")).to_contain_text("2 in reserve")
    table.sync(ben, "Ben")
    ben.keyboard.type("ught.")
    ben.keyboard.press("Enter")
    expect(story(cy)).to_contain_text("<b>Half</b> a thought.")
    button(cy, re.compile("story so far. In this chapter, .* and ")).click()
    expect(cy.get_by_role("dialog")).to_contain_text("She is badly hurt.")
    cy.keyboard.press("Escape")

    while (name := next_person(table)) and table.match.state.chapter == 1:
        step(table, pages, name)
    play_to_the_end(table, *pages.values())
    for page in pages.values():
        expect(result(page).get_by_role("list", name="The Destinies").get_by_role("listitem")).to_have_count(
            3
        )
    assert len(table.match.state.dead) == 6
    shot(ben, "mekhane-ending")
    check_access(ben)

    with cy.expect_download() as download:
        result(cy).get_by_role("link", name="Download").click()
    assert re.fullmatch(r"mekhane-[a-z-]+\.html", download.value.suggested_filename)
    book = download.value.path().read_text(encoding="utf-8")
    assert "&lt;b&gt;Half&lt;/b&gt; a thought." in book
    assert "Chapter 6" in book
    with cy.expect_popup() as popup:
        result(cy).get_by_role("link", name="Read the book").click()
    expect(popup.value.get_by_role("heading", name="Epilogue")).to_be_visible()
    assert popup.value.evaluate("[...document.images].every(image => image.naturalWidth)")
    shot(popup.value, "mekhane-book")


def test_a_locked_table_still_suggests_lines_and_gives_its_book(site):
    table = site.table("mekhane", ["Ada"], bots=2, options={"fate": 0})
    table.command("Ada", "configure", locked=True)
    page = table.open("Ada", LAPTOP)
    button(page, "Suggest a line").click()
    expect(draft(page)).to_have_value(re.compile("seven", re.IGNORECASE))
    table.play("Ada", "open", text="Told once only.")
    expect(story(page)).to_contain_text("Told once only.")
    expect(page.get_by_role("log")).to_contain_text("Ada opens the story.")
    expect(page.get_by_role("log")).not_to_contain_text("Told once only.")

    play_to_the_end(table, page)
    with page.expect_download() as download:
        result(page).get_by_role("link", name="Download").click()
    assert "Told once only." in download.value.path().read_text(encoding="utf-8")
    with page.expect_popup() as popup:
        result(page).get_by_role("link", name="Read the book").click()
    expect(popup.value.get_by_role("heading", level=1)).to_have_css("text-align", "center")
    expect(popup.value.get_by_text("Told once only.")).to_be_visible()
    assert table.tokens["Ada"] not in popup.value.url + download.value.url
    shot(popup.value, "mekhane-locked-book")


def test_the_ending_turns_each_destiny_over_before_the_result_and_captions_stay_open(site):
    match = opened(3, last_call=120)
    for victim in range(1, 6):
        play(to_death(match), 0, "kill", character=victim, text="" if victim == 1 else "Gone.")
    table = site.table("mekhane", PEOPLE, match=to_death(match))
    page = table.open("Ada", motion=True)
    with glimpse(page, "body:not(:has([data-result])) [aria-label='The Destinies'] .card.down"):
        play_a_step(page, "The last to go.", position=6)
    shot(page, "mekhane-reveal")
    expect(result(page).locator(".card:not(.down)")).to_have_count(2)

    button(page, "Mend your tellings").click()
    button(page.get_by_role("dialog"), "Write down what you told").click()
    page.get_by_role("textbox", name="What did you tell?").fill("As I said at the time.")
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_have_count(1)
    expect(page.get_by_role("dialog")).to_contain_text("As I said at the time.")


@pytest.mark.parametrize(("screen", "seats"), [("phone", 8), ("laptop", 5), ("zoomed", 4)])
def test_the_last_chapter_fits_the_screen(site, screen, seats):
    table = far_along(site, seats, lambda view: view.chapter == 6 and view.turn == 3)
    devices = {"phone": PHONE, "laptop": LAPTOP, "zoomed": ZOOMED}
    page = table.open("Di", devices[screen])
    expect(page.get_by_role("button", name=re.compile(r"^\d\. .*, dead$"))).to_have_count(5)
    shot(page, f"mekhane-{screen}")
    check_access(page)
    if screen != "zoomed":
        expect(portrait(page, 1)).to_be_in_viewport(ratio=1)
        expect(page.locator(".corner" if screen == "phone" else ".cell.now").last).to_be_in_viewport()
        expect(page.get_by_text("Your turn to tell…")).to_be_attached()


def test_fate_reads_each_story_before_the_death(site):
    table = far_along(site, 5, lambda view: view.chapter == 3 and view.phase == "death")
    page = table.open("Ada", LAPTOP)
    latest = table.match.state.story[-1]
    expect(page.get_by_role("listitem").filter(has=portrait(page, latest.character))).to_contain_text(
        latest.text
    )
    pick(page)
    shot(page, "mekhane-fate")
    check_access(page)


def test_a_destiny_is_on_the_page_only_while_its_god_holds_the_cover(site):
    table = site.table("mekhane", PEOPLE, match=opened(3))
    first, second = table.match.state.destinies[1]
    page = table.open("Ben")
    card = page.locator(f"img[src*='destiny-{first}-{second}']")
    cover = button(page, re.compile("^Destiny"))
    cover.hover()
    expect(card).to_have_count(0)
    page.mouse.down()
    expect(card).to_be_visible()
    shot(page, "mekhane-destiny")
    page.mouse.up()
    expect(card).to_have_count(0)


def test_fate_and_spectators_receive_no_destiny_hand_or_reserve(site):
    table = site.table("mekhane", PEOPLE, match=opened(3))
    table.play("Cy", "interject")
    secret = [card for held in table.match.state.hands for card in held]
    assert len(secret) == 13
    for name in ("Ada", None):
        state = table.state(name)
        assert [seat["destiny"] for seat in state["view"]["seats"]] == [None] * 3
        received = repr([state["view"], state["prompt"], table.events(name)])
        assert [card for card in secret if f"'{card}'" in received] == []
    assert all(f"'{card}'" in repr(table.state("Cy")) for card in table.match.state.hands[2])
    # Cy's other two reserve cards are nowhere yet, not even in the server's memory.
    assert len(table.match.state.undrawn()) == 106 - len(secret)


def test_of_two_gods_who_interject_at_once_one_is_served_and_one_told_why_not(site):
    table = site.table("mekhane", [*PEOPLE, "Di"], match=opened(4))
    line = site.relay()
    cy, di = table.open("Cy"), table.open("Di", via=line)
    settle(di)
    line.holding = True
    verb(cy, "interject").click()
    confirm(cy)
    expect(hand(cy)).to_have_count(7)
    verb(di, "interject").click()
    confirm(di)
    line.holding = False
    expect(di.get_by_text("Cy is interjecting: one at a time")).to_be_visible()
    settle(di)
    assert table.match.state.reserves == [0, 3, 2, 3]

    play_a_step(cy)
    expect(verb(di, "interject")).not_to_have_attribute("aria-disabled", "true")
    verb(di, "interject").click()
    confirm(di)
    expect(hand(di)).to_have_count(7)


def test_fate_is_asked_about_a_changed_victim_and_a_double_tap_kills_once(site):
    table = site.table("mekhane", PEOPLE, match=to_death(opened(3, last_call=120)))
    line = site.relay()
    page = table.open("Ada", via=line)
    pick(page, 5)
    draft(page).fill("Gone.")
    portrait(page, 4).click()
    button(page, f"Kill {name_of(page, 4)}").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"You began these words for {name_of(page, 5)}")
    shot(page, "mekhane-changed-victim")
    page.keyboard.press("Escape")
    expect(draft(page)).to_have_value("Gone.")
    portrait(page, 5).click()
    shot(page, "mekhane-victim")
    line.delay = 0.25
    button(page, f"Kill {name_of(page, 5)}").dblclick()
    expect(portrait(page, 5)).to_have_accessible_name(re.compile("dead$"))
    settle(page)
    assert table.match.state.dead == (5,)
    assert [telling.kind for telling in table.match.state.story].count("death") == 1
    expect(page.get_by_role("alert").filter(has_text=re.compile(r"\w"))).to_have_count(0)


def test_a_half_typed_telling_keeps_its_text_and_focus(site):
    table = site.table("mekhane", PEOPLE, match=opened(3))
    line = site.relay()
    page = table.open("Cy", via=line)
    pick(page, 3)
    draft(page).press_sequentially("The rope was")

    table.command("Ada", "chat", text="No hurry.")
    table.play("Ben", "tell", card=table.match.view(1).hand[0], character=3, text="A door slams.")
    table.play("Ben", "interject")
    line.cut()
    expect(page.get_by_text("The connection is lost")).to_be_attached()
    table.play("Ben", "tell", card=table.match.view(1).hand[0], character=4, text="And another.")
    line.mend()
    table.sync(page, "Cy")

    expect(draft(page)).to_be_focused()
    page.keyboard.type(" too short.")
    page.reload()
    expect(draft(page)).to_have_value("The rope was too short.")
    settle(page)
    button(page, "Tell").click()
    expect(draft(page)).to_have_count(0)
    told = table.match.state.story[3]
    assert (told.text, told.character) == ("The rope was too short.", 3)


def test_one_tap_from_home_seats_a_god_who_can_tell_by_keyboard(site):
    page = site.visit()
    button(page, "Be a God among bots").click()
    expect(my_move(page)).to_contain_text("Play a card")
    page.keyboard.press("Escape")
    settle(page)
    portrait(page, 1).press("Enter")
    hand(page).first.press("Enter")
    # On a phone the hand has made way for the draft.
    expect(page.locator(".dock")).to_be_focused()
    for _ in ("the card", "the Character", "the text"):
        page.keyboard.press("Tab")
    page.keyboard.type("By keyboard alone.")
    page.keyboard.press("Enter")
    expect(story(page)).to_contain_text("By keyboard alone.")
