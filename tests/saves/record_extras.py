"""The part of a recording that is not a plain game: decks, posts, a group's shelf and a browser's storage."""

import base64
import io
import json
import shutil
import tempfile
from contextlib import redirect_stdout
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from blacktable import games, packs
from blacktable.cli import main
from blacktable.engine import Cards, Seeded
from blacktable.games.black_stories.model.cards import our_stories
from tests.browser.pages import Devices, button
from tests.browser.site import Site, serving_in_a_thread
from tests.games.black_stories import table as stories
from tests.groups.members import new_group, new_table
from tests.groups.stand_ins import Phone, Service
from tests.harness import NAMES, arrange
from tests.packs.samples import picture
from tests.serving import GAMES, Guest, Server, eventually, ok

PACK = "Unsere Schachtel"
CALL = "https://call.example.org/us"
HOUSE_RULES = {"turns": 2, "stock": 14, "sides": 8, "famine": 2, "limits": True}
ROOM = ("game", "options", "packs", "posts", "timer", "coach", "call", "reactions", "language", "teaching")


def layouts():
    every = map(games.find, GAMES)
    return [packs.find_layout(game, deck) for game in every for deck in Cards.of(game).decks]


def cards_printed(data, *words):
    """By a command of `blacktable pack`, with this data folder."""
    with patch.dict("os.environ", BLACKTABLE_DATA_DIR=str(data)), redirect_stdout(io.StringIO()) as printed:
        assert main(["pack", *map(str, words), "--json"]) == 0
    return json.loads(printed.getvalue())["cards"]


def record_packs(folder):
    """For every deck, an exported file and a kept pack: our first card under another name, and more."""
    (folder / "exported").mkdir()
    kept = {}
    for layout in layouts():
        game, deck = layout.game.id, layout.name
        # Cards that are rules can be played only as a whole deck.
        cards = json.loads(packs.export(layout, layout.deck.ours(), "json").body)["cards"]
        cards = cards if layout.deck.rules else cards[:2]
        cards[0][layout.heading.name] = "Größenwahn"
        if game == "mekhane":
            cards[0]["picture"] = f"data:image/png;base64,{base64.b64encode(picture()).decode()}"
        with tempfile.TemporaryDirectory() as scratch:
            (file := Path(scratch, "cards.json")).write_text(json.dumps(cards), encoding="utf-8")
            kept[f"{game}/{deck}"] = cards_printed(
                folder, "import", game, file, "--deck", deck, "--name", PACK
            )
        for kind in ("csv", "json"):
            file = folder / "exported" / f"{game}.{deck}.{kind}"
            cards_printed(folder, "export", game, file, "--deck", deck, "--name", PACK)
    return kept


def with_packs(site, game, **options):
    party = site.table(game, NAMES[:3], options=options, start=False)
    for layout in layouts():
        if layout.game.id == game:
            chosen = {"kept": PACK, "mixed": not layout.deck.rules}
            site.call("PUT", f"tables/{party.code}/decks/{layout.name}", party.tokens["Ada"], chosen)
    return party


def post(party, name, kind, **move):
    """Fields that are left out get the first value on offer."""
    offer = party.state(name)["posting"]["offers"][kind][0]
    first = {field: allowed["values"][0] for field, allowed in offer["fields"].items() if field not in move}
    party.command(name, "post", kind=kind, move={"verb": offer["verb"], **first, **move})
    return party.state(name)["room"]["posts"][-1]["id"]


def tables_in_use(site):
    lobby = with_packs(site, "mekhane")
    lobby.command("Ada", "configure", timer=600, coach=False, call=CALL, reactions=False, language="de")
    lobby.command("Ada", "teach", scene=2, paused=True)

    market = site.table("black-market", NAMES[:3], options=HOUSE_RULES)
    market.command("Ben", "reply", post=post(market, "Ada", "promise", text="A cow, 李明"), reply="kept")

    orchestra = with_packs(site, "black-orchestra", conspirators="dealt", first=0)
    orchestra.start()
    post(orchestra, "Ben", "pointing")
    post(orchestra, "Ben", "suggestion")

    match = stories.table(3, stories=our_stories(), rounds=1)
    match.state.purses[1].debt = 1
    stories.spin(match := arrange(match), stories.SKETCH, stories.MILK_RUN.id)
    match.chance = Seeded(0)
    sketch = site.table("black-stories", NAMES[:3], match=match)
    sketch.join("Sam", "watcher")
    post(sketch, NAMES[2], "forfeit", text="Bark")
    post(sketch, "Ada", "invitation")
    post(sketch, "Sam", "question", text="Was it dark?")

    mekhane = with_packs(site, "mekhane")
    mekhane.command("Ada", "configure", language="de")
    mekhane.start()
    mekhane.join("Sam", "watcher")
    post(mekhane, "Sam", "bet")
    return {"lobby": lobby, "market": market, "orchestra": orchestra, "sketch": sketch, "mekhane": mekhane}


def record_tables(folder, scratch):
    with patch.dict("os.environ", BLACKTABLE_DATA_DIR=str(folder)), serving_in_a_thread(scratch) as server:
        site, tables = Site(server.port, None, server.registry), {}
        for name, party in tables_in_use(site).items():
            state = party.state("Ada")
            room = {key: state["room"][key] for key in ROOM}
            tables[name] = {"table": party.code, "token": party.tokens["Ada"], "room": room}
            tables[name]["view"] = state["view"]
        site.close()
    return tables


def record_drawing(server, sketch):
    master = Guest(server, {**sketch, "person": 0})
    stream = master.state()["prompt"]["stream"]
    with master.socket() as pen:
        pen.send(
            "draw",
            stream=stream,
            data={"id": "a", "ink": "black", "size": 8, "points": [10, 10, 50, 500, 400, 50]},
        )
        return eventually(
            lambda: (drawn := ok(master.request("GET", f"/streams/{stream}")))["marks"] and drawn
        )


def record_shelf(server, service, folder):
    ada, ben = new_group(server, "Ada", "Ben")
    (host,) = new_table([ada], "black-stories", start=False)
    data = base64.b64encode((folder / "exported" / "black-stories.stories.csv").read_bytes()).decode()
    ok(host.request("PUT", "/decks/stories", json={"files": [{"name": "Thursday.csv", "data": data}]}))
    table = {"timer": 60, "coach": False, "over_days": False}
    ada.do("save_preset", game="black-market", name="Our box", options=HOUSE_RULES, table=table)
    ada.do("pin_call", link=CALL)
    ada.do("remember", memory={"black-stories": {"met": ["milk-run"]}})
    ok(ben.request("PUT", "/push", json=Phone(service, "ben").subscription))
    ada.do("configure", channel=f"ntfy://{service.host}/thursdays")
    eventually(service.posts)
    return {"group": ada.group, "token": ada.token, "library": ok(ada.request("GET", "/library"))}


def record_browser(server, folder):
    """What a host's browser keeps, and the preset that it downloads."""
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        page = Devices(playwright.chromium.launch(executable_path=program, args=["--no-proxy-server"])).new()
        page.goto(server.url)
        button(page, "Start a group").click()
        page.get_by_label("Your name").fill("Cy")
        page.get_by_label("The group's name").fill("Fridays")
        button(page, "Start the group").click()
        button(page, "Invite").wait_for()
        (host,) = server.table("black-market", ["Cy"], options=HOUSE_RULES, start=False)
        host.do("configure", timer=60, coach=False)
        words = ok(host.request("POST", "/words"))["words"].replace(" ", "-")
        page.goto(f"{server.url}/t/{host.table}#words={words}")
        button(page, "Presets").click()
        page.locator("#preset-name").fill("Our box")
        page.keyboard.press("Enter")
        with page.expect_download() as saved:
            button(page, "Download Our box").click()
        saved.value.save_as(folder / "preset.json")
        return {"table": host.table, "storage": page.evaluate("({ ...localStorage })")}


def record_extras(folder):
    """`folder` becomes a data folder, with `extras.json` to say what it held."""
    folder.mkdir()
    held = {"packs": record_packs(folder)}
    with tempfile.TemporaryDirectory() as scratch, Service() as service:
        held["tables"] = record_tables(folder, Path(scratch))
        with Server(scratch, *service.flags) as server:
            held["drawing"] = record_drawing(server, held["tables"]["sketch"])
            held["shelf"] = record_shelf(server, service, folder)
            held["browser"] = record_browser(server, folder)
            held["push_key"] = ok(server.http.get("/api/page/push-key"))["key"]
            held["owner"] = server.as_owner
            shutil.copy(server.folder / "owner-key", folder)
            assert main(["backup", str(folder / "tables.db"), "--db", str(server.db)]) == 0
    (folder / "extras.json").write_text(json.dumps(held), encoding="utf-8")
