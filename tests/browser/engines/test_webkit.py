"""Each game in WebKit, on an insecure origin: a few moves by clicking, and its ending."""

import json
from contextlib import ExitStack, closing
from random import Random
from types import SimpleNamespace

import pytest

from blacktable.agents import next_bot_move
from tests.browser.engines.webkit import DOWN, INSECURE_LOOPBACK, UP, launch
from tests.browser.games import orchestra
from tests.browser.site import Site
from tests.games.black_stories.table import SKETCH
from tests.games.black_stories.table import table as wheel
from tests.games.mekhane.table import opened
from tests.harness import NAMES, arrange, scripted, seat_bots
from tests.serving import eventually

# WebKitGTK's driver now and then stops answering for good. The test then runs again, in a new browser.
pytestmark = pytest.mark.flaky(reruns=2, only_rerun="ReadTimeout")


@pytest.fixture(scope="module")
def launched():
    with ExitStack() as stack:
        yield SimpleNamespace(stack=stack, webkit=None)


@pytest.fixture
def webkit(launched, tmp_path):
    if not launched.webkit or launched.webkit.hung:
        launched.stack.close()
        launched.webkit = launched.stack.enter_context(launch(tmp_path))
    return launched.webkit


@pytest.fixture
def sit(webkit, threaded_server):
    """Opens one person's page at a table that goes on from a match."""
    home = f"http://{INSECURE_LOOPBACK}:{threaded_server.port}/"

    def sit(match, name="Ada"):
        table = site.table(match.game.id, NAMES[: match.seats], match=match)
        if not webkit.call("GET", "url").startswith("http"):
            webkit.goto(home)
        kept = {"tables": {table.code: {"tokens": [table.tokens[name]], "at": 1}}, "settings": {"calm": True}}
        for key, value in kept.items():
            webkit.run("localStorage.setItem(...arguments)", f"blacktable:{key}", json.dumps(value))
        webkit.goto(f"{home}t/{table.code}")
        webkit.run(
            """window.errors = [];
            addEventListener('error', event => errors.push(event.message));
            addEventListener('unhandledrejection', event => errors.push(String(event.reason)));
            addEventListener('securitypolicyviolation', event => errors.push(event.violatedDirective));"""
        )
        assert webkit.run("return isSecureContext") is False
        return table

    with closing(Site(threaded_server.port, None, threaded_server.registry)) as site:
        yield sit
    assert webkit.hung or webkit.run("return window.errors ?? []") == []


def tap(webkit, *selectors):
    for selector in selectors:
        webkit.click(f"main[data-busy=false] {selector}")


def logged(table, key):
    return eventually(lambda: [line["args"] for line in table.events() if line["key"] == key])


def test_black_market_is_bid_on(webkit, sit):
    table = sit(scripted("black-market", 2))
    tap(webkit, "[data-verb=bid]", "[data-verb=done]")
    assert logged(table, "done")[0]["seat"] == logged(table, "bid")[0]["seat"] == 0


def test_black_orchestra_is_moved_across(webkit, sit):
    table = sit(orchestra.scene())
    tap(webkit, "[data-space=zeughaus]", "[data-place] [data-verb=move]")
    assert logged(table, "moved")[-1]["to"] == "zeughaus"


def test_black_stories_is_spun_and_sketched(webkit, sit):
    table = sit(arrange(wheel(), SKETCH))
    tap(webkit, "[data-verb=spin]")
    sheet = webkit.find("main[data-busy=false] [role=application]")
    webkit.point(webkit.over(sheet), DOWN, webkit.over(sheet, 40, 30), webkit.over(sheet, 70, -20), UP)
    marks = f"tables/{table.code}/streams/{table.state('Ada')['prompt']['stream']}"
    assert eventually(lambda: table.site.call("GET", marks)["marks"])
    assert webkit.find("[data-ink]")


def test_mekhane_is_told_and_holding_to_read_selects_no_text(webkit, sit):
    table = sit(opened(3), "Ben")
    cover = webkit.find(".secret > button")
    webkit.point(webkit.over(cover), DOWN, UP, DOWN, webkit.over(cover, -30, -90))
    assert webkit.run("return arguments[0].checkVisibility()", webkit.find(".secret .slip"))
    assert webkit.run("return String(getSelection())") == ""
    webkit.point(UP)
    webkit.find(".secret:not(:has(.slip))")

    tap(webkit, ".hand button", "[data-position] .lit")
    webkit.type(webkit.find(".composer textarea"), "It was dark.")
    tap(webkit, ".composer .primary")
    assert eventually(lambda: any(line["args"].get("text") == "It was dark." for line in table.events()))


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("black-market", 2, {"turns": 3}),
        ("black-orchestra", 2, {}),
        ("black-stories", 2, {"rounds": 1}),
        ("mekhane", 3, {}),
    ],
)
def test_the_last_move_brings_the_ending(webkit, sit, game, seats, options):
    match, rng = scripted(game, seats, options=options, people=tuple(range(seats))), Random(0)
    bots = seat_bots(match, "random")
    while not match.result:
        before = match.clone()
        seat, move = next_bot_move(match, bots, rng)
        match.play(seat, move)
    table = sit(before)
    webkit.find("main[data-status=playing] > section")
    table.play(NAMES[seat], move.pop("verb"), **move)
    assert webkit.find("[data-result]")
    assert not webkit.run("return document.querySelector('[data-plain-board]')")
