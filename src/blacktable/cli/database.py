"""`blacktable backup` and `prune`, which work while a server runs; `restore` and `copy`."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from blacktable.engine import BlacktableError

from .serve import Database

if TYPE_CHECKING:
    from blacktable.store import Store

T = TypeVar("T")


def backup(
    file: Annotated[
        Path | None, typer.Argument(help="A new file, or a folder for one named by date.")
    ] = None,
    db: Database = None,
) -> None:
    """Copy every table and group to a file, which `serve --db` can open."""
    target = file or Path()
    if target.is_dir():
        target /= time.strftime("blacktable-%Y-%m-%d-%H%M%S.db")
    _with_store(db, lambda store: store.backup(target))
    print(f"Backed up to {target}")


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `backup` made.")],
    db: Database = None,
) -> None:
    """Put a backup in the database's place, and keep what was there. Stop the server first."""
    from blacktable import store

    aside = store.restore(file, db)
    print(f"Restored {file}." + (f" What it replaced is kept as {aside}." if aside else ""))


def prune(
    days: Annotated[float, typer.Option(min=0, max=36_500, help="How long a table has been idle.")] = 30,
    unfinished: Annotated[
        bool, typer.Option("--unfinished", help="Lobbies and games under way too.")
    ] = False,
    groups: Annotated[bool, typer.Option("--groups", help="Idle groups too, with their history.")] = False,
    table: Annotated[str | None, typer.Option(metavar="CODE", help="This table alone, however new.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would go.")] = False,
    db: Database = None,
) -> None:
    """Delete finished tables that have long been idle, but for those that a group keeps."""
    from blacktable.groups import pruning
    from blacktable.tables.model import tokens
    from blacktable.tables.refusals import Refusal

    if not days >= 0:
        raise BlacktableError("--days is a number of days.")

    async def delete(store: "Store") -> list[str]:
        if table is None:
            if groups:
                idle = await pruning.prune_groups(store, days, dry_run)
                print(f"{'Would delete' if dry_run else 'Deleted'} {_counted(idle, 'group')}.")
            return await pruning.prune_tables(store, days, unfinished, dry_run)
        code = tokens.read_code(table)
        if not await (store.revision(code) if dry_run else store.delete(code)):
            raise Refusal("no_table")
        return [code]

    codes = _with_store(db, delete)
    count = _counted(codes, "table")
    print(" ".join([f"Would delete {count}.", *codes]) if dry_run else f"Deleted {count}.")


def copy(
    file: Annotated[
        Path | None, typer.Argument(help="An SQLite database or a backup. By default, your own.")
    ] = None,
    db: Database = None,
) -> None:
    """Copy every table and group from an SQLite file into the PostgreSQL database that --db names."""
    from blacktable import store

    count = store.copy_to_postgres(file or store.default_database(), db or "")
    print(f"Copied {count} table{'' if count == 1 else 's'}.")


def _counted(codes: list[str], thing: str) -> str:
    return f"{len(codes)} {thing}{'' if len(codes) == 1 else 's'}"


def _with_store(address: str | None, work: Callable[["Store"], Awaitable[T]]) -> T:
    from blacktable.store import store_at

    async def run() -> T:
        store = store_at(address)
        await store.open()
        try:
            return await work(store)
        finally:
            await store.close()

    return asyncio.run(run())
