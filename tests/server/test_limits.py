"""A public server behind a proxy: its limits, its password, and whom it believes."""

import itertools
from contextlib import ExitStack

import pytest
from websockets.exceptions import InvalidStatus

from tests.server.helpers import on_field, refused, say
from tests.serving import Guest, Server, Socket, ok

LIMITS = {
    "tables_per_hour": 3,
    "guesses_per_minute": 3,
    "passwords_per_minute": 2,
    "chats_per_minute": 2,
    "people_per_table": 4,
    "spectators_per_table": 2,
    "sockets_per_person": 2,
    "sockets_per_address": 3,
    "stream_bytes": 1000,
}
# Addresses that are set aside for documentation, and appear only in headers.
_addresses = (f"203.0.113.{number}" for number in itertools.count(1))


@pytest.fixture(scope="module")
def public_server(tmp_path_factory, with_parlour):
    env = {
        **with_parlour,
        "BLACKTABLE_PASSWORD": "sesam öffne",
        "BLACKTABLE_LIMIT": " ".join(f"{name}={value}" for name, value in LIMITS.items()),
    }
    flags = ("--public-url", "https://table.example", "--trusted-proxy", "127.0.0.0/8")
    with Server(tmp_path_factory.mktemp("public"), *flags, env=env) as server:
        yield server


@pytest.fixture
def public(public_server):
    come_from_elsewhere(public_server)
    return public_server


def come_from_elsewhere(server):
    server.http.headers["X-Forwarded-For"] = next(_addresses)


def create(server, **more):
    return ok(server.http.post("/api/v1/tables", json={"game": "parlour", "name": "Ann", **more}))


def test_making_a_table_needs_the_password_and_joining_does_not(public):
    assert ok(public.http.get("/api/page/server"))["password"]
    public.join(create(public, password=public.password)["table"], "Bob")
    with refused("bad_password"):
        ok(public.http.post("/api/page/import", content=b"{}"))
    with refused("bad_file"):
        ok(public.http.post("/api/page/import", content=b"{}", headers={"X-Password": "sesam%20%C3%B6ffne"}))
    for guess in (None, "one", "two"):
        with refused("bad_password"):
            create(public, password=guess)
    with refused("too_fast"):
        create(public, password=public.password)


def test_an_address_may_make_only_so_many_tables_whatever_it_claims_to_be(public):
    ann, _ = public.table("parlour", ["Ann", "Bob"])
    public.table("parlour", start=False)
    ann.do("play_again")
    public.http.headers["X-Forwarded-For"] = f"{next(_addresses)}, {public.http.headers['X-Forwarded-For']}"
    with refused("too_fast"):
        public.table("parlour", start=False)
    come_from_elsewhere(public)
    public.table("parlour", start=False)


def test_guessing_at_codes_hides_every_table_from_that_address_but_not_from_its_players(public):
    ann, _ = public.table("parlour", ["Ann", "Bob"])
    for _ in range(3):
        with refused("no_table"):
            public.spectator("BBBBBB").state()
    liar = Guest(public, {"table": ann.table, "token": "guess", "person": 0})
    for guest in (public.spectator("BBBBBB"), public.spectator(ann.table), liar):
        with refused("too_fast"):
            guest.state()
    ann.move(say("undisturbed"))
    come_from_elsewhere(public)
    assert public.spectator(ann.table).state()["view"]["said"] == ["undisturbed"]


def test_chat_and_people_are_limited_and_play_goes_on(public):
    ann, bob, *_ = public.table("parlour", ["Ann", "Bob", "Cem", "Dana"])
    with refused("full"):
        public.join(ann.table, "Eli")
    for _ in range(2):
        ann.do("chat", text="Hello")
    with refused("too_fast"):
        ann.do("chat", text="Hello")
    bob.do("chat", text="Hello")
    ann.move(say("fine"))


def test_sockets_are_limited_and_spectators_cannot_crowd_out_a_player(public):
    ann, _ = public.table("parlour", ["Ann", "Bob"])
    with ExitStack() as stack:

        def first_message(guest, address):
            socket = Socket(guest, "page", {}, additional_headers={"X-Forwarded-For": address})
            return stack.enter_context(socket).next()["type"]

        home = next(_addresses)
        assert [first_message(public.spectator(ann.table), next(_addresses)) for _ in range(3)][1:] == [
            "update",
            "error",
        ]
        assert [first_message(ann, next(_addresses)) for _ in range(3)] == ["update"] * 3
        other = public.table("parlour", ["A", "B", "C", "D"])
        assert [first_message(guest, home) for guest in other][2:] == ["update", "error"]


def test_a_picture_can_only_grow_so_large_but_a_pose_can_change_for_ever(public):
    master, *_ = on_field(public, "sketch")
    stream = master.state()["prompt"]["stream"]
    with master.socket() as pen:
        for _ in range(20):
            pen.send("draw", stream=stream, data="x" * 200, slot="pose")
        for _ in range(3):
            pen.send("draw", stream=stream, data="x" * 200)
        assert pen.next("error")["error"]["code"] == "too_large"
    assert len(ok(master.request("GET", f"/streams/{stream}"))["marks"]) == 3


def test_only_the_servers_own_pages_may_open_a_socket_or_post(public):
    ann, _ = public.table("parlour", ["Ann", "Bob"])
    for origin in ("https://table.example", public.url):
        with Socket(ann, "v1", {}, origin=origin) as socket:
            assert socket.next()["type"] == "update"
    for origin in (
        "https://evil.example",
        "https://table.example:444",
        "http://127.0.0.1:1",
        "null",
        "http://[",
    ):
        with pytest.raises(InvalidStatus, match="403"):
            Socket(ann, "v1", {}, origin=origin)
        with refused("bad_origin"):
            ok(
                public.http.post(
                    f"/api/v1/tables/{ann.table}/join", json={"name": "X"}, headers={"Origin": origin}
                )
            )
    assert ok(public.http.get("/api/page/server"))["addresses"] == [
        {"url": "https://table.example/", "label": ""}
    ]
