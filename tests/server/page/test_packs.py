"""A table's own decks and house rules, through the real server."""

import base64
import json

import pytest

from tests.packs.samples import HEADER, STORIES, picture, table
from tests.serving import Refused, Server, ok

SOLUTION = "The butler hid in the pianola."
MINE = table([HEADER, ["Tür", "Who plays at night?", SOLUTION]], ";")
RIDDLES = {"mode": "riddles", "master": "spinner", "first": 0}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("packs")) as server:
        yield server


def files(data=MINE, name="Mine.csv", **beside):
    return [{"name": n, "data": base64.b64encode(d).decode()} for n, d in {name: data, **beside}.items()]


def names(count):
    return files(table([["name"], *([f"Thing {n}"] for n in range(count))]))


def call(guest, method, path, stranger=False, **body):
    headers = {"Authorization": f"Bearer {guest.token}"} | ({} if stranger else guest.server.as_owner)
    address = f"/api/page/tables/{guest.table}/decks/{path}"
    return guest.server.http.request(method, address, headers=headers, json=body)


def reference(guest):
    room = guest.state()["room"]
    return ok(guest.server.http.get(f"/api/page/games/{room['game']}/{room['content']}/reference"))


def test_a_table_keeps_its_pack_through_restart_and_rematch_and_only_the_master_reads_it(server):
    ann, bob = server.table("black-stories", ["Ann", "Bob"], options=RIDDLES, start=False)
    ok(call(ann, "PUT", "stories", files=files()))
    server.kill()
    server.start()
    assert bob.state()["room"]["packs"] == {
        "stories": {"name": "Mine", "cards": 1, "mixed": False, "sender": ann.state()["room"]["host"]}
    }
    ann.do("start")
    for _ in range(2):
        assert SOLUTION in json.dumps(ann.state())
        for reader in (bob, server.spectator(bob.table)):
            seen = json.dumps([reader.state(), reader.events(), reference(reader)])
            assert "Who plays at night?" in seen
            assert "pianola" not in seen
        ann.do("play_again", start=True)
        ann, bob = (guest.at(ann.state()["room"]["next"]) for guest in (ann, bob))
    with pytest.raises(Refused, match="started"):
        ok(call(ann, "DELETE", "stories"))


def test_each_deck_is_replaced_mixed_or_ours_again_by_itself(server):
    (ann,) = server.table("mekhane", bots=["normal"] * 2, start=False)
    ours = reference(ann)["reference"]
    ok(call(ann, "PUT", "characters", files=names(7)))
    ok(call(ann, "PUT", "tales", files=files(b"name\nKazoo", **{"kazoo.png": picture()}), mixed=True))
    ok(call(ann, "PUT", "dangers", files=names(1)))
    ok(call(ann, "DELETE", "dangers"))
    decks = reference(ann)["reference"]
    assert [card["name"] for card in decks["characters"].values()] == [f"Thing {n}" for n in range(7)]
    assert len(decks["tales"]) == len(ours["tales"]) + 1
    assert decks["dangers"] == ours["dangers"]
    ann.do("configure", game="black-stories")
    assert (ann.state()["room"]["packs"], ann.state()["room"]["content"]) == ({}, "ours")


def test_a_deck_too_small_for_the_table_is_refused_before_the_deal(server):
    (ann,) = server.table("mekhane", bots=["normal"] * 2, start=False)
    assert "has 6" in ok(call(ann, "POST", "characters/preview", files=names(6)))["too_few"]["message"]
    assert ok(call(ann, "POST", "characters/preview", files=names(7)))["too_few"] is None
    ok(call(ann, "PUT", "characters", files=names(6)))
    assert "needs at least 7" in ann.state()["room"]["obstacle"]["message"]
    with pytest.raises(Refused, match="bad_setup"):
        ann.do("start")


def test_a_faulty_file_changes_nothing(server):
    ann, bob = server.table("black-stories", ["Ann", "Bob"], start=False)
    with pytest.raises(Refused, match=r"bad_file: .* Row 2, column 'solution'"):
        ok(call(ann, "PUT", "stories", files=files(table([HEADER, ["a", "b", ""]])), keep=True))
    with pytest.raises(Refused, match="not_host"):
        ok(call(bob, "PUT", "stories", files=files()))
    with pytest.raises(Refused, match="not_found"):
        ok(call(ann, "PUT", "tales", files=files()))
    assert ann.state()["room"]["packs"] == {}


def test_solutions_of_ours_and_of_kept_packs_go_only_to_the_owner(server):
    (ann,) = server.table("black-stories", start=False)
    with pytest.raises(Refused, match="not_owner"):
        ok(call(ann, "PUT", "stories", stranger=True, files=files(), keep=True))
    ok(call(ann, "PUT", "stories", files=files(name="Kept.csv"), keep=True))
    assert ok(call(ann, "GET", "stories", stranger=True)) == [{"name": "Kept", "cards": 1}]
    ours = STORIES.deck.ours()[0].solution[:20]
    for source, secret in [({"kept": "Kept"}, SOLUTION), ({}, ours)]:
        for route in ("preview", "export.csv", "export.json", "print.a4"):
            assert secret in call(ann, "POST", f"stories/{route}", **source).text
            answer = call(ann, "POST", f"stories/{route}", stranger=True, **source)
            assert answer.status_code == (200 if route == "preview" else 403)
            assert secret not in answer.text
    assert SOLUTION in call(ann, "POST", "stories/print.a4", stranger=True, files=files()).text
    ok(call(ann, "PUT", "stories", stranger=True, kept="Kept", mixed=True))


def test_the_preview_names_bad_rows_in_each_language_and_takes_the_hosts_columns(server):
    (ann,) = server.table("black-stories", start=False)
    reading = ok(call(ann, "POST", "stories/preview", files=files(MINE + b"a;b;")))["reading"]
    assert [line["de"][:7] for line in reading["skipped"]["first"]] == ["Zeile 3"]
    assert "pianola" not in json.dumps(reading)
    unclear = files(b"title,riddle,x\na,b,c")
    preview = ok(call(ann, "POST", "stories/preview", files=unclear))
    assert "no column 'solution'" in preview["reading"]["problem"]["message"]
    assert [column["meaning"] for column in preview["reading"]["columns"]] == ["title", "riddle", ""]
    ok(call(ann, "PUT", "stories", files=unclear, columns=[["solution", 3]]))
    assert ok(call(ann, "POST", "stories/preview", held=True))["cards"][0]["back"] == {"solution": "c"}


def test_the_preview_shows_the_cards_in_the_readers_language(server):
    (ann,) = server.table("black-stories", start=False)
    both = files(b"title,riddle,solution,title de\nThe Owl,Who?,An owl.,Die Eule")
    for language, title in ("de", "Die Eule"), ("en", "The Owl"), ("nonsense", "The Owl"):
        (card,) = ok(call(ann, "POST", f"stories/preview?language={language}", files=both))["cards"]
        assert card["heading"] == title


def test_the_deck_that_a_table_holds_is_printed_for_whoever_sent_it(server):
    ann, bob = server.table("black-stories", ["Ann", "Bob"], start=False)
    assert call(ann, "POST", "stories/print.a4", held=True).status_code == 404
    ok(call(ann, "PUT", "stories", stranger=True, files=files(), mixed=True, keep=False))
    printed = call(ann, "POST", "stories/print.a4", stranger=True, held=True).text
    assert SOLUTION in printed
    assert STORIES.deck.ours()[0].title not in printed

    def as_bob(route, stranger):
        return call(bob, "POST", f"stories/{route}", stranger=stranger, held=True)

    (other,) = (person["id"] for person in ann.state()["room"]["people"] if person["name"] == "Bob")
    ann.do("pass_host", person=other)
    assert as_bob("print.a4", stranger=True).status_code == 403
    assert "pianola" not in as_bob("preview", stranger=True).text
    assert SOLUTION in as_bob("print.a4", stranger=False).text
    bob.do("start")
    assert as_bob("export.csv", stranger=False).status_code == 403


def test_a_kept_pack_stays_closed_when_a_table_holds_it(server):
    (ann,) = server.table("black-stories", start=False)
    ok(call(ann, "PUT", "stories", files=files(name="Kept.csv"), keep=True))
    ok(call(ann, "PUT", "stories", stranger=True, kept="Kept"))
    assert call(ann, "POST", "stories/export.csv", stranger=True, held=True).status_code == 403
