"""Bots in seats, officers and the coach."""

import itertools
import time

import psutil
import pytest

from tests.server.helpers import keys, refused, say
from tests.serving import Server, eventually, ok


def said(guest):
    return guest.state()["view"]["said"]


def answer_of(server, bot):
    (ann,) = server.table("parlour", bots=[bot], options={"in_turn": True})
    ann.move(say("Well?"))
    return eventually(lambda: said(ann)[1:])[0]


@pytest.mark.parametrize("bot", ["raising", "cheating", "crashing"])
def test_the_default_is_played_for_a_bot_that_fails(server, bot):
    assert answer_of(server, bot) == "hm"


def test_a_bot_that_lets_a_prompt_go_by_is_not_asked_again_until_the_game_changes(server):
    (ann,) = server.table("parlour", bots=["shy"])
    for text in ("one", "two"):
        time.sleep(0.2)
        ann.do("chat", text="Anything?")
        time.sleep(0.2)
        ann.move(say(text))
    assert said(ann) == ["one", "two"]


def test_a_bot_does_not_flood_a_person_who_has_yet_to_move(server):
    (ann,) = server.table("parlour", bots=["chatty"])
    eventually(lambda: len(said(ann)) >= 3)
    time.sleep(0.3)
    ann.move(say("Enough"))
    eventually(lambda: len(said(ann)) >= 7)
    assert said(ann) == ["blah"] * 3 + ["Enough"] + ["blah"] * 3


def test_bots_keep_a_pace_and_slow_ones_think_in_a_process_that_ends_with_the_server(tmp_path, with_parlour):
    with Server(tmp_path, "--bot-delay", "0.3", env=with_parlour) as server:
        (ann,) = server.table("parlour", bots=["normal", "normal", "distant"], options={"in_turn": True})
        ann.move(say("Go"))
        worker = psutil.Process(int(eventually(lambda: said(ann)[3:])[0]))
        times = [event["at"] for event in ann.events() if event["key"] == "said"]
        assert all(later - earlier >= 280 for earlier, later in itertools.pairwise(times))
        assert worker.ppid() == server.process.pid
        assert worker.nice() >= 15
        server.kill()
        eventually(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)


def test_b32_the_machine_master_answers_as_an_officer(server):
    (ann,) = server.table("black-stories")
    ann.move({"verb": "ask", "text": "Did somebody die?"})
    eventually(lambda: "answered" in keys(ann.events()))
    assert len(ann.state()["room"]["seats"]) == 1


def test_the_coach_knows_what_the_seat_knows_and_the_host_can_turn_it_off(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"])
    bob.move({"verb": "jot", "text": "mine"})
    assert ok(ann.request("POST", "/advice")) == {
        "prompt": ann.state()["prompt"]["id"],
        "move": {"verb": "roll"},
        "reason": {"key": "why", "args": {"notes": []}},
    }
    with refused("not_seated"):
        ok(server.join(ann.table, "Cem").request("POST", "/advice"))
    ann.do("configure", coach=False)
    with refused("coach_off"):
        ok(bob.request("POST", "/advice"))
