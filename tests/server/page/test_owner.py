"""Ownership is the key, and nothing else."""

import json
import sqlite3
import stat
from contextlib import closing

import pytest

from blacktable.cli import main
from blacktable.games.black_stories.model.cards import our_stories
from tests.nginx import nginx
from tests.serving import Guest, Server, ok

OWNERS = [
    ("GET", "owner"),
    ("GET", "owner/tables"),
    ("GET", "owner/backup"),
    ("POST", "owner/network"),
    ("POST", "owner/sharing"),
    ("POST", "owner/tables/BBBBBB/host"),
    ("POST", "owner/quit"),
    ("POST", "model"),
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    flags = ("--log-json", "--limit", "tables_per_hour=2", "--limit", "passwords_per_minute=2")
    with Server(tmp_path_factory.mktemp("owned"), *flags) as server:
        yield server


def as_owner(server, method, path, **body):
    return server.http.request(method, f"/api/page/{path}", headers=server.as_owner, json=body or None)


def test_behind_a_bare_proxy_pass_nobody_is_the_owner_but_by_the_key(server, tmp_path):
    solution = our_stories()[0].solution[:20]
    with nginx(tmp_path, f"location / {{ proxy_pass {server.url}; }}") as port:
        proxied = f"http://127.0.0.1:{port}/api/page/"
        asked = {"game": "black-stories", "name": "Eve"}
        made = ok(server.http.post(f"{proxied}tables", json=asked))
        host, stories = {"Authorization": f"Bearer {made['token']}"}, f"tables/{made['table']}/decks/stories"
        for api in (proxied, f"{server.url}/api/page/"):
            assert ok(server.http.get(f"{api}server"))["owner"] is False
            for method, path in [*OWNERS, ("POST", f"{stories}/export.csv")]:
                answer = server.http.request(method, api + path, headers=host)
                assert (path, answer.json()["error"]["code"]) == (path, "not_owner")
            assert solution not in server.http.post(f"{api}{stories}/preview", headers=host).text
            assert (
                solution in server.http.post(f"{api}{stories}/preview", headers=host | server.as_owner).text
            )

        # Its visitors are counted, though they come from loopback. The owner is not.
        statuses = [server.http.post(f"{proxied}tables", json=asked).status_code for _ in range(2)]
        assert statuses == [200, 429]
        assert server.http.post(f"{proxied}tables", json=asked, headers=server.as_owner).is_success


def test_the_key_is_private_can_be_had_again_and_replaced(server, monkeypatch, capsys):
    monkeypatch.setenv("BLACKTABLE_DATA_DIR", str(server.folder))
    old = server.as_owner
    assert stat.S_IMODE((server.folder / "owner-key").stat().st_mode) == 0o600
    assert server.key not in server.output
    assert main(["owner-link", server.url]) == 0
    assert capsys.readouterr().out == f"{server.url}/#owner={server.key}\n"

    assert main(["owner-link", "--new"]) == 0
    codes = [server.http.get("/api/page/owner", headers=old).json()["error"]["code"] for _ in range(3)]
    assert codes == ["bad_key", "bad_key", "too_fast"]
    assert as_owner(server, "GET", "owner").is_success, "wrong keys from the same address lock no owner out"


def test_taking_over_a_locked_table_shows_what_a_spectator_sees(server):
    ann, *_ = server.table("mekhane", ["Ann", "Bob", "Cy"])
    public = server.spectator(ann.table).state()["view"]
    assert ann.state()["view"] != public
    ann.do("configure", locked=True)

    owner = Guest(server, ok(as_owner(server, "POST", f"owner/tables/{ann.table}/host", name="Olga")))
    state = owner.state()
    assert (state["room"]["host"], state["seat"], state["prompt"]) == (owner.person, None, None)
    assert state["view"] == public
    owner.do("configure", locked=False)
    assert owner.events() == server.spectator(ann.table).events()
    assert ann.events()[-2]["key"] == "table-host"

    # An owner who plays stays the same person.
    again = ok(as_owner(server, "POST", f"owner/tables/{ann.table}/host", name="Olga", token=ann.token))
    assert (again["person"], len(ann.state()["room"]["people"])) == (ann.person, 4)


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_the_owner_lists_takes_over_backs_up_and_quits(store, request, tmp_path):
    db = request.getfixturevalue("postgres").new_database() if store == "postgres" else None
    with Server(tmp_path, db=db) as server:
        assert f"{server.url}/#owner={server.key}" in server.output
        codes = [server.table("black-market", [f"P{n}"], start=False)[0].table for n in range(21)]
        as_owner(server, "POST", f"owner/tables/{codes[0]}/host", name="Olga")
        first, second = (ok(as_owner(server, "GET", f"owner/tables?start={start}")) for start in (0, 20))
        assert sorted(one["table"] for one in first["tables"] + second["tables"]) == sorted(codes)
        assert [first["tables"][0][name] for name in ("table", "host", "names")] == [codes[0], "Olga", ["P0"]]
        assert "sesame" not in json.dumps(ok(as_owner(server, "GET", "owner")))

        (tmp_path / "copy.db").write_bytes(as_owner(server, "GET", "owner/backup").content)
        ok(as_owner(server, "POST", "owner/quit"))
        assert server.process.wait(60) == 0
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        assert sorted(code for (code,) in copy.execute("SELECT code FROM tables")) == sorted(codes)
