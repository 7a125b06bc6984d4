"""What is stored besides tables: items, such as a group and its results, and the outbox of jobs.

SQLite and PostgreSQL take the same SQL for these, so it stands here once.
"""

import secrets
from typing import Any, NamedTuple

from msgspec import Struct, field


class Item(Struct, gc=False):
    owner: str
    kind: str
    key: str
    at: int
    body: bytes
    revision: int = 0
    """To write it: one more than the stored one's, or 1 for a new item. 0 overwrites whatever is there."""


class Drop(Struct, gc=False):
    """One item; or with no kind, all of an owner's."""

    owner: str
    kind: str | None = None
    key: str = ""


class Job(Struct, gc=False):
    """Work that must survive a crash. Writing one replaces any waiting job with the same key."""

    key: str
    due: int
    body: bytes
    serial: int = field(default_factory=lambda: secrets.randbits(62))
    """Tells it from a job that has replaced it."""
    tries: int = 0


class Postpone(Struct, gc=False):
    """A conflict if the job has been replaced, finished or postponed since it was read."""

    job: Job
    due: int
    tries: int


class Finish(Struct, gc=False):
    """A conflict if the job has been replaced or finished since it was read."""

    job: Job


Write = Item | Drop | Job | Postpone | Finish


class Statement(NamedTuple):
    """`{}` stands for the schema, and `?` for a value."""

    sql: str
    values: tuple[Any, ...]
    must_change: bool = False


ITEM_COLUMNS = ["owner", "kind", "key", "at", "body", "revision"]
JOB_COLUMNS = ["key", "due", "body", "serial", "tries"]

_ITEMS = f"SELECT {', '.join(ITEM_COLUMNS)} FROM {{}}items"
ONE_ITEM = f"{_ITEMS} WHERE owner = ? AND kind = ? AND key = ?"
NEWEST_ITEMS = f"{_ITEMS} WHERE owner = ? AND kind = ? AND at < ? ORDER BY at DESC LIMIT ?"
ITEMS_OF_KIND = f"{_ITEMS} WHERE kind = ?"
ITEM_KEYS = "SELECT key FROM {}items WHERE owner = ? AND kind = ? ORDER BY key"
DUE_JOBS = f"SELECT {', '.join(JOB_COLUMNS)} FROM {{}}outbox WHERE due <= ? ORDER BY due LIMIT ?"

_NEW_ITEM = "INSERT INTO {}items VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (owner, kind, key) DO"


def statement_for(write: Write) -> Statement:
    match write:
        case Item(owner, kind, key, at, body, 0):
            update = "UPDATE SET at = excluded.at, body = excluded.body"
            return Statement(f"{_NEW_ITEM} {update}", (owner, kind, key, at, body, 0))
        case Item(owner, kind, key, at, body, 1):
            return Statement(f"{_NEW_ITEM} NOTHING", (owner, kind, key, at, body, 1), must_change=True)
        case Item(owner, kind, key, at, body, revision):
            return Statement(
                "UPDATE {}items SET at = ?, body = ?, revision = ?"
                " WHERE owner = ? AND kind = ? AND key = ? AND revision = ?",
                (at, body, revision, owner, kind, key, revision - 1),
                must_change=True,
            )
        case Drop(owner, None):
            return Statement("DELETE FROM {}items WHERE owner = ?", (owner,))
        case Drop(owner, kind, key):
            return Statement(
                "DELETE FROM {}items WHERE owner = ? AND kind = ? AND key = ?", (owner, kind, key)
            )
        case Job(key, due, body, serial):
            return Statement(
                "INSERT INTO {}outbox VALUES (?, ?, ?, ?, 0) ON CONFLICT (key) DO UPDATE"
                " SET due = excluded.due, body = excluded.body, serial = excluded.serial, tries = 0",
                (key, due, body, serial),
            )
        case Postpone(job, due, tries):
            return Statement(
                "UPDATE {}outbox SET due = ?, tries = ? WHERE key = ? AND serial = ? AND due = ?",
                (due, tries, job.key, job.serial, job.due),
                must_change=True,
            )
        case Finish(job):
            return Statement("DELETE FROM {}outbox WHERE key = ? AND serial = ?", (job.key, job.serial), True)
