"""A clock that is set back, and someone who is removed after a rematch."""

from tests.groups.stand_ins import Clock
from tests.server.helpers import keys, refused
from tests.serving import Server


def test_setting_the_systems_time_back_does_not_stall_a_timer(tmp_path, with_parlour):
    clock = Clock(tmp_path, with_parlour)
    with Server(tmp_path, env=clock.env) as server:
        (ann,) = server.table("parlour", bots=["normal"], options={"seconds": 2})
        with ann.socket() as socket:
            socket.next("update")
            clock.advance(hours=-1)
            socket.next("update", lambda update: "table-timed-out" in keys(update["events"]))


def test_someone_removed_at_a_rematch_is_out_of_the_earlier_tables_too(server):
    ann, bob, cem = server.table("parlour", ["Ann", "Bob", "Cem"])
    ann.do("configure", locked=True)
    host = ann
    for _ in range(2):
        host.move({"verb": "end"})
        host.do("play_again", start=True)
        host = host.at(host.state()["room"]["next"])
    with bob.socket() as socket:
        socket.next("update")
        host.do("remove", person=bob.person)
        with refused("removed"):
            bob.do("chat", text="Still here")
        assert socket.next("error")["error"]["code"] == "removed"
    with refused("removed"):
        bob.events()
    assert [seat["name"] for seat in cem.state()["room"]["seats"]] == ["Ann", "Bob", "Cem"]
