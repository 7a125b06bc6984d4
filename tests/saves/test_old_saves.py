"""What any release has stored opens whole in this one, and can be played to its end. See record.py."""

import gzip
import json
from contextlib import suppress
from random import Random

import msgspec
import pytest

import blacktable
from blacktable.agents import next_bot_move
from blacktable.engine import Offer
from tests.groups.members import Member
from tests.harness import seat_bots
from tests.saves.record import VARIANTS
from tests.saves.recordings import RECORDINGS, holds
from tests.saves.unpacking import unpack
from tests.server.helpers import verbs
from tests.serving import Guest, Refused, Server, eventually, ok, play_until

BETWEEN = [pytest.param(each, marks=pytest.mark.slow) for each in RECORDINGS[1:-1]]
SERVED = [RECORDINGS[0], *BETWEEN, RECORDINGS[-1]]
"""A server takes seconds to start, so the default run gives one only to the oldest and the newest."""


def served(recordings):
    return pytest.mark.parametrize("recording", recordings, ids=lambda path: path.name, indirect=True)


@pytest.fixture(params=RECORDINGS, ids=lambda path: path.name)
def recording(request, tmp_path):
    unpack(request.param, tmp_path)
    return tmp_path


def test_there_is_a_recording():
    assert RECORDINGS


def test_each_saved_match_opens_and_finishes(recording):
    saves = sorted(recording.glob("*/*.save"))
    assert {path.parent.name for path in saves} == set(VARIANTS)
    for path in saves:
        match, rng = blacktable.load(path.read_bytes()), Random(0)
        assert bool(match.result) == (path.stem == "over"), path
        bots = seat_bots(match, "random")
        while not match.result:
            match.play(*next_bot_move(match, bots, rng))
        match.game.check(match.state)


@served(SERVED)
def test_each_stored_table_opens_as_it_was_and_finishes(recording):
    tables = json.loads((recording / "tables.json").read_text("utf-8"))
    with Server(recording) as server:
        for name, then in tables.items():
            host = Guest(server, {"table": then["table"], "token": then["tokens"][0], "person": 0})
            assert holds(host.events()[: len(then["events"])], then["events"]), name
            if (status := host.state()["status"]) == "over":
                assert holds(host.state()["view"], then["view"]), name
                assert ok(host.request("GET", "/replay"))["frames"], name
                continue
            if status == "lobby":
                host.do("start")
            # The first bot may end the game before the others are seated.
            with suppress(Refused):
                for seat in range(len(then["tokens"])):
                    host.do("set_bot", seat=seat, bot="random")
            eventually(lambda host=host: host.state()["status"] == "over")
        for path in recording.glob("*/*.blacktable"):
            opened = server.spectator(
                ok(server.http.post("/api/page/import", content=path.read_bytes()))["table"]
            )
            assert (opened.state()["status"], opened.state()["room"]["game"]) == ("over", path.parent.name)


@served(SERVED[1:])
def test_the_stored_group_opens_as_it_was_and_plays_on(recording):
    """The first release had no groups."""
    then = json.loads((recording / "group" / "group.json").read_text("utf-8"))
    with Server(recording / "group") as server:
        ada, ben = (Member(server, then["group"], token) for token in then["tokens"])
        assert holds(ada.v1(), then["seen"])
        assert "Good luck, 李明!" in [line["text"] for line in ada.page()["chat"]]
        ben = ben.on(ok(ben.on(None).request("POST", "/recover", json={"words": then["words"]}))["token"])
        play_until([member.at(then["waiting"]) for member in (ada, ben)])
        assert len(ben.v1()["results"]) == 2


def make_an_undoable_move(party):
    """In a market, which is quick to finish. Returns who moved, and their view before."""
    for guest in party:
        state = guest.state()
        if state["room"]["game"] == "black-market" and "bid" in verbs(state):
            offer = next(offer for offer in state["prompt"]["offers"] if offer["verb"] == "bid")
            guest.move(msgspec.convert(offer, Offer).sample(Random(0)))
            return (guest, party, state["view"]) if guest.state()["can_undo"] else None
    return None


@served(SERVED)
def test_an_undo_goes_back_to_an_old_row_and_old_and_new_rows_are_replayed_and_exported(recording):
    tables = json.loads((recording / "tables.json").read_text("utf-8")).values()
    with Server(recording) as server:
        parties = [
            [Guest(server, {"table": then["table"], "token": token, "person": 0}) for token in then["tokens"]]
            for then in tables
        ]
        mover, party, before = next(filter(None, map(make_an_undoable_move, parties)))
        mover.do("undo")
        for other in party:
            if other is not mover and other.state()["room"]["undo"]:
                other.do("vote", agree=True)
        assert any(event["key"].startswith("table-undone") for event in mover.events())
        assert mover.state()["view"] == before

        play_until(party)
        watcher = server.spectator(mover.table)
        total = ok(watcher.request("GET", "/replay"))["total"]
        (last,) = ok(watcher.request("GET", f"/replay?start={total - 1}"))["frames"]
        _, *exported = gzip.decompress(watcher.request("GET", "/export").content).splitlines()
        assert len(exported) == total
        assert json.loads(exported[-1])["views"][-1] == last["view"] == watcher.state()["view"]
