"""Decks, presets, posts and the rest that `record_extras.py` stored open whole."""

import json
from contextlib import suppress

import pytest

import blacktable
from blacktable import games, packs
from blacktable.engine import Posts
from tests.groups.members import Member, new_table
from tests.saves.record_extras import CALL, HOUSE_RULES, PACK, cards_printed, layouts
from tests.saves.recordings import WITH_EXTRAS, holds
from tests.saves.unpacking import unpack
from tests.serving import GAMES, Guest, Refused, Server, eventually, ok


@pytest.fixture(scope="module", params=WITH_EXTRAS, ids=lambda path: path.name)
def folder(request, tmp_path_factory):
    return unpack(request.param, tmp_path_factory.mktemp("extras"), "extras")


@pytest.fixture(scope="module")
def then(folder):
    return json.loads((folder / "extras.json").read_text("utf-8"))


@pytest.fixture(scope="module")
def server(folder):
    """It is not told to allow the recording's alert addresses, so it sends nothing to them."""
    with Server(folder) as server:
        yield server


def test_the_newest_recording_has_every_deck_and_every_kind_of_post(tmp_path):
    then = json.loads((unpack(WITH_EXTRAS[-1], tmp_path, "extras") / "extras.json").read_text("utf-8"))
    assert set(then["packs"]) == {f"{layout.game.id}/{layout.name}" for layout in layouts()}
    rooms = [table["room"] for table in then["tables"].values()]
    recorded = {(room["game"], post["kind"]) for room in rooms for post in room["posts"]}
    assert recorded == {(game, kind) for game in GAMES for kind in Posts.of(games.find(game)).kinds}


def test_each_kept_pack_and_exported_file_gives_the_same_cards(folder, then):
    for name, cards in then["packs"].items():
        game, deck = name.split("/")
        assert holds(cards_printed(folder, "export", game, "--deck", deck, "--name", PACK), cards), name
        for kind in ("csv", "json"):
            file = folder / "exported" / f"{game}.{deck}.{kind}"
            assert holds(cards_printed(folder, "check", game, file, "--deck", deck), cards), file


def test_a_downloaded_preset_deals_a_match(folder):
    options = packs.read_preset("black-market", folder / "preset.json")
    match = blacktable.new_match("black-market", 3, options=options)
    assert holds(blacktable.to_json(match.view(0))["options"], HOUSE_RULES)


def test_tables_keep_their_decks_posts_settings_and_drawing_and_finish(server, then):
    hosts = {name: Guest(server, {**table, "person": 0}) for name, table in then["tables"].items()}
    assert ok(hosts["sketch"].request("GET", f"/streams/{then['drawing']['stream']}")) == then["drawing"]
    for name, host in hosts.items():
        state = host.state()
        assert holds(state["room"], then["tables"][name]["room"]), name
        assert holds(state["view"], then["tables"][name]["view"]), name
        if state["status"] == "lobby":
            host.do("start")
        # The first bot may end the game before the others are seated.
        with suppress(Refused):
            for seat in range(3):
                host.do("set_bot", seat=seat, bot="random")
        eventually(lambda host=host: host.state()["status"] == "over")


def test_a_group_keeps_its_shelf_and_alerts_and_the_server_its_keys(server, then):
    ada = Member(server, then["shelf"]["group"], then["shelf"]["token"])
    assert holds(ok(ada.request("GET", "/library")), then["shelf"]["library"])
    page = ada.page()
    assert (page["call"], [member["alerts"] for member in page["members"]]) == (CALL, [False, True])
    assert page["channel"]
    (host,) = new_table([ada], "black-stories", start=False)
    preview = ok(host.request("POST", "/decks/stories/preview", json={"kept": "Thursday"}))
    titles = [card["title"] for card in then["packs"]["black-stories/stories"]]
    assert [card["heading"] for card in preview["cards"]] == titles
    assert ok(server.http.get("/api/page/push-key"))["key"] == then["push_key"]
    assert server.http.get("/api/page/owner", headers=then["owner"]).is_success
