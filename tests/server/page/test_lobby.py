"""Before the deal, and from one game to the next."""

from tests.server.helpers import keys, on_field, refused, seat_names
from tests.serving import Guest, ok, play_until


def teams(guest):
    return [len(seat["people"]) for seat in guest.state()["room"]["seats"]]


def test_b5_more_people_than_seats_form_teams_that_differ_by_one_at_most(server):
    ann, bob, *_ = guests = server.table("black-stories", [f"P{n}" for n in range(8)], start=False)
    assert teams(ann) == [1, 1, 1, 1, 1, 1]
    ann.do("form_teams", teams=4)
    assert teams(ann) == [2, 2, 2, 2]
    home = bob.state()["seat"]
    bob.do("sit", seat=0)
    assert ann.state()["room"]["obstacle"]["code"] == "uneven_teams"
    with refused("uneven_teams"):
        ann.do("start")
    ann.do("sit", seat=home, person=bob.person)
    ann.do("configure", options={"first": 0})
    ann.do("start")

    one, two = [guest for guest in guests if guest.state()["seat"] == 0]
    assert one.state()["prompt"] == two.state()["prompt"]
    two.move({"verb": "spin"})
    assert one.events()[-1]["by"] == two.person


def test_a_person_takes_a_bots_seat_when_none_is_free(server):
    (ann,) = server.table("parlour", bots=["normal"] * 3, start=False)
    server.join(ann.table, "Bob")
    assert seat_names(ann) == ["Ann", "Edda", "Falk", "Bob"]


def test_seats_are_ordered_and_dropped_and_an_option_that_names_one_follows_it(server):
    ann, bob, _ = server.table("black-stories", ["Ann", "Bob", "Cem"], ["normal"], {"first": 1}, start=False)
    ann.do("order_seats", order=[3, 2, 0, 1])
    assert (seat_names(ann), ann.state()["room"]["options"]["first"]) == (["Edda", "Cem", "Ann", "Bob"], 3)
    with refused("stale"):
        ann.do("order_seats", order=[0, 0, 1, 2])
    with refused("not_host"):
        bob.do("drop_seat", seat=0)
    ann.do("drop_seat", seat=0)
    bob.do("stand")
    assert (seat_names(ann), ann.state()["room"]["options"]["first"]) == (["Cem", "Ann"], None)


def test_defaults_and_notes_suit_who_is_at_the_table(server):
    (ann,) = server.table("black-stories", start=False)
    room = ann.state()["room"]
    assert (room["options"]["mode"], keys(room["notes"]), room["obstacle"]) == (
        "riddles",
        ["note-alone"],
        None,
    )
    ann.do("configure", options={"mode": "wheel"})
    assert ann.state()["room"]["obstacle"]["code"] == "bad_setup"
    server.join(ann.table, "Bob")
    room = ann.state()["room"]
    assert (room["options"]["master"], room["chosen"], room["obstacle"]) == ("spinner", ["mode"], None)


def test_names_stay_text_and_distinct_and_the_log_reads_in_order(server):
    names = ["李明", "Дарья", "ليلى", "O'Neill", "<b>x</b>", "Sam", "ｓａｍ\u202e"]
    *_, second_sam = guests = server.table("mekhane", names)
    assert seat_names(second_sam) == [*names[:6], "ｓａｍ 2"]
    second_sam.do("chat", text="before")
    second_sam.do("rename", name="Дарья")
    second_sam.do("chat", text="'); DROP TABLE tables; --")
    assert seat_names(second_sam)[6] == "Дарья 2"
    assert [event["args"] for event in guests[0].events()[-3:]] == [
        {"name": "ｓａｍ 2", "text": "before"},
        {"name": "Дарья 2", "old": "ｓａｍ 2"},
        {"name": "Дарья 2", "text": "'); DROP TABLE tables; --"},
    ]


def test_a_locked_table_keeps_strangers_out_and_a_removed_person_stays_out(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"])
    television = server.join(ann.table, "TV", "screen")
    with server.spectator(ann.table).socket() as stranger, bob.socket() as socket:
        stranger.next("update")
        socket.next("update")
        ann.do("configure", locked=True)
        ann.do("remove", person=bob.person)
        assert stranger.next("error")["error"]["code"] == "locked"
        assert socket.next("error")["error"]["code"] == "removed"
    with refused("removed"):
        bob.state()
    with refused("locked"):
        server.join(ann.table, "Bob")
    with refused("locked"):
        server.spectator(ann.table).events()
    assert seat_names(television) == ["Ann", "Bob (bot)"]


def test_only_the_host_deletes_a_table_and_everyone_is_told(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"])
    with refused("not_host"):
        bob.do("delete")
    with ann.socket() as own, bob.socket() as other:
        other.next("update")
        assert own.do("delete")["type"] == "ack"
        assert other.next("error")["error"]["code"] == "no_table"
    with refused("no_table"):
        ann.state()


def test_another_game_takes_everyone_along_the_television_too(server):
    ann, *others = server.table("mekhane", [f"P{n}" for n in range(7)], ["normal"])
    television = server.join(ann.table, "TV", "screen")
    with television.socket() as socket:
        ann.do("play_again", game="black-market")
        following = socket.next("update", lambda update: update["room"]["next"])["room"]["next"]
    ann.do("play_again")
    assert ann.state()["room"]["next"] == following
    moved = television.at(following).state()
    assert (moved["status"], moved["room"]["game"], moved["seat"]) == ("lobby", "black-market", None)
    assert teams(ann.at(following)) == [2, 1, 1, 1, 1, 1]
    ann.at(following).do("start")
    assert all(guest.at(following).state()["seat"] is not None for guest in others)


def test_b19_stories_met_are_remembered_in_a_rematch_and_from_the_device(server):
    ann, bob = on_field(server, "question", ["Ann", "Bob"])
    assert ann.state()["memory"] is None
    met = play_until([ann, bob])["memory"]["met"]
    ann.do("play_again", start=True)
    again = [guest.at(ann.state()["room"]["next"]) for guest in (ann, bob)]
    later = play_until(again)["memory"]["met"]
    assert later[: len(met)] == met
    assert len(set(later)) == len(later) > len(met)

    asked = {
        "game": "black-stories",
        "name": "Ann",
        "start": True,
        "memory": {"solved": ["a", "b"], "met": 7},
    }
    assert Guest(server, ok(server.http.post("/api/page/tables", json=asked))).state()["view"]["cracked"] == 2


def test_my_tables_says_whose_turn_it_is(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"])
    held = [(ann.table, ann.token), (bob.table, bob.token), (ann.table, "guess"), ("gone", ann.token)]
    asked = {"tables": [{"table": table, "token": token} for table, token in held]}
    anns, bobs, *unknown = ok(server.http.post("/api/page/mine", json=asked))["tables"]
    assert (anns["your_turn"], bobs["your_turn"], unknown) == (True, False, [None, None])
    assert (anns["names"], anns["last"]) == (["Ann", "Bob"], ann.events()[-1]["n"])
