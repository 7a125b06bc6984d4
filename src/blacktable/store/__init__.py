"""Where tables are kept. A store holds opaque bytes, and knows nothing of games or people."""

import sys
from importlib.util import find_spec
from pathlib import Path

from .folder import default_database
from .interface import (
    Commit,
    Conflict,
    Duplicate,
    Head,
    Listener,
    Listing,
    Logged,
    Receipt,
    Store,
    StoreError,
    Unavailable,
)
from .items import Drop, Finish, Item, Job, Postpone, Write
from .sqlite import safety
from .sqlite.store import SqliteStore

__all__ = [
    "Commit",
    "Conflict",
    "Drop",
    "Duplicate",
    "Finish",
    "Head",
    "Item",
    "Job",
    "Listener",
    "Listing",
    "Logged",
    "Postpone",
    "Receipt",
    "Store",
    "StoreError",
    "Unavailable",
    "Write",
    "copy_to_postgres",
    "default_database",
    "restore",
    "store_at",
]

_POSTGRES = ("postgresql", "postgres")


def store_at(address: str | None) -> Store:
    """The store that `--db` names. It is not yet open."""
    if address and "://" in address:
        scheme, _, path = address.partition("://")
        if scheme in _POSTGRES:
            _need_psycopg()
            from .postgres.store import PostgresStore

            return PostgresStore(address)
        if scheme != "sqlite":
            raise StoreError(
                f"There is no store for {scheme[:20]}:// addresses. Give a file, or postgresql://…"
            )
        address = path.removeprefix("/")
    return SqliteStore(Path(address).expanduser() if address else default_database())


def restore(backup: Path, address: str | None) -> Path | None:
    """Returns where the database that it has replaced is kept."""
    store = store_at(address)
    if not isinstance(store, SqliteStore):
        raise StoreError("To restore into PostgreSQL, use `blacktable copy` with an empty database.")
    return safety.restore(backup, store.path)


def copy_to_postgres(source: Path, url: str) -> int:
    """Returns how many tables were copied."""
    if url.partition("://")[0] not in _POSTGRES:
        raise StoreError("Name the database to copy into, with --db postgresql://…")
    _need_psycopg()
    from .postgres.copy import from_sqlite

    return from_sqlite(source, url)


def _need_psycopg() -> None:
    if sys.platform == "win32":
        raise StoreError("A server on PostgreSQL needs Linux or macOS, or WSL on Windows.")
    if not (find_spec("psycopg") and find_spec("psycopg_pool")):
        raise StoreError('PostgreSQL needs the extra: pip install ".[postgres]"')
