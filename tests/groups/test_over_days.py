"""Tables that play with nobody present, and the alerts that call people back."""

import sqlite3
import time
from contextlib import closing

import pytest
from py_vapid import Vapid

from blacktable.groups.alerts import jobs
from blacktable.tables.model.jobs import Alert
from tests.groups.members import new_group, new_table
from tests.groups.stand_ins import Clock, Phone, Service
from tests.server.helpers import keys, refused, say
from tests.serving import Server, eventually, ok
from tests.tables.drafts import Drafts

DAY = 86_400
IN_TURN = {"options": {"in_turn": True}, "over_days": True}


@pytest.fixture
def service():
    with Service() as running:
        yield running


@pytest.fixture
def clock(tmp_path, with_parlour):
    return Clock(tmp_path, with_parlour)


@pytest.fixture
def server(tmp_path, service, clock):
    with Server(tmp_path, *service.flags, env=clock.env) as running:
        yield running


def subscribe(who, phone):
    ok(who.request("PUT", "/push", json=phone.subscription))
    return phone


def come_back(server, clock, hours=0.05):
    """After a crash, some time later, so that nobody is there."""
    server.kill()
    clock.advance(hours)
    server.start()


def settle(server, clock):
    """Until no job is due, nor would be within the wait for merging."""

    def due():
        with closing(sqlite3.connect(server.db)) as db:
            soon = (time.time() + clock.ahead + 5) * 1000
            return db.execute("SELECT key FROM outbox WHERE due < ? OR tries > 0", (soon,)).fetchall()

    eventually(lambda: not due())


def test_each_turn_brings_one_alert_to_the_closed_phone_and_the_channel_with_no_secret(
    server, service, clock
):
    ann, bob = members = new_group(server, "Ann", "@everyone")
    anns, bobs = subscribe(ann, Phone(service, "ann")), subscribe(bob, Phone(service, "bob", "de"))
    ann.do("configure", channel=f"ntfy://{service.host}/thursdays")
    eventually(service.posts)
    # A crash before it is marked as sent would repeat the greeting.
    settle(server, clock)
    first, second = new_table(members, bots=["normal"], **IN_TURN)
    first.move(say("hidden words"))
    server.flags += ("--public-url", "https://moved.example.org")
    come_back(server, clock)
    settle(server, clock)
    link = f"https://moved.example.org/t/{first.table}"
    assert [(m["body"], m["url"]) for m in bobs.messages() if m["body"] == "Du bist am Zug."] == [
        ("Du bist am Zug.", link)
    ]
    assert anns.messages() == [], "she has moved since"
    assert [post["message"] for post in service.posts()[1:]] == [f"Waiting for @\u200beveryone.\n{link}"]
    headers = [headers for path, headers, _ in service.requests if path == bobs.path][-1]
    assert Vapid.verify(headers["authorization"])
    assert ok(server.http.get("/api/page/push-key"))["key"] in headers["authorization"]

    # The bot moves, though the server dies at once and nobody comes back.
    second.move(say("more hidden words"))
    come_back(server, clock)
    eventually(lambda: anns.texts() == ["It is your move."])
    settle(server, clock)
    come_back(server, clock, hours=48)
    settle(server, clock)
    assert (anns.texts(), bobs.texts().count("Du bist am Zug.")) == (["It is your move."], 1)

    second.do("nudge", seat=0)
    with refused("too_fast"):
        second.do("nudge", seat=0)
    eventually(lambda: anns.texts()[1:] == ["The others are waiting for your move."])
    first.move({"verb": "end"})
    come_back(server, clock)
    eventually(lambda: "The game is over. Won by Ann" in service.posts()[-1]["message"])
    assert "hidden" not in str([anns.messages(), bobs.messages(), service.posts()])


def test_a_clock_of_a_day_warns_and_then_plays_across_restarts(server, service, clock):
    ann, bob = server.table("parlour", ["Ann", "Bob"], options={"in_turn": True}, start=False)
    phone = subscribe(ann, Phone(service, "ann"))
    ann.do("configure", over_days=True, timer=DAY)
    ann.do("start")
    deadline, looker = ann.state()["deadline"], server.spectator(ann.table)
    # The first alert goes out by itself: of two that fall due together, either may replace the other.
    come_back(server, clock, hours=1)
    eventually(lambda: "It is your move." in phone.texts())
    come_back(server, clock, hours=21)
    eventually(lambda: "In 2 hours, the clock will play your move for you." in phone.texts())
    assert [awaited["deadline"] for awaited in looker.state()["awaited"]] == [deadline]

    come_back(server, clock, hours=3)
    # Asked of the database, since opening the table would wake it.
    with closing(sqlite3.connect(server.db)) as db:
        eventually(lambda: db.execute("SELECT 1 FROM journal WHERE instr(entry, 'timed-out')").fetchone())
    assert eventually(lambda: keys(bob.events()).count("table-timed-out")) == 1
    assert bob.state()["prompt"]["required"]


def test_nobody_is_alerted_while_looking_but_a_tab_out_of_sight_does_not_count(server, service, clock):
    members = new_group(server, "Ann", "Bob")
    first, second = new_table(members, **IN_TURN)
    phone = subscribe(members[1], Phone(service, "bob"))
    with second.socket() as socket:
        socket.next("update")
        first.move(say("hello"))
        settle(server, clock)
        assert phone.messages() == []
        socket.send("visibility", hidden=True)
        socket.send("ping")
        socket.next("pong")
        clock.advance(seconds=61)
        eventually(lambda: phone.texts() == ["It is your move."])


def test_dead_services_delay_no_move_repeat_nothing_for_others_and_are_not_followed_elsewhere(
    server, service, clock
):
    ann, bob = members = new_group(server, "Ann", "Bob")
    first, _ = new_table(members, **IN_TURN)
    good, broken, gone, moved, hung = (subscribe(bob, Phone(service, name)) for name in "abcde")
    service.answers.update({broken.path: 500, gone.path: 410, moved.path: 307, hung.path: None, "/": 307})
    ann.do("configure", channel=f"ntfy://{service.host}/thursdays")
    first.move(say("hello"))
    come_back(server, clock)
    eventually(lambda: all(phone.messages() for phone in (good, broken, gone, moved, hung)))
    assert first.do("chat", text="Are you there?")
    eventually(lambda: ann.page()["channel"] == {"service": "ntfy", "failing": True})

    service.answers.pop(broken.path)
    with closing(sqlite3.connect(server.db)) as db:
        eventually(
            lambda: db.execute("SELECT count(*) FROM outbox WHERE key LIKE 'push%'").fetchone() == (3,)
        )
    eventually(lambda: clock.advance(seconds=10) or len(broken.messages()) == 2)
    assert [len(phone.messages()) for phone in (good, gone)] == [1, 1]
    assert "/elsewhere" not in [path for path, _, _ in service.requests]
    assert service.host not in server.output


def test_an_invitation_lapses_once_its_member_has_sat_down():
    record = Drafts("black-market", start=False).record
    invitation = Alert(record.code, None, "table", member=0)
    assert jobs._holds(invitation, record)
    record.people[1].member = 0
    assert not jobs._holds(invitation, record)


def test_an_address_that_the_owner_has_not_allowed_is_refused(server, service):
    (ann,) = new_group(server, "Ann")
    with Service() as other:
        with refused("bad_address"):
            subscribe(ann, Phone(other, "ann"))
        with refused("bad_address"):
            ann.do("configure", channel=f"ntfy://{other.host}/thursdays")
        with refused("bad_request"):
            ok(ann.request("PUT", "/push", json={**Phone(service, "ann").subscription, "p256dh": "AAAA"}))
        assert other.requests == []
