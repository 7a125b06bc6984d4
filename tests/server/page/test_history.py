"""Replays, exported tables, documents, backups and pruning."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from blacktable.cli import main
from tests.server.helpers import refused, say
from tests.serving import GAMES, Guest, Server, eventually, ok, play_until


def whole_replay(guest, seat=None):
    frames = []
    while True:
        asked = {"start": len(frames)} | ({} if seat is None else {"seat": seat})
        part = ok(guest.request("GET", "/replay", params=asked))
        frames += part["frames"]
        if len(frames) == part["total"]:
            return frames


def imported(server, file):
    return Guest(server, ok(server.http.post("/api/page/import", content=file)))


@pytest.fixture(scope="module")
def elsewhere(tmp_path_factory, with_parlour):
    with Server(tmp_path_factory.mktemp("elsewhere"), env=with_parlour) as other:
        yield other


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_game_replays_from_any_seat_here_and_on_another_server(server, elsewhere, game):
    options = {"black-market": {"turns": 6}, "black-stories": {"rounds": 1}}.get(game)
    ann, bob = server.table(game, ["Ann", "Bob"], ["normal"], options)
    with bob.socket() as socket:
        end = play_until([ann, bob])
        socket.next("update", lambda update: update["status"] == "over")
    updates = [message for message in socket.received if message["type"] == "update"]
    frames = whole_replay(server.spectator(ann.table), seat=1)
    replayed = iter(frame["view"] for frame in frames)
    assert all(update["view"] in replayed for update in updates)
    assert [event for frame in frames for event in frame["events"]] == bob.events()

    file = ann.request("GET", "/export").content
    assert ann.token.encode() not in gzip.decompress(file)
    copy = imported(elsewhere, file)
    state = copy.state()
    assert (state["result"], state["room"]["imported"]) == (end["result"], True)
    assert state["view"] == server.spectator(ann.table).state()["view"]
    assert [seat["name"] for seat in state["room"]["seats"]] == ["Ann", "Bob", "Edda"]

    def plain(frames):
        return [(f["view"], [(e["n"], e["key"], e["args"]) for e in f["events"]]) for f in frames]

    assert plain(whole_replay(copy, seat=1)) == plain(frames)
    assert gzip.decompress(copy.request("GET", "/export").content) == gzip.decompress(file)
    with refused("not_seated"):
        copy.do("move", prompt=1, move={"verb": "done"})
    copy.do("delete")


def test_a_file_that_is_no_table_or_is_too_new_or_too_large_is_refused(server):
    ann, _ = server.table("parlour", ["Ann", "Bob"])
    ann.move({"verb": "end"})
    file = ann.request("GET", "/export").content
    cover, *shots = gzip.decompress(file).splitlines(keepends=True)
    for broken in (b"", b"PK\3\4", file[:-20], cover + shots[0], cover + b"".join(shots * 2)):
        with refused("bad_file"):
            imported(server, broken)
    with refused("bad_file") as refusal:
        imported(server, json.dumps(json.loads(cover) | {"version": 2}))
    assert "newer release" in str(refusal.value)
    for large in (gzip.compress(cover + b" " * 5_000_000), b"{" * 16_000_001):
        with refused("too_large"):
            imported(server, large)


def test_a_document_is_made_from_the_callers_view_and_can_run_nothing(server):
    ann, bob = server.table("parlour", ["Ann", "Bob"])
    bob.move({"verb": "jot", "text": "mine"})
    own = bob.request("GET", "/documents/minutes?download=1")
    assert (own.text, ann.request("GET", "/documents/minutes").text) == ("Ann: [] ['mine']", "Ann: [] []")
    assert own.headers["content-security-policy"].startswith("sandbox")
    assert own.headers["content-disposition"] == (
        "attachment; filename=\"Stra_e___1_.html\"; filename*=UTF-8''Stra%C3%9Fe%0D%0A%221%22.html"
    )
    with refused("not_found"):
        ok(ann.request("GET", "/documents/other"))


@pytest.mark.parametrize("game", GAMES)
def test_each_games_words_and_cards_are_served(server, game):
    assert game in [
        info["id"] for info in ok(server.http.get("/api/page/games?language=de")) if info["tagline"]
    ]
    texts = f"/api/page/games/{game}/text"
    assert "title = " in server.http.get(f"{texts}/de/messages.ftl").text
    assert "<strong>" in server.http.get(f"{texts}/en/rules.html").text
    assert server.http.get(f"{texts}/en/*.md").status_code == 404
    (ann,) = server.table(game, bots=["random"] * 2)
    cards = [
        f"/api/page/games/{game}/{content}/reference" for content in ("ours", ann.state()["room"]["content"])
    ]
    assert ok(server.http.get(cards[0])) == ok(server.http.get(cards[1]))
    ann.do("delete")


def test_backup_prune_and_expiry_work_beside_a_running_server(elsewhere, with_parlour, tmp_path, capsys):
    (playing, _), (finished, _), (recent, _) = (elsewhere.table("parlour", ["Ann", "Bob"]) for _ in range(3))
    playing.move(say("kept"))
    for guest in (finished, recent):
        guest.move({"verb": "end"})
    with closing(sqlite3.connect(elsewhere.db)) as db, db:
        db.execute("UPDATE tables SET changed = 0 WHERE code IN (?, ?)", (playing.table, finished.table))
    db, copy = ("--db", str(elsewhere.db)), tmp_path / "copy.db"

    assert main(["backup", str(copy), *db]) == 0
    assert main(["backup", str(copy), *db]) == 1
    assert main(["prune", "--dry-run", *db]) == main(["prune", *db]) == 0
    assert f"Would delete 1 table. {finished.table}\nDeleted 1 table." in capsys.readouterr().out
    with refused("no_table"):
        finished.do("chat", text="Anyone?")
    assert playing.state()["view"]["said"] == ["kept"]

    with Server(tmp_path, "--expire-days", "30", db=copy, env=with_parlour) as restored:
        assert Guest(restored, vars(recent)).state()["status"] == "over"
        eventually(lambda: Guest(restored, vars(playing)).request("GET").status_code == 404)


def test_an_orchestra_games_journal_is_small_and_every_move_is_in_its_replay(server):
    guests = server.table("black-orchestra", ["Ann"], bots=["normal"] * 3)
    guests[0].do("set_bot", seat=0, bot="normal")
    eventually(lambda: guests[0].state()["status"] == "over")
    with closing(sqlite3.connect(server.db)) as db:
        query = "SELECT count(snapshot), avg(length(entry) + length(snapshot)) FROM journal WHERE code = ?"
        moves, each = db.execute(query, (guests[0].table,)).fetchone()
    # Whole, a row takes 3,500 bytes.
    assert each < 700
    _, *frames = gzip.decompress(guests[0].request("GET", "/export").content).splitlines()
    assert moves - 1 <= len(frames) <= moves
    assert json.loads(frames[-1])["views"][-1] == guests[0].state()["view"]
