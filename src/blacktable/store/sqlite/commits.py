"""Commits as SQL. A trigger does the work, so that many tables' commits are a single statement.

Python gives up its lock for each statement, and a busy event loop is slow to give it back.
"""

import sqlite3
from collections.abc import Sequence
from typing import Any

from ..interface import Commit, Conflict, Duplicate
from ..items import Write, statement_for

_COLUMNS = (
    "code",
    "revision",
    "status",
    "changed",
    "record",
    "count",
    "entry",
    "snapshot",
    "person",
    "key",
    "version",
)
_ROW = f"({', '.join('?' * len(_COLUMNS))})"

AT_ONCE = 1000
"""Commits in one statement. A stock SQLite takes 32,766 values."""

_TRIGGER = f"""
    PRAGMA temp_store = MEMORY;
    CREATE TEMP VIEW commits ({", ".join(_COLUMNS)}) AS VALUES {_ROW.replace("?", "NULL")};
    CREATE TEMP TRIGGER committing INSTEAD OF INSERT ON commits BEGIN
        SELECT RAISE(ABORT, 'conflict')
            WHERE new.revision != 1 + coalesce((SELECT revision FROM tables WHERE code = new.code), 0);
        INSERT INTO tables (code, revision, snapshot_revision, status, changed, record)
            VALUES (new.code, new.revision, CASE WHEN new.snapshot IS NOT NULL THEN new.revision END,
                new.status, new.changed, new.record)
            ON CONFLICT (code) DO UPDATE SET revision = new.revision, status = new.status,
                snapshot_revision = coalesce(excluded.snapshot_revision, snapshot_revision),
                changed = new.changed, record = new.record;
        INSERT INTO journal VALUES
            (new.code, new.revision, new.count, new.person, new.key, new.version, new.entry, new.snapshot);
    END;
"""


def prepare(db: sqlite3.Connection) -> sqlite3.Connection:
    """The trigger is the connection's own: the file knows nothing of it."""
    db.executescript(_TRIGGER)
    # In pages: room for the largest deck, whose pages are then written only once.
    db.execute("PRAGMA cache_spill = 10000")
    return db


def write(commits: Sequence[Commit], db: sqlite3.Connection) -> None:
    """One statement, unless a commit brings content or jobs."""
    if len(commits) > AT_ONCE:
        for start in range(0, len(commits), AT_ONCE):
            write(commits[start : start + AT_ONCE], db)
        return
    values: list[Any] = []
    for commit in commits:
        receipt = commit.receipt
        values += commit.table, commit.revision, commit.status, commit.at, commit.record
        values += commit.count, commit.entry, commit.snapshot
        values += (receipt.person, receipt.key, receipt.version) if receipt else (None, None, None)
    try:
        db.execute(f"INSERT INTO commits VALUES {', '.join([_ROW] * len(commits))}", values)
    except sqlite3.IntegrityError as error:
        raise (Conflict if str(error) == "conflict" else Duplicate) from None
    for commit in commits:
        write_items(commit.jobs, db)
        if commit.content:
            _add_content(*commit.content, db)
            (before,) = db.execute("SELECT content FROM tables WHERE code = ?", (commit.table,)).fetchone()
            db.execute("UPDATE tables SET content = ? WHERE code = ?", (commit.content[0], commit.table))
            drop_if_unused(before, db)


def _add_content(content_id: str, body: bytes, db: sqlite3.Connection) -> None:
    """As a statement's value, a large deck would be copied twice while every table waits."""
    row = db.execute("INSERT OR IGNORE INTO contents VALUES (?, zeroblob(?))", (content_id, len(body)))
    if row.rowcount and row.lastrowid:
        with db.blobopen("contents", "body", row.lastrowid) as blob:
            blob.write(body)


def write_items(writes: Sequence[Write], db: sqlite3.Connection) -> None:
    for sql, values, must_change in map(statement_for, writes):
        if not db.execute(sql.format(""), values).rowcount and must_change:
            raise Conflict


def drop_if_unused(content: str | None, db: sqlite3.Connection) -> None:
    db.execute(
        "DELETE FROM contents WHERE id = ? AND NOT EXISTS (SELECT 1 FROM tables WHERE content = contents.id)",
        (content,),
    )
