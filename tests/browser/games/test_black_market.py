"""Wartime Black Market in the page."""

import re
import time

from playwright.sync_api import expect

from tests.browser.layout import check_layout
from tests.browser.pages import (
    LAPTOP,
    PHONE,
    ZOOMED,
    button,
    check_access,
    confirm,
    result,
    settle,
    shot,
    toast,
    verb,
)
from tests.browser.touch import aim, touch
from tests.games.black_market.test_rules import market


def lot(page, good):
    return page.locator(f"[data-good={good}]")


def trade(page):
    """One tap, chosen from what the page shows: sell at 5 or more, and buy at 3 or less."""
    settle(page)
    on = ":not([aria-disabled])"
    if page.locator(f"[data-verb=sell]{on}").count():
        for dear in page.get_by_role("button", name=re.compile(r"^Sell (yours|all \d+) at [56]")).all():
            dear.click()
        verb(page, "sell").click()
    elif page.locator("[data-tie]").count():
        while (more := page.locator(f"[data-tie] [aria-label^=More]{on}")).count():
            more.first.click()
        verb(page, "share").first.click()
    else:
        cheap = ", ".join(f"[data-verb=bid][data-price='{price}']{on}" for price in (1, 2, 3))
        # A rival may take the last chance away between looking and tapping.
        page.evaluate(
            "s => s.map(each => document.querySelector(each)).find(Boolean)?.click()",
            [cheap, "[data-verb=done]"],
        )


def test_a_glance_shows_what_is_won_tied_and_lost(site):
    holdings = {1: {"cow": 2, "fuel": 1, "vodka": 3}, 2: {"bread": 1, "medicine": 2}, 3: {"potatoes": 4}}
    lots = {"cow": (3, 2), "bread": (1, 1), "potatoes": (2, 3), "fuel": (1, 5), "medicine": (2, 2)}
    table = site.table("black-market", ["Ada", "Ben", "Cy", "Di"], match=market(holdings, **lots))
    page, laptop, television = table.open("Ben", PHONE), table.open("Ada", LAPTOP), table.television()

    button(page, "Sell yours at 5").click()
    button(page, "Sell all 3 at 6 each").click()
    shot(page, "market-selling")
    check_access(page)
    button(page, "Sell for 23").click()
    for name in ("Cy", "Di"):
        table.play(name, "sell", goods=[])
    expect(lot(page, "cow")).to_contain_text(re.compile(r"3\u00d7.*All 3\s+2 each", re.DOTALL))
    for label in ("1 cow at 2", "2 cows at 2", "1 loaf at 1", "1 box of medicine at 2"):
        button(page, f"Bid for {label}", exact=False).click()
    expect(lot(page, "medicine")).to_contain_text("Winning 1")
    table.play("Cy", "bid", good="bread", quantity=1, price=1)
    table.play("Ada", "bid", good="medicine", quantity=2, price=2)
    table.play("Di", "bid", good="potatoes", quantity=1, price=4)

    for good, standing in {"cow": "Winning 2", "bread": "Tied", "medicine": "Outbid"}.items():
        expect(lot(page, good)).to_contain_text(standing)
    expect(page.get_by_role("region", name="Your purse")).to_contain_text(re.compile(r"33\s+free, of 38"))
    for screen in (page, laptop):
        expect(lot(screen, "potatoes").get_by_role("img", name=re.compile("Di 1 at 4"))).to_be_visible()
    expect(television.get_by_role("main")).to_contain_text(re.compile(r"Di\s+wins 1\s*4"))
    for screen, name in [(page, "phone"), (laptop, "laptop"), (television, "television")]:
        shot(screen, f"market-bidding-{name}")
        check_access(screen)
    check_access(table.open("Cy", ZOOMED))

    lot(page, "cow").get_by_role("heading").get_by_role("button").click()
    shot(page, "market-sheet")
    check_access(page)
    page.keyboard.press("Escape")

    for name in table.tokens:
        table.play(name, "done")
    expect(laptop.get_by_role("heading", name="Who gets 1 loaf?")).to_be_visible()
    expect(laptop.locator("[data-tie]")).to_contain_text("It costs you nothing")
    shot(laptop, "market-tie")
    check_access(laptop)
    laptop.locator("[data-tie]").get_by_role("button", name="Ben").click()
    expect(page.get_by_role("region", name="Your purse").get_by_role("img", name="1 loaf")).to_be_visible()


def test_a_tap_as_a_rivals_bid_arrives_makes_no_bid_at_the_new_price(site):
    table = site.table("black-market", ["Ada", "Ben", "Cy", "Di"], match=market(cow=(1, 1)))
    page = table.open("Ben")
    x, y = aim(verb(lot(page, "cow"), "bid"))
    pressed = time.time()
    table.play("Cy", "bid", good="cow", quantity=1, price=7)
    table.sync(page, "Ben")
    with toast(page, "The price has just changed"):
        touch(page, (x, y, 0), start=pressed)
    assert [bid.seat for bid in table.match.state.lots["cow"].bids] == [2]

    lot(page, "cow").get_by_role("button", name="match").click()
    expect(button(page, "Match at 7")).to_have_attribute("aria-pressed", "true")
    button(page, "Bid 7 coins").click()
    expect(lot(page, "cow")).to_contain_text("Tied")
    expect(page.locator("[data-trader='2']").get_by_text("7 in bids")).to_be_visible()


def test_the_last_turn_warns_of_worthless_goods_and_the_ending_says_why_it_came(site):
    lots = {"cow": (1, 4), "bread": (1, 1), "potatoes": (1, 1), "fuel": (1, 1)}
    match = market({0: {"cow": 3, "bread": 1, "medicine": 2}}, {"turns": 1, "ending": "coins"}, **lots)
    table = site.table("black-market", ["Ada", "Ben", "Cy", "Di"], match=match)
    page = table.open("Ada")
    expect(page.locator("[data-ending]")).to_contain_text("worth nothing")
    expect(page.get_by_text(re.compile("you lost 1 cow, 1 loaf,? and 1 box"))).to_be_visible()
    expect(page.get_by_text("so you can't sell: medicine")).to_be_visible()
    expect(lot(page, "cow")).to_contain_text(re.compile(r"Yours: 2.*On the table: 1", re.DOTALL))

    button(page, "Sell nothing").click()
    expect(page.get_by_role("dialog")).to_contain_text("still get 8 more")
    confirm(page)
    verb(lot(page, "cow"), "bid").click()
    expect(page.get_by_role("dialog")).to_contain_text("never sell")
    # The question was about the bid at 4, so it goes with that price.
    table.play("Ben", "bid", good="cow", quantity=1, price=5)
    expect(page.get_by_role("dialog")).to_have_count(0)
    for name in table.tokens:
        table.play(name, "done")
    expect(result(page)).to_contain_text("The only turn is over.")


def test_twenty_sided_dice_are_set_and_read_on_a_phone(site):
    table = site.table("black-market", ["Ada", "Ben"], options={"sides": 20}, start=False)
    page = table.open("Ada", locale="de-DE")
    presets = button(page, "Voreinstellungen")
    assert presets.evaluate("button => button.scrollWidth <= button.clientWidth")
    table.start()
    expect(page.locator("[data-good]").first).to_be_visible()
    check_layout(page)
    shot(page, "market-twenty-sides")
