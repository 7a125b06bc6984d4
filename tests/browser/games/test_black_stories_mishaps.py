"""Secrets, second thoughts, double taps and drawing, in Black Stories."""

import json

import pytest
from playwright.sync_api import expect

from blacktable.games.black_stories.model.cards import our_stories
from tests.browser.conftest import BUILT
from tests.browser.games.black_stories import GAME, ask, drag, point, story_card, tap
from tests.browser.pages import LAPTOP, button, my_move, resize, settle, verb
from tests.browser.site import Site
from tests.browser.touch import double_tap
from tests.games.black_stories import table as prepared
from tests.games.black_stories.table import BLOOD, KEEPER, SKETCH
from tests.serving import Guest, Server
from tests.wire import record_messages

MARKERS = ("Zanzibarb", "quixotically", KEEPER.insights[0], KEEPER.facts[0], KEEPER.pictograms[1])


def seated(site, match, people=("Ada", "Ben")):
    table = site.table(GAME, people, start=False)
    table.start(match=match)
    return table


def wheel_of(kind):
    return [{"kind": kind, "red": 1}] * 13


def test_no_solution_reaches_a_guesser_or_a_spectator_before_the_reveal(site):
    table = seated(site, prepared.table(2))
    table.join("Sam", "watcher")
    pages, received, responses = [table.open("Ben"), table.open("Sam")], [], []
    for page in pages:
        # A late reply to the first load could no longer be read.
        page.goto("about:blank")
        record_messages(page, received)
        page.on("response", lambda response: responses.append(response))
        page.goto(table.url)
        settle(page)
    table.rig(SKETCH, KEEPER.id)
    table.play("Ada", "spin")
    ask(pages[0], "What is on the back?")
    table.play("Ada", "answer", question=1, verdict="rephrase")
    table.play("Ada", "tick", insight=1, seat=1)
    for page, name in zip(pages, ("Ben", "Sam"), strict=True):
        table.sync(page, name)
    received += [response.text() for response in responses if "/api/" in response.url]
    for page in pages:
        page.reload()
        settle(page)
        received.append(page.content() + page.evaluate("JSON.stringify([localStorage, sessionStorage])"))

    content = table.state()["room"]["content"]
    here = ["", "/events", "/replay", "/replay?seat=0", "/export", "/streams/sketch:1", "/documents/keeper"]
    routes = [("GET", f"tables/{table.code}{path}", None) for path in here]
    routes += [("GET", f"../v1/tables/{table.code}{path}", None) for path in here[:2]]
    routes += [("GET", f"games/{GAME}/{content}/{path}", None) for path in ("reference", "pictures/keeper")]
    cheat = {
        "type": "move",
        "key": "k",
        "prompt": table.state("Ben")["prompt"]["id"],
        "move": {"verb": "hint"},
    }
    routes += [
        ("POST", f"tables/{table.code}/commands", cheat),
        ("POST", f"tables/{table.code}/advice", None),
    ]
    for headers in ({}, *({"Authorization": f"Bearer {table.tokens[name]}"} for name in ("Ben", "Sam"))):
        received += [site._http.request(m, path, headers=headers, json=body).text for m, path, body in routes]

    everything = "\n".join(received)
    assert KEEPER.riddle in everything
    assert all(marker in json.dumps(table.state("Ada")) for marker in MARKERS)
    assert not [marker for marker in MARKERS if marker in everything]
    table.play("Ada", "solved")
    expect(story_card(pages[1])).to_contain_text("Zanzibarb")
    assert "Zanzibarb" in "".join(received)


def test_the_bundle_holds_no_card(built_client):
    bundle = "".join(path.read_text("utf-8") for path in BUILT.parent.rglob("*.js"))
    assert "want_hint" in bundle
    assert not [
        story.id for story in our_stories() if story.solution[:40] in bundle or story.hints[2] in bundle
    ]


def test_a_fatal_card_and_the_knife_stand(built_client, devices, tmp_path):
    with Server(tmp_path) as server:
        site = Site(server.port, devices)
        options = {"first": 0, "wheel": wheel_of("thirteen"), "numbers": [{"face": "8", "copies": 20}]}
        table = site.table(GAME, ["Ada", "Ben"], options=options)
        page = table.open("Ada")
        for move in ("spin", "draw"):
            tap(page, move)
            expect(page.locator("[data-hand='0'] [data-card]")).to_have_count(1 if move == "spin" else 2)
            with pytest.raises(AssertionError, match="undo"):
                table.command("Ada", "undo")
        before = table.state("Ada")["view"]
        page.go_back()
        page.go_forward(wait_until="networkidle")
        server.kill()
        server.start()
        page.reload()
        expect(page.locator("[data-hand='0']")).to_contain_text("dead")
        assert table.state("Ada")["view"] == before
        site.close()


@pytest.mark.parametrize("move", ["spin", "draw"])
def test_a_double_tap_acts_once_though_a_second_would_be_legal(site, move):
    table = seated(site, prepared.table(2) if move == "spin" else prepared.thirteen("2", "8", seats=2))
    if move == "draw":
        table.rig("2", "7")
        table.play("Ada", "draw")
        table.play("Ben", "draw")
    table.rig(*([BLOOD, BLOOD] if move == "spin" else ["3", "3"]))
    relay = site.relay()
    page = table.open("Ada", via=relay)
    settle(page)
    relay.delay, before = 0.25, len(table.events())
    double_tap(verb(page, move), 0.12)
    table.sync(page, "Ada")
    assert [event["key"] for event in table.events()[before:]] == ["spun" if move == "spin" else "drew"]
    expect(my_move(page)).to_be_visible()
    expect(verb(page, move)).to_be_enabled()


def test_finger_pen_and_mouse_draw_and_the_picture_lasts(built_client, devices, tmp_path):
    with Server(tmp_path) as server:
        site = Site(server.port, devices)
        table = site.table(GAME, ["Ada", "Ben"], options={"first": 0, "wheel": wheel_of("sketch")})
        table.play("Ada", "spin")
        ada, ben = table.open("Ada"), table.open("Ben", LAPTOP)
        sheet, seen = ada.get_by_role("application"), ben.locator("[data-ink]")
        hands = ada.context.new_cdp_session(ada)

        def finger(kind, *places):
            points = [dict(zip("xy", point(sheet, *place), strict=True)) for place in places]
            hands.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        def pen(kind, place, force):
            x, y = point(sheet, *place)
            event = {"type": kind, "x": x, "y": y, "button": "left", "pointerType": "pen", "force": force}
            hands.send("Input.dispatchMouseEvent", event)

        def middle(stroke):
            box = stroke.evaluate(
                "path => { const { x, y, width, height } = path.getBBox(); return [x, y, width, height] }"
            )
            assert min(box[2:]) > 4
            return pytest.approx((box[0] + box[2] / 2, box[1] + box[3] / 2), abs=25)

        ada.touchscreen.tap(*point(sheet, 0.2, 0.2))
        assert middle(seen.first) == (200, 150)

        resize(ada, {"width": 740, "height": 360})
        sheet.evaluate("sheet => sheet.scrollIntoView({ block: 'start' })")
        resting = sheet.bounding_box()
        finger("touchStart", (0.5, 0.5))
        for y in (0.4, 0.3, 0.2, 0.1):
            finger("touchMove", (0.5, y))
        expect(seen).to_have_count(2)  # before the finger lifts
        finger("touchEnd")
        assert sheet.bounding_box() == resting

        pen("mousePressed", (0.7, 0.3), 0.2)
        pen("mouseMoved", (0.9, 0.3), 1)
        pen("mouseReleased", (0.9, 0.3), 0)
        expect(seen).to_have_count(3)
        assert middle(seen.nth(1)) == (500, 225)

        resize(ada, {"width": 360, "height": 740})
        for tool in ("Eraser", "Blue"):
            button(ada, tool).click()
            drag(ada, sheet, (0.1, 0.6), (0.4, 0.6))
        expect(seen).to_have_count(5)
        button(ada, "Undo the last stroke").click()
        expect(seen).to_have_count(4)
        drag(ben, ben.get_by_role("group", name="The drawing"), (0.1, 0.1), (0.9, 0.9))
        with Guest(server, {"table": table.code, "token": table.tokens["Ben"], "person": 1}).socket() as line:
            line.send(
                "draw", stream="sketch:1", data={"id": "x", "ink": "red", "size": 9, "points": [1, 1, 50]}
            )
            assert line.next("error")["error"]["code"] == "no_stream"
        picture = seen.evaluate_all("paths => paths.map(path => path.outerHTML)")

        table.command("Ben", "chat", text="A house?")
        server.kill()
        server.start()
        table.join("Cy", "watcher")
        ada.reload()
        for page in (ada, table.open("Cy")):
            expect(page.locator("[data-ink]")).to_have_count(4)
            assert (
                page.locator("[data-ink]").evaluate_all("paths => paths.map(path => path.outerHTML)")
                == picture
            )
        site.close()
