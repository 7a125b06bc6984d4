"""A group through crashes, PostgreSQL, backups and pruning."""

import sqlite3
import threading
import time
from contextlib import closing, suppress

import httpx
import pytest

from blacktable.cli import main
from tests.groups.members import Member, new_group, new_table, play_parlour
from tests.server.helpers import refused
from tests.serving import Server, eventually, ok


@pytest.mark.slow
def test_kills_around_the_last_move_record_the_result_once(tmp_path, with_parlour):
    with Server(tmp_path, env=with_parlour) as server:
        members, tables = new_group(server, "Ann", "Bob"), []
        for delay in (0, 0.004, 0.03, 0.3, 0.55):
            ann, _ = new_table(members)
            last = {
                "type": "move",
                "key": "last",
                "prompt": ann.state()["prompt"]["id"],
                "move": {"verb": "end"},
            }
            killer = threading.Timer(delay, server.kill)
            killer.start()
            with suppress(httpx.TransportError):
                ann.request("POST", "/commands", json=last)
            killer.join()
            server.start()
            ok(ann.request("POST", "/commands", json=last))
            tables.append(ann.table)
        # The outbox alone records them: nobody has opened the group. A job that had begun waits a minute.
        with closing(sqlite3.connect(server.db, isolation_level=None)) as db:
            db.execute("UPDATE outbox SET due = ?", (int(time.time() * 1000),))
            eventually(
                lambda: db.execute("SELECT count(*) FROM items WHERE kind = 'result'").fetchone() == (5,)
            )
        group = members[0].v1()
        assert [result["table"] for result in group["results"]] == tables[::-1]
        assert [(row["played"], row["wins"]) for row in group["standings"]] == [(5, 5), (5, 5)]


@pytest.mark.slow
def test_a_group_goes_to_postgresql_plays_on_two_nodes_and_comes_back_in_a_backup(
    tmp_path, with_parlour, postgres
):
    url = postgres.new_database()
    with Server(tmp_path / "home", env=with_parlour) as home:
        ann, bob = members = new_group(home, "Ann", "Bob")
        play_parlour(members, 1)
        ann.do("chat", key="one", text="Good game")
        before, key = ann.v1(), ok(home.http.get("/api/page/push-key"))
    assert main(["copy", str(home.db), "--db", url]) == 0

    with (
        Server(tmp_path / "1", db=url, env=with_parlour) as one,
        Server(tmp_path / "2", db=url, env=with_parlour) as two,
    ):
        ann, bob = Member(one, ann.group, ann.token), Member(two, bob.group, bob.token)
        assert (bob.v1(), ok(two.http.get("/api/page/push-key"))) == (before, key)
        play_parlour([ann, bob], 1)
        after = ann.v1()
        assert bob.v1() == after
        assert [(row["name"], row["wins"]) for row in after["standings"]] == [("Bob", 2), ("Ann", 0)]
        assert main(["backup", str(tmp_path / "copy.db"), "--db", url]) == 0

    with Server(tmp_path / "restored", db=tmp_path / "copy.db", env=with_parlour) as restored:
        ann = Member(restored, ann.group, ann.token)
        assert (ann.v1(), ann.page()["chat"][0]["text"]) == (after, "Good game")


@pytest.mark.slow
def test_pruning_spares_a_groups_history_unless_asked(tmp_path, with_parlour):
    with Server(tmp_path, env=with_parlour) as server:
        members = new_group(server, "Ann", "Bob")
        finished, abandoned = play_parlour(members, 1)[0], new_table(members)[0]
        members[0].v1()
        server.stop()
        prune = ["prune", "--days", "0", "--unfinished", "--db", str(server.db)]
        assert main(prune) == 0
        server.start()
        assert ok(finished.request("GET", "/replay"))["total"] == 3
        with refused("no_table"):
            abandoned.state()
        assert (members[0].v1()["tables"], len(members[0].v1()["results"])) == ([], 1)
        server.stop()
        assert main([*prune, "--groups"]) == 0
        with closing(sqlite3.connect(server.db)) as db:
            assert db.execute("SELECT 1 FROM items UNION SELECT 1 FROM tables").fetchall() == []
