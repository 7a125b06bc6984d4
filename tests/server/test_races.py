"""Clicks that are late, doubled or made at once."""

import threading
from concurrent.futures import ThreadPoolExecutor

from tests.server.helpers import every_card, keys, on_field, refused, verbs
from tests.serving import Refused, play_until

SIX = ["Ann", "Bob", "Cem", "Dana", "Eli", "Fay"]


def at_once(*taps):
    """Each guest sends its move for the prompt that it has now. Returns "ok" or each refusal's code."""
    prompts = [guest.state()["prompt"]["id"] for guest, _ in taps]
    ready = threading.Barrier(len(taps))

    def tap(guest, move, prompt):
        ready.wait()
        try:
            guest.do("move", prompt=prompt, move=move)
        except Refused as refusal:
            return refusal.code
        return "ok"

    with ThreadPoolExecutor(len(taps)) as pool:
        return list(pool.map(tap, *zip(*taps, strict=True), prompts))


def twice(guest, move):
    return sorted(at_once((guest, move), (guest, move)))


def everyone_selling(server):
    """Six traders who each hold a cow, at a price."""
    options = {"turns": 4, "coins": 200, "goods": [{"name": "cow", "die": "black", "units": 50}]}
    for _ in range(200):
        guests = server.table("black-market", SIX, options=options)
        offers = guests[0].state()["prompt"]["offers"]
        if len(offers) <= 6:
            continue
        for guest in guests:
            guest.move({"verb": "bid", "good": "cow", "quantity": 1, "price": 7})
        for guest in guests:
            if "done" in verbs(guest.state()):
                guest.move({"verb": "done"})
        if all("sell" in verbs(guest.state()) for guest in guests):
            return guests
    raise AssertionError("No market had six sellers.")


def test_a_move_from_a_page_held_back_is_refused_and_never_taken_for_another(server):
    guests = on_field(server, "thirteen", numbers=every_card("2"))
    held_back = guests[0].state()["prompt"]
    for guest in guests:
        guest.move({"verb": "draw"})
    now = guests[0].state()
    assert now["prompt"]["offers"] == held_back["offers"]
    with refused("stale") as refusal:
        guests[0].do("move", prompt=held_back["id"], move={"verb": "draw"})
    assert "moved on" in str(refusal.value)
    assert guests[0].state()["version"] == now["version"]


def test_six_sell_at_once(server):
    guests = everyone_selling(server)
    assert at_once(*((guest, {"verb": "sell", "goods": ["cow"]}) for guest in guests)) == ["ok"] * 6
    assert keys(guests[0].events()).count("sold") == 6


def test_five_guessers_ask_at_once(server):
    master, *guessers = on_field(server, "question", SIX)
    assert (
        at_once(*((guest, {"verb": "ask", "text": f"Was it {guest.person}?"}) for guest in guessers))
        == ["ok"] * 5
    )
    assert len({question["text"] for question in master.state()["view"]["case"]["questions"]}) == 5


def test_of_two_gods_who_interject_at_once_one_is_served_and_one_is_told(server):
    guests = server.table("mekhane", SIX[:4])
    play_until(guests, lambda state: state["view"]["phase"] == "gods")
    gods = [guest for guest in guests if "interject" in verbs(guest.state())][:2]
    outcomes = at_once(*((god, {"verb": "interject"}) for god in gods))
    assert sorted(outcomes) == ["ok", "stale"]
    served = gods[outcomes.index("ok")].state()
    assert served["view"]["interjector"] == served["seat"]


def test_double_taps_on_spin_sell_and_fates_choice_act_once(server):
    # Fresh Blood asks the same seat to spin again at once.
    ann, *_ = on_field(server, "blood", spin=False)
    assert twice(ann, {"verb": "spin"}) == ["ok", "stale"]
    assert ann.state()["view"]["phase"] == "spin_again"

    seller, *_ = everyone_selling(server)
    assert twice(seller, {"verb": "sell", "goods": ["cow"]}) == ["ok", "stale"]

    guests = server.table("mekhane", SIX[:3])
    choice = play_until(guests, lambda state: "kill" in verbs(state))
    assert twice(guests[choice["seat"]], choice["prompt"]["default"]) == ["ok", "stale"]
    assert len(guests[0].state()["view"]["dead"]) == 1


def test_the_last_seat_alive_draws_once_for_a_double_tap(server):
    ann, bob = on_field(server, "thirteen", ["Ann", "Bob"], numbers=every_card("2"))
    ann.move({"verb": "step_out"})
    assert twice(bob, {"verb": "draw"}) == ["ok", "stale"]
    assert bob.state()["view"]["bet"]["hands"][1] == ["2", "2"]
    assert "draw" in verbs(bob.state())
