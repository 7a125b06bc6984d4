"""Reading and telling Mekhane's story on a phone."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from blacktable.engine import Cards
from blacktable.games.mekhane import GAME
from blacktable.games.mekhane.narration.tone import holds
from tests.browser.games.mekhane import draft, far_along, hand, name_of, pick, portrait, send, story
from tests.browser.layout import check_layout
from tests.browser.pages import LAPTOP, PHONE, button, check_access, confirm, resize, settle, shot, verb
from tests.browser.touch import double_tap
from tests.browser.walker import NAMES as LONG_NAMES
from tests.browser.walker import SIDEWAYS
from tests.games.mekhane.table import by_bots, dealt, opened, tell
from tests.games.mekhane.test_book import book
from tests.harness import NAMES, play

TALES = Cards.of(GAME).our_content.tales


def table_of(site, seats=3, **options):
    """Ada is Fate and has opened. It is Ben's turn."""
    return site.table("mekhane", NAMES[:seats], match=opened(seats, people=range(seats), **options))


def cut_words(locator):
    """The words in these boxes that are cut off, or broken across two lines."""
    assert locator.count()
    return locator.evaluate_all(
        """all => all.flatMap(box => [...box.textContent.matchAll(/[^ -]+/g)].filter(({ 0: word, index }) => {
            const range = new Range();
            range.setStart(box.firstChild, index);
            range.setEnd(box.firstChild, index + word.length);
            const [first, ...more] = range.getClientRects();
            return more.length || first.right > box.getBoundingClientRect().right + 1;
        }).map(([word]) => word))"""
    )


def test_on_a_phone_the_story_is_the_largest_part_and_every_card_can_be_read(site):
    match = by_bots(8, until=lambda view: view.phase == "gaps" and view.chapter == 1, people=range(8))
    longest = sorted(TALES, key=lambda card: -max(map(len, TALES[card].name.split())))[:7]
    match.state.hands[1] = longest
    page = site.table("mekhane", LONG_NAMES, match=match).open(LONG_NAMES[1])
    for size in (PHONE["viewport"], SIDEWAYS):
        resize(page, size)
        boxes = [page.locator(part).bounding_box() for part in (".story", ".mekhane > .table", ".dock")]
        tale, *others = (box["width"] * box["height"] for box in boxes)
        assert tale > max(others)
        expect(hand(page)).to_have_text([TALES[card].name for card in longest])
        expect(hand(page).last).to_be_in_viewport(ratio=0.99)
        assert cut_words(page.locator(".hand span, .mekhane .name")) == []
        check_layout(page, main=".hand")
        shot(page, f"mekhane-hand-{size['width']}")

    button(page, "Seats, in the order of play").click()
    names = page.get_by_role("dialog").locator("bdi")
    expect(names).to_have_text([*LONG_NAMES[1:], LONG_NAMES[0]])
    assert cut_words(names) == []


def test_fate_fills_a_gap_with_the_story_and_what_was_last_told_in_view(site):
    table = far_along(site, 3, lambda view: view.chapter == 2 and view.phase == "gaps")
    state = table.match.state
    last = [told for told in state.story if told.character == state.gaps[0]][-1]
    page = table.open("Ada")
    pick(page, state.gaps[0])
    expect(page.get_by_role("region", name="Last told of").get_by_text(last.text)).to_be_in_viewport(ratio=1)
    expect(story(page).get_by_text(state.story[-1].text)).to_be_in_viewport()
    shot(page, "mekhane-gap")
    check_access(page)


def test_a_card_told_aloud_lies_on_every_screen_before_it_is_finished_and_gets_no_words(site):
    table = table_of(site, telling="spoken")
    card = table.match.view(1).hand[0]
    ben, television = table.open("Ben"), table.television(motion=True)
    pick(ben, 2)
    button(ben, "Tell it aloud").click()
    laid = television.locator("[data-told].unfinished")
    expect(laid).to_contain_text(TALES[card].name)
    expect(laid.locator(f"img[src*='tales-{card}?']")).to_be_in_viewport(ratio=1)
    shot(television, "mekhane-aloud")
    assert television.evaluate("document.getAnimations().every(a => a.effect.getTiming().iterations < 9)")
    assert table.match.view(None).turn == 1

    expect(story(ben)).to_contain_text("You are telling aloud")
    expect(ben.get_by_role("region", name=f"About {name_of(ben, 2)}")).to_be_visible()
    button(ben, "I have finished").click()
    passage = television.locator("[data-told]")
    expect(passage).to_contain_text("told aloud by Ben")
    expect(passage.locator(".text")).to_have_count(0)
    assert table.match.view(None).turn == 2


def test_a_bot_fate_is_told_how_a_spoken_turn_went(site):
    table = site.table("mekhane", ["Ada", "Ben"], bots=1, options={"fate": 2})
    page = table.open("Ada")
    expect(story(page)).to_contain_text("Your turn to tell")
    pick(page, 3)
    button(page, "Tell it aloud").click()
    expect(page.get_by_text("Fate is a bot, and can't hear you")).to_be_visible()
    check_layout(page, main="[data-verb=finish]")
    shot(page, "mekhane-outcome")
    button(page, "Badly").click()
    expect(story(page)).to_contain_text("told aloud by Ada · it went badly")


def test_alone_with_bots_a_god_is_shown_that_tellings_follow_the_prologue(site):
    match = dealt(4, people=[0], fate=1)
    play(match, 1, "open", text="Seven came to the marsh. " * 60)
    for seat in (2, 3):
        tell(match, seat, seat, f"Telling {seat}.")
    page = site.table("mekhane", ["Ada"], bots=3, match=match).open("Ada")
    first = story(page).get_by_text("Telling 2.")
    more = button(page, "2 more tellings below")
    expect(more).to_be_in_viewport(ratio=1)
    expect(first).not_to_be_in_viewport()
    check_layout(page, main=".hand")
    shot(page, "mekhane-more-below")
    more.click()
    expect(first).to_be_in_viewport()
    expect(more).to_have_count(0)
    page.reload()
    expect(first).to_be_in_viewport()


def test_a_timers_card_is_not_called_told(site):
    table = table_of(site)
    move = dict(table.state("Ben")["prompt"]["default"])
    table.play("Ben", move.pop("verb"), **move)
    page = table.open("Cy")
    expect(story(page)).to_contain_text("played by Ben, with nothing written down")
    expect(page.locator("main")).not_to_contain_text("aloud")


def test_a_brush_on_interject_spends_nothing(site):
    table = table_of(site)
    page = table.open("Cy")
    double_tap(verb(page, "interject"), 0.3)
    expect(page.get_by_role("dialog")).to_contain_text("That leaves you 2")
    page.keyboard.press("Escape")
    assert table.match.state.reserves == [0, 3, 3]
    verb(page, "interject").click()
    confirm(page)
    expect(hand(page)).to_have_count(7)


@pytest.mark.parametrize(
    ("change", "own", "start"), [("card", "Listen.", "Listen."), ("Character", "She saw", "She saw…")]
)
def test_a_suggested_line_goes_with_its_card_and_character_and_own_words_stay(site, change, own, start):
    table = table_of(site)
    cards = table.match.view(1).hand
    page = table.open("Ben")
    pick(page, 1)
    draft(page).fill(own)
    button(page, "Suggest a line").click()
    expect(draft(page)).to_have_value(re.compile(rf"^{re.escape(start)} \w"))
    kind = draft(page).input_value()
    button(page, "The opposite").click()
    expect(draft(page)).not_to_have_value(kind)
    assert holds(kind, TALES[cards[0]].boon)
    assert holds(draft(page).input_value(), TALES[cards[0]].bane)

    page.reload()
    button(page, f"pick another {change}", exact=False).click()
    (hand(page).nth(1) if change == "card" else portrait(page, 2)).click()
    expect(draft(page)).to_have_value(own)
    expect(button(page, "Suggest a line")).to_be_visible()

    draft(page).press("Enter")
    if change == "Character":
        expect(page.get_by_role("dialog")).to_contain_text(f"Tell this of {name_of(page, 2)}?")
        confirm(page)
    expect(story(page)).to_contain_text(own)


def test_a_teller_mends_a_typo_starting_from_what_was_typed(site):
    match = opened(3, people=range(3))
    tell(match, 1, 2, "She finds teh key.")
    page = site.table("mekhane", NAMES[:3], match=match).open("Ben")
    button(page, "Mend this telling").click()
    box = page.get_by_role("textbox", name="What did you tell?")
    expect(box).to_have_value("She finds teh key.")
    box.fill("She finds the key.")
    check_layout(page)
    double_tap(button(page, "Save"))
    expect(story(page)).to_contain_text(re.compile(r"told by Ben · mended\s+She finds the key\."))


def test_gods_on_one_phone_are_not_hurried_and_its_holder_passes_for_them(site):
    table = table_of(site, 4, last_call=3)
    page = table.open(["Ben", "Cy", "Di"])
    for name, following in [("Ben", "Cy"), ("Cy", "Di"), ("Di", None)]:
        button(page, re.compile(f"^I.*{name}")).click()
        settle(page)
        pick(page, 1)
        draft(page).fill("A knock.")
        button(page, "Tell").click()
        if following:
            button(page, f"Pass to {following}").click()
    expect(draft(page)).to_have_count(0)
    table.autoplay(until=lambda match: match.view(None).phase == "call", names=["Ada"])
    expect(verb(page, "pass_shared")).to_be_visible()
    assert [table.state(name)["deadline"] for name in ("Ben", "Cy", "Di")] == [None] * 3
    check_layout(page, main="[data-verb=pass_shared]")
    shot(page, "mekhane-shared")
    double_tap(verb(page, "pass_shared"))
    assert table.match.view(None).phase == "death"


def test_the_printed_book_numbers_every_page_after_its_cover(site):
    page = site.devices.new(LAPTOP)
    page.set_content(book(by_bots(3, until=lambda view: view.chapter == 2), "book.html"))
    cover, *pages = (leaf.extract_text().split("\n") for leaf in PdfReader(io.BytesIO(page.pdf())).pages)
    assert len(pages) > 1
    assert all(str(number) in lines for number, lines in enumerate(pages, 2))
    assert "1" not in cover


def test_a_suggested_line_is_read_by_each_in_their_own_language_and_typing_as_typed(site):
    table = table_of(site)
    ben, cy = table.open("Ben", locale="de-DE"), table.open("Cy")
    pick(ben, 1)
    button(ben, "Vorschlag").click()
    expect(draft(ben)).not_to_have_value("")
    german = draft(ben).input_value()
    send(ben).click()
    expect(ben.locator(".passage .text").last).to_have_text(german)
    expect(cy.locator(".passage .text")).to_have_count(2)
    english = cy.locator(".passage .text").last.text_content()
    assert any(holds(english, tale.boon) for tale in TALES.values())
    expect(ben.locator(".passage .text").first).to_have_text("Once, seven people.")
    check_layout(ben)
    shot(ben, "mekhane-german")
