"""A group over several weeks, on a server that is killed, moves, and has its clock put on."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.groups.phones import ask_to_be_let_in, give_push, let_in, look, tap_alert, turn_alerts_on
from tests.browser.pages import button, my_move, result, settle, status, verb
from tests.browser.site import Site
from tests.groups.stand_ins import Clock, Phone, Service
from tests.server.conftest import with_parlour  # noqa: F401
from tests.serving import Server, eventually

NAMES = ["Ada", "Ben", "Cy"]


@pytest.fixture
def service():
    with Service() as running:
        yield running


@pytest.fixture
def clock(tmp_path, with_parlour):  # noqa: F811
    return Clock(tmp_path, with_parlour)


@pytest.fixture
def server(tmp_path, service, clock, built_client):
    with Server(tmp_path, "--host", "127.0.0.1", *service.flags, env=clock.env) as running:
        yield running


def home_of(server):
    """A secure origin, as alerts need."""
    return f"http://localhost:{server.port}/"


def write(page, offer, text):
    settle(page)
    page.locator(f"[data-offer={offer}]").get_by_role("textbox").fill(text)
    verb(page, offer).click()
    expect(page.locator(f"[data-offer={offer}] textarea", has_text=text)).to_have_count(0)
    settle(page)


def win(winner, host):
    """In the parlour, whoever has jotted most wins."""
    write(winner, "jot", "a secret")
    verb(host, "end").click()
    expect(result(winner)).to_contain_text("You win!")


def to_group(page):
    page.get_by_role("banner").get_by_role("link", name="To the group").click()
    expect(page.get_by_role("heading", name="New game")).to_be_visible()


@pytest.mark.slow
def test_two_evenings_and_a_game_over_days_with_a_new_address_and_a_new_phone(
    server, service, clock, devices
):
    # The first evening is a table like any other, until one tap keeps it.
    site = Site(server.port, devices)
    site.url = old = home_of(server)
    table = site.table("parlour", NAMES)
    site.close()
    ada, ben, cy = (table.open(name) for name in NAMES)
    win(ben, ada)
    button(ada, "Keep us as a group").click()
    for page in (ada, ben, cy):
        to_group(page)
    path = ada.url.removeprefix(old)
    button(ada, "Set up").click()
    button(ada, "Show").click()
    adas_link = ada.get_by_label("Private link", exact=True).input_value()
    bens_first = Phone(service, "ben-first")
    give_push(ben, old, bens_first)
    ben.reload()
    turn_alerts_on(ben)
    cy.context.close()
    for page in (ada, ben):
        page.goto("about:blank")

    # A week later, the server has another address.
    server.kill()
    clock.advance(hours=7 * 24)
    server.port = 0
    server.start()
    new, cy = home_of(server), devices.new()
    assert new != old
    pages = dict(zip(NAMES, (ada, ben, cy), strict=True))
    phones = {name: Phone(service, name) for name in NAMES}
    for name in NAMES:
        give_push(pages[name], new, phones[name])

    # Ada has her private link, though it names the old address.
    ada.goto(new)
    ada.get_by_label("Code or link").fill(adas_link)
    button(ada, "Join").click()
    button(ada, "parlour").click()
    settle(ada)

    # Ben taps the alert about her table.
    (invitation,) = eventually(bens_first.messages)
    shown, opened = tap_alert(ben, old, invitation)
    assert (shown["body"], shown["tag"]) == ("Ada has opened a table.", ada.url.rpartition("/")[2])
    ben.goto(opened)
    settle(ben)
    assert ben.url == ada.url

    # Cy has a new phone and noted nothing, so Ada lets him in.
    cy.goto(ada.url)
    button(cy, "I was already playing here").click()
    let_in(ada, ask_to_be_let_in(cy, "cy"))
    settle(cy)
    expect(ada.get_by_text("3 of 4 seats")).to_be_visible()
    button(ada, "Start").click()
    win(cy, ada)
    button(ada, "Play again").click()
    win(cy, ada)
    for page in pages.values():
        to_group(page)
        turn_alerts_on(page)
    sent_to_old_address = len(bens_first.messages())

    # The next day they start a game over days, and put their phones away.
    clock.advance(hours=24)
    button(ada, "Over days").click()
    button(ada, "parlour").click()
    ada.get_by_role("switch", name="In turn").click()
    for page in (ben, cy):
        page.get_by_role("link", name=re.compile("parlour Join")).click()
        settle(page)
        page.goto("about:blank")
    button(ada, "Start").click()
    expect(status(ada)).to_contain_text(re.compile(r"by \w{3},? \d+:\d\d"))
    look(ada, "over-days")
    write(ada, "say", "first")
    url = ada.url
    ada.goto("about:blank")

    def turns(name):
        return [m for m in phones[name].messages() if (m["url"], m["body"]) == (url, "It is your move.")]

    def alerted(name):
        # Someone who has only just left is told a minute later.
        clock.advance(seconds=10)
        return turns(name)

    for name in ("Ben", "Cy", "Ada"):
        eventually(lambda name=name: alerted(name))
        clock.advance(hours=5)
        page = pages[name]
        page.goto(new)
        page.get_by_role("link", name=re.compile("Your move")).click()
        expect(my_move(page)).to_be_visible()
        if name != "Ada":
            write(page, "say", name)
            page.goto("about:blank")
    verb(ada, "end").click()
    eventually(lambda: "The game is over, and you have won." in phones["Cy"].texts()[-1:])
    assert [len(turns(name)) for name in NAMES] == [1, 1, 1]
    assert len(bens_first.messages()) == sent_to_old_address, "one phone gets each alert once"

    # Nobody jotted in that game, so all three won it.
    for name, page in pages.items():
        page.goto(new + path)
        expect(page.get_by_role("region", name="Members").get_by_role("listitem")).to_contain_text(NAMES)
        button(page, "Settings").click()
        expect(page.get_by_label("Your name")).to_have_value(name)
        button(page, "Close").click()
    evenings = ada.locator("[data-evening]")
    expect(evenings).to_contain_text(["Won by Ada, Ben and Cy", "goes to Cy", "goes to Ben"])
    look(ada, "results")
    button(ada, "Standings").click()
    rows = [row.split() for row in ada.locator("tbody tr").all_inner_texts()]
    assert rows == [["Cy", "3", "4", "1"], ["Ben", "2", "4", "1"], ["Ada", "1", "4", "0"]]
