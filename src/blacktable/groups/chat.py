"""A group's chat, and who has its page open. Each changes often, so it is an item of its own."""

from contextlib import suppress

from msgspec import Struct, msgpack

from blacktable.store import Conflict, Item, Store
from blacktable.tables.model.record import now

from .model import Group, Member

_LINES_KEPT = 200
_HERE = 25_000
"""Milliseconds since a member's page last asked."""


class ChatLine(Struct):
    n: int
    at: int
    key: str
    """The sender's, so that a line sent twice counts once."""
    name: str
    text: str = ""
    note: str | None = None
    """A line of the group's own: `recovered`, `let-in` (by `text`) or `let-in-by-owner`."""


async def lines(store: Store, group: Group) -> list[ChatLine]:
    return _decoded(await store.item(group.code, "chat"))


async def say(store: Store, group: Group, key: str, name: str, text: str, note: str | None = None) -> None:
    while True:
        item = await store.item(group.code, "chat")
        old = _decoded(item)
        if any((line.key, line.name) == (key, name) for line in old):
            return None
        line = ChatLine(old[-1].n + 1 if old else 1, now(), key, name, text, note)
        body = msgpack.encode([*old, line][-_LINES_KEPT:])
        with suppress(Conflict):
            return await store.write(
                Item(group.code, "chat", "", line.at, body, item.revision + 1 if item else 1)
            )


async def here(store: Store, group: Group, caller: Member | None = None) -> set[int]:
    """The members who have the page open. The caller counts from now on."""
    seen = {
        int(item.key): item.at for item in await store.newest_items(group.code, "seen", len(group.members))
    }
    if caller and now() - seen.get(caller.id, 0) > _HERE // 2:
        seen[caller.id] = now()
        await store.write(Item(group.code, "seen", str(caller.id), now(), b""))
    return {member for member, at in seen.items() if now() - at < _HERE}


def _decoded(item: Item | None) -> list[ChatLine]:
    return msgpack.decode(item.body, type=list[ChatLine]) if item else []
