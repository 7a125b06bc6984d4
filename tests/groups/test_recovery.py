"""Getting back in as oneself, at a table and in a group."""

from tests.groups.members import new_group, new_table
from tests.server.helpers import keys, refused, seat_names
from tests.serving import Guest, Server, ok


def device(guest, token=None):
    return Guest(guest.server, {"table": guest.table, "token": token, "person": None})


def ask(who, name):
    claimed = ok(who.request("POST", "/claims", json={"name": name}))
    return claimed["token"], claimed["number"]


def state_of(who):
    return ok(who.request("GET", "/claims"))["state"]


def test_words_bring_back_a_seat_its_secrets_and_the_hosts_role_even_at_a_locked_table(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"])
    bob.move({"verb": "jot", "text": "mine"})
    ann.do("configure", locked=True)
    old, words = (ok(bob.request("POST", "/words"))["words"] for _ in range(2))
    for wrong in (old, "Bob", ""):
        with refused("bad_token"):
            ok(device(bob).request("POST", "/recover", json={"words": wrong}))
    typed = words.title().replace(" ", ", ")
    again = device(bob, ok(device(bob).request("POST", "/recover", json={"words": typed}))["token"]).state()
    assert (again["you"], again["view"]["notes"]) == (bob.person, ["mine"])
    assert "table-recovered" in keys(ann.events())


def test_a_name_alone_does_nothing_until_another_player_approves_and_the_second_self_goes(server):
    ann, ben = server.table("parlour", ["Ann", "Ben"], start=False)
    ghost, watcher = server.join(ann.table, "Ben"), server.join(ann.table, "Eve", "watcher")
    assert seat_names(ann) == ["Ann", "Ben", "Ben 2"]
    token, number = ask(ghost, "ben")
    assert ann.state()["room"]["claims"] == [{"who": ben.person, "number": number}]
    with refused("bad_token"):
        device(ben, token).state()
    with refused("not_seated"):
        watcher.do("answer_claim", number=number, approve=True)
    with refused("not_now"):
        ghost.do("answer_claim", number=number, approve=True)
    assert state_of(device(ben, token)) == "waiting"

    ann.do("answer_claim", number=number, approve=True)
    assert state_of(device(ben, token)) == "approved"
    assert (device(ben, token).state()["you"], seat_names(ann)) == (ben.person, ["Ann", "Ben"])

    token, number = ask(device(ben), "Ann")
    ann.do("answer_claim", number=number, approve=False)
    assert state_of(device(ben, token)) == "refused"


def test_a_rival_cant_let_itself_into_the_seat_of_someone_who_is_playing(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"])
    with bob.socket() as socket:
        socket.next("update")
        token, number = ask(device(ann), "Bob")
        with refused("not_now"):
            ann.do("answer_claim", number=number, approve=True)
    with refused("bad_token"):
        device(bob, token).state()


def test_the_owner_lets_in_a_host_who_plays_alone_and_a_groups_only_member(server):
    (ann,), (solo,) = server.table("parlour", ["Ann"], bots=["normal"]), new_group(server, "Sol")
    (at_table, _), (in_group, _) = ask(device(ann), "Ann"), ask(solo.on(None), "Sol")
    with refused("not_owner"):
        ok(server.http.get("/api/page/owner/claims"))
    listed = ok(server.http.get("/api/page/owner/claims", headers=server.as_owner))
    ours = [claim for claim in listed if claim["code"] in (ann.table, solo.group)]
    assert sorted(claim["name"] for claim in ours) == ["Ann", "Sol"]
    for claim in ours:
        with refused("not_owner"):
            ok(server.http.post("/api/page/owner/claims", json={**claim, "approve": True}))
        ok(
            server.http.post(
                "/api/page/owner/claims", json={**claim, "approve": True}, headers=server.as_owner
            )
        )
    assert device(ann, at_table).state()["seat"] == 0
    assert solo.on(in_group).v1()["members"] == ["Sol"]


def test_a_member_who_is_let_in_has_every_seat_and_only_their_own_secrets(server):
    ann, bob = members = new_group(server, "Ann", "Bob")
    tables = [new_table(members) for _ in range(2)]
    tables[0][1].move({"verb": "jot", "text": "Bob's"})
    at_table = ok(device(tables[0][0]).request("POST", "/claims", json={"name": "Bob"}))
    assert (at_table["group"], ann.page()["claims"]) == (
        ann.group,
        [{"who": 1, "number": at_table["number"]}],
    )
    assert tables[1][0].events()[-1]["key"] == "table-asks-in"
    ann.do("answer_claim", number=at_table["number"], approve=False)
    words = ok(ann.request("POST", "/words"))["words"]
    recovered = ok(device(tables[0][0]).request("POST", "/recover", json={"words": words}))
    assert recovered["group"] == ann.group
    states = [ann.on(recovered["token"]).at(guests[0].table).state() for guests in tables]
    assert [(state["seat"], state["view"]["notes"]) for state in states] == [(0, [])] * 2

    cem = ann.on(
        ok(ann.request("POST", "/join", json={"name": "Cem", "invitation": ann.page()["invitation"]}))[
            "token"
        ]
    )
    token, number = ask(ann.on(None), "Cem")
    with refused("bad_token"):
        ann.on(token).do("answer_claim", number=number, approve=True)
    bob.do("answer_claim", number=number, approve=True)
    assert ann.on(token).page()["you"] == cem.page()["you"]
    assert [(line["name"], line["note"]) for line in bob.page()["chat"]] == [
        ("Ann", "recovered"),
        ("Cem", "let-in"),
    ]


def test_guessing_words_is_limited(tmp_path):
    with Server(tmp_path, "--limit", "recoveries_per_hour=3") as server:
        (ann,) = new_group(server, "Ann")
        statuses = [
            ann.on(None).request("POST", "/recover", json={"words": "a b c d e"}).status_code
            for _ in range(4)
        ]
        assert statuses == [401, 401, 401, 429]
