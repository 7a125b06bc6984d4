"""Restores, upgrades and full disks, with the real server."""

import errno
import json
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from blacktable.cli import main
from blacktable.store.postgres import schema
from blacktable.store.sqlite import file
from tests.groups.members import Member
from tests.saves.unpacking import unpack
from tests.serving import Guest, Server, ok

RELEASED = Path(__file__).parents[1] / "saves" / "0.1.0.tar.xz"


def chats(guest):
    return [event["args"]["text"][:6] for event in guest.events() if event["kind"] == "chat"]


@pytest.fixture(scope="module")
def crashed(tmp_path_factory):
    """A backup and a plain copy; then more play, past a checkpoint; then `kill -9`."""
    folder = tmp_path_factory.mktemp("crashed")
    with Server(folder, "--limit", "chats_per_minute=1000") as server:
        (ann,) = server.table("black-market", start=False)
        ann.do("chat", text="before")
        assert main(["backup", str(folder / "backup.db"), "--db", str(server.db)]) == 0
        server.stop()
        shutil.copy2(server.db, folder / "copy.db")
        server.start()
        for _ in range(30):
            ann.do("chat", text="later!" * 150)
        with closing(sqlite3.connect(server.db)) as db:
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        ann.do("chat", text="newest")
        server.kill()
    return folder, {"table": ann.table, "token": ann.token, "person": 0}


@pytest.fixture
def folder(crashed, tmp_path):
    return shutil.copytree(crashed[0], tmp_path / "data", ignore=shutil.ignore_patterns("*-reserve"))


@pytest.mark.parametrize(
    "mishap",
    [
        lambda db: shutil.copy(db.with_name("backup.db"), db),
        lambda db: shutil.copy(db.with_name("copy.db"), db),
        lambda db: shutil.copy2(db.with_name("copy.db"), db),
        lambda db: db.write_bytes(b""),
    ],
    ids=["a backup", "a plain copy", "a copy with its old date", "emptied"],
)
def test_a_log_that_is_not_the_files_own_is_refused_and_neither_is_harmed(folder, mishap, capsys):
    db, wal = folder / "tables.db", folder / "tables.db-wal"
    mishap(db)
    before = db.read_bytes(), wal.read_bytes()
    assert main(["backup", str(folder / "new.db"), "--db", str(db)]) == 1
    assert "blacktable restore" in capsys.readouterr().err
    assert (db.read_bytes(), wal.read_bytes()) == before


def test_restore_puts_a_backup_in_place_and_keeps_what_was_there_with_its_newest_moves(
    folder, crashed, capsys
):
    db = ["--db", str(folder / "tables.db")]
    (folder / "cut.db").write_bytes((folder / "backup.db").read_bytes()[:9000])
    for bad in ("cut.db", "server.log", "tables.db", "none.db"):
        assert main(["restore", str(folder / bad), *db]) == 1
    assert not list(folder.glob("*restor*"))

    assert main(["restore", str(folder / "backup.db"), *db]) == 0
    with Server(folder) as server:
        assert chats(Guest(server, crashed[1])) == ["before"]
        assert main(["restore", str(folder / "backup.db"), *db]) == 1
        assert "Stop it first" in capsys.readouterr().err
    (aside,) = folder.glob("tables-before-restore-*.db")
    with Server(folder, db=aside) as server:
        assert chats(Guest(server, crashed[1]))[-1] == "newest"


def test_the_last_releases_database_is_backed_up_then_upgraded_and_its_table_can_become_a_group(tmp_path):
    unpack(RELEASED, tmp_path)
    old = json.loads((tmp_path / "tables.json").read_text("utf-8"))["black-market/over"]
    with Server(tmp_path) as server:
        host = Guest(server, {"table": old["table"], "token": old["tokens"][0], "person": 0})
        group = ok(host.request("POST", "/group", json={"group_name": "Old friends"}))["group"]
        (result,) = Member(server, group, old["tokens"][1]).v1()["results"]
        assert (result["table"], result["scores"]) == (old["table"], host.state()["result"]["scores"])
    (backup,) = tmp_path.glob("tables-before-upgrade-*.db")
    with closing(sqlite3.connect(backup)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (1,)
        assert db.execute("SELECT 1 FROM tables WHERE code = ?", (old["table"],)).fetchone()


def test_postgresql_is_backed_up_before_it_is_upgraded(tmp_path, postgres, monkeypatch):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as connection, monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:1])
        schema.migrate(connection)
        connection.execute("INSERT INTO blacktable.tables VALUES ('BCDFGH', 1, NULL, 'lobby', 5, NULL, 'x')")
    monkeypatch.setenv("BLACKTABLE_DATA_DIR", str(tmp_path))
    assert main(["prune", "--db", url]) == main(["prune", "--db", url]) == 0
    (backup,) = tmp_path.glob("postgres-before-upgrade-*.db")
    with closing(sqlite3.connect(backup)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (1,)
        assert db.execute("SELECT code FROM tables").fetchall() == [("BCDFGH",)]
    assert len(schema.MIGRATIONS) == len(file.MIGRATIONS)


@pytest.mark.slow
def test_on_a_full_disk_health_fails_and_a_table_can_be_deleted_to_make_room(tmp_path):
    """On a small file system of the server's own, which needs user namespaces."""
    (disk := tmp_path / "disk").mkdir()
    python = tmp_path / "python"
    inside = f'mount -t tmpfs -o size=64m tmpfs {disk} && exec {sys.executable} "$@"'
    python.write_text(f"#!/bin/sh\nexec unshare --map-root-user --mount sh -c '{inside}' sh \"$@\"\n")
    python.chmod(0o755)
    with Server(tmp_path, db=disk / "tables.db", python=python) as server:
        (ann,), (bob,) = (server.table("black-market", start=False) for _ in range(2))
        filler = os.open(f"/proc/{server.process.pid}/root{disk}/filler", os.O_WRONLY | os.O_CREAT)
        with pytest.raises(OSError, check=lambda error: error.errno == errno.ENOSPC):  # noqa: PT012
            while True:
                os.write(filler, bytes(4096))
        os.close(filler)
        chat = {"type": "chat", "key": "again", "text": "hello"}
        assert ann.request("POST", "/commands", json=chat).status_code == 503
        assert server.http.get("/healthz").status_code == 503
        ok(bob.request("DELETE"))
        assert server.http.get("/healthz").status_code == 200
        ok(ann.request("POST", "/commands", json=chat))
        assert chats(ann) == ["hello"]
