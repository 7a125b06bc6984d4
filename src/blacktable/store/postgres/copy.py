"""Every table and group from an SQLite file into PostgreSQL, and back. Both have the same columns."""

import logging
import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import psycopg
from filelock import FileLock, Timeout

from ..folder import default_database
from ..interface import StoreError
from ..items import ITEM_COLUMNS, JOB_COLUMNS
from ..sqlite import file as sqlite_file
from ..sqlite import safety
from . import schema
from .schema import first_line

log = logging.getLogger(__name__)

# In the order that the foreign keys need.
_COLUMNS = {
    "contents": ["id", "body"],
    "tables": ["code", "revision", "snapshot_revision", "status", "changed", "content", "record"],
    "journal": ["code", "revision", "count", "person", "key", "version", "entry", "snapshot"],
    "marks": ["code", "stream", "slot", "mark"],
    "items": ITEM_COLUMNS,
    "outbox": JOB_COLUMNS,
}
_CLIENTS_TEXT = (("journal", "key"), ("marks", "slot"))
"""PostgreSQL keeps these as bytes, since its text can't hold every character that a client may send."""


def from_sqlite(source: Path, url: str) -> int:
    """All or nothing, beside whatever tables are there already. Returns how many came."""
    if not source.is_file():
        raise StoreError(f"There is no database at {source}.")
    safety.check_log(source)
    try:
        with (
            FileLock(sqlite_file.lock_path(source), timeout=1),
            closing(sqlite_file.connect(source)) as file,
            psycopg.connect(**schema.parameters(url)) as database,
        ):
            safety.back_up_before_migration(file, source)
            sqlite_file.migrate(file, source)
            back_up_before_migration(database, schema.parameters(url))
            schema.migrate(database)
            with database.transaction():
                _copy_in(file, database)
            return int(file.execute("SELECT count(*) FROM tables").fetchone()[0])
    except Timeout:
        raise StoreError(
            f"A server is using {source}. Stop it first, or its later moves would be lost."
        ) from None
    except psycopg.errors.UniqueViolation:
        raise StoreError("Some of these tables are in PostgreSQL already. Nothing was copied.") from None
    except (psycopg.Error, sqlite3.Error) as error:
        raise StoreError(f"Nothing was copied: {first_line(error)}") from None


def to_sqlite(parameters: dict[str, Any], target: Path) -> None:
    """As of one moment, while the servers go on."""
    sqlite_file.create_backup(target)
    try:
        with closing(sqlite_file.connect(target)) as file, psycopg.connect(**parameters) as database:
            # Both stores number their migrations alike.
            sqlite_file.migrate(file, target, up_to=schema.version_of(database))
            present = {name for (name,) in file.execute("SELECT name FROM sqlite_master")}
            database.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
            file.execute("BEGIN")
            with database.transaction():
                for name, columns in _COLUMNS.items():
                    if name not in present:
                        continue
                    rows = database.cursor(binary=True).stream(_select(name, "blacktable."))
                    insert = (
                        f"INSERT INTO {name} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
                    )
                    file.executemany(insert, _recoded(rows, name, bytes.decode))
            file.execute("COMMIT")
            file.execute("PRAGMA journal_mode = DELETE")
    except (psycopg.Error, sqlite3.Error) as error:
        target.unlink()
        raise StoreError(f"The backup failed: {first_line(error)}") from None


def back_up_before_migration(connection: psycopg.Connection[Any], parameters: dict[str, Any]) -> None:
    """Into this node's data folder."""
    if 0 < schema.version_of(connection) < len(schema.MIGRATIONS):
        name = f"postgres-before-upgrade-{time.strftime('%Y-%m-%d-%H%M%S')}-{os.getpid()}.db"
        target = default_database().with_name(name)
        to_sqlite(parameters, target)
        log.warning("The database is being upgraded. It is kept as it was in %s.", target)


def _copy_in(file: sqlite3.Connection, database: psycopg.Connection[Any]) -> None:
    for content in file.execute(_select("contents")):
        database.execute("INSERT INTO blacktable.contents VALUES (%s, %s) ON CONFLICT DO NOTHING", content)
    # The server's own items, such as its key for pushes, come with the tables whose phones know them.
    for kind, key in file.execute("SELECT kind, key FROM items WHERE owner = ''"):
        database.execute(
            "DELETE FROM blacktable.items WHERE owner = '' AND kind = %s AND key = %s", (kind, key)
        )
    for name, columns in list(_COLUMNS.items())[1:]:
        with database.cursor().copy(f"COPY blacktable.{name} ({', '.join(columns)}) FROM STDIN") as copy:
            for row in _recoded(file.execute(_select(name)), name, str.encode):
                copy.write_row(row)


def _select(name: str, schema: str = "") -> str:
    return (
        f"SELECT {', '.join(_COLUMNS[name])} FROM {schema}{name}{' ORDER BY id' if name == 'marks' else ''}"
    )


def _recoded(rows: Iterable[Any], name: str, recode: Callable[[Any], Any]) -> Iterator[list[Any]]:
    for row in rows:
        yield [
            recode(value) if (name, column) in _CLIENTS_TEXT and value is not None else value
            for column, value in zip(_COLUMNS[name], row, strict=True)
        ]
