"""A group's members, tables and results, through the real server."""

import base64
from concurrent.futures import ThreadPoolExecutor

from blacktable.games.black_stories.model.cards import our_stories
from tests.groups.members import Member, new_group, new_table, play_parlour
from tests.server.helpers import refused, seat_names
from tests.serving import ok


def test_a_group_through_the_public_routes(server):
    ann, bob = new_group(server, "Ann", "Bob")
    table = ok(ann.request("POST", "/tables", "v1", json={"game": "parlour"}))["table"]
    assert bob.v1()["tables"] == [{"table": table, "game": "parlour", "status": "lobby", "awaited": []}]
    assert ok(bob.at(table).request("GET", api="v1"))["seat"] is None
    with refused("not_seated"):
        bob.at(table).do("chat", text="hello")

    for _ in range(2):
        assert ok(bob.at(table).request("POST", "/join", "v1", json={"name": "Robert"})) == {
            "token": bob.token
        }
    ok(ann.at(table).request("POST", "/start", "v1"))
    assert seat_names(bob.at(table)) == ["Ann", "Bob"]
    assert bob.v1()["tables"][0]["awaited"] == ["Ann"]
    with bob.at(table).socket("v1") as socket:
        assert socket.next()["seat"] == 1

    bob.at(table).move({"verb": "jot", "text": "mine"})
    ann.at(table).move({"verb": "end"})
    group = ann.v1()
    (result,) = group["results"]
    assert result.pop("at") > 0
    assert result == {
        "table": table,
        "game": "parlour",
        "players": ["Ann", "Bob"],
        "winners": ["Bob"],
        "scores": [0, 1],
    }
    assert (group["members"], group["tables"]) == (["Ann", "Bob"], [])
    assert [(row["name"], row["played"], row["wins"]) for row in group["standings"]] == [
        ("Bob", 1, 1),
        ("Ann", 1, 0),
    ]


def test_strangers_get_nothing(server):
    (ann,), (eve,) = new_group(server, "Ann"), new_group(server, "Eve")
    for token in (None, eve.token):
        with refused("bad_token"):
            ann.on(token).v1()
        with refused("bad_token"):
            ok(ann.on(token).request("POST", "/tables", "v1", json={"game": "parlour"}))
    with refused("bad_invitation"):
        ok(ann.request("POST", "/join", "v1", json={"name": "Eve", "invitation": eve.page()["invitation"]}))
    with refused("no_group"):
        Member(server, "B" * 10, ann.token).v1()
    with refused("bad_token"):
        eve.at(new_table([ann], start=False)[0].table).state()


def test_many_join_at_once_and_a_name_never_makes_one_a_member_who_is_there(server):
    (ann,) = new_group(server, "Ann")
    asked = {"name": "Ann", "invitation": ann.page()["invitation"]}
    with ThreadPoolExecutor(6) as pool:
        tokens = list(
            pool.map(lambda _: ok(ann.request("POST", "/join", "v1", json=asked))["token"], range(6))
        )
    assert ann.v1()["members"] == ["Ann", *(f"Ann {number}" for number in range(2, 8))]
    assert sorted(ann.on(token).page()["you"] for token in tokens) == [1, 2, 3, 4, 5, 6]


def test_one_tap_keeps_a_tables_players_with_that_game_and_a_rematch_stays_in_the_group(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"], bots=["normal"])
    watcher = server.join(ann.table, "Cem", "watcher")
    bob.move({"verb": "jot", "text": "mine"})
    ann.move({"verb": "end"})
    with refused("not_host"):
        ok(bob.request("POST", "/group", json={"group_name": "Us"}))
    with ThreadPoolExecutor(2) as pool:
        (code,) = set(
            pool.map(lambda _: ok(ann.request("POST", "/group", json={"group_name": "Us"}))["group"], "ab")
        )
    member = Member(server, bob.state()["room"]["group"], bob.token)
    assert (member.group, member.v1()["members"]) == (code, ["Ann", "Bob"])
    assert [result["winners"] for result in member.v1()["results"]] == [["Bob"]]
    with refused("bad_token"):
        member.on(watcher.token).v1()

    ann.do("play_again", start=True)
    (table,) = member.v1()["tables"]
    (mine,) = ok(
        server.http.post("/api/page/mine", json={"tables": [{"table": ann.table, "token": ann.token}]})
    )["tables"]
    assert (mine["table"], mine["your_turn"], mine["awaited"]) == (table["table"], True, ["Ann"])
    ann.at(table["table"]).do("play_again", game="black-market")
    assert [table["game"] for table in member.v1()["tables"]] == ["black-market"]
    assert len(member.v1()["results"]) == 1, "an abandoned game has no result"


def test_results_come_newest_first_with_the_evenings_winner(server):
    members = new_group(server, "Ann", "Bob", "Cem")
    tables = [play_parlour(members, winner)[0].table for winner in (1, 2, 2)]
    history = members[0].page()["history"]
    assert [result["table"] for result in history["results"]] == tables[::-1]
    assert [evening["winners"] for evening in history["evenings"]] == [["Cem"]]
    older = members[0].v1(before=history["results"][0]["at"])["results"]
    assert [result["table"] for result in older] == tables[1::-1]


def test_someone_removed_loses_the_group_its_tables_and_the_old_invitation(server):
    ann, bob, cem = members = new_group(server, "Ann", "Bob", "Cem")
    finished, playing = play_parlour(members, 1)[0].table, new_table(members)[0]
    invitation = bob.page()["invitation"]
    for command in ({"type": "remove", "member": 0}, {"type": "delete"}, {"type": "replace_invitation"}):
        with refused("not_organiser"):
            ok(bob.request("POST", "/commands", json=command))
    ann.do("remove", member=1)
    for attempt in (
        bob.v1,
        bob.at(finished).state,
        bob.at(playing.table).state,
        lambda: bob.sit(playing.table),
    ):
        with refused("removed"):
            attempt()
    with refused("bad_invitation"):
        ok(bob.request("POST", "/join", "v1", json={"name": "Bob", "invitation": invitation}))
    assert seat_names(playing) == ["Ann", "Bob (bot)", "Cem"]
    assert cem.v1()["results"][0]["winners"] == ["Bob"]

    ann.do("leave")
    assert cem.page()["organiser"] == cem.page()["you"]
    cem.do("delete")
    with refused("no_group"):
        cem.v1()
    assert cem.at(playing.table).state()["seat"] == 2, "its tables play on"
    assert cem.at(playing.table).state()["room"]["group"] is None


def test_chat_counts_once_and_only_a_web_link_is_pinned(server):
    ann, bob = new_group(server, "Ann", "Bob")
    for _ in range(2):
        bob.do("chat", key="one", text=" Tonight\u202e at 8? ")
    bob.do("pin_call", link="https://meet.example.org/thursdays")
    for link in ("javascript:alert(1)", "https://good.example@evil.example/"):
        with refused("bad_address"):
            bob.do("pin_call", link=link)
    page = ann.page()
    assert [(line["name"], line["text"]) for line in page["chat"]] == [("Bob", "Tonight at 8?")]
    assert page["call"] == "https://meet.example.org/thursdays"
    assert [member["here"] for member in page["members"]] == [True, False]


def test_no_riddle_that_any_member_has_met_comes_again(server):
    *met, one, other = (story.id for story in our_stories())
    ann, bob = members = new_group(server, "Ann", "Bob")
    options = {"wheel": [{"kind": "question", "red": 1}] * 13, "first": 0, "master": "spinner"}
    lobbies = [new_table(members, "black-stories", start=False, options=options) for _ in range(2)]
    bob.do("remember", memory={"black-stories": {"met": met}})
    dealt = []
    for host, _ in lobbies:
        ann.v1()
        host.do("start")
        host.move({"verb": "spin"})
        dealt += [story for story in (one, other) if f"'{story}'" in str(host.state()["view"])]
    assert sorted(dealt) == sorted([one, other])


def test_a_deck_and_a_preset_are_kept_for_the_groups_next_table(server):
    ann, bob = new_group(server, "Ann", "Bob")
    first, second = (new_table([host], "black-stories", start=False)[0] for host in (ann, bob))
    csv = b"title,riddle,solution\nOurs,Why?,Because.\n"
    file = {"name": "Thursday.csv", "data": base64.b64encode(csv).decode()}
    ok(first.request("PUT", "/decks/stories", json={"files": [file], "mixed": True}))
    assert ok(second.request("GET", "/decks/stories")) == [{"name": "Thursday", "cards": 1}]
    assert "Because" not in second.request("POST", "/decks/stories/preview", json={"kept": "Thursday"}).text
    ok(second.request("PUT", "/decks/stories", json={"kept": "Thursday", "mixed": True}))
    assert second.state()["room"]["packs"]["stories"]["name"] == "Thursday"

    ann.do("save_preset", game="black-market", name="Short", options={"turns": 3})
    with refused("bad_setup"):
        ann.do("save_preset", game="black-market", name="Odd", options={"turns": 99})
    library = ok(bob.request("GET", "/library"))
    assert [preset["options"] for preset in library["presets"]] == [{"turns": 3}]
    bob.do("discard", shelf="deck", id=library["decks"][0]["id"])
    assert ok(second.request("GET", "/decks/stories")) == []
