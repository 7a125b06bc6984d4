"""Deleting what has long been idle, and sparing what a group keeps."""

from contextlib import suppress

from blacktable.store import Drop, Listing, Store
from blacktable.tables.model.record import now, unpack
from blacktable.tables.refusals import Refusal

from . import storage


async def prune_tables(store: Store, days: float, unfinished: bool, dry_run: bool = False) -> list[str]:
    """Delete the tables at which nothing has happened for that long. Returns their codes."""
    before = _days_ago(days)
    return [
        listing.table
        for listing in await store.idle(before)
        if (unfinished or listing.status == "over")
        and not await _is_a_groups_history(store, listing)
        and (dry_run or await store.delete(listing.table, before))
    ]


async def prune_groups(store: Store, days: float, dry_run: bool = False) -> list[str]:
    """Delete the groups that have neither changed nor been visited for that long."""
    before, idle = _days_ago(days), []
    for item in await store.items_of_kind(storage.KIND):
        visits = await store.newest_items(item.owner, "seen", 1)
        if max(seen.at for seen in (item, *visits)) < before:
            idle.append(item.owner)
            if not dry_run:
                await store.write(Drop(item.owner))
    return idle


async def _is_a_groups_history(store: Store, listing: Listing) -> bool:
    """Its replay and its book are read from the table."""
    if listing.status == "over" and (head := await store.record(listing.table)):
        with suppress(Refusal):
            group = unpack(head.record).group
            return bool(group and await store.item(group, storage.KIND))
    return False


def _days_ago(days: float) -> int:
    return now() - int(days * 86_400_000)
