"""Icons are paths in the page, and come together: a file for each would hold up a slow phone's first tap."""

import json
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from blacktable.art import icon_outline
from tests.browser.pages import moment
from tests.browser.phases.black_market import full_market

PEOPLE = ["Ada", "Ben", "Cem", "Dan", "Eve", "Fay"]
ICONS = {"cow", "bread", "potato", "jerrycan", "medicines", "square-bottle"}


def test_a_boards_icons_come_in_one_request_and_are_drawn(site):
    page = site.table("black-market", PEOPLE, match=full_market()).open("Ada")
    for icon in ICONS:
        expect(page.locator(f'[data-good] path[d="{icon_outline(icon)}"]').first).to_be_visible()
    loaded = "() => performance.getEntriesByType('resource').map(each => each.name)"
    page.wait_for_function(f"() => ({loaded})().some(url => url.includes('name=cow'))")
    (request,) = [
        url for url in page.evaluate(loaded) if "cow" in parse_qs(urlsplit(url).query).get("name", [])
    ]
    assert set(parse_qs(urlsplit(request).query)["name"]) >= ICONS


def test_a_piece_in_flight_shows_its_icon(site):
    table = site.table("black-market", PEOPLE, match=full_market())
    page = table.open("Ada", motion=True)
    vodka = f'path[d="{icon_outline("square-bottle")}"]'
    expect(page.locator(vodka).first).to_be_visible()
    with moment(page, f"() => document.querySelector({json.dumps(f'body > [inert] > svg > {vodka}')})"):
        for name in PEOPLE[:4]:
            table.play(name, "sell", goods=["vodka"] if name == "Ada" else [])
    expect(page.locator("body > [inert] > svg")).to_have_count(0)
