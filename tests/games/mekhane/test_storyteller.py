"""Bots with a language endpoint, against a stand-in for one on loopback."""

import json
import re
from http.server import BaseHTTPRequestHandler, HTTPServer
from random import Random
from threading import Thread

import pytest

from blacktable.agents import Agents, make_bot
from blacktable.engine import Cards
from blacktable.games.mekhane import GAME
from tests.games.mekhane.table import FATE, opened, to_death, to_last_call

CONTENT = Cards.of(GAME).our_content


class Model(BaseHTTPRequestHandler):
    def do_POST(self):
        asked = json.loads(self.rfile.read(int(self.headers["content-length"])))["messages"][-1]["content"]
        self.server.asked.append(asked)
        reply = self.server.reply(asked)
        body = json.dumps({"choices": [{"message": {"role": "assistant", "content": reply}}]}).encode()
        self.send_response(429 if reply is None else 200)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def model(monkeypatch, request):
    with HTTPServer(("127.0.0.1", 0), Model) as server:
        server.asked = []
        monkeypatch.setenv("BLACKTABLE_LLM_URL", f"http://127.0.0.1:{server.server_port}/v1")
        # An endpoint rests after a failure, so each test names one of its own.
        monkeypatch.setenv("BLACKTABLE_LLM_MODEL", request.node.name)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def move_of(match, seat, bot="normal"):
    return make_bot(GAME, bot, CONTENT).choose(match.view(seat), match.prompts()[seat], Random(0))


def test_without_an_endpoint_bots_think_in_the_quick_lane():
    assert {bot.workload for bot in Agents.of(GAME).bots().values()} == {"quick"}


@pytest.mark.parametrize("bot", ["normal", "expert"])
def test_a_god_narrates_through_the_model_which_learns_no_secret(model, bot):
    model.reply = lambda asked: f"A trumpet sounds for {re.search('next to (.*?),', asked)[1]}. And then"
    match = opened()
    move = move_of(match, 1, bot)
    assert (
        move["text"] == f"A trumpet sounds for {CONTENT.characters[match.state.who(move['character'])].name}."
    )
    [asked] = model.asked
    assert "Once, seven people." in asked
    assert [card for card in match.view(1).hand if CONTENT.tales[card].name in asked] == [move["card"]]
    assert not re.search(r"\d|destiny", asked, re.IGNORECASE)

    lanes = [
        Agents.of(GAME).bots()[bot].workload_for(prompts[1])
        for prompts in (match.prompts(), to_last_call(match).prompts())
    ]
    assert lanes == ["language", "quick"]


def test_fate_chooses_and_tells_the_death_through_the_model(model):
    match = to_death(opened())
    name = CONTENT.characters[match.state.who(6)].name
    model.reply = lambda asked: (
        json.dumps({"answer": listed[1]})
        if (listed := re.search(rf"(\d)\. {name}$", asked, re.MULTILINE))
        else f"{name} is carried off by the tide."
    )
    assert move_of(match, FATE) == {
        "verb": "kill",
        "character": 6,
        "text": f"{name} is carried off by the tide.",
    }


@pytest.mark.parametrize("reply", [None, "", "???", "I am sorry, but I cannot help with that."])
def test_a_failure_or_nonsense_falls_back_to_the_written_lines(model, reply):
    model.reply = lambda asked: reply
    match = opened()
    move = move_of(match, 1)
    assert model.asked
    match.play(1, move)
    assert {"boon", "bane"} & {*match.state.story[-1].lines}
    assert to_death(match).prompts()[FATE].match(move_of(match, FATE))
