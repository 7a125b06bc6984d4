"""Wartime Black Market in the page."""

import re

from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, PHONE, ZOOMED, button, check_access, settle, shot, verb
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

    expect(page.locator("[data-tip]")).to_contain_text("Goods sell at their die")
    button(page, "Got it").click()
    expect(page.locator("[data-tip]")).to_have_count(0)
    button(page, "Sell yours at 5").click()
    button(page, "Sell all 3 at 6").click()
    shot(page, "market-selling")
    check_access(page)
    button(page, "Sell for 23").click()
    for name in ("Cy", "Di"):
        table.play(name, "sell", goods=[])
    for label in ("1 cow at 2", "2 cows at 2", "1 loaf at 1", "1 box of medicine at 2"):
        button(page, f"Bid for {label}", exact=False).click()
    expect(lot(page, "medicine")).to_contain_text("Winning 1")
    table.play("Cy", "bid", good="bread", quantity=1, price=1)
    table.play("Ada", "bid", good="medicine", quantity=2, price=2)
    table.play("Di", "bid", good="potatoes", quantity=1, price=4)

    for good, standing in {"cow": "Winning 2", "bread": "Tied", "medicine": "Outbid"}.items():
        expect(lot(page, good)).to_contain_text(standing)
    expect(page.get_by_role("region", name="Your purse")).to_contain_text(re.compile(r"33\s+free, of 38"))
    for screen, name in [(page, "phone"), (laptop, "laptop"), (television, "television")]:
        expect(lot(screen, "potatoes").get_by_role("img", name=re.compile("Di 1 at 4"))).to_be_visible()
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
    shot(laptop, "market-tie")
    check_access(laptop)
    laptop.locator("[data-tie]").get_by_role("button", name="Ben").click()
    expect(page.get_by_role("region", name="Your purse").get_by_role("img", name="1 loaf")).to_be_visible()
