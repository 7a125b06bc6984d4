"""Whatever arrives, there is no server error, no hang, and a refusal changes nothing."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import inspect
from schemathesis import checks

from blacktable.server.page.socket_messages import FromPage
from blacktable.server.v1.openapi import OPERATIONS, PREFIX
from tests.server.helpers import say
from tests.serving import Guest, ok, play_until

quickly = settings(deadline=None, database=None, derandomize=True, suppress_health_check=list(HealthCheck))

scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8)
anything = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=5,
)
small = st.integers(0, 4)
LIKELY = {
    "key": st.uuids().map(str),
    "game": st.sampled_from(["parlour", "black-stories"]),
    "bot": st.sampled_from(["normal", "random"]),
    "move": st.sampled_from(
        [say("a"), say("b"), {"verb": "roll"}, {"verb": "end"}, {"verb": "motto", "text": "m"}]
    ),
    "options": st.dictionaries(st.sampled_from(["in_turn", "first", "mode"]), small | anything, max_size=2),
    "order": st.permutations([0, 1, 2]),
    **dict.fromkeys(["name", "text", "stream", "slot", "token"], st.text(min_size=1, max_size=5)),
    **dict.fromkeys(["agree", "share", "start", "coach", "locked", "paused", "anew"], st.booleans()),
    "timer": st.just(600),
    "prompt": st.integers(1, 2),
}
OFTEN = {"move": 12, "undo": 3, "vote": 3, "give_seat": 2, "take_back": 2}
KINDS = [kind for kind in inspect.type_info(FromPage).types for _ in range(OFTEN.get(kind.tag, 1))]


@st.composite
def messages(draw):
    """Mostly well formed, so that they reach the rules of the table; now and then spoilt."""
    kind = draw(st.sampled_from(KINDS))
    names = [field.name for field in kind.fields if field.required or draw(st.booleans())]
    message = {"type": kind.tag, **{name: draw(LIKELY.get(name, small)) for name in names}}
    if (spoilt := draw(st.integers(0, 11))) == 11:
        return draw(anything.map(json.dumps) | st.binary(max_size=9))
    if spoilt > 8:
        message[draw(st.sampled_from(list(message)))] = draw(anything)
    return json.dumps(message)


def stored(server, table=None):
    """A table's revision, or else how many tables there are."""
    with closing(sqlite3.connect(server.db)) as db:
        if table is None:
            return db.execute("SELECT count(*) FROM tables").fetchone()
        return db.execute("SELECT revision FROM tables WHERE code = ?", (table,)).fetchone()


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.handler.__name__)
def test_schemathesis_finds_nothing_in_the_public_routes(server, operation):
    schema = schemathesis.openapi.from_dict(ok(server.http.get(f"{PREFIX}/openapi.json")))
    described = schema[PREFIX + operation.path][operation.method]
    modes = schemathesis.GenerationMode
    lobby, playing = (server.table("parlour", ["Ann", "Bob"], start=start)[0] for start in (False, True))
    checks.load_all_checks()
    conformance = [
        "not_a_server_error",
        *(f"{part}_conformance" for part in ("status_code", "content_type", "response_schema")),
    ]

    @settings(quickly, max_examples=25)
    @given(
        case=described.as_strategy(modes.POSITIVE) | described.as_strategy(modes.NEGATIVE),
        guest=st.sampled_from([lobby, playing, None]),
    )
    def run(case, guest):
        headers = {"Authorization": f"Bearer {guest.token}"} if guest else {}
        if guest and "{table}" in operation.path:
            case.path_parameters = {"table": guest.table}
        before = stored(server, guest and guest.table)
        response = case.call(base_url=server.url, headers=headers, timeout=60)
        case.validate_response(response, checks=checks.CHECKS.get_by_names(conformance))
        if response.status_code != 200:
            assert stored(server, guest and guest.table) == before

    run()


@settings(quickly, max_examples=30)
@given(
    start=st.sampled_from([True, True, False]),
    script=st.lists(
        st.tuples(
            st.sampled_from([0, 0, 1, 2]),
            messages(),
        ),
        min_size=15,
        max_size=25,
    ),
)
def test_any_messages_on_a_socket_are_answered_and_a_refusal_changes_nothing(server, start, script):
    ann, bob = server.table("parlour", ["Ann", "Bob"], start=start)
    guests = [ann, bob, server.join(ann.table, "Cem", "watcher")]
    with ann.socket() as first, bob.socket() as second, guests[2].socket() as third:
        sockets, bots_play = [first, second, third], False
        for who, message in script:
            before, socket = stored(server, ann.table), sockets[who]
            socket.connection.send(message)
            answer = socket.next(check=lambda message: message["type"] in ("ack", "error", "pong"))
            if answer["type"] == "error":
                assert answer["error"]["code"] not in ("broken", "unavailable", "damaged")
                assert stored(server, ann.table) == before or bots_play
            state = guests[who].request("GET")
            assert state.status_code < 500
            # Someone has been shown out, whose socket is now closed.
            if state.is_error or len(state.json()["room"]["people"]) < len(guests):
                return
            seats = state.json()["room"]["seats"]
            assert all(bool(seat["bot"]) != bool(seat["people"]) for seat in seats)
            bots_play |= state.json()["status"] != "lobby" and any(seat["bot"] for seat in seats)


def test_any_change_to_an_exported_table_is_refused_or_opens_as_a_table_that_works(server):
    guests = server.table("black-market", ["Ann", "Bob"], options={"turns": 1})
    play_until(guests)
    text = gzip.decompress(guests[0].request("GET", "/export").content)

    @settings(quickly, max_examples=100)
    @given(st.data())
    def run(data):
        inner = lines = [json.loads(line) for line in text.splitlines()]
        place = data.draw(st.sampled_from([0, 0, 1, len(lines) - 1]))
        while inner[place] and isinstance(inner[place], dict | list) and data.draw(st.integers(0, 5)) < 5:
            inner = inner[place]
            place = data.draw(st.sampled_from(list(inner) if isinstance(inner, dict) else range(len(inner))))
        inner[place] = data.draw(anything)
        file = gzip.compress("\n".join(map(json.dumps, lines)).encode())

        before = stored(server)
        response = server.http.post("/api/page/import", content=file)
        if response.is_error:
            assert response.json()["error"]["code"] in ("bad_file", "too_large")
            assert stored(server) == before
        else:
            copy = Guest(server, response.json())
            for path in ("", "/events", "/replay?seat=1", "/export"):
                assert copy.request("GET", path).status_code == 200

    run()
