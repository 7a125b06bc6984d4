"""The SQLite file: opening it safely, and its numbered migrations."""

import sqlite3
from pathlib import Path

from ..interface import StoreError

APPLICATION = 0x424C4B54

# Released migrations never change. The file's `user_version` counts those that it has had.
MIGRATIONS = (
    """
    CREATE TABLE tables (
        code TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        snapshot_revision INTEGER,
        status TEXT NOT NULL,
        changed INTEGER NOT NULL,
        content TEXT,
        record BLOB NOT NULL
    );
    CREATE INDEX tables_by_content ON tables (content);
    CREATE TABLE journal (
        code TEXT NOT NULL,
        revision INTEGER NOT NULL,
        count INTEGER NOT NULL,
        person INTEGER,
        key TEXT,
        version INTEGER,
        entry BLOB NOT NULL,
        snapshot BLOB
    );
    CREATE UNIQUE INDEX journal_in_order ON journal (code, revision);
    CREATE UNIQUE INDEX receipts ON journal (code, person, key) WHERE key IS NOT NULL;
    CREATE TABLE contents (id TEXT PRIMARY KEY, body BLOB NOT NULL);
    CREATE TABLE marks (
        id INTEGER PRIMARY KEY,
        code TEXT NOT NULL,
        stream TEXT NOT NULL,
        slot TEXT,
        mark BLOB NOT NULL
    );
    CREATE UNIQUE INDEX marks_by_slot ON marks (code, stream, slot);
    """,
    """
    CREATE TABLE items (
        owner TEXT NOT NULL,
        kind TEXT NOT NULL,
        key TEXT NOT NULL,
        at INTEGER NOT NULL,
        body BLOB NOT NULL,
        revision INTEGER NOT NULL,
        PRIMARY KEY (kind, owner, key)
    );
    CREATE INDEX items_in_order ON items (owner, kind, at);
    CREATE TABLE outbox (
        key TEXT PRIMARY KEY,
        due INTEGER NOT NULL,
        body BLOB NOT NULL,
        serial INTEGER NOT NULL,
        tries INTEGER NOT NULL
    );
    CREATE INDEX outbox_in_order ON outbox (due);
    """,
    # From here on a snapshot may be a difference, which earlier releases can't read.
    "",
)


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=10, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS a plain fsync stops at the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    # A stock SQLite's limit, so that a statement which works here works everywhere.
    connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 32_766)
    # Some builds write zeros over all that is deleted, and every table would wait while a deck is.
    connection.execute("PRAGMA secure_delete = FAST")
    # In pages. A server's own checkpoints come well before.
    connection.execute("PRAGMA wal_autocheckpoint = 10000")
    connection.execute("PRAGMA journal_size_limit = 16000000")
    return connection


def migrate(connection: sqlite3.Connection, path: Path, up_to: int | None = None) -> None:
    """Writes nothing to a file that is not ours, or is from a newer release."""
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if application != APPLICATION and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise StoreError(f"{path} is not a Blacktable database.")
    if version > len(MIGRATIONS):
        raise StoreError(f"{path} was written by a newer release of Blacktable. Upgrade to open it.")
    connection.execute("PRAGMA journal_mode = WAL")
    for number, script in enumerate(MIGRATIONS[version:up_to], version + 1):
        connection.executescript(
            f"BEGIN IMMEDIATE; {script}"
            f"PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {number}; COMMIT;"
        )


def create_private(path: Path, exist_ok: bool = True) -> None:
    """The file holds every hand at every table, so only its owner may read it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not (exist_ok and path.exists()):
        path.touch(0o600, exist_ok=False)


def create_backup(target: Path) -> None:
    try:
        create_private(target, exist_ok=False)
    except OSError as error:
        raise StoreError(f"{target} can't be made: {error.strerror}.") from None


def lock_path(path: Path) -> str:
    """A server holds this lock for as long as it runs."""
    return f"{path.resolve()}.lock"
