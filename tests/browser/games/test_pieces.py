"""Games with no client code, whose views hold cards, dice, tokens and tracks."""

import pytest
from playwright.sync_api import expect

from tests import plug_ins
from tests.browser.layout import check_layout
from tests.browser.pages import LAPTOP, button, check_access, menu, result, settle, shot, status, verb
from tests.browser.site import Site, serving_in_a_thread

HAND = ["8-clubs", "Q-hearts", "10-diamonds", "K-spades", "3-hearts"]
OTHERS = [f"{rank}-{suit}" for suit in ("clubs", "spades") for rank in "24567"]


@pytest.fixture(scope="module")
def server(built_client, tmp_path_factory):
    with plug_ins.installed(), serving_in_a_thread(tmp_path_factory.mktemp("pieces")) as server:
        yield server


@pytest.fixture
def site(server, devices):
    site = Site(server.port, devices, server.registry)
    yield site
    site.close()


def test_crazy_eights_is_played_by_tapping_cards(site):
    party = site.table("crazy-eights", ["Ada", "Ben", "Cy"], luck=[*HAND, *OTHERS, "5-hearts"])
    ada, ben, screen = party.open("Ada"), party.open("Ben", LAPTOP, locale="de-DE"), party.television()
    expect(button(ada, "king of spades")).to_be_disabled()
    expect(button(ben, "Kreuz-2")).to_be_visible()
    expect(screen.get_by_role("img", name="5 cards")).to_have_count(3)
    assert "Q-hearts" not in ben.content() + screen.content()
    check_layout(ada)
    check_access(ada)
    shot(ada, "eights-phone")

    button(ada, "8 of clubs").tap()
    expect(button(ada, "8 of clubs")).to_have_attribute("aria-pressed", "true")
    shot(ada, "eights-calling")
    button(ada, "clubs").tap()
    expect(ben.locator("[data-view=called]")).to_contain_text("Kreuz")
    shot(ben, "eights-laptop")
    shot(screen, "eights-television")
    button(ben, "Kreuz-2").click()
    expect(ada.get_by_role("img", name="3 cards. On top: 2 of clubs")).to_be_visible()
    party.play("Cy", "play", card="2-spades")

    party.sync(ada, "Ada")
    ada.locator("[data-stack=draw]").tap()
    expect(ada.locator("[data-view=hand] button")).to_have_count(5)
    for _ in range(12):
        party.play("Ada", "draw")
    expect(ada.locator("[data-view=hand] button")).to_have_count(17)
    check_layout(ada)
    shot(ada, "eights-many")
    ada.set_viewport_size({"width": 740, "height": 360})
    check_layout(ada)
    shot(ada, "eights-sideways")

    button(ada, "What would you do?").tap()
    expect(ada.get_by_text("leaves you the most in its suit")).to_be_visible()
    button(ada, "Play it").tap()
    expect(ada.locator("[data-view=hand] button")).to_have_count(16)
    for page in (ada, ben, screen):
        page.close()
    party.autoplay()
    expect(result(party.open("Ada"))).to_be_visible()


def test_dice_and_sets_of_cards_are_tapped_and_a_game_without_a_coach_offers_none(site):
    party = site.table("sampler", ["Ada", "Ben"], luck=["cow", "hen", "cow"])
    ada = party.open("Ada")
    cows = button(ada, "Cow. It has 4 legs.")
    expect(verb(ada, "ride")).to_be_disabled()
    cows.nth(1).tap()
    expect(cows.nth(0)).to_have_attribute("aria-pressed", "false")
    cows.nth(0).tap()
    check_layout(ada)
    check_access(ada)
    shot(ada, "sampler-phone")
    verb(ada, "ride").tap()
    expect(ada.get_by_role("img", name="Ada: 2 of 8, Ben: 0 of 8")).to_be_visible()
    assert party.match.state.hands[0] == ["hen"]

    verb(ada, "cheer").tap()
    expect(ada.get_by_role("img", name="1 × Cheer")).to_be_visible()
    party.play("Ben", "roll", die="red")
    party.sync(ada, "Ada")
    party.rig(5)
    ada.locator("[data-piece=blue]").tap()
    expect(ada.locator("[data-piece=blue]")).to_have_accessible_name("Die: 5")
    settle(ada)
    expect(button(ada, "What would you do?")).to_have_count(0)
    sheet = menu(ada, "Table")
    expect(sheet.get_by_role("switch").first).to_be_visible()
    expect(sheet.get_by_text("Coach")).to_have_count(0)


def test_four_seats_a_trick_and_a_full_hand_fit_on_a_phone(site):
    names = ["Ada", "Maximilian Schwarzenberger", "Cy", "Rosalind"]
    party = site.table("whist", names)
    for seat, name in enumerate(names[:3]):
        party.play(name, "play", card=party.match.state.hands[seat][0])
    page = party.open("Rosalind")
    expect(page.locator("[data-view=hand] button")).to_have_count(13)
    shot(page, "whist-phone")
    check_layout(page, "[data-view=hand] button")
    seats, trick, near = (
        page.locator(f"[data-plain-board] {part}").bounding_box()
        for part in (".seats", "[data-view=trick]", ".near")
    )
    assert seats["y"] >= status(page).bounding_box()["y"] + status(page).bounding_box()["height"]
    assert trick["y"] + trick["height"] <= near["y"]
