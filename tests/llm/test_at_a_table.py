import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from blacktable.lab import live_bot
from tests.language.small_server import completion, serving
from tests.llm.models import listed_moves
from tests.postgres import free_port
from tests.serving import PATIENCE, Refused, Server, eventually, ok, play_until


class Model:
    """It answers the server's warm-up itself, and a move as `respond` says."""

    respond = None

    def __call__(self, request):
        asked = request["messages"][-1]["content"]
        return self.respond(request) if '"verb"' in asked else completion('{"answer": "yes"}')


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    model = Model()
    with serving(model) as (url, requests):
        env = {"BLACKTABLE_LLM_URL": url, "BLACKTABLE_LLM_MODEL": "owners-choice"}
        env["BLACKTABLE_LLM_TIMEOUT"] = "200"
        port = free_port()
        with Server(tmp_path_factory.mktemp("server"), "--metrics", str(port), env=env) as server:
            server.metrics = f"http://127.0.0.1:{port}/metrics"
            yield server, model, requests


def first_listed(request):
    return completion(json.dumps(listed_moves(request["messages"][-1]["content"])[0]))


def text_for(guest):
    return ok(guest.request("GET", "/text", api="v1"))


def test_the_lobby_offers_the_owners_model_and_no_other(site):
    server, _, _ = site
    assert all(game["bots"][-1] == "llm" for game in ok(server.http.get("/api/page/games")))
    (ann,) = server.table("black-market", bots=["llm"], start=False)
    with pytest.raises(Refused, match="bad_setup"):
        ann.do("add_bot", bot="llm:dearest")
    with pytest.raises(Refused, match="bad_setup"):
        ann.do("set_bot", seat=1, bot="llm:dearest")


def test_it_plays_beside_a_person_and_its_faults_are_counted(site):
    server, model, requests = site
    first = [completion("Hm.")]
    model.respond = lambda request: first.pop() if first else first_listed(request)
    (ann,) = server.table("black-market", bots=["llm"], options={"turns": 1})
    eventually(lambda: any(event["key"] == "bid" and event["args"]["seat"] == 1 for event in ann.events()))
    play_until([ann])
    assert any("\nAnn has " in request["messages"][-1]["content"] for request in requests)
    metrics = server.http.get(server.metrics).text
    assert 'blacktable_llm_faults_total{fault="bad reply"} 1.0' in metrics


def test_a_table_that_waits_for_its_model_holds_up_no_other(site):
    server, model, _ = site
    asked, answer = threading.Event(), threading.Event()

    def respond(request):
        if "\nSlow has " in request["messages"][1]["content"]:
            asked.set()
            answer.wait(200)
        return completion(json.dumps({"verb": "done"}))

    model.respond = respond
    (slow,) = server.table("black-market", ["Slow"], ["llm"], {"turns": 1})
    try:
        assert asked.wait(PATIENCE)
        play_until(server.table("black-market", ["Ann"], ["llm"], {"turns": 1}))
        assert not [event for event in slow.events() if event["key"] == "done"]
    finally:
        answer.set()
    play_until([slow])


def test_each_caller_reads_only_what_they_may_see(site):
    server, _, _ = site
    ann, bob = server.table("black-market", ["Ann", "Bob"], options={"limits": True}, start=False)
    with pytest.raises(Refused, match="not_started"):
        text_for(ann)
    ann.do("start")
    before = [text_for(guest) for guest in (bob, server.spectator(ann.table))]
    ann.move(next(move for move in listed_moves(text_for(ann)["description"]) if move["verb"] == "limit"))
    assert "Your secret limit" in text_for(ann)["description"]
    for guest in (bob, server.spectator(ann.table)):
        assert "Your secret limit" not in text_for(guest)["description"]
        assert "- Ann bids for" in text_for(guest)["description"]
    assert before[0]["description"].startswith("Wartime Black Market. You are Bob.")
    assert before[1]["rules"].endswith("- Secret limits: yes")


def test_a_move_that_is_taken_back_is_no_longer_told(site):
    server, _, _ = site
    ann, bob = server.table("black-market", ["Ann", "Bob"])
    ann.move(listed_moves(text_for(ann)["description"])[0])
    ann.do("undo")
    description = text_for(bob)["description"]
    assert "Ann bids" not in description
    assert "taken back" in description


def test_a_bot_of_ones_own_reads_the_text_at_a_live_table(site):
    class Reading:
        def choose(self, view, prompt, rng, description):
            assert description.startswith("Wartime Black Market. You are Reading.")
            return listed_moves(description)[0]

    server, _, _ = site
    (ann,) = server.table("black-market", options={"turns": 1}, start=False)
    api = live_bot.table_api(f"{server.url}/t/{ann.table}")
    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(live_bot.play_seat, api, live_bot.take_seat(api, "Reading"), Reading())
        ann.do("start")
        eventually(lambda: playing.done() or any(event["key"] == "bid" for event in ann.events()))
        assert not playing.done(), playing.exception()
        assert play_until([ann])["result"] == playing.result(PATIENCE)["result"]
