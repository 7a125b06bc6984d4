import gzip
import json
from contextlib import ExitStack

import pytest

from blacktable import games
from blacktable.engine import Cards
from blacktable.server.static import CLIENT
from tests.server.helpers import on_field, refused
from tests.serving import ok, play_until

PAGE = ["", "/events", "/replay", "/replay?seat=0", "/export", "/documents/book", "/streams/sketch:1"]


def all_that_reaches(guest):
    """Every route that a curious person could try, mistakes included."""
    state = guest.state()
    cards = f"/api/page/games/{state['room']['game']}/{state['room']['content']}"
    wrong = {
        "key": "k",
        "prompt": (state["prompt"] or {}).get("id", 0),
        "move": {"verb": "hint", "number": 99},
    }
    responses = [
        *(guest.request("GET", path) for path in PAGE),
        *(guest.request("GET", path, api="v1") for path in PAGE[:2]),
        guest.request("POST", "/moves", api="v1", json=wrong),
        guest.server.http.get(f"{cards}/reference"),
        guest.server.http.get("/api/page/games"),
    ]
    assert all(response.status_code < 500 for response in responses)
    texts = [response.text for response in responses]
    for api in ("page", "v1"):
        with guest.socket(api) as socket:
            texts.append(json.dumps(socket.next(), ensure_ascii=False))
    return "\n".join(texts)


def as_sent(text):
    return json.dumps(text, ensure_ascii=False)[1:-1]


def words_in(thing):
    if isinstance(thing, dict | list):
        return set().union(*map(words_in, thing.values() if isinstance(thing, dict) else thing))
    return {thing}


def test_a_solution_reaches_no_guesser_or_spectator_until_it_is_revealed(server):
    master, guesser, _ = guests = on_field(server, "question", spin=False)
    others = [guesser, server.spectator(master.table), server.join(master.table, "TV", "screen")]
    with ExitStack() as stack:
        sockets = [stack.enter_context(guest.socket()) for guest in others]
        master.move({"verb": "spin"})
        card = master.state()["view"]["card"]
        markers = [as_sent(text) for text in (card["solution"], *card["hints"], *card["insights"])]
        assert all(marker in all_that_reaches(master) for marker in markers)

        guesser.move({"verb": "ask", "text": "What is the solution?"})
        master.move({"verb": "answer", "question": 1, "verdict": "no"})
        master.move({"verb": "tick", "insight": 1, "seat": 1})
        others.append(server.join(master.table, "Latecomer"))
        master.do("chat", text="That is all")
        for socket in sockets:
            socket.next("update", lambda update: "That is all" in str(update["events"]))
    received = [
        *map(all_that_reaches, others),
        *(json.dumps(s.received, ensure_ascii=False) for s in sockets),
    ]
    assert not any(marker in text for marker in markers for text in received)

    master.move({"verb": "solved"})
    play_until(guests, lambda state: state["view"]["solution"])
    assert markers[0] in all_that_reaches(others[1])

    play_until(guests)
    file = gzip.decompress(guesser.request("GET", "/export").content).decode()
    met = master.state()["memory"]["met"]
    stories = Cards.of(games.find("black-stories")).our_content.stories
    assert {name for name, story in stories.items() if as_sent(story.solution) in file} == set(met)


def test_no_solution_is_in_the_pages_own_files():
    bundle = "".join(path.read_text("utf-8") for path in CLIENT.rglob("*.js"))
    assert bundle
    for story in Cards.of(games.find("black-stories")).our_content.stories.values():
        assert story.solution[:40] not in bundle


def test_a_gods_hand_and_destiny_reach_nobody_else(server):
    guests = server.table("mekhane", ["Ann", "Bob", "Cem", "Dana"])
    play_until(guests, lambda state: state["view"]["phase"] == "gods")
    god = next(guest for guest in guests if guest.state()["view"]["hand"])
    view = god.state()["view"]
    # A Tale may share its id with a card that lies open.
    on_stage = words_in([view["stage"], view["story"]])
    for other in [*(guest for guest in guests if guest is not god), server.spectator(god.table)]:
        state = other.state()
        assert state["view"]["seats"][view["seat"]]["destiny"] is None
        heard = [event["args"] for event in other.events()]
        assert not words_in([state["view"]["hand"], state["prompt"], heard]) & set(view["hand"]) - on_stage


@pytest.mark.parametrize("path", ["/replay?seat=1", "/export"])
def test_no_seat_can_be_looked_into_before_the_end(server, path):
    ann, _ = server.table("parlour", ["Ann", "Bob"])
    with refused("not_over"):
        ok(ann.request("GET", path))
