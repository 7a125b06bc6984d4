"""Reaching PostgreSQL, and its numbered migrations. All that is ours lies in the schema `blacktable`."""

from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict

from ..interface import StoreError

# Released migrations never change, and each must suit the nodes of the release before, which are still
# running during an upgrade.
MIGRATIONS = (
    """
    CREATE TABLE blacktable.contents (id text PRIMARY KEY, body bytea NOT NULL);
    CREATE TABLE blacktable.tables (
        code text PRIMARY KEY,
        revision bigint NOT NULL,
        snapshot_revision bigint,
        status text NOT NULL,
        changed bigint NOT NULL,
        content text REFERENCES blacktable.contents,
        record bytea NOT NULL
    ) WITH (fillfactor = 70);
    CREATE INDEX ON blacktable.tables (content);
    CREATE TABLE blacktable.journal (
        code text REFERENCES blacktable.tables ON DELETE CASCADE,
        revision bigint,
        count bigint NOT NULL,
        person bigint,
        key bytea,
        version bigint,
        entry bytea NOT NULL,
        snapshot bytea,
        PRIMARY KEY (code, revision)
    );
    CREATE UNIQUE INDEX ON blacktable.journal (code, person, key) WHERE key IS NOT NULL;
    CREATE TABLE blacktable.marks (
        id bigserial,
        code text NOT NULL REFERENCES blacktable.tables ON DELETE CASCADE,
        stream text NOT NULL,
        slot bytea,
        mark bytea NOT NULL,
        UNIQUE (code, stream, slot)
    );
    CREATE UNLOGGED TABLE blacktable.leases (
        code text REFERENCES blacktable.tables ON DELETE CASCADE,
        job text,
        node text NOT NULL,
        until timestamptz NOT NULL,
        PRIMARY KEY (code, job)
    );
    """,
    """
    CREATE TABLE blacktable.items (
        owner text,
        kind text,
        key text,
        at bigint NOT NULL,
        body bytea NOT NULL,
        revision bigint NOT NULL,
        PRIMARY KEY (kind, owner, key)
    );
    CREATE INDEX ON blacktable.items (owner, kind, at);
    CREATE TABLE blacktable.outbox (
        key text PRIMARY KEY,
        due bigint NOT NULL,
        body bytea NOT NULL,
        serial bigint NOT NULL,
        tries integer NOT NULL
    );
    CREATE INDEX ON blacktable.outbox (due);
    """,
    "ALTER TABLE blacktable.journal ADD COLUMN shortened bytea",
)

_MIGRATING = 0x424C4B54
# The address may override these. They let a connection that has died silently be noticed within seconds.
_DEFAULTS = {
    "application_name": "blacktable",
    "client_encoding": "UTF8",
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 15_000,
}


def parameters(url: str) -> dict[str, Any]:
    try:
        return {**_DEFAULTS, **conninfo_to_dict(url), "autocommit": True}
    except psycopg.Error:
        # Its own message quotes the address, password and all.
        raise StoreError(
            "A PostgreSQL address looks like postgresql://user:password@host/database."
        ) from None


def first_line(error: Exception) -> str:
    """The later lines of an error can quote the data."""
    return str(error).partition("\n")[0]


def version_of(connection: psycopg.Connection[Any]) -> int:
    # Not to_regclass, whose cache may not know yet of what another node has just created.
    listed = "SELECT 1 FROM pg_tables WHERE schemaname = 'blacktable' AND tablename = 'migrations'"
    if not connection.execute(listed).fetchall():
        return 0
    return int(connection.execute("SELECT count(*) FROM blacktable.migrations").fetchall()[0][0])


def migrate(connection: psycopg.Connection[Any]) -> None:
    """Nodes that start together take turns. A newer database is left untouched."""
    with connection.transaction():
        connection.execute("SELECT pg_advisory_xact_lock(%s)", [_MIGRATING])
        if not (version := version_of(connection)):
            connection.execute("CREATE SCHEMA IF NOT EXISTS blacktable")
            connection.execute("CREATE TABLE blacktable.migrations (number integer PRIMARY KEY)")
        if version > len(MIGRATIONS):
            raise StoreError(
                "This database was written by a newer release of Blacktable. Upgrade to open it."
            )
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            connection.execute(script)
            connection.execute("INSERT INTO blacktable.migrations VALUES (%s)", [number])
