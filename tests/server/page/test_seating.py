"""Seats outlive people."""

import time

import pytest

from tests.server.helpers import keys, on_field, refused, say, seat_names, verbs
from tests.serving import Guest, eventually, ok, play_until

NAMES = ["Ann", "Bob", "Cem"]


def walk_away(*guests):
    """A page that closes ends its holder's presence within seconds, whatever was requested before."""
    for guest in guests:
        with guest.socket() as socket:
            socket.next("update")


def wait_until_away(server, *guests):
    walk_away(*guests)
    with server.spectator(guests[0].table).socket() as socket:
        socket.next("presence", lambda presence: not {g.person for g in guests} & set(presence["here"]))


def test_a_link_or_the_host_gives_a_seat_back_and_a_name_does_not(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"])
    bob.move({"verb": "jot", "text": "mine"})

    link = ok(bob.request("POST", "/transfer"))
    laptop = Guest(server, ok(server.spectator(ann.table).request("POST", "/claim", json=link)))
    assert (laptop.person, laptop.state()["view"]["notes"]) == (bob.person, ["mine"])
    with refused("bad_token"):
        ok(server.spectator(ann.table).request("POST", "/claim", json=link))

    namesake = server.join(ann.table, "Bob")
    namesake.do("ask_seat", seat=1)
    assert (namesake.state()["seat"], namesake.state()["view"]["notes"]) == (None, [])
    for command, code in [("take_back", "not_now"), ("take_host", "not_seated")]:
        with refused(code):
            namesake.do(command)
    with refused("not_host"):
        namesake.do("give_seat", seat=1, person=namesake.person)
    assert ann.state()["room"]["people"][-1]["asking"] == 1
    ann.do("give_seat", seat=1, person=namesake.person)
    assert (namesake.state()["view"]["notes"], bob.state()["view"]["notes"]) == (["mine"], [])


def the_master(server):
    guests = on_field(server, "question")
    guests[1].move({"verb": "ask", "text": "Was it murder?"})
    return guests, guests[0]


def fate(server):
    guests = server.table("mekhane", NAMES)
    return guests, guests[guests[0].state()["view"]["fate"]]


def holding_garlic(server):
    numbers = [{"face": "garlic", "copies": 10}, {"face": "1", "copies": 10}]
    return reach(
        lambda: on_field(server, "thirteen", numbers=numbers), lambda state: "destroy" in verbs(state)
    )


def sharing_a_tie(server):
    def tie():
        goods = [{"name": "cow", "die": "black", "units": 1}]
        guests = server.table("black-market", NAMES, options={"turns": 2, "goods": goods})
        for guest in guests * 2:
            state = guest.state()
            if "bid" in verbs(state) and guest is not guests[state["view"]["active"]]:
                guest.move({"verb": "bid", "good": "cow", "quantity": 1, "price": 15})
        return guests

    return reach(tie, lambda state: "share" in verbs(state))


def under_interrogation(server):
    def questioned(state):
        return state["prompt"] and "interrogat" in state["prompt"]["about"]

    return reach(lambda: server.table("black-orchestra", NAMES, options={"difficulty": "hard"}), questioned)


def reach(deal, wanted):
    for seed in range(40):
        guests = deal()
        state = play_until(guests, lambda state: wanted(state) or state["status"] == "over", seed)
        if state["status"] != "over":
            return guests, guests[state["seat"]]
    raise AssertionError("No game got there.")


@pytest.mark.parametrize("scene", [the_master, fate, holding_garlic, sharing_a_tie, under_interrogation])
def test_a_seat_goes_to_a_latecomer_comes_back_and_goes_to_a_bot(server, scene):
    guests, leaver = scene(server)
    rest = [guest for guest in guests if guest is not leaver]
    guests[0].do("pass_host", person=rest[0].person)
    held = leaver.state()

    latecomer = server.join(leaver.table, "Dana")
    rest[0].do("give_seat", seat=held["seat"], person=latecomer.person)
    assert (latecomer.state()["prompt"], leaver.state()["seat"]) == (held["prompt"], None)
    leaver.do("take_back")
    assert (leaver.state()["prompt"], latecomer.state()["seat"]) == (held["prompt"], None)

    rest[0].do("set_bot", seat=held["seat"])
    assert play_until(rest)["result"]


def test_a_seat_comes_back_from_a_bot_and_the_rules_are_told_each_time(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"], options={"in_turn": True})
    bob.do("stand")
    ann.move(say("one"))
    eventually(lambda: ann.state()["view"]["said"] == ["one", "yes"])
    assert (ann.state()["view"]["people"], seat_names(ann)) == ([0], ["Ann", "Bob (bot)"])
    bob.do("take_back")
    ann.move(say("two"))
    bob.move(say("three"))
    assert (ann.state()["view"]["people"], seat_names(ann)) == ([0, 1], ["Ann", "Bob"])


def test_whoever_has_read_the_solution_may_not_take_a_guessers_seat(server):
    ann, bob, _ = on_field(server, "question")
    dana = server.join(ann.table, "Dana")
    ann.do("give_seat", seat=0, person=dana.person)
    with refused("knows_too_much"):
        ann.do("give_seat", seat=1, person=ann.person)
    assert bob.state()["seat"] == 1


def test_someone_else_starts_replaces_and_calls_a_rematch_when_the_host_has_gone(server):
    ann, bob, cem = server.table("parlour", NAMES, start=False)
    with refused("host_is_here"):
        bob.do("take_host")
    wait_until_away(server, ann)
    bob.do("take_host")
    bob.do("order_seats", order=[2, 1, 0])
    bob.do("start")

    bob.do("leave")
    heir = cem.state()["room"]["host"]
    assert heir == ann.person
    cem.do("take_host")
    cem.do("set_bot", seat=2)
    cem.move({"verb": "end"})

    cem.do("leave")
    ann.do("play_again")
    following = ann.at(ann.state()["room"]["next"])
    assert seat_names(following) == ["Edda", "Falk", "Greta"]
    following.do("take_back")
    following.do("start")
    assert following.state()["seat"] == 2


def test_whoever_made_the_table_can_always_be_host_again(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"])
    ann.do("pass_host", person=bob.person)
    ann.do("take_host")
    assert bob.state()["room"]["host"] == ann.person


def test_bots_and_timers_wait_while_no_player_is_here(server):
    (ann,) = server.table("parlour", bots=["normal"], options={"in_turn": True})
    television, spectator = server.join(ann.table, "TV", "screen"), server.spectator(ann.table)
    ann.do("configure", timer=1)
    with television.socket() as socket:
        socket.next("update", lambda update: len(update["view"]["said"]) >= 2)
        wait_until_away(server, ann)
        left = eventually(lambda: (state := spectator.state())["awaited"][0]["deadline"] is None and state)

        def unchanged():
            before = spectator.state()
            time.sleep(2.5)
            return spectator.state()["version"] == before["version"] and before

        # A move that the bot had begun as Ann left is still made.
        paused = eventually(unchanged)
        assert len(paused["view"]["said"]) - len(left["view"]["said"]) <= (left["awaited"][0]["seat"] == 1)

        assert ann.state()["view"]["said"] == paused["view"]["said"]
        said = len(paused["view"]["said"])
        socket.next("update", lambda update: len(update["view"]["said"]) >= said + 2)
    assert ann.state()["view"]["said"][:2] == ["hm", "yes"]
    assert "table-timed-out" in keys(ann.events())
    ann.do("delete")


def test_a_deadline_is_on_the_servers_clock_and_outlives_chat_and_rivals(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"], options={"seconds": 600})
    first = ann.state()
    assert 500_000 < first["deadline"] - first["now"] <= 600_000
    bob.do("chat", text="Hurry")
    bob.move(say("up"))
    assert bob.state()["awaited"] == [
        {"seat": 0, "about": "preside", "args": {}, "deadline": first["deadline"]}
    ]
    assert bob.state()["deadline"] is None
    ann.move(say("done"))
    assert ann.state()["deadline"] > first["deadline"]
