"""The public routes, as a program would use them."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.server.helpers import keys, refused, say
from tests.serving import Guest, ok, some_move

FIELDS = {"game", "status", "version", "seat", "view", "prompt", "result"}


def post(guest, path, **body):
    return ok(guest.request("POST", path, api="v1", json=body or None))


def get(guest, path=""):
    return ok(guest.request("GET", path, api="v1"))


def test_two_programs_and_a_bot_play_a_game_over_http_and_a_socket(server):
    asked = {"game": "black-market", "name": "Ann", "options": {"turns": 2}}
    made = ok(server.http.post("/api/v1/tables", json=asked))
    ann = Guest(server, {**made, "person": 0})
    bob = Guest(server, {**made, **post(ann, "/join", name="Bob"), "person": 1})
    lobby = get(bob)
    assert (lobby.keys(), lobby["status"], lobby["seat"], lobby["view"]) == (FIELDS, "lobby", 1, None)
    post(ann, "/bots")
    post(ann, "/start")

    rng = Random(1)
    with bob.socket("v1") as socket:
        for turn in range(5000):
            state = get(ann)
            if state["status"] == "over":
                break
            if prompt := state["prompt"]:
                body = {"key": str(turn), "prompt": prompt["id"], "move": some_move(prompt, rng)}
                assert ann.request("POST", "/moves", api="v1", json=body).status_code in (200, 409, 422)
            if prompt := get(bob)["prompt"]:
                socket.do("move", prompt=prompt["id"], move=some_move(prompt, rng))
        updates = [message for message in socket.received if message["type"] == "update"]
        if updates[-1]["status"] != "over":
            socket.next("update", lambda update: update["status"] == "over")

    updates = [message for message in socket.received if message["type"] == "update"]
    assert {message["type"] for message in socket.received} <= {"update", "ack", "error"}
    assert {name: updates[-1][name] for name in FIELDS} == get(bob)
    assert [event for update in updates for event in update["events"]] == get(bob, "/events")["events"]
    assert len(state["result"]["scores"]) == 3
    spectator = get(server.spectator(ann.table))
    assert (spectator["seat"], spectator["prompt"], spectator["result"]) == (None, None, state["result"])


def test_a_key_sent_again_gets_the_same_reply_and_does_nothing_after_a_restart_too(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"])
    again = {"key": "one", "prompt": bob.state()["prompt"]["id"], "move": say("repeatable")}
    once = {"key": "one", "prompt": ann.state()["prompt"]["id"], "move": say("stale by now")}
    replies = [post(bob, "/moves", **again), post(ann, "/moves", **once)]
    assert [post(bob, "/moves", **again), post(ann, "/moves", **once)] == replies
    server.kill()
    server.start()
    assert [post(bob, "/moves", **again), post(ann, "/moves", **once)] == replies
    assert get(ann)["view"]["said"] == ["repeatable", "stale by now"]


def test_events_come_after_a_number_by_route_and_by_hello(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"])
    for move in (say("a"), {"verb": "whisper", "text": "b"}, say("c"), {"verb": "whisper", "text": "d"}):
        bob.move(move)
    for guest in (ann, bob):
        events = get(guest, "/events")["events"]
        assert [event["n"] for event in events] == list(range(1, len(events) + 1))
        for after in range(len(events) + 2):
            assert get(guest, f"/events?after={after}")["events"] == events[after:]
    with bob.socket("v1", after=4) as socket:
        assert socket.next()["events"] == events[4:]
    with bob.socket(tail=1) as socket:
        assert socket.next()["events"] == events[-1:]


def test_hidden_moves_change_nothing_that_anyone_else_receives(server):
    ann, bob, cem = server.table("parlour", ["Ann", "Bob", "Cem"])
    cem.move(say("undoable"))
    others = [ann, cem, server.spectator(ann.table)]

    def received():
        mine = server.http.post("/api/page/mine", json={"tables": [{"table": ann.table, "token": ann.token}]})
        return ok(mine), [(get(guest), guest.events(), guest.state() | {"now": 0}) for guest in others]

    before = received()
    with ann.socket("v1") as socket:
        first = socket.next()
        versions = [bob.move({"verb": verb, "text": "psst"}) for verb in ("jot", "whisper", "jot")]
        assert versions == [first["version"] + step for step in (1, 2, 3)]
        assert received() == before
        bob.move(say("aloud"))
        second = socket.next()
    assert second["version"] == first["version"] + 1
    assert [event["n"] for event in second["events"]] == [first["events"][-1]["n"] + 1]
    assert keys(bob.events()[-2:]) == ["whispered", "said"]


def test_an_event_names_the_person_who_moved_only_where_it_names_their_seat(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"])
    ann.move(say("It was me"))
    ann.move({"verb": "roll"})
    assert [event.get("by") for event in bob.events()[-2:]] == [ann.person, None]


def test_versions_and_numbers_go_on_rising_when_someone_leaves_a_seat_that_has_seen_more(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"])
    for _ in range(5):
        bob.move({"verb": "whisper", "text": "psst"})
    version, n = get(bob)["version"], bob.events()[-1]["n"]
    with bob.socket() as socket:
        socket.next("update")
        ann.do("set_bot", seat=1)
        update = socket.next("update", lambda update: update["seat"] is None)
    assert update["version"] > version
    assert update["reset"]
    assert update["events"] == bob.events()
    assert "whispered" not in keys(bob.events())
    assert keys(bob.events(after=n)) == ["table-bot-takes-seat"]


def test_mistakes_get_a_clear_refusal_and_change_nothing(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"])
    before, prompt = get(ann), get(ann)["prompt"]["id"]
    stranger = Guest(server, {"table": ann.table, "token": "guess", "person": None})
    move = {"key": "k", "prompt": prompt, "move": say("x")}
    for guest, path, body, status, code in [
        (ann, "/moves", {**move, "prompt": prompt + 1}, 409, "stale"),
        (ann, "/moves", {**move, "move": {"verb": "fly"}}, 422, "illegal"),
        (ann, "/moves", {**move, "move": say(7)}, 422, "illegal"),
        (ann, "/moves", {**move, "prompt": True}, 400, "bad_request"),
        (ann, "/moves", {**move, "key": ""}, 400, "bad_request"),
        (ann, "/moves", {**move, "move": say("x" * 70_000)}, 413, "too_large"),
        (stranger, "/moves", move, 401, "bad_token"),
        (server.spectator(ann.table), "/moves", move, 401, "bad_token"),
        (ann.at("BBBBBB"), "/moves", move, 404, "no_table"),
        (ann.at("%00"), "/moves", move, 404, "no_table"),
        (bob, "/start", {}, 403, "not_host"),
        (bob, "/bots", {}, 403, "not_host"),
        (ann, "/start", {}, 409, "started"),
        (ann, "/bots", {}, 409, "started"),
        (stranger, "/join", {"name": "Late"}, 409, "started"),
        (ann, "/nothing", {}, 404, "not_found"),
        (ann, "/events", {}, 405, "bad_method"),
    ]:
        response = guest.request("POST", path, api="v1", json=body)
        assert (response.status_code, response.json()["error"]["code"]) == (status, code)
    for junk in (
        b"{",
        b"\xff\xfe",
        b"[]",
        b'{"key":"k","prompt":1,"move":{"a":' + b"[" * 30_000,
        b'{"key":"\\ud800"}',
    ):
        assert ann.request("POST", "/moves", api="v1", content=junk).status_code == 400
    assert ann.request("GET", "/events?after=-1", api="v1").status_code == 400
    assert stranger.request("GET", api="v1").status_code == 401
    assert get(ann) == before


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ({"game": "chess"}, "bad_setup"),
        ({"options": {"turns": 99}}, "bad_setup"),
        ({"options": {"colour": "red"}}, "bad_setup"),
        ({"name": " \u200b\x00"}, "bad_name"),
        ({"name": "x" * 41}, "bad_request"),
    ],
)
def test_a_table_that_could_not_be_played_is_not_made(server, asked, code):
    with refused(code):
        ok(server.http.post("/api/v1/tables", json={"game": "black-market", "name": "Ann", **asked}))


def test_a_lobby_refuses_too_few_seats_too_many_and_unknown_bots(server):
    (ann,) = server.table("parlour", start=False)
    with refused("too_few_seats"):
        post(ann, "/start")
    with refused("bad_setup"):
        post(ann, "/bots", bot="os:system")
    for _ in range(3):
        post(ann, "/bots", bot="normal")
    with refused("full"):
        post(ann, "/bots")
    with refused("full"):
        post(ann, "/join", name="Bob")


def test_a_bug_in_the_rules_leaves_the_table_as_it_was(server):
    ann, _ = server.table("parlour", ["Ann", "Bob"])
    with refused("broken"):
        ann.move({"verb": "fail"})
    ann.move(say("fine"))
    assert get(ann)["view"]["said"] == ["fine"]


def test_a_socket_answers_mistakes_with_their_key_and_stays_open(server):
    ann, _ = server.table("parlour", ["Ann", "Bob"])
    with ann.socket("v1") as socket:
        prompt = socket.next()["prompt"]["id"]
        for fields, code in [
            ({"prompt": "x", "move": {}}, "bad_request"),
            ({"prompt": prompt + 1, "move": say("x")}, "stale"),
            ({"prompt": prompt, "move": say("x" * 70_000)}, "too_large"),
        ]:
            assert socket.do("move", **fields)["error"]["code"] == code
        assert socket.do("delete")["error"]["code"] == "bad_request"
        assert socket.do("move", prompt=prompt, move=say("x"))["version"] == get(ann)["version"]
    with server.spectator(ann.table).socket("v1") as socket:
        assert socket.do("move", prompt=prompt, move=say("x"))["error"]["code"] == "bad_token"
    with ann.at("BBBBBB").socket("v1") as socket:
        assert socket.next()["error"]["code"] == "no_table"


def test_no_token_is_stored_or_logged(server):
    ann, _ = server.table("parlour", ["Ann", "Bob"])
    secret = ok(ann.request("POST", "/transfer"))["secret"]
    with closing(sqlite3.connect(server.db)) as db:
        (record,) = db.execute("SELECT record FROM tables WHERE code = ?", (ann.table,)).fetchone()
    assert b"Ann" in record
    for word in (ann.token, secret):
        assert word.encode() not in record
        assert word not in server.output
