"""A group's own decks and house rules, which any of its tables can use."""

import hashlib
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, json

from blacktable.store import Drop, Item, Store
from blacktable.tables.model.record import now
from blacktable.tables.refusals import Refusal

from .model import Group

Shelf = Literal["deck", "preset"]


class TableSettings(Struct):
    """What a preset keeps of a table, beside the game's options."""

    timer: Annotated[int, Meta(ge=1, le=604_800)] | None
    coach: bool
    over_days: bool = False


class Entry(Struct, omit_defaults=True):
    """A preset has `options` and `table`. A deck has `deck` and a count of `cards`, stored apart."""

    id: str
    game: str
    name: str
    options: dict[str, Any] | None = None
    deck: str | None = None
    cards: int = 0
    table: TableSettings | None = None


def entry_id(game: str, name: str, deck: str = "") -> str:
    """One of the same name replaces it."""
    return hashlib.sha256(json.encode((game, deck, name.casefold()))).hexdigest()[:16]


async def entries(store: Store, group: Group, shelf: Shelf) -> list[Entry]:
    return [json.decode(item.body, type=Entry) for item in await store.newest_items(group.code, shelf, 1000)]


async def add(store: Store, group: Group, shelf: Shelf, entry: Entry, most: int, cards: bytes = b"") -> None:
    if len({entry.id, *await store.item_keys(group.code, shelf)}) > most:
        raise Refusal("too_many", "kept", most=most)
    items = [Item(group.code, shelf, entry.id, now(), json.encode(entry))]
    await store.write(*items, *([Item(group.code, "cards", entry.id, now(), cards)] if cards else []))


async def cards(store: Store, group: Group, entry: str) -> bytes | None:
    item = await store.item(group.code, "cards", entry)
    return item.body if item else None


async def remove(store: Store, group: Group, shelf: Shelf, entry: str) -> None:
    await store.write(Drop(group.code, shelf, entry), Drop(group.code, "cards", entry))
