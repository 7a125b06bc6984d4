"""What `Store` promises, of SQLite and PostgreSQL alike."""

import asyncio
import hashlib
import sqlite3
from contextlib import asynccontextmanager, closing

import psycopg
import pytest

from blacktable.cli import main
from blacktable.store import Commit, Conflict, Duplicate, Head, Receipt, StoreError, Unavailable, store_at


class Ear:
    def __init__(self):
        self.words = asyncio.Queue()

    def changed(self, table, revision):
        self.words.put_nowait((table, revision))

    def heard(self, table, notice):
        self.words.put_nowait((table, notice))

    def missed(self):
        self.words.put_nowait("missed")

    async def next(self):
        return await asyncio.wait_for(self.words.get(), 60)


@asynccontextmanager
async def opened(address, ear=None):
    store = store_at(str(address))
    await store.open(ear or Ear())
    try:
        yield store
    finally:
        await store.close()


def commit(revision, table="AAA", **more):
    fields = {"at": revision, "status": "playing", "record": b"record %d" % revision, "count": 2 * revision}
    return Commit(table, revision, entry=b"entry %d" % revision, **fields | more)


@pytest.fixture(params=["sqlite", "postgres"])
def address(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "tables.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def run():
    with asyncio.Runner() as runner:
        yield runner.run


@pytest.fixture
def store(address, run):
    store = store_at(address)
    run(store.open(Ear()))
    yield store
    run(store.close())


def test_a_head_has_the_latest_snapshot_and_the_journal_every_entry(store, run):
    for revision, snapshot in [(1, None), (2, b"\0two"), (3, b"three"), (4, None)]:
        run(store.commit(commit(revision, snapshot=snapshot)))
    assert run(store.head("AAA")) == Head(4, 4, b"record 4", b"three")
    assert [row.entry for row in run(store.entries("AAA", 1, 3))] == [b"entry 2", b"entry 3"]
    assert run(store.snapshots("AAA", [4, 3, 2])) == [b"\0two", b"three"]
    assert [run(store.revision_at("AAA", count)) for count in (1, 5, 10**12)] == [0, 2, 4]
    assert (run(store.head("ZZZ")), run(store.revision("ZZZ")), run(store.revision("AAA"))) == (None, None, 4)


def test_of_rival_commits_exactly_one_is_made(store, run):
    async def race(revision):
        rivals = [store.commit(commit(revision, record=b"%d" % rival)) for rival in range(6)]
        outcomes = await asyncio.gather(*rivals, return_exceptions=True)
        assert sum(isinstance(outcome, Conflict) for outcome in outcomes) == 5
        assert (await store.head("AAA")).record == b"%d" % outcomes.index(None)

    run(race(1))
    run(race(2))
    with pytest.raises(Conflict):
        run(store.commit(commit(4)))


def test_a_key_is_answered_once_for_each_person(store, run):
    key = "ключ\0'"
    run(store.commit(commit(1, receipt=Receipt(0, key, 7))))
    with pytest.raises(Duplicate):
        run(store.commit(commit(2, receipt=Receipt(0, key, 8))))
    run(store.commit(commit(2, receipt=Receipt(1, key, 9))))
    assert [run(store.receipt("AAA", person, key)) for person in range(3)] == [7, 9, None]


def test_commits_given_together_are_all_or_none(store, run):
    run(store.commit(commit(1, "BBB")))
    with pytest.raises(Conflict):
        run(store.commit(commit(1, content=("cards", b"x")), commit(1, "BBB")))
    assert (run(store.revision("AAA")), run(store.content("cards"))) == (None, None)


@pytest.mark.parametrize("refused", [None, 0, 130])
def test_many_tables_commit_at_once_and_a_refusal_spoils_no_other(store, run, refused):
    tables = [f"T{number}" for number in range(250)]

    async def all_at_once():
        commits = [commit(2 if number == refused else 1, table) for number, table in enumerate(tables)]
        outcomes = await asyncio.gather(*map(store.commit, commits), return_exceptions=True)
        return [(type(outcome), await store.revision(t)) for outcome, t in zip(outcomes, tables, strict=True)]

    made = [(Conflict, None) if number == refused else (type(None), 1) for number in range(250)]
    assert run(all_at_once()) == made


@pytest.mark.parametrize("address", ["sqlite"], indirect=True)
def test_work_that_keeps_coming_does_not_put_a_commit_off(store, run):
    async def commit_in_a_crowd():
        first = asyncio.create_task(store.commit(commit(1)))
        async with asyncio.timeout(60), asyncio.TaskGroup() as crowd:
            while not first.done():
                crowd.create_task(store.write())
                await asyncio.sleep(0)
        return await store.revision("AAA")

    assert run(commit_in_a_crowd()) == 1


def test_a_mark_replaces_the_one_in_its_slot_and_goes_last(store, run):
    async def draw():
        await store.commit(commit(1))
        for slot, mark in [("arm\0", b"1"), (None, b"2"), (None, b"3"), ("arm\0", b"4")]:
            store.add_mark("AAA", "sketch:1", slot, mark)
        store.add_mark("AAA", "sketch:2", None, b"5")
        store.add_mark("ZZZ", "sketch:1", None, b"6")
        return await store.marks("AAA", "sketch:1"), await store.marks("ZZZ", "sketch:1")

    assert run(draw()) == ([b"2", b"3", b"4"], [])


def test_content_goes_when_its_last_table_takes_other_cards(store, run):
    for table in ("AAA", "BBB"):
        run(store.commit(commit(1, table, content=("old", b"x"))))
    run(store.commit(commit(2, "AAA", content=("new", b"y"))))
    assert run(store.content("old")) == b"x"
    run(store.commit(commit(2, "BBB", content=("new", b"y"))))
    assert (run(store.content("old")), run(store.content("new"))) == (None, b"y")


def test_content_goes_with_its_last_table_and_a_busy_table_is_not_pruned(store, run):
    for table, at in [("AAA", 10), ("BBB", 20)]:
        run(store.commit(commit(1, table, at=at, content=("cards", b"body"))))
    assert [listing.table for listing in run(store.idle(15))] == ["AAA"]
    assert (run(store.delete("BBB", 15)), run(store.delete("AAA", 15))) == (False, True)
    assert (run(store.entries("AAA", 0, 9)), run(store.content("cards"))) == ([], b"body")
    assert (run(store.delete("BBB")), run(store.delete("BBB")), run(store.content("cards"))) == (
        True,
        False,
        None,
    )


def test_a_backup_opens_as_sqlite_and_copies_into_postgres(store, run, tmp_path, postgres, capsys):
    async def fill():
        await store.commit(
            commit(1, content=("cards", b"\0\xff"), snapshot=b"\\s", receipt=Receipt(0, "\0é", 1))
        )
        for slot in ("b", None, "a"):
            store.add_mark("AAA", "pose:1", slot, f"{slot}".encode())

    async def read(store):
        reads = [store.head("AAA"), store.entries("AAA", 0, 1), store.receipt("AAA", 0, "\0é")]
        return await asyncio.gather(*reads, store.content("cards"), store.marks("AAA", "pose:1"))

    async def read_at(address):
        async with opened(address) as other:
            return await read(other)

    run(fill())
    kept, file, url = run(read(store)), tmp_path / "backup.db", postgres.new_database()
    run(store.backup(file))
    with pytest.raises(StoreError, match="can't be made"):
        run(store.backup(file))
    assert main(["copy", str(file), "--db", url]) == 0
    assert run(read_at(file)) == run(read_at(url)) == kept
    assert main(["copy", str(file), "--db", url]) == 1
    assert "Nothing was copied" in capsys.readouterr().err


def test_a_newer_database_is_refused_untouched(address, run):
    async def touch():
        async with opened(address):
            pass

    def fingerprint():
        if "://" in address:
            with psycopg.connect(address) as database:
                return database.execute("SELECT * FROM blacktable.migrations").fetchall()
        with open(address, "rb") as file:  # noqa: PTH123
            return hashlib.file_digest(file, "sha256").digest()

    run(touch())
    if "://" in address:
        with psycopg.connect(address) as database:
            database.execute("INSERT INTO blacktable.migrations VALUES (999)")
    else:
        with closing(sqlite3.connect(address)) as database:
            database.execute("PRAGMA user_version = 999")
    before = fingerprint()
    with pytest.raises(StoreError, match="newer release"):
        run(touch())
    assert fingerprint() == before


def test_an_sqlite_file_in_use_is_refused_to_a_second_server_and_to_copy(tmp_path, run, postgres, capsys):
    async def twice():
        async with opened(tmp_path / "tables.db"):
            with pytest.raises(StoreError, match="Another Blacktable server"):
                await store_at(str(tmp_path / "tables.db")).open(Ear())
            assert main(["copy", str(tmp_path / "tables.db"), "--db", postgres.new_database()]) == 1

    run(twice())
    assert "Stop it first" in capsys.readouterr().err


@pytest.mark.parametrize(
    "url", ["postgresql://me:sesame@[bad", "postgresql://me:sesame@127.0.0.1:{port}/none"]
)
def test_a_bad_address_is_refused_without_its_password(url, postgres, capsys):
    assert main(["prune", "--db", url.format(port=postgres.port)]) == 1
    said = capsys.readouterr().err
    assert ("PostgreSQL" in said, "sesame" in said, said.count("\n")) == (True, False, 1)


def test_nodes_hear_each_other_share_leases_and_outlive_the_database(postgres, run):
    async def together(url):
        ear, long = Ear(), "é".encode() * 10_000
        async with opened(url) as first, opened(url, ear) as second:
            await second.commit(commit(1))
            await first.commit(commit(2))
            for notice in (b"same", b"same", long):
                first.publish("AAA", notice)
            assert [(await ear.next())[1] for _ in range(4)] == [2, b"same", b"same", long]

            assert [await node.claim("AAA", "bot", 60) for node in (first, second, first)] == [
                True,
                False,
                True,
            ]
            assert [await first.claim("AAA", "bot", 0), await second.claim("AAA", "bot", 60)] == [True, True]

            postgres.crash()
            first.add_mark("AAA", "sketch:1", None, b"drawn meanwhile")
            with pytest.raises(Unavailable):
                await second.commit(commit(3))
            postgres.start()
            assert await ear.next() == "missed"
            while True:
                try:
                    assert await first.marks("AAA", "sketch:1") == [b"drawn meanwhile"]
                    assert await first.delete("AAA")
                    break
                except Unavailable:
                    continue
            assert await ear.next() == ("AAA", None)

    run(together(postgres.new_database()))


def test_snapshots_are_kept_as_differences_and_any_of_them_comes_back_whole(store, run):
    noise, written, previous = hashlib.shake_128().digest(3000), {}, None
    for revision in range(1, 200):
        snapshot = None if revision % 7 == 0 or 120 < revision < 135 else b"%d" % revision + noise
        run(store.commit(commit(revision, snapshot=snapshot, previous=previous)))
        if snapshot:
            written[revision], previous = snapshot, (revision, snapshot)
        assert run(store.head("AAA")).snapshot == previous[1]
    assert run(store.snapshots("AAA", range(200))) == list(written.values())
    assert run(store.snapshots("AAA", [190, 65, 62])) == [written[62], written[65], written[190]]
    rows = run(store._select("SELECT snapshot FROM {}journal WHERE snapshot IS NOT NULL ORDER BY revision"))
    assert sum(len(stored) for (stored,) in rows) < 0.06 * sum(map(len, written.values()))
    # During an upgrade, nodes that know no differences go on playing from the latest.
    assert (rows[-1][0] == previous[1]) == store.shared
