"""A table's language, and cards and refusals in several, through the real server."""

import base64
import json

import pytest

from blacktable.text import server as words
from tests.packs.samples import HEADER, table
from tests.serving import Guest, Refused, Server, ok

COLUMNS = [*HEADER, "film", "hints"]
OWL = table(
    [
        [*COLUMNS, *(f"{name} de" for name in COLUMNS)],
        [
            *["Night", "Who calls?", "An owl.", "Feathers", "It flies.\nIt hoots."],
            *["Nacht", "Wer ruft?", "Eine Eule.", "Federn", "Es fliegt.\nEs heult."],
        ],
    ]
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("languages")) as server:
        yield server


def upload(guest, data):
    files = [{"name": "mine.csv", "data": base64.b64encode(data).decode()}]
    return guest.request("PUT", "/decks/stories", json={"files": files})


def in_german(problem):
    return words.say(problem["key"], problem["args"]["translations"]["de"], "de")


def test_a_translation_is_shown_when_its_original_is_and_no_sooner(server):
    options = {"mode": "riddles", "master": "spinner", "first": 0}
    ann, bob = server.table("black-stories", ["Ann", "Bob"], options=options, start=False)
    ok(upload(ann, OWL))
    ann.do("start")

    def known():
        seen = json.dumps([bob.state(), bob.events(), ok(bob.request("GET", api="v1"))])
        return [word for word in ("Wer ruft", "fliegt", "heult", "Eule", "Federn") if word in seen]

    assert known() == ["Wer ruft"]
    assert ok(bob.request("GET", api="v1"))["view"]["front"]["riddle"] == "Who calls?"
    ann.move({"verb": "hint", "number": 1})
    assert known() == ["Wer ruft", "fliegt"]
    bob.move({"verb": "give_up"})
    assert known() == ["Wer ruft", "fliegt", "Eule"]
    bob.move({"verb": "pass"})
    assert "Federn" in known()


def test_a_table_has_its_creators_language_until_the_host_changes_it_in_the_lobby(server):
    asked = {"game": "black-stories", "name": "Ann", "language": "de"}
    ann = Guest(server, ok(server.http.post("/api/page/tables", json=asked)))
    assert ann.state()["room"]["language"] == "de"
    with pytest.raises(Refused, match="bad_setup"):
        ann.do("configure", language="xx")
    ann.do("configure", language="en")
    assert ann.state()["room"]["language"] == "en"
    ann.do("configure", language="de")
    ann.do("start")
    with pytest.raises(Refused, match="started"):
        ann.do("configure", language="en")
    ann.do("play_again", start=True)
    assert ann.at(ann.state()["room"]["next"]).state()["view"]["language"] == "de"


def test_a_reference_is_in_the_language_asked_for(server):
    def title(query):
        reference = ok(server.http.get(f"/api/page/games/black-orchestra/ours/reference{query}"))
        return reference["words"]["name-poland"], reference["reference"]["events"]["poland"]["language"]

    assert title("?language=de") == ("Überfall auf Polen", "de")
    assert title("") == title("?language=xx") == ("Poland Invaded", "en")


def test_an_illegal_move_a_bad_setup_and_a_bad_deck_are_refused_in_german_too(server):
    (ann,) = server.table("black-stories", options={"mode": "wheel"}, start=False)
    assert in_german(ann.state()["room"]["obstacle"]).endswith("Hol einen zweiten Platz dazu.")
    assert in_german(upload(ann, b" ").json()["error"]).endswith("Die Datei ist leer.")
    ann.do("configure", options={})
    ann.do("start")
    move = {"type": "move", "key": "k", "prompt": ann.state()["prompt"]["id"]}
    refused = ann.request("POST", "/commands", json={**move, "move": {"verb": "ask", "text": ""}})
    problem = refused.json()["error"]
    assert "'text' must be text of 1 to" in problem["message"]
    assert in_german(problem).startswith("Der Zug wurde nicht gemacht. Deine Worte: Schreib 1 bis")
